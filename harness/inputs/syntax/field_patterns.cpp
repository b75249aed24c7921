#include "inputs/syntax/field_patterns.hpp"

#include <fmt/format.h>

#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire::inputs {
namespace {

std::string any_of(const Strings& patterns) { return "(" + join(patterns, "|") + ")"; }

/// The two have the same number of digits.
std::string digits_between(const std::string& least, const std::string& most) {
  if (least == most) return least;
  const std::string zeros(least.size() - 1, '0');
  const std::string nines(least.size() - 1, '9');
  if (least[0] == most[0]) return least[0] + digits_between(least.substr(1), most.substr(1));
  if (least.substr(1) == zeros && most.substr(1) == nines)
    return fmt::format("[{}-{}][0-9]{{{}}}", least[0], most[0], zeros.size());
  Strings parts = {least[0] + digits_between(least.substr(1), nines), most[0] + digits_between(zeros, most.substr(1))};
  if (least[0] + 1 < most[0])
    parts.push_back(digits_between(static_cast<char>(least[0] + 1) + zeros, static_cast<char>(most[0] - 1) + nines));
  return any_of(parts);
}

/// With no leading zeros.
std::string numbers_between(int64_t least, int64_t most) {
  Strings parts;
  if (least < 0) parts.push_back("-" + numbers_between(std::max<int64_t>(-most, 1), -least));
  for (int64_t first = std::max<int64_t>(least, 0); first <= most;) {
    const int64_t last = std::min<int64_t>(most, std::stoll(std::string(std::to_string(first).size(), '9')));
    parts.push_back(digits_between(std::to_string(first), std::to_string(last)));
    first = last + 1;
  }
  return any_of(parts);
}

std::optional<std::string> range_pattern(const std::string& least, const std::string& most) {
  if (std::stoll(least) > std::stoll(most)) return {};
  if (least.size() == 1 || least[0] != '0') return numbers_between(std::stoll(least), std::stoll(most));
  return least.size() == most.size() ? std::optional(any_of({digits_between(least, most)})) : std::nullopt;
}

std::string calendar_pattern(std::string_view field) {
  struct Days {
    std::string years;
    std::string months;
    std::string last;
  };
  const std::string any_year = any_of({digits_between("0001", "9999")});
  const std::string fourth = "(0[48]|[2468][048]|[13579][26])";
  const std::vector<Days> kinds = {{any_year, "(0[13578]|1[02])", "31"},
                                   {any_year, "(0[469]|11)", "30"},
                                   {any_year, "02", "28"},
                                   {"([0-9]{2}" + fourth + "|" + fourth + "00)", "02", "29"}};
  const std::string sixty = "[0-5][0-9]";
  Strings parts;
  for (const auto& [years, months, last] : kinds) {
    std::string pattern = replace_all(field, ".", "\\.");
    for (const auto& [letters, digits] : {std::pair<const char*, std::string>{"YYYY", years},
                                          {"MM", months},
                                          {"DD", digits_between("01", last)},
                                          {"hh", digits_between("00", "23")},
                                          {"mm", sixty},
                                          {"ss", sixty}})
      pattern = replace_all(pattern, letters, digits);
    if (!has(parts, pattern)) parts.push_back(pattern);
  }
  return any_of(parts);
}

}  // namespace

std::optional<std::string> pattern_of_field(std::string_view field) {
  static const Pattern range(R"(\A(\d{1,18}|-[1-9]\d{0,17})\.\.(\d{1,18}|-[1-9]\d{0,17})\z)");
  static const Pattern calendar(R"(\A(?:(?:YYYY|MM|DD|hh|mm|ss)[-:./ T]?){1,6}\z)");
  if (const auto found = range.find(field); !found.empty())
    return range_pattern(std::string(found[1]), std::string(found[2]));
  return calendar.found_in(field) ? std::optional(calendar_pattern(field)) : std::nullopt;
}

}  // namespace umpire::inputs
