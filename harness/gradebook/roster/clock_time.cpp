#include "gradebook/roster/clock_time.hpp"

#include <chrono>
#include <cmath>
#include <ctime>

#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr int64_t kSecondsPerDay = 86'400;

int whole_number(std::string_view digits) { return static_cast<int>(parse_number(digits).value_or(0)); }

}  // namespace

ClockTime ClockTime::days_later(double days) const {
  return {seconds + std::llround(days * kSecondsPerDay), vagueness, zone_seconds};
}

std::optional<ClockTime> parse_clock_time(std::string_view text) {
  static const Pattern iso(
      R"(\A(\d{4})-(\d\d?)-(\d\d?)(?:[ T](\d\d?):([0-5]\d)(?::([0-5]\d))? ?(Z|UTC|([-+])(0\d|1[0-4])(?::?([0-5]\d))?)?)?\z)");
  const auto found = iso.find(text);
  if (found.empty()) return {};
  const auto number = [&](size_t group) { return int64_t{whole_number(found[group])}; };
  const std::chrono::year_month_day day =
      std::chrono::year(whole_number(found[1])) / whole_number(found[2]) / whole_number(found[3]);
  const int64_t of_day = (number(4) * 60 + number(5)) * 60 + number(6);
  if (!day.ok() || of_day > kSecondsPerDay) return {};
  ClockTime time{std::chrono::sys_days(day).time_since_epoch().count() * kSecondsPerDay + of_day};
  time.vagueness = found[4].empty() ? kSecondsPerDay - 1 : found[6].empty() ? 59 : 0;
  if (!found[7].empty()) time.zone_seconds = (found[8] == "-" ? -60 : 60) * (number(9) * 60 + number(10));
  return time;
}

int64_t moment_of(const ClockTime& time, const ClockTime& beside) {
  if (const auto zone = time.zone_seconds ? time.zone_seconds : beside.zone_seconds) return time.seconds - *zone;
  std::tm fields{};
  gmtime_r(&time.seconds, &fields);
  fields.tm_isdst = -1;
  return std::mktime(&fields);
}

}  // namespace umpire
