// The rules that narrow a schema: those of `--where`, and each CHECK.

#include <fmt/format.h>

#include <cmath>

#include "query/schema.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire::query {
namespace {

constexpr std::string_view kRelations = "< <= = == != <> >= >";

Relation relation_of(const SqlToken& sign) {
  return {sign.is("< <= != <>"), sign.is("<= = == >="), sign.is("> >= != <>")};
}

class RuleReader {
 public:
  RuleReader(Schema& schema, SqlSpan rule, std::optional<size_t> table)
      : schema_(schema), text_(sql_text(rule)), table_(table) {
    // `price[i]` is how the other rules say "each price".
    static const Pattern subscript(R"((\w)\[[ij]\])");
    tokens_ = sql_tokens(subscript.replace(text_, "\\1"));
  }

  void read() {
    if (tokens_.empty()) refuse();
    if (spells(tokens_, 0, {"if"})) return add_agreement(tokens_);
    SqlSpan rest = tokens_;
    while (!rest.empty()) {
      size_t end = find_on_top(rest, {"and"});
      if (find_on_top(rest, {"between"}) < end && end < rest.size())
        end += 1 + find_on_top(rest.subspan(end + 1), {"and"});
      add_clause(rest.first(end));
      rest = rest.subspan(std::min(end + 1, rest.size()));
    }
  }

 private:
  struct Place {
    size_t table = 0;
    size_t column = 0;
  };

  [[noreturn]] static void refuse() {
    throw UserError(
        say("it is no rule for tables. Write it as `0 <= price <= 99`, `start <= end`, `kind in ['a', 'b']`, "
            "`name is not null`, `distinct(a, b)`, `owner in users.id` or `len(users) <= 50`"));
  }

  Column& column_at(Place place) { return schema_.tables[place.table].columns[place.column]; }

  /// Every column that the name can mean; none if it is no name.
  std::vector<Place> places_of(SqlSpan name) const {
    const bool is_qualified = name.size() == 3 && name[1].is(".");
    if ((name.size() != 1 && !is_qualified) || !name[0].is_name() || name[0].is("true false")) return {};
    std::vector<Place> places;
    for (size_t table = 0; table < schema_.tables.size(); ++table) {
      const bool is_meant =
          is_qualified ? is_same_name(name[0].content(), schema_.tables[table].name) : table_.value_or(table) == table;
      const std::optional<size_t> column = schema_.tables[table].column_named(name.back().content());
      if (is_meant && column) places.push_back({table, *column});
    }
    if (places.empty()) throw UserError(say("there is no column `{}`", sql_text(name)));
    return places;
  }

  /// The same for names with commas between them. There is at least one.
  std::vector<Place> all_places_of(SqlSpan names) const {
    std::vector<Place> all;
    for (const SqlSpan name : split_on_top(names, ",")) {
      const std::vector<Place> places = places_of(name);
      if (places.empty()) return {};
      all.insert(all.end(), places.begin(), places.end());
    }
    return all;
  }

  std::vector<Place> required_places_of(SqlSpan names) const {
    std::vector<Place> places = all_places_of(names);
    if (places.empty()) refuse();
    return places;
  }

  static std::string constant_in(SqlSpan tokens) {
    static const Pattern power(R"(\A(-?)(?:([\d.]+) ?\* ?)?(\d+) ?\^ ?(\d+)\z)");
    if (tokens.size() == 1) return tokens[0].content();
    std::string text = sql_text(tokens);
    const auto found = power.find(text);
    if (found.empty()) return text;
    const auto part = [&](size_t i) { return parse_number(found[i]).value_or(1); };
    return fmt::format("{}{:.0f}", found[1], part(2) * std::pow(part(3), part(4)));
  }

  Cell value_for(Place place, SqlSpan constant) {
    const Column& column = column_at(place);
    const std::string text = constant_in(constant);
    if (column.kind == Column::Kind::text && (constant.size() != 1 || constant[0].kind != SqlToken::Kind::text))
      refuse();
    if (const std::optional<Cell> value = column.value_of(text)) return *value;
    if (column.is_numeric() && parse_number(text)) return {Cell::Kind::number, text};
    throw UserError(say("`{}` is not of the type of `{}`, which is {}", text, column.name, column.type));
  }

  void add_clause(SqlSpan clause) {
    if (clause.empty() || find_on_top(clause, {"or || not"}) < find_on_top(clause, {"is"})) refuse();
    if (clause[0].is("(") && closing_bracket(clause, 0) + 1 == clause.size())
      return add_rule(schema_, clause.subspan(1, clause.size() - 2), table_);
    const size_t word = find_on_top(clause, {"in is between"});
    const SqlSpan rest = clause.subspan(std::min(word + 1, clause.size()));
    if (spells(clause, 0, {"distinct unique", "("}) && closing_bracket(clause, 1) + 1 == clause.size()) {
      add_unique_key(clause.subspan(2, clause.size() - 3));
    } else if (spells(clause, word, {"is", "not", "null"}) && rest.size() == 2) {
      for (const Place place : required_places_of(clause.first(word))) column_at(place).is_nullable = false;
    } else if (spells(clause, word, {"between"}) && split_on_top(rest, "and").size() == 2) {
      add_comparison(clause.first(word), kAtLeast, split_on_top(rest, "and")[0]);
      add_comparison(clause.first(word), kAtMost, split_on_top(rest, "and")[1]);
    } else if (spells(clause, word, {"in"})) {
      for (const Place place : required_places_of(clause.first(word))) add_membership(place, rest);
    } else {
      add_chain(clause);
    }
  }

