#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace umpire {

/// A date and a time as a clock on the wall shows them.
struct ClockTime {
  /// Since 1970, as if the clock were in Greenwich.
  int64_t seconds = 0;
  /// The minute or the day that it stands for is over after this many more seconds.
  int64_t vagueness = 0;
  /// East of Greenwich, if it says.
  std::optional<int64_t> zone_seconds;

  /// By the calendar, so that the clock shows the same time even if it was changed in between.
  ClockTime days_later(double days) const;
};

/// More time that a course site gave one student, by an extension or an override.
struct SiteExtension {
  std::optional<ClockTime> until;
  /// The sheet seems to tell of one, in words or under a heading that could not be read.
  bool is_unread = false;
};

/// "2026-03-02 23:59", with seconds and a zone or without a time, and nothing else.
std::optional<ClockTime> parse_clock_time(std::string_view text);

/// In seconds since 1970. A time with no zone of its own is in that of `beside`, or failing that in the machine's.
int64_t moment_of(const ClockTime& time, const ClockTime& beside = {});

}  // namespace umpire
