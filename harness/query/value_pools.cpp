#include "query/value_pools.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "query/dates.hpp"
#include "support/pattern.hpp"

namespace umpire::query {
namespace {

constexpr double kLongestSpan = 5000;
constexpr double kLongestDrawnText = 1000;

/// The values of `x` at which a condition such as `x * 12 > 50000` or `x % 2 = 1` turns.
std::vector<double> turning_points(const Condition& condition, double constant) {
  std::vector<double> points;
  for (const std::string& word : condition.words) {
    const double other = parse_number(word).value_or(0);
    if (other == 0) continue;
    if (has(condition.words, "*")) points.push_back(constant / other);
    if (has(condition.words, "/") || has(condition.words, "div")) points.push_back(constant * other);
    if (has(condition.words, "+")) points.push_back(constant - other);
    if (has(condition.words, "-")) points.push_back(constant + other);
    if (has(condition.words, "%") || has(condition.words, "mod")) points.push_back(constant + other);
  }
  return points;
}

bool mentions(const Condition& condition, const Strings& parts) {
  const std::string words = join(condition.words, " ");
  return std::ranges::any_of(parts, [&](const std::string& part) { return contains(words, part); });
}

int year_of(Day day) { return static_cast<int>(std::chrono::year_month_day(day).year()); }

class PoolMaker {
 public:
  PoolMaker(const Column& column, const Cells& examples, const Conditions& conditions)
      : column_(column), examples_(examples), conditions_(conditions) {
    for (const Condition& condition : conditions.constants) {
      if (has(condition.words, ascii_lower(column.name))) own_.push_back(condition);
    }
  }

  ValuePool make() {
    for (const Cell& value : column_.choices.empty() ? examples_ : column_.choices) {
      if (std::ranges::find(pool_.usual, value) == pool_.usual.end()) add(pool_.usual, value.text);
    }
    const bool has_examples = !pool_.usual.empty();
    if (column_.choices.empty()) add_usual(has_examples);
    if (column_.is_numeric()) {
      add_numbers(has_examples);
    } else if (column_.has_days()) {
      add_dates();
    } else {
      add_texts();
    }
    if (pool_.usual.empty()) pool_.usual = pool_.critical;
    return std::move(pool_);
  }

 private:
  void add(Cells& values, const std::string& text) const {
    const std::optional<Cell> value = column_.value_of(text);
    if (value && !column_.fault_in(*value)) values.push_back(*value);
  }

  void add_usual(bool has_examples) {
    static const std::map<Column::Kind, Strings> plain = {
        {Column::Kind::whole, {"1", "2", "3", "4", "5", "10", "20", "0"}},
        {Column::Kind::real, {"1", "2", "1.5", "2.25", "10", "3.75", "0"}},
        {Column::Kind::text, {"ash", "birch", "cedar", "elm", "fir", "oak", "a", "b"}},
        {Column::Kind::date, {"2022-01-15", "2022-01-16", "2022-01-31", "2022-02-01", "2022-12-31", "2023-01-15"}},
        {Column::Kind::datetime,
         {"2022-01-15 00:00:00", "2022-01-15 09:30:00", "2022-01-15 23:59:59", "2022-01-16 09:30:00",
          "2022-02-01 14:00:00", "2023-01-15 18:45:10"}},
        {Column::Kind::time, {"00:00:00", "09:30:00", "12:00:00", "18:45:10", "23:59:59"}}};
    for (const std::string& text : has_examples ? Strings{} : plain.at(column_.kind)) add(pool_.usual, text);
    for (const Column::Bound& bound : column_.bounds) {
      // The ends of a type are of no interest, unless they leave nothing else.
      if (bound.rule == column_.type && !pool_.usual.empty()) continue;
      for (const int steps : {0, 1, -1}) {
        if (const std::optional<Cell> value = value_beyond(column_, bound.value, steps)) add(pool_.usual, value->text);
      }
    }
  }