  void add_unique_key(SqlSpan names) {
    const std::vector<Place> places = required_places_of(names);
    bool is_added = false;
    for (size_t table = 0; table < schema_.tables.size(); ++table) {
      Key key;
      for (const Place place : places) {
        if (place.table == table) key.push_back(place.column);
      }
      if (key.size() != split_on_top(names, ",").size()) continue;
      schema_.tables[table].unique_keys.push_back(std::move(key));
      is_added = true;
    }
    if (!is_added) refuse();
  }

  void add_membership(Place place, SqlSpan set) {
    if (!spells(set, 0, {"[ ("})) {
      const std::vector<Place> parents = places_of(set);
      if (parents.size() != 1) refuse();
      if (parents[0].table != place.table || parents[0].column != place.column)
        schema_.tables[place.table].foreign_keys.push_back({{place.column}, parents[0].table, {parents[0].column}});
      return;
    }
    if (set.size() < 3 || !set.back().is("] )")) refuse();
    Cells choices;
    for (const SqlSpan item : split_on_top(set.subspan(1, set.size() - 2), ",")) {
      if (!item[0].is("null")) choices.push_back(value_for(place, item));
    }
    Cells& earlier = column_at(place).choices;
    std::erase_if(choices, [&](const Cell& one) { return !earlier.empty() && std::ranges::count(earlier, one) == 0; });
    if (choices.empty()) throw UserError(say("`{}` may have none of these values", column_at(place).name));
    earlier = std::move(choices);
  }

  void add_chain(SqlSpan chain) {
    const std::vector<SqlSpan> sides = split_on_top(chain, kRelations);
    if (sides.size() < 2) refuse();
    for (size_t i = 1; i < sides.size(); ++i)
      add_comparison(sides[i - 1], relation_of(*(sides[i].data() - 1)), sides[i]);
  }

  void add_comparison(SqlSpan left, Relation relation, SqlSpan right) {
    if (spells(left, 0, {"len count", "("})) return bound_rows(left, relation, right);
    if (spells(right, 0, {"len count", "("})) return bound_rows(right, relation.reversed(), left);
    const std::vector<Place> lefts = all_places_of(left);
    const std::vector<Place> rights = all_places_of(right);
    if (lefts.empty() && !rights.empty()) return add_comparison(right, relation.reversed(), left);
    bool is_added = false;
    for (const Place one : lefts) {
      if (rights.empty()) column_at(one).bounds.push_back({relation, value_for(one, right), text_});
      is_added |= rights.empty();
      for (const Place other : rights) {
        if (other.table == one.table)
          schema_.tables[one.table].row_rules.push_back({one.column, relation, other.column, text_});
        is_added |= other.table == one.table;
      }
    }
    if (!is_added) refuse();
  }

  void bound_rows(SqlSpan length, Relation relation, SqlSpan constant) {
    const std::optional<double> number = parse_number(constant_in(constant));
    if (length.size() != 4 || !number || (relation.less && relation.greater)) refuse();
    const std::optional<size_t> place = schema_.table_named(length[2].content());
    const bool asks_for_a_row = !relation.less && relation.greater && *number == (relation.equal ? 1 : 0);
    if (!place && length[2].is("result") && asks_for_a_row) {
      schema_.needs_result = true;
      return;
    }
    if (!place) throw UserError(say("there is no table `{}`", length[2].content()));
    TableSchema& table = schema_.tables[*place];
    const auto rows = [&](double step) {
      return static_cast<size_t>(std::clamp<double>(*number + (relation.equal ? 0 : step), 0, kMostRows));
    };
    if (!relation.less) table.least_rows = std::max(table.least_rows, rows(1));
    if (!relation.greater) table.most_rows = std::min(table.most_rows, rows(-1));
  }

  /// `if a.id == b.id then a.name == b.name`
  void add_agreement(SqlSpan rule) {
    std::vector<Place> named;
    for (const SqlSpan name : split_on_top(rule, "if then = ==")) {
      if (places_of(name).size() != 1) refuse();
      named.push_back(places_of(name)[0]);
    }
    if (named.size() != 4 || named[0].table == named[1].table || named[0].table != named[2].table ||
        named[1].table != named[3].table)
      refuse();
    schema_.tables[named[0].table].agreements.push_back(
        {named[0].column, named[2].column, named[1].table, named[1].column, named[3].column, text_});
  }

  Schema& schema_;
  std::string text_;
  std::optional<size_t> table_;
  SqlTokens tokens_;
};

}  // namespace

void add_rule(Schema& schema, SqlSpan rule, std::optional<size_t> table) { RuleReader(schema, rule, table).read(); }

}  // namespace umpire::query
