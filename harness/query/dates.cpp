#include "query/dates.hpp"

#include <fmt/format.h>

#include "support/pattern.hpp"

namespace umpire::query {

Day day_of(int year, unsigned month, unsigned day) {
  const std::chrono::year_month whole = std::chrono::year(year) / std::chrono::month(month);
  return whole / std::min(std::chrono::day(day), (whole / std::chrono::last).day());
}

std::optional<Day> day_in(std::string_view text) {
  static const Pattern date(R"(\A([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)\b)");
  const auto found = date.find(text);
  if (found.empty()) return {};
  const auto part = [&](size_t i) { return static_cast<int>(parse_number(found[i]).value_or(0)); };
  const std::chrono::year_month_day day = std::chrono::year(part(1)) / part(2) / part(3);
  return day.ok() ? std::optional(Day(day)) : std::nullopt;
}

std::string day_text(Day day) {
  const std::chrono::year_month_day parts(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()), static_cast<unsigned>(parts.month()),
                     static_cast<unsigned>(parts.day()));
}

}  // namespace umpire::query