  void add_numbers(bool has_examples) {
    // A price or an age is not taken below the sign that the examples have.
    double least = has_examples ? 1e-9 : 0;
    for (const Cell& value : pool_.usual)
      least =
          std::min(least, parse_number(value.text).value_or(0) < 0 ? -HUGE_VAL : parse_number(value.text).value_or(0));
    for (const Condition& condition : own_) {
      const std::optional<double> number = parse_number(condition.constant.content());
      if (!number) continue;
      std::vector<double> near = {*number, *number, *number - 1, *number + 1, std::floor(*number), std::ceil(*number)};
      if (column_.kind == Column::Kind::real) near.insert(near.end(), {*number - 0.25, *number + 0.25});
      for (const double point : turning_points(condition, *number))
        near.insert(near.end(), {std::ceil(point) - 1, std::floor(point), std::floor(point) + 1});
      if (has(condition.words, "sum")) near.insert(near.end(), {std::floor(*number / 2), std::ceil(*number / 2)});
      for (const double value : near) {
        if (value >= least || *number < 0 || (!has_examples && *number == 0))
          add(pool_.critical, fmt::format("{:.9f}", value));
      }
    }
  }

  void add_lengths(double length) {
    for (const double near : {length - 1, length, length + 1}) {
      if (near >= 1 && near <= kLongestDrawnText) add(pool_.critical, std::string(static_cast<size_t>(near), 'a'));
    }
  }

  void add_other_cases() {
    for (const Cell& value : pool_.usual) {
      std::string swapped = value.text;
      for (char& letter : swapped)
        letter = static_cast<char>(std::isalpha(static_cast<uint8_t>(letter)) != 0 ? letter ^ ' ' : letter);
      add(pool_.critical, swapped);
    }
  }

  void add_texts() {
    if (has(conditions_.recased, ascii_lower(column_.name))) add_other_cases();
    for (const Condition& condition : own_) {
      const std::string text = condition.constant.content();
      if (mentions(condition, {"length"})) {
        add_lengths(parse_number(text).value_or(0));
        continue;
      }
      const size_t before = pool_.critical.size();
      // What a function of the column is compared with may be only a part of a value.
      const std::string whole = has(condition.words, "(") && !condition.is_pattern ? "%" + text + "%" : text;
      const Pattern like("(?is)\\A" + replace_all(Pattern::escape(whole), "\\%", ".*") + "\\z");
      for (const Cell& value : pool_.usual) {
        if (like.found_in(value.text)) pool_.critical.push_back(value);
      }
      // Texts of our own are a last resort, since the real data may have none like them.
      if (pool_.critical.size() > before && (!examples_.empty() || !condition.is_pattern)) continue;
      const std::string core = condition.is_pattern ? replace_all(text, "%", "") : text;
      add(pool_.critical, core);
      for (const std::string& other :
           condition.is_pattern ? Strings{core + " x", "x " + core, "x " + core + " x"} : Strings{})
        add(pool_.critical, other);
    }
  }

  /// At midnight, unless the examples have other times or there are none.
  void add_day(Day day) {
    add(pool_.critical, day_text(day));
    const bool has_times =
        std::ranges::any_of(pool_.usual, [](const Cell& value) { return !value.text.ends_with("00:00:00"); });
    if (column_.kind == Column::Kind::datetime && has_times) add(pool_.critical, day_text(day) + " 23:59:59");
  }

  void add_period(Day first, Day last) {
    for (const Day day :
         {first - Day::duration(1), first, first, first + (last - first) / 2, last, last, last + Day::duration(1)})
      add_day(day);
  }

  /// With the same month of another year, which a query may take for it.
  void add_month(int year, unsigned month) {
    if (month < 1 || month > 12) return;
    add_period(day_of(year, month, 1), day_of(year, month, 31));
    add_day(day_of(year - 1, month, 15));
  }

  void add_written_date(const std::string& text) {
    static const Pattern month(R"(\A(\d{4})[-/](\d\d?))");
    if (const std::optional<Day> day = day_in(text)) {
      add_period(*day, *day);
      add(pool_.critical, text);
      for (const int span : critical_spans(conditions_)) {
        add_day(*day - Day::duration(span));
        add_day(*day + Day::duration(span));
      }
    } else if (const auto found = month.find(text); !found.empty()) {
      add_month(static_cast<int>(parse_number(found[1]).value_or(0)),
                static_cast<unsigned>(parse_number(found[2]).value_or(0)));
    }
  }

