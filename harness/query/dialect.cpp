#include "query/dialect.hpp"

#include "support/pattern.hpp"

namespace umpire::query {
namespace {

/// Deeper brackets are left as they are. The server refuses about as many.
constexpr size_t kDeepestRewritten = 64;

constexpr std::string_view kAggregates = "count sum avg min max group_concat";

std::string rewritten(SqlSpan tokens, size_t depth);

/// Of a call whose name is at `name`.
std::vector<SqlSpan> arguments_at(SqlSpan tokens, size_t name) {
  return split_on_top(tokens.subspan(name + 2, closing_bracket(tokens, name + 1) - name - 2), ",");
}

/// The aggregate that the select list gives this name, unless a column in it has the name too. Else nothing.
SqlSpan aggregate_named(SqlSpan query, const SqlToken& name) {
  const size_t select = find_on_top(query, {"select"});
  const size_t from = find_on_top(query, {"from"});
  if (select >= from || !name.is_name()) return {};
  const size_t first = select + (spells(query, select + 1, {"distinct"}) ? 2 : 1);
  const auto is_it = [&](const SqlToken& one) { return one.is_name() && is_same_name(one.content(), name.content()); };
  for (const SqlSpan item : split_on_top(query.subspan(first, from - first), ",")) {
    if (item.size() < 5 || !is_it(item.back()) || !item[item.size() - 2].is("as )")) continue;
    const SqlSpan value = item.first(item.size() - (item[item.size() - 2].is("as") ? 2 : 1));
    const auto aggregates = [](const SqlToken& one) { return one.is(kAggregates); };
    if (std::ranges::any_of(value, aggregates) && std::ranges::none_of(value, is_it)) return value;
  }
  return {};
}

/// MariaDB takes an aggregate's alias in ORDER BY only as a whole key, and not as in `ROUND(total)`.
SqlTokens with_aliases_spelled_out(SqlSpan query) {
  const size_t order = std::min(find_on_top(query, {"order", "by"}) + 2, query.size());
  SqlTokens spelled(query.begin(), query.begin() + static_cast<ptrdiff_t>(order));
  int depth = 0;
  size_t hidden_until = 0;
  for (size_t i = order; i < query.size(); ++i) {
    depth += query[i].is("(") ? 1 : query[i].is(")") ? -1 : 0;
    if (spells(query, i, {kAggregates, "("})) hidden_until = std::max(hidden_until, closing_bracket(query, i + 1));
    if (spells(query, i, {"(", "select"})) hidden_until = std::max(hidden_until, closing_bracket(query, i));
    const bool is_whole_key =
        depth == 0 && query[i - 1].is("by ,") && (i + 1 == query.size() || query[i + 1].is(", asc desc limit"));
    const bool stays = is_whole_key || i < hidden_until || query[i - 1].is(".") || spells(query, i + 1, {". ("});
    const SqlSpan value = stays ? SqlSpan{} : aggregate_named(query, query[i]);
    spelled.push_back(query[i]);
    if (!value.empty()) spelled.back().spelling = "(" + replace_all(sql_text(value), "\n", " ") + ")";
  }
  return spelled;
}

/// The token as MariaDB spells it.
std::string respelled(SqlSpan tokens, size_t i) {
  if (tokens[i].is("real") && i > 0 && tokens[i - 1].is("as")) return "DOUBLE";
  const bool is_name = tokens[i].is("offset") && !(i >= 2 && tokens[i - 2].is("limit"));
  return is_name ? sql_name(tokens[i].spelling) : tokens[i].spelling;
}

/// Whether a table in FROM, within a subquery, names a column of a table that is only outside it.
bool reaches_out_of_derived_table(SqlSpan tokens, const std::string& table) {
  int depth = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    depth += tokens[i].is("(") ? 1 : tokens[i].is(")") ? -1 : 0;
    if (depth == 0 || !spells(tokens, i, {"from join", "(", "select"})) continue;
    const size_t end = closing_bracket(tokens, i + 1);
    bool is_used = false;
    bool is_defined_inside = false;
    bool is_defined_outside = false;
    for (size_t at = 0; at < tokens.size(); ++at) {
      if (!tokens[at].is_name() || !is_same_name(tokens[at].content(), table)) continue;
      const bool is_inside = at > i && at < end;
      const bool is_use = spells(tokens, at + 1, {"."});
      is_used |= is_inside && is_use;
      (is_inside ? is_defined_inside : is_defined_outside) |= !is_use;
    }
    if (is_used && is_defined_outside && !is_defined_inside) return true;
  }
  return false;
}

/// For a call that MariaDB lacks: its text, and the last token that this stands for. Else nothing.
std::optional<std::pair<std::string, size_t>> replaced_call(SqlSpan tokens, size_t name, size_t depth) {
  if (!spells(tokens, name, {"any_value regexp_like regexp_replace lag lead", "("})) return {};
  const size_t end = closing_bracket(tokens, name + 1);
  if (end == tokens.size()) return {};
  Strings given;
  for (const SqlSpan argument : arguments_at(tokens, name)) given.push_back(rewritten(argument, depth + 1));
  static const Pattern group(R"(\$(\d))");
  if (tokens[name].is("regexp_replace") && given.size() == 3) {
    given[2] = group.replace(given[2], R"(\\\\\1)");
    return std::pair(tokens[name].spelling + "(" + join(given, ",") + ")", end);
  }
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

std::string rewritten(SqlSpan written, size_t depth) {
  if (depth > kDeepestRewritten) return sql_text(written);
  const SqlTokens spelled = with_aliases_spelled_out(written);
  const SqlSpan tokens = spelled;
  const auto lacks = [](SqlSpan part, std::initializer_list<std::string_view> words) {
    return find_on_top(part, words) == part.size();
  };
  // MariaDB sorts the groups, which would hide a missing ORDER BY.
  const bool unsorts = depth == 0 && !lacks(tokens, {"group", "by"}) && lacks(tokens, {"order", "by"}) &&
                       lacks(tokens, {"union except intersect rollup"});
  std::string text;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (unsorts && tokens[i].is("limit")) text += " ORDER BY NULL";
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
      text += respelled(tokens, i);
    }
  }
  return unsorts && lacks(tokens, {"limit"}) ? text + " ORDER BY NULL" : text;
}

}  // namespace

