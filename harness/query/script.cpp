#include "query/script.hpp"

#include <algorithm>
#include <set>

namespace umpire::query {
namespace {

/// Whether the query gives a column or a table this name.
bool defines(SqlSpan tokens, const std::string& name) {
  for (size_t i = 1; i < tokens.size(); ++i) {
    const SqlToken& before = tokens[i - 1];
    const bool follows_value = before.kind != SqlToken::Kind::sign && !before.is("select distinct by");
    const bool is_bare_alias = (follows_value || before.is(")")) && spells(tokens, i + 1, {", from"});
    if (tokens[i].is(name) && (before.is("as .") || is_bare_alias)) return true;
  }
  return false;
}

/// What at this place only Oracle has; else empty. MariaDB would run some of it, but the sites' MySQL does not.
std::string oracle_sign_at(SqlSpan tokens, size_t i) {
  const bool is_call = spells(tokens, i + 1, {"("});

  if (is_call &&
      tokens[i].is("nvl nvl2 to_char to_date to_number decode listagg bitand trunc add_months months_between"))
    return tokens[i].spelling;
  if (!is_call && tokens[i].is("rownum sysdate minus") && !defines(tokens, ascii_lower(tokens[i].spelling)))
    return tokens[i].spelling;
  for (const auto& [first, second] : {std::pair{"fetch", "first next"}, {"connect", "by"}, {"nulls", "first last"}}) {
    if (spells(tokens, i, {first, second})) return sql_text(tokens.subspan(i, 2));
  }
  if (spells(tokens, i, {"(", "+", ")"})) return "(+)";
  // In MySQL it means OR, which nobody applies to a bare text.
  const bool joins_text = tokens[i].is("||") && i + 1 < tokens.size() && tokens[i + 1].kind == SqlToken::Kind::text &&
                          !spells(tokens, i + 2, {"= < > <= >= <> != in like between not is regexp"});
  return joins_text ? "||" : "";
}

constexpr int kMostOuterBrackets = 64;

bool is_query(SqlSpan statement) { return statement[0].is("select with ("); }

}  // namespace

Statements statements_in(std::string_view text) {
  Statements statements(1);
  for (SqlToken& token : sql_tokens(text)) {
    if (token.is(";")) {
      statements.emplace_back();
    } else {
      statements.back().push_back(std::move(token));
    }
  }
  for (SqlTokens& statement : statements) {
    // Brackets around the whole would hide its ORDER BY.
    for (int pairs = 0; pairs < kMostOuterBrackets && spells(statement, 0, {"("}) &&
                        closing_bracket(statement, 0) + 1 == statement.size();
         ++pairs)
      statement = {statement.begin() + 1, statement.end() - 1};
  }
  std::erase_if(statements, std::mem_fn(&SqlTokens::empty));
  return statements;
}

std::optional<ScriptFault> fault_in_script(const Statements& statements) {
  for (const SqlTokens& statement : statements) {
    for (size_t i = 0; i < statement.size(); ++i) {
      if (const std::string sign = oracle_sign_at(statement, i); !sign.empty())
        return ScriptFault{statement[i].line,
                           say("`{}` is Oracle's. umpire runs queries as MySQL does, so write it for MySQL", sign)};
    }
    const bool sets_variable = statement[0].is("set") && statement.size() > 1 &&
                               statement[1].kind == SqlToken::Kind::variable &&
                               !statement[1].spelling.starts_with("@@");
    if (!is_query(statement) && !sets_variable)
      return ScriptFault{statement[0].line,
                         say("a statement must start with SELECT, WITH or `SET @name`, and this one starts with `{}`",
                             statement[0].spelling)};
  }
  if (!statements.empty() && is_query(statements.back())) return {};
  return ScriptFault{statements.empty() ? 1 : statements.back()[0].line, say("it must end with a SELECT")};
}

bool is_ordered(SqlSpan query) { return find_on_top(query, {"order", "by"}) < query.size(); }

SqlTokens with_ties_broken(SqlSpan query, size_t columns, bool is_descending) {
  std::string keys;
  for (size_t column = 1; column <= columns; ++column)
    keys += ", " + std::to_string(column) + (is_descending ? " DESC" : "");
  const size_t order = find_on_top(query, {"order", "by"});
  const size_t end = order + find_on_top(query.subspan(order), {"limit"});
  return sql_tokens(sql_text(query.first(end)) + keys + " " + sql_text(query.subspan(end)));
}

std::optional<SqlTokens> with_inner_ties_broken(SqlSpan query, bool is_descending) {
  std::set<size_t> ends;
  for (size_t i = 0; i < query.size(); ++i) {
    if (!query[i].is("(")) continue;
    size_t opening = i;
    // Other window functions give rows that tie the same value.
    const bool numbers_rows = i > 0 && query[i - 1].is("row_number ntile lag lead first_value last_value nth_value") &&
                              spells(query, closing_bracket(query, i), {")", "over", "("});
    if (numbers_rows) opening = closing_bracket(query, i) + 2;
    const SqlSpan inner = query.subspan(opening + 1, closing_bracket(query, opening) - opening - 1);
    const size_t end = find_on_top(inner, {numbers_rows ? "rows range" : "limit rows separator"});
    const bool picks_rows = end < inner.size() || (i > 0 && query[i - 1].is("group_concat"));
    if (is_ordered(inner) && (numbers_rows || picks_rows)) ends.insert(opening + 1 + end);
  }
  if (ends.empty()) return {};
  std::string text;
  for (size_t i = 0; i < query.size(); ++i) {
    if (ends.contains(i)) text += is_descending ? ", RAND(1) DESC " : ", RAND(1) ";
    text += query[i].gap + query[i].spelling;
  }
  return sql_tokens(text);
}

bool reads_clock(const Statements& statements) {
  return std::ranges::any_of(statements, [](const SqlTokens& statement) {
    return std::ranges::any_of(statement, [](const SqlToken& token) {
      return token.is(
          "now sysdate curdate curtime current_date current_time current_timestamp localtime localtimestamp "
          "unix_timestamp utc_date utc_time utc_timestamp");
    });
  });
}

}  // namespace umpire::query
