#include "query/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "query/tokens.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire::query {
namespace {

constexpr size_t kShownRowBytes = 120;

/// The same for 1, 1.0 and 1.00. A fraction is rounded, since sums of floats depend on their order, but not so far that
/// a large sum loses its cents.
std::string number_key(const std::string& text) {
  const size_t point = text.find('.');
  const bool is_whole = !contains(text, "e") && (point == std::string::npos || text.find_last_not_of('0') == point);
  if (is_whole) return text.substr(0, point) == "-0" ? "0" : text.substr(0, point);
  const double number = parse_number(text).value_or(0);
  if (std::abs(number) < 1e8) return fmt::format("{:.10g}", number);
  const std::string cents = fmt::format("{:.2f}", number);
  return cents.ends_with(".00") ? cents.substr(0, cents.size() - 3) : cents;
}

/// A key for each row of both tables, which is equal for equal rows.
std::pair<Strings, Strings> row_keys(const Table& one, const Table& other) {
  // The sites show '12' and 12 alike. So a text counts as a number where the other query gives numbers.
  std::vector<bool> has_numbers(one.columns.size());
  for (const Table* table : {&one, &other}) {
    for (const Table::Row& row : table->rows) {
      for (size_t i = 0; i < has_numbers.size(); ++i)
        has_numbers[i] = has_numbers[i] || row.cells[i].kind == Cell::Kind::number;
    }
  }
  const auto keys_of = [&](const Table& table) {
    Strings keys;
    for (const Table::Row& row : table.rows) {
      std::string& key = keys.emplace_back();
      for (size_t i = 0; i < has_numbers.size(); ++i) {
        const Cell& cell = row.cells[i];
        key += (has_numbers[i] && spells_number(cell.text) ? number_key(cell.text) : cell_text(cell)) + "|";
      }
    }
    return keys;
  };
  return {keys_of(one), keys_of(other)};
}

/// Marks the rows in [first, end) that the other table does not have there. Gives the first of them, or null.
const Table::Row* mark_strays(Table& table, const Strings& own, const Strings& others, size_t first, size_t end) {
  std::unordered_map<std::string_view, ptrdiff_t> left;
  for (size_t i = first; i < std::min(end, others.size()); ++i) ++left[others[i]];
  const Table::Row* found = nullptr;
  for (size_t i = first; i < std::min(end, own.size()); ++i) {
    table.rows[i].differs = --left[own[i]] < 0;
    if (table.rows[i].differs && found == nullptr) found = &table.rows[i];
  }
  return found;
}

std::optional<Message> difference_in_header(const Table& expected, const Table& actual, const Strings& names) {
  if (expected.columns.size() != actual.columns.size())
    return say("expected {} columns, got {}", expected.columns.size(), actual.columns.size());
  for (size_t i = 0; i < expected.columns.size(); ++i) {
    const std::string& name = expected.columns[i];
    const bool counts =
        std::ranges::any_of(names, [&](const std::string& one) { return one == "*" || is_same_name(one, name); });
    if (counts && !is_same_name(name, actual.columns[i]))
      return say("column {} must be named `{}`, and not `{}`", i + 1, name, excerpt(actual.columns[i], kShownRowBytes));
  }
  return {};
}

}  // namespace

Table read_result(std::string_view text) {
  std::vector<Table> tables = read_tables(text);
  if (tables.size() != 1 || tables[0].columns.empty())
    throw UserError(say("it is not one table. Start each line with `|`, and put the column names in the first"));
  return std::move(tables[0]);
}

std::optional<Message> compare_results(Table& expected, Table& actual, const ResultRules& rules) {
  if (std::optional<Message> difference = difference_in_header(expected, actual, rules.names)) return difference;
  const auto [wanted, given] = row_keys(expected, actual);
  const auto shown = [](const Table::Row* row) { return one_line_excerpt(row_text(row->cells), kShownRowBytes); };
  const Table::Row* missing = mark_strays(expected, wanted, given, 0, SIZE_MAX);
  const Table::Row* extra = mark_strays(actual, given, wanted, 0, SIZE_MAX);
  if (missing != nullptr && extra != nullptr)
    return say("expected the row `{}`, got `{}`", shown(missing), shown(extra));
  if (missing != nullptr) return say("the row `{}` is missing", shown(missing));
  if (extra != nullptr) return say("it has a row that it should not: `{}`", shown(extra));
  std::optional<Message> difference;
  for (size_t first = 0, end = 1; !expected.is_unordered && !rules.takes_any_order && first < wanted.size(); ++end) {
    if (end < wanted.size() && expected.rows[end].ties) continue;
    missing = mark_strays(expected, wanted, given, first, end);
    extra = mark_strays(actual, given, wanted, first, end);
    if (!difference && missing != nullptr && extra != nullptr)
      difference =
          say("the rows are right, but not their order: `{}` must come before `{}`", shown(missing), shown(extra));
    first = end;
  }
  return difference;
}

bool finds_something(std::string_view result) {
  return !result.empty() && std::ranges::any_of(read_result(result).rows, [](const Table::Row& row) {
    return !std::ranges::all_of(row.cells, &Cell::is_null);
  });
}

bool have_same_rows(const Table& one, const Table& other) {
  if (one.columns.size() != other.columns.size()) return false;
  auto [first, second] = row_keys(one, other);
  std::ranges::sort(first);
  std::ranges::sort(second);
  return first == second;
}

void mark_ties(Table& rising, const Table& falling) {
  const auto [first, second] = row_keys(rising, falling);
  // A run of ties ends where both have had the same rows.
  std::unordered_map<std::string, ptrdiff_t> lead;
  for (size_t i = 0; i < first.size(); ++i) {
    rising.rows[i].ties = !lead.empty();
    if (++lead[first[i]] == 0) lead.erase(first[i]);
    if (--lead[second[i]] == 0) lead.erase(second[i]);
  }
}

}  // namespace umpire::query
