#include "gradebook/roster/site_status.hpp"

#include <set>

#include "gradebook/roster/sheet_dates.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

void extend(SiteExtension& extension, const std::optional<ClockTime>& until) {
  if (!until) extension.is_unread = true;
  if (until && (!extension.until || until->seconds > extension.until->seconds)) extension.until = until;
}

/// A column that may or may not hold due dates: one that is later than the earliest may be an override.
void doubt_overrides(size_t column, const std::vector<TableRow>& rows, SheetDates& dates, Roster& roster) {
  std::set<std::string> cells;
  std::vector<std::optional<ClockTime>> times;
  int64_t earliest = INT64_MAX;
  for (const RosterEntry& entry : roster) {
    const std::optional<ClockTime> time = dates.read(*cells.insert(cell_at(rows[entry.row].cells, column)).first);
    times.push_back(time);
    if (time) earliest = std::min(earliest, time->seconds);
  }
  for (size_t i = 0; i < roster.size() && cells.size() > 1; ++i) {
    const std::optional<ClockTime> time = times[i];
    if (!time || time->seconds > earliest) roster[i].extension.is_unread = true;
  }
}

}  // namespace

void read_site_status(const CourseSheet& sheet, const std::vector<TableRow>& rows, Roster& roster) {
  static const Pattern late(R"((?i)\blate\b|늦)");
  static const Pattern submitted(R"((?i)\Asubmitted|제출 ?완료)");
  static const Pattern draft(R"((?i)\A(?:draft|초안|entwurf|brouillon|borrador|bozza|rascunho|concept|下書き|草稿))");
  // Whatever the language, only a draft's status has a gloss such as "(not submitted)" in its first part.
  static const Pattern glossed(R"(\A[^-\d]*[(（])");
  static const Pattern digit(R"(\d)");
  SheetDates dates;
  for (RosterEntry& entry : roster) {
    const std::string time = cell_at(rows[entry.row].cells, sheet.time_column);
    const std::string status = cell_at(rows[entry.row].cells, sheet.status_column);
    entry.is_late = late.found_in(status);
    entry.is_draft = draft.found_in(status) || glossed.found_in(status);
    entry.has_handed_in = !entry.is_draft && (digit.found_in(time) || submitted.found_in(status));
    entry.handed_in = dates.read(time);
    // The end of an extension is the only date that Moodle writes there.
    if (has_year(status)) extend(entry.extension, dates.read_after_label(status));
    const std::string due = cell_at(rows[entry.row].cells, sheet.due_column);
    if (digit.found_in(due)) extend(entry.extension, dates.read(due));
  }
  for (const size_t column : sheet.doubtful_due_columns) doubt_overrides(column, rows, dates, roster);
}

}  // namespace umpire
