#include "gradebook/clock_time.hpp"

#include <array>
#include <chrono>
#include <ctime>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr int64_t kSecondsPerDay = 86'400;

int whole_number(std::string_view digits) { return static_cast<int>(parse_number(digits).value_or(0)); }

/// 0 if it is none.
int month_named(std::string_view word) {
  static const Pattern numbered(R"(\A(\d\d?)[월月]\z)");
  if (const auto found = numbered.find(word); !found.empty()) return whole_number(found[1]);
  // How its name starts in English, German, Dutch, French, Spanish, Portuguese and Italian.
  constexpr std::array kStarts = {"jan ene gen",     "feb fev",         "mar maa",      "apr avr abr",
                                  "may mai mei mag", "jun juin giu",    "jul juil lug", "aug aou ago",
                                  "sep set",         "oct okt out ott", "nov",          "dec dez dic"};
  const std::string folded = fold_accents(word);
  int month = 0;
  for (const char* starts : kStarts) {
    ++month;
    for (const std::string& start : words_of(starts)) {
      if (folded.starts_with(start)) return month;
    }
  }
  return 0;
}

std::optional<int64_t> start_of_day_in(std::string_view text) {
  static const Pattern year_first(R"(\b(\d{4}) ?[-./년年] ?(\d\d?) ?[-./월月] ?(\d\d?))");
  static const Pattern day_first(R"(\b(\d\d?)\.? (?:de )?([^ ,]+),? (?:de )?(\d{4})\b)");
  static const Pattern month_first(R"((\pL+)\.? (\d\d?), (\d{4})\b)");
  std::array<int, 3> date{};
  if (const auto iso = year_first.find(text); !iso.empty()) {
    date = {whole_number(iso[1]), whole_number(iso[2]), whole_number(iso[3])};
  } else if (const auto european = day_first.find(text); !european.empty()) {
    date = {whole_number(european[3]), month_named(european[2]), whole_number(european[1])};
  } else if (const auto american = month_first.find(text); !american.empty()) {
    date = {whole_number(american[3]), month_named(american[1]), whole_number(american[2])};
  }
  const std::chrono::year_month_day day = std::chrono::year(date[0]) / date[1] / date[2];
  if (!day.ok()) return {};
  return std::chrono::sys_days(day).time_since_epoch().count() * kSecondsPerDay;
}

}  // namespace

std::optional<ClockTime> parse_clock_time(std::string_view text) {
  static const Pattern clock(R"((\d\d?):(\d\d)(?::(\d\d))? ?(?:(Z|UTC)|([-+])(\d\d):?(\d\d)?)?)");
  static const Pattern morning(R"((?i)[^\pL]a\.? ?m\b|오전|上午|午前)");
  static const Pattern afternoon(R"((?i)[^\pL]p\.? ?m\b|오후|下午|午後)");
  const std::optional<int64_t> day = start_of_day_in(text);
  if (!day) return {};
  const auto found = clock.find(text);
  if (found.empty()) return ClockTime{*day, kSecondsPerDay - 1};
  int64_t hour = whole_number(found[1]);
  const int64_t minute = whole_number(found[2]);
  const int64_t second = whole_number(found[3]);
  if (hour * 60 + minute > int64_t{24} * 60 || minute > 59 || second > 59) return {};
  if (hour <= 12 && (morning.found_in(text) || afternoon.found_in(text)))
    hour = hour % 12 + (afternoon.found_in(text) ? 12 : 0);
  ClockTime time{*day + (hour * 60 + minute) * 60 + second, found[3].empty() ? 59 : 0};
  if (!found[4].empty() || !found[5].empty())
    time.zone_seconds = (found[5] == "-" ? -60 : 60) * (whole_number(found[6]) * 60 + whole_number(found[7]));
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
