#include "report/class_text.hpp"

#include <set>

#include "report/class_phrases.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// Whether every AC on that problem has this caveat.
bool is_shared(const GradeGrid& grid, size_t column, const Message& caveat) {
  return std::ranges::all_of(grid, [&](const std::vector<GradeCell>& row) {
    return row[column].verdict != Verdict::AC || row[column].caveat.english() == caveat.english();
  });
}

constexpr size_t kMostFilesNamed = 10;
constexpr size_t kMistakesInTerminal = 5;
constexpr size_t kPairsBesideGrades = 10;
constexpr size_t kPairsInTerminal = 50;

void show_scores(Screen& screen, const Report& report) {
  const GradeGrid grid = grade_grid(report);
  Messages headings = {"student"};
  for (const ProblemInfo& problem : report.problems) headings.insert(headings.end(), {problem.id, ""});
  headings.emplace_back("total");
  std::vector<Row> rows;
  std::vector<Row> notes;
  std::set<size_t> noted;
  for (size_t i = 0; i < grid.size(); ++i) {
    const Student& student = report.students[i];
    Row& row = rows.emplace_back(Row{{student.name}});
    auto problem = report.problems.begin();
    for (const GradeCell& cell : grid[i]) {
      const auto column = static_cast<size_t>(problem - report.problems.begin());
      row.push_back(number_cell(cell.score ? format_number(*cell.score) : "-"));
      row.push_back(cell.result_index ? verdict_cell(cell.verdict)
                                      : Cell{cell.status(), cell.is_ungraded ? Tone::caution : Tone::faint});
      if (cell.verdict == Verdict::AC && !cell.caveat.empty() && is_shared(grid, column, cell.caveat)) {
        if (noted.insert(column).second)
          notes.push_back({{say("note"), Tone::caution}, {say("{}: each AC is {}.", problem->id, cell.caveat)}});
      } else if (!cell.caveat.empty())
        notes.push_back({{say("note"), Tone::caution}, {student.name + ", " + problem->id + ": " + cell.caveat}});
      ++problem;
    }
    row.push_back(number_cell(format_number(student.total), Tone::strong));
  }
  screen.table(rows, headings, 0);
  screen.gap();
  for (const Row& note : notes) screen.line(note);
}

void show_adjustments(Screen& screen, const Report& report) {
  std::vector<Row> rows;
  for (const Student& student : report.students) {
    for (const PolicyGrade& grade : student.grades) {
      if (!is_remarkable(grade)) continue;
      Strings steps;
      for (const Adjustment& adjustment : grade.adjustments) steps.push_back(adjustment_text(adjustment));
      rows.push_back({{student.name},
                      {grade.problem},
                      {grade.attempts > 1 ? fmt::format("{} / {}", grade.attempt, grade.attempts) : ""},
                      {lateness_text(grade), Tone::caution},
                      number_cell(grade.raw ? format_number(*grade.raw) : "-"),
                      number_cell(format_number(grade.score), Tone::strong),
                      {join(steps, ", ")}});
    }
  }
  if (rows.empty()) return;
  screen.table(rows, {say("student"), say("problem"), say("attempt"), say("late"), say("raw"), say("points"), ""}, 0);
  screen.gap();
}

void show_failures_to_run(Screen& screen, const Report& report) {
  report.for_each_result([&](const Result& result) {
    if (result.verdict != Verdict::CE && result.verdict != Verdict::JE) return;
    static const Pattern error_line(R"(^.*(?i:error)\b.*$)");
    const std::string message = screen.locale()(result.message);
    const auto found = error_line.find(message);
    const std::string_view gist = found.empty() ? std::string_view(message).substr(0, message.find('\n')) : found[0];
    screen.line({{meaning_of(result.verdict), tone_of(result.verdict)},
                 {result.student + ", " + result.submission + ": " + excerpt(gist, 200)}});
  });
}

void show_mistakes(Screen& screen, const std::vector<Mistake>& mistakes) {
  for (size_t i = 0; i < std::min(mistakes.size(), kMistakesInTerminal) && mistakes[i].students.size() > 1; ++i) {
    const Mistake& mistake = mistakes[i];
    screen.gap();
    screen.line({{say("{} students fail {} alike", mistake.students.size(), mistake.problem), Tone::strong},
                 verdict_cell(mistake.example.verdict),
                 {mistake.example.message}});
    screen.block(say("input"), excerpt(mistake.example.input, 400), 4);
    screen.block(say("students"), excerpt(join(mistake.students, ", "), 600));
  }
}

void show_pairs(Screen& screen, const Report& report, size_t most) {
  std::vector<Row> rows;
  for (size_t i = 0; i < std::min(report.pairs.size(), most); ++i) {
    const SimilarPair& pair = report.pairs[i];
    const size_t answers = pair.same_wrong_answers.size();
    rows.push_back({number_cell(similarity_text(pair.similarity), Tone::strong),
                    {pair.students[0]},
                    {pair.students[1]},
                    {pair.problem},
                    {answers > 0 ? say("the same rare wrong answers: {}", answers) : "", Tone::caution}});
  }
  screen.gap();
  screen.line(say("Similar work, for a person to read. It changes no score."), Tone::strong);
  screen.table(rows);
  if (report.pairs.size() > most)
    screen.line(say("--json lists all {} pairs.", format_count(report.pairs.size())), Tone::faint);
  for (const SimilarGroup& group : report.groups) {
    screen.line({{say("group of {}", group.students.size()), Tone::caution},
                 {(group.problem.empty() ? "" : group.problem + ": ") + excerpt(join(group.students, ", "), 600)}});
  }
}

}  // namespace

void show_gradebook(Screen& screen, const Report& report) {
  show_layouts(screen, report.layouts);
  show_scores(screen, report);
  show_adjustments(screen, report);
  show_failures_to_run(screen, report);
  show_mistakes(screen, report.mistakes);
  if (!report.pairs.empty()) show_pairs(screen, report, kPairsBesideGrades);
  screen.gap();
  show_remarks(screen, report.remarks);
}

void show_similar(Screen& screen, const Report& report) {
  show_layouts(screen, report.layouts);
  show_remarks(screen, report.remarks);
  if (!report.pairs.empty()) return show_pairs(screen, report, kPairsInTerminal);
  screen.line(say("No two of the {} students' works are that similar.", report.students.size()));
}

void show_layouts(Screen& screen, const std::vector<DownloadLayout>& layouts) {
  for (const DownloadLayout& one : layouts) screen.line(say("{}: read as {}", one.download, one.layout), Tone::faint);
  screen.gap();
}

void show_remarks(Screen& screen, const std::vector<Remark>& remarks) {
  for (const Remark& remark : remarks) {
    Strings named = remark.files;
    if (named.size() > kMostFilesNamed) {
      named.resize(kMostFilesNamed);
      named.back() =
          fmt::format("and {} more, which --json and --html list", remark.files.size() - kMostFilesNamed + 1);
    }
    const std::string files = named.empty() ? "" : join(named, ", ") + ": ";
    screen.line({{replace_all(remark.kind, "_", " "), Tone::caution},
                 {(remark.student.empty() ? "" : remark.student + ", ") + files + remark.text}});
  }
}

}  // namespace umpire
