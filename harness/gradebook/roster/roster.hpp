#pragma once

#include "gradebook/roster/clock_time.hpp"
#include "gradebook/roster/course_sheet.hpp"
#include "support/files.hpp"

namespace umpire {

/// One student's row of a roster.
struct RosterEntry {
  std::string name;
  std::string id;
  /// Folded: the name either way round, the id, user names and so on.
  Strings keys;
  /// User names, in lower case.
  Strings logins;
  /// Its place among the table's rows.
  size_t row = 0;
  std::string group;

  // From a course site's own sheet.
  CourseSite site = CourseSite::none;
  std::string account;
  bool has_handed_in = false;
  /// When the work was last changed.
  std::optional<ClockTime> handed_in;
  SiteExtension extension;
  bool is_late = false;
  bool is_draft = false;
};

using Roster = std::vector<RosterEntry>;

constexpr size_t kLargestRoster = 4 * kMiB;

/// Throws UserError.
Roster read_roster(const fs::path& file);
Roster parse_roster(std::string_view text);
/// Whether a spreadsheet has shown a long id as 2.02401E+11, and saved only that much of it.
bool is_rounded_id(const std::string& id);
/// Without the quotes around cells.
std::vector<TableRow> roster_rows(std::string_view text);

}  // namespace umpire
