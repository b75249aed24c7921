#pragma once

#include "gradebook/clock_time.hpp"
#include "gradebook/course_sheet.hpp"
#include "support/files.hpp"

namespace umpire {

struct RosterEntry {
  std::string name;
  std::string id;
  /// Folded: the name either way round, the id, user names and so on.
  Strings keys;
  /// User names, in lower case.
  Strings logins;
  /// Its place among the table's rows.
  size_t row = 0;

  // From a course site's own sheet.
  CourseSite site = CourseSite::none;
  std::string account;
  /// When the work was last changed, as the sheet writes it.
  std::string handed_in;
  bool has_handed_in = false;
  std::optional<ClockTime> extended_until;
  bool is_late = false;
};

using Roster = std::vector<RosterEntry>;

constexpr size_t kLargestRoster = 4 * kMiB;

/// Throws UserError.
Roster read_roster(const fs::path& file);
Roster parse_roster(std::string_view text);
/// Without the quotes around cells.
std::vector<TableRow> roster_rows(std::string_view text);

}  // namespace umpire