std::string for_mariadb(SqlSpan statement) { return rewritten(statement, 0); }

std::string lacking_in_mariadb(SqlSpan statement, const std::string& error) {
  static const Pattern unknown_column(R"(Unknown column '([^'.]+)\.)");
  const SqlTokens left = sql_tokens(for_mariadb(statement));
  if (contains(error, "reference to group function")) return "SUM(…) AS a … OVER (ORDER BY a)";
  if (contains(error, "Window frame is not allowed")) return "RANK() OVER (… ROWS …)";
  if (const auto found = unknown_column.find(error);
      !found.empty() && reaches_out_of_derived_table(left, std::string(found[1])))
    return "FROM (SELECT … " + std::string(found[1]) + ".…)";
  for (size_t i = 0; i < left.size(); ++i) {
    if (spells(left, i, {"lateral grouping regexp_like", "("}) || spells(left, i, {"values", "row"}))
      return left[i].spelling;
    if (spells(left, i, {"range", "interval"}) || spells(left, i, {"range", "between", "interval"}) ||
        spells(left, i, {"day month year week hour minute second", "following"}))
      return "RANGE INTERVAL";
    if (spells(left, i, {"as", "year", ")"})) return "CAST(… AS YEAR)";
    if (spells(left, i, {"regexp_substr regexp_instr regexp_replace", "("}) &&
        arguments_at(left, i).size() > (left[i].is("regexp_replace") ? 3 : 2))
      return left[i].spelling + "(…, position)";
    if (spells(left, i, {"from join", "("})) {
      const size_t after = closing_bracket(left, i + 1) + 1;
      const size_t alias = after + (spells(left, after, {"as"}) ? 1 : 0);
      if (spells(left, alias + 1, {"("}) && !left[alias].is("on using where join having union , )"))
        return "(SELECT …) t (a, b)";
    }
    if (spells(left, i, {"with", "rollup", "order"})) return "WITH ROLLUP ORDER BY";
    if (spells(left, i, {"-", "> >>"})) return "->";
  }
  return "";
}

}  // namespace umpire::query
