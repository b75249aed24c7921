#include "report/check_text.hpp"

#include <fmt/format.h>

namespace umpire {
namespace {

constexpr size_t kMostGridMarks = 72;
constexpr size_t kMostGridGroups = 12;

size_t count_with(const std::vector<Check>& checks, Check::Status status) {
  return static_cast<size_t>(
      std::count_if(checks.begin(), checks.end(), [&](const Check& check) { return check.status == status; }));
}

/// The cases that share a mark, and whether a group starts with them.
struct GridColumn {
  size_t first = 0;
  size_t end = 0;
  bool starts_group = false;
};

std::vector<GridColumn> grid_columns(const std::vector<CaseResult>& cases, size_t cases_per_mark) {
  const auto starts_group = [&](size_t i) {
    return i > 0 && fs::path(cases[i].name).parent_path() != fs::path(cases[i - 1].name).parent_path();
  };
  size_t groups = 1;
  for (size_t i = 0; i < cases.size(); ++i) groups += starts_group(i) ? 1 : 0;
  std::vector<GridColumn> columns;
  for (size_t i = 0; i < cases.size(); ++i) {
    const bool is_apart = groups <= kMostGridGroups && starts_group(i);
    if (columns.empty() || is_apart || i - columns.back().first == cases_per_mark) columns.push_back({i, i, is_apart});
    ++columns.back().end;
  }
  return columns;
}

std::string grid_marks(const Result& result, const std::vector<GridColumn>& columns) {
  std::string marks;
  for (const GridColumn& column : columns) {
    char mark = '-';
    for (size_t i = column.first; i < std::min(column.end, result.cases.size()) && (mark == '-' || mark == '.'); ++i) {
      const Verdict verdict = result.cases[i].verdict;
      if (verdict != Verdict::SKIP) mark = verdict == Verdict::AC ? '.' : name_of(verdict)[0];
    }
    marks.append(column.starts_group ? " " : "").push_back(mark);
  }
  return marks;
}

Row grid_row(const Result& result, const std::vector<GridColumn>& columns) {
  Row row = {{result.submission}, verdict_cell(result.verdict)};
  const auto slowest =
      std::max_element(result.cases.begin(), result.cases.end(), [](const CaseResult& a, const CaseResult& b) {
        return std::pair(a.verdict == Verdict::TLE, a.cpu_ms) < std::pair(b.verdict == Verdict::TLE, b.cpu_ms);
      });
  if (slowest == result.cases.end() || result.limits.time_seconds == 0) return row;
  const bool has_idled = slowest->verdict == Verdict::TLE && slowest->cpu_ms < 1000 * result.limits.time_seconds;
  const double seconds = (has_idled ? slowest->wall_ms : slowest->cpu_ms) / 1000;
  const double share = seconds / result.limits.time_seconds;
  const char* bound = slowest->was_killed && slowest->verdict == Verdict::TLE ? ">" : "";
  const Tone tone = share > 1 ? Tone::bad : share > 0.5 ? Tone::caution : Tone::plain;
  row.insert(row.end(), {number_cell(fmt::format("{}{:.2f} s", bound, seconds), tone),
                         number_cell(fmt::format("{}{:.0f}%", bound, 100 * share), tone),
                         {grid_marks(result, columns), result.verdict == Verdict::AC ? Tone::good : Tone::plain}});
  return row;
}

}  // namespace

void show_check(Screen& screen, const Check& check) {
  static const std::map<Check::Status, Cell> marks = {{Check::Status::passed, {"ok  ", Tone::good}},
                                                      {Check::Status::failed, {"FAIL", Tone::bad}},
                                                      {Check::Status::warning, {"warn", Tone::caution}},
                                                      {Check::Status::skipped, {"skip", Tone::caution}}};
  const Strings lines = lines_of(check.message);
  screen.line({marks.at(check.status), {check.name + (lines.empty() ? "" : ": " + lines[0])}}, 2);
  for (size_t i = 1; i < lines.size(); ++i) screen.line({{lines[i]}}, 10);
}

void show_case_grid(Screen& screen, std::span<const Result> results) {
  const auto ran =
      std::find_if(results.begin(), results.end(), [](const Result& result) { return !result.cases.empty(); });
  if (ran == results.end()) return;
  const size_t cases_per_mark = (ran->cases.size() + kMostGridMarks - 1) / kMostGridMarks;
  const std::vector<GridColumn> columns = grid_columns(ran->cases, cases_per_mark);
  std::vector<Row> rows;
  for (const Result& result : results) rows.push_back(grid_row(result, columns));
  screen.gap();
  screen.table(rows, {"solution", "", "slowest", "of " + format_number(ran->limits.time_seconds) + " s",
                      cases_per_mark == 1 ? "cases" : fmt::format("cases, {} to a mark", cases_per_mark)});
}

std::string tally_of(const std::vector<Check>& checks) {
  using enum Check::Status;
  return fmt::format("{} passed, {} failed, {} skipped, {} warnings", count_with(checks, passed),
                     count_with(checks, failed), count_with(checks, skipped), count_with(checks, warning));
}

void show_tally(Screen& screen, const std::vector<Check>& checks) {
  screen.line(tally_of(checks), count_with(checks, Check::Status::failed) > 0 ? Tone::bad : Tone::good);
}

void show_verification(Screen& screen, const Report& report) {
  for (const auto& [problem, checks] : checks_by_problem(report)) {
    screen.line(problem, Tone::strong);
    for (const Check& check : checks) show_check(screen, check);
    show_case_grid(screen, results_of(report, problem));
    screen.gap();
  }
  show_tally(screen, report.checks);
}

std::vector<std::pair<std::string, std::vector<Check>>> checks_by_problem(const Report& report) {
  std::vector<std::pair<std::string, std::vector<Check>>> parts;
  for (const Check& check : report.checks) {
    if (parts.empty() || parts.back().first != check.problem) parts.emplace_back(check.problem, std::vector<Check>{});
    parts.back().second.push_back(check);
  }
  return parts;
}

std::vector<Result> results_of(const Report& report, const std::string& problem) {
  std::vector<Result> results;
  report.for_each_result([&](const Result& result) {
    if (result.problem == problem) results.push_back(result);
  });
  return results;
}

}  // namespace umpire
