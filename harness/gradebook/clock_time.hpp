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
};

/// "2026-03-02 23:59", with seconds and a zone or without a time; or as Moodle writes it in a dozen languages. A date
/// whose order is in doubt, such as 3/2/2026, is refused.
std::optional<ClockTime> parse_clock_time(std::string_view text);

/// In seconds since 1970. A time with no zone of its own is in that of `beside`, or failing that in the machine's.
int64_t moment_of(const ClockTime& time, const ClockTime& beside = {});

}  // namespace umpire
