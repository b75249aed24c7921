#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gradebook/roster/clock_time.hpp"

namespace umpire {

/// Has ICU read the dates of one worksheet. A sheet does not name its language, so that is whichever can read them.
/// For one thread.
class SheetDates {
 public:
  /// Nothing unless the whole text is a date with a time, on which all languages that can read it agree.
  std::optional<ClockTime> read(const std::string& text);
  /// The date after the last colon, as in "Extension granted until: …".
  std::optional<ClockTime> read_after_label(const std::string& text);

 private:
  struct Language;
  /// A language, and one of its patterns.
  using Spelling = std::pair<const Language*, size_t>;

  static std::vector<Spelling> spellings_of(const std::string& words);

  /// Those that have read a date of this sheet.
  std::vector<Spelling> known_;
  int searches_ = 0;
};

/// Whether a text seems to hold a date, readable or not.
bool has_year(const std::string& text);

}  // namespace umpire
