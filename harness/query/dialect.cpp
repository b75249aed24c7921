#include "query/dialect.hpp"

namespace umpire::query {
namespace {

/// Deeper brackets are left as they are. The server refuses about as many.
constexpr size_t kDeepestRewritten = 64;

std::string rewritten(SqlSpan tokens, size_t depth);

/// For a call that MariaDB lacks: its text, and the last token that this stands for. Else nothing.
std::optional<std::pair<std::string, size_t>> replaced_call(SqlSpan tokens, size_t name, size_t depth) {
  if (!spells(tokens, name, {"any_value regexp_like lag lead", "("})) return {};
  const size_t end = closing_bracket(tokens, name + 1);
  if (end == tokens.size()) return {};
  Strings given;
  for (const SqlSpan argument : split_on_top(tokens.subspan(name + 2, end - name - 2), ","))
    given.push_back(rewritten(argument, depth + 1));
  if (tokens[name].is("any_value") && given.size() == 1) return std::pair("(" + given[0] + ")", end);
  if (tokens[name].is("regexp_like") &&
      (given.size() == 2 || (given.size() == 3 && has({"'c'", "'i'"}, trim(given[2]))))) {
    const std::string flag = given.size() == 2 ? "''" : trim(given[2]) == "'c'" ? "'(?-i)'" : "'(?i)'";
    return std::pair("((" + given[0] + ") REGEXP CONCAT(" + flag + ", " + given[1] + "))", end);
  }
  if (!tokens[name].is("lag lead") || given.size() != 3 || !spells(tokens, end + 1, {"over"}) ||
      end + 2 >= tokens.size())
    return {};
  const size_t last = tokens[end + 2].is("(") ? closing_bracket(tokens, end + 2) : end + 2;
  if (last == tokens.size()) return {};
  const auto shifted = [&](const std::string& value) {
    return tokens[name].spelling + "(" + value + ", " + given[1] + ") " + sql_text(tokens.subspan(end + 1, last - end));
  };
  return std::pair("IF(" + shifted("1") + " IS NULL, " + given[2] + ", " + shifted(given[0]) + ")", last);
}

std::string rewritten(SqlSpan tokens, size_t depth) {
  if (depth > kDeepestRewritten) return sql_text(tokens);
  const auto lacks = [](SqlSpan part, std::initializer_list<std::string_view> words) {
    return find_on_top(part, words) == part.size();
  };
  // MariaDB sorts the groups, which would hide a missing ORDER BY.
  const bool unsorts = depth == 0 && !lacks(tokens, {"group", "by"}) && lacks(tokens, {"order", "by"}) &&
                       lacks(tokens, {"union except intersect rollup limit"});
  std::string text;
  for (size_t i = 0; i < tokens.size(); ++i) {
    text += i == 0 && depth == 0 ? "" : tokens[i].gap;
    const size_t end = tokens[i].is("(") ? closing_bracket(tokens, i) : tokens.size();
    if (const auto call = replaced_call(tokens, i, depth)) {
      text += call->first;
      i = call->second;
    } else if (end < tokens.size()) {
      const SqlSpan inner = tokens.subspan(i + 1, end - i - 1);
      // MySQL keeps the order of a derived table. MariaDB does so only under a LIMIT.
      const bool keeps_order = i > 0 && tokens[i - 1].is("from as") && spells(inner, 0, {"select"}) &&
                               !lacks(inner, {"order", "by"}) && lacks(inner, {"limit union"});
      text += "(" + rewritten(inner, depth + 1) + (keeps_order ? " LIMIT 18446744073709551615" : "") + tokens[end].gap +
              ")";
      i = end;
    } else {
      text += tokens[i].spelling;
    }
  }
  return unsorts ? text + " ORDER BY NULL" : text;
}

}  // namespace

std::string for_mariadb(SqlSpan statement) { return rewritten(statement, 0); }

std::string lacking_in_mariadb(SqlSpan statement) {
  const SqlTokens left = sql_tokens(for_mariadb(statement));
  for (size_t i = 0; i < left.size(); ++i) {
    if (spells(left, i, {"lateral grouping regexp_like", "("}) || spells(left, i, {"values", "row"}))
      return left[i].spelling;
    if (spells(left, i, {"with", "rollup", "order"})) return "WITH ROLLUP ORDER BY";
    if (spells(left, i, {"-", "> >>"})) return "->";
  }
  return "";
}

}  // namespace umpire::query
