#include "query/script.hpp"

#include <algorithm>

namespace umpire::query {
namespace {

/// What at this place only Oracle has; else empty. MariaDB would run some of it, but the sites' MySQL does not.
std::string oracle_sign_at(SqlSpan tokens, size_t i) {
  const bool is_call = spells(tokens, i + 1, {"("});
  const auto is_defined = [&] {
    return std::ranges::any_of(tokens.subspan(1), [&](const SqlToken& token) {
      return token.is(ascii_lower(tokens[i].spelling)) && ((&token - 1)->is("as ) ."));
    });
  };
  if (is_call &&
      tokens[i].is("nvl nvl2 to_char to_date to_number decode listagg bitand trunc add_months months_between"))
    return tokens[i].spelling;
  if (!is_call && tokens[i].is("rownum sysdate minus") && !is_defined()) return tokens[i].spelling;
  for (const auto& [first, second] : {std::pair{"fetch", "first next"}, {"connect", "by"}, {"nulls", "first last"}}) {
    if (spells(tokens, i, {first, second})) return sql_text(tokens.subspan(i, 2));
  }
  if (spells(tokens, i, {"(", "+", ")"})) return "(+)";
  // In MySQL it means OR, which nobody applies to a bare text.
  const bool joins_text = tokens[i].is("||") && i + 1 < tokens.size() && tokens[i + 1].kind == SqlToken::Kind::text &&
                          !spells(tokens, i + 2, {"= < > <= >= <> != in like"});
  return joins_text ? "||" : "";
}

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