  void add_dates() {
    static const Pattern digits(R"(\A[%-]*(\d{1,4})[%-]*\z)");
    for (const std::string& text : conditions_.dates) add_written_date(text);
    const Day usual = pool_.usual.empty() ? day_of(2022, 1, 15) : day_in(pool_.usual[0].text).value_or(Day{});
    // A day's difference is not that of two dates as numbers.
    if (!critical_spans(conditions_).empty()) {
      add_day(day_of(year_of(usual), 1, 31));
      add_day(day_of(year_of(usual), 2, 1));
    }
    std::set<int> years;
    std::vector<unsigned> months;
    for (const Condition& condition : own_) {
      const std::string text = condition.constant.content();
      const auto found = digits.find(text);
      if (found.empty() || mentions(condition, {"diff"})) continue;
      const auto number = static_cast<unsigned>(parse_number(found[1]).value_or(0));
      if (number >= 1000) {
        years.insert(static_cast<int>(number));
      } else if (mentions(condition, {"hour", "%h", "%k"})) {
        for (const char* clock : {"{0} {1}:00:00", "{0} {1}:59:59", "{0} {2}:59:59", "{0} {3}:00:00"})
          add(pool_.critical, fmt::format(fmt::runtime(clock), day_text(usual), number, number - 1, number + 1));
      } else if (mentions(condition, {"quarter"})) {
        months.insert(months.end(), {3 * number - 2, 3 * number});
      } else if (has(condition.words, "day") || mentions(condition, {"%d", "dayofmonth"})) {
        add_period(day_of(year_of(usual), 1, number), day_of(year_of(usual), 1, number));
      } else {
        months.push_back(number);
      }
    }
    for (const int year : months.empty() ? years : std::set<int>{})
      add_period(day_of(year, 1, 1), day_of(year, 12, 31));
    for (const int year : years.empty() ? std::set{year_of(usual)} : years) {
      for (const unsigned month : months) add_month(year, month);
    }
  }

  const Column& column_;
  const Cells& examples_;
  const Conditions& conditions_;
  std::vector<Condition> own_;
  ValuePool pool_;
};

}  // namespace

ValuePool value_pool(const Column& column, const Cells& examples, const Conditions& conditions) {
  return PoolMaker(column, examples, conditions).make();
}

std::vector<int> critical_spans(const Conditions& conditions) {
  std::vector<int> given = conditions.intervals;
  for (const Condition& condition : conditions.constants) {
    const double days = parse_number(condition.constant.content()).value_or(-1);
    if (mentions(condition, {"diff"}) && days >= 0 && days <= kLongestSpan) given.push_back(static_cast<int>(days));
  }
  std::vector<int> spans;
  // A period that counts both its ends is one longer than their difference.
  for (const int days : given)
    spans.insert(spans.end(), {std::max(days - 2, 0), std::max(days - 1, 0), days, days + 1});
  return spans;
}

std::optional<Cell> value_beyond(const Column& column, const Cell& value, int steps) {
  static const Pattern last_digits(R"(\A(.*?)(\d{1,6})(\D*)\z)");
  if (steps == 0) return value;
  if (column.is_numeric()) return column.value_of(fmt::format("{:.4f}", parse_number(value.text).value_or(0) + steps));
  if (const std::optional<Day> day = column.has_days() ? day_in(value.text) : std::nullopt)
    return column.value_of(day_text(*day + Day::duration(steps)) + value.text.substr(10));
  const auto found = last_digits.find(value.text);
  if (found.empty()) return column.value_of(value.text + std::to_string(1 + std::abs(steps)));
  const int number = std::abs(static_cast<int>(parse_number(found[2]).value_or(0)) + steps);
  return column.value_of(fmt::format("{}{:0{}}{}", found[1], number, found[2].size(), found[3]));
}

}  // namespace umpire::query
