#include "gradebook/gradebook.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "gradebook/sheet/feedback.hpp"
#include "gradebook/sheet/filled_sheet.hpp"
#include "problem/load.hpp"
#include "report/class_text.hpp"
#include "support/archive.hpp"

namespace umpire {
namespace {

class GradebookCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("FOLDER_OR_ZIP", downloads_, "The class's submissions")->type_name("")->required();
    declare_problems_flag(app, problems_);
    CLI::Option* roster =
        app.add_option("--roster", roster_file_, "The class list, to show who sent nothing")->type_name("FILE");
    app.add_option("--policy", policy_file_, "The rules: weights, a deadline, attempts, scores by hand")
        ->type_name("FILE");
    CLI::Option* fill =
        app.add_option("--fill", fill_file_, "Write a copy of Moodle's or Canvas's sheet, with the grades")
            ->type_name("OUT.csv")
            ->needs(roster);
    app.add_option("--column", column_, "The assignment to fill, where the sheet has several")
        ->type_name("TITLE")
        ->needs(fill);
    app.add_flag("--dry-run", dry_run_, "Show who is taken to have sent what, and grade nothing");
    app.add_option("--feedback", feedback_, "Write a page for each student here, or in a .zip for Moodle")
        ->type_name("DIR");
    declare_starter_flag(app, starters_);
    app.add_flag("--regrade", options_.regrade, "Grade everything again");
    app.add_option("--journal", journal_file_, "Keep finished results here (default: in the cache folder)")
        ->type_name("FILE");
    app.add_flag("--all-cases", options_.grading.grading.all_cases, "Go on after a group's first failure");
    sweep_.declare(app);
    declare_language_flag(app, sources_.language, "The language of files whose name does not tell it");
    declare_limit_flags(app, limits_);
    declare_locale_flag(app, locale_);
    outputs_.declare(app);
    machine_flags_.declare(app);
    machine_flags_.declare_nats(app);
  }

  ExitCode run() {
    if (!locale_.empty()) speak(locale_);
    options_.grading.sweep = sweep_.request();
    options_.grading.grading.reports_cases = false;
    options_.diagnoses = !feedback_.empty();
    std::vector<Problem> loaded = ProblemFinder(machine_flags_).load_all(problems_);
    sources_.downloads = {downloads_.begin(), downloads_.end()};
    prepare_outputs(loaded);
    const ProblemNames names = read_instructions(loaded);
    Machine machine(machine_flags_, dry_run_ ? Sandbox::wanted : Sandbox::needed);
    sources_.has_toolchain = machine.toolchain_test();
    const ClassFiles files(sources_, names, policy_, command_stop());
    if (files.list().students().empty())
      throw UserError(say("{}: no student's work was found in it. See `umpire gradebook --help` for the layouts.",
                          join(downloads_, ", ")));
    find_students(policy_, files.list());
    OpenProblems problems;
    for (Problem& problem : loaded) {
      const OpenProblem& open = *problems.emplace_back(machine.open(std::move(problem), limits_));
      tell_warnings(open.problem);
      if (options_.grading.sweep) require_sweepable(open.problem, *options_.grading.sweep);
    }
    const Matching matching(files, problems, machine.pool);
    Report ungraded = ungraded_report(problems, machine.isolation(), matching);
    ungraded.layouts = files.layouts();
    return dry_run_ ? show_matching(std::move(ungraded), matching)
                    : grade_and_publish(machine, problems, std::move(ungraded), files, matching);
  }

 private:
  bool is_feedback_zipped() const { return ascii_lower(feedback_).ends_with(".zip") && !is_folder(feedback_); }

  void prepare_outputs(const std::vector<Problem>& problems) {
    inputs_.paths = sources_.downloads;
    inputs_.paths.insert(inputs_.paths.end(), {roster_file_, policy_file_});
    inputs_.paths.insert(inputs_.paths.end(), starters_.begin(), starters_.end());
    for (size_t i = 0; i < problems.size(); ++i)
      add_inputs_of(problems[i], i < problems_.size() ? problems_[i] : "", inputs_);
    outputs_.prepare(inputs_);
    outputs_.prepare_others(
        inputs_,
        {{"journal", journal_file_}, {"fill", fill_file_}, {"feedback", is_feedback_zipped() ? feedback_ : ""}});
  }

  /// All that could be wrong with them shows before any grading.
  ProblemNames read_instructions(const std::vector<Problem>& problems) {
    ProblemNames names;
    std::vector<double> max_scores;
    for (const Problem& problem : problems) {
      names.add_problem(problem);
      max_scores.push_back(problem.groups[0].max_score);
    }
    if (!roster_file_.empty()) sources_.roster = read_roster(roster_file_);
    if (!policy_file_.empty()) policy_ = parse_policy(Yaml::load(policy_file_), names, max_scores);
    similarity_.starters = read_starters(starters_);
    Strings titles;
    for (const fs::path& download : sources_.downloads)
      titles.push_back(archive_stem(fs::weakly_canonical(download).filename().string()));
    if (!fill_file_.empty())
      sheet_.emplace(read_file(roster_file_, kLargestRoster), roster_file_, names, column_, titles);
    return names;
  }

  ExitCode show_matching(Report ungraded, const Matching& matching) const {
    remark_on_last_attempts(matching, policy_, ungraded);
    std::vector<Row> rows;
    auto answer = matching.answers().begin();
    for (size_t i = 0; i < ungraded.students.size(); ++i) {
      const Student& student = ungraded.students[i];
      for (; answer != matching.answers().end() && answer->student == i; ++answer) {
        const HandIn& last = answer->attempts.back();
        Strings files;
        for (const WorkFile* file : last.files)
          files.push_back(files.empty() ? file->name : file->origin.own_path.back());
        rows.push_back(
            {{student.name}, {ungraded.problems[answer->problem].id}, {last.matched_by}, {join(files, " + ")}});
      }
      for (const std::string& problem : student.ungraded)
        rows.push_back({{student.name}, {problem}, {""}, {"ungraded", Tone::caution}});
      for (const std::string& problem : student.missing)
        rows.push_back({{student.name}, {problem}, {""}, {"missing", Tone::faint}});
    }
    Screen screen = console().screen();
    show_layouts(screen, ungraded.layouts);
    screen.table(rows, {"student", "problem", "matched by", "file"}, 0);
    screen.gap();
    show_remarks(screen, ungraded.remarks);
    console().print(screen);
    outputs_.write(ungraded);
    return kAllWell;
  }

  ExitCode grade_and_publish(Machine& machine, const OpenProblems& problems, Report ungraded, const ClassFiles& files,
                             const Matching& matching) const {
    if (!feedback_.empty() && !is_feedback_zipped()) {
      for (const fs::path& page : feedback_files(matching.students(), feedback_)) inputs_.protect_from(page);
      fs::create_directories(feedback_);
      require_writable(fs::path(feedback_) / "page.html");
    }
    const TempFolder last_resort;
    Journal journal(journal_path(journal_file_, machine.cache, last_resort, downloads_[0]));
    ClassOutcome outcome =
        grade_class(problems, machine.pool, std::move(ungraded), matching, policy_, journal, options_, similarity_);
    Report& report = outcome.report;
    const FilledSheet filled =
        sheet_ ? sheet_->fill(report, policy_.fills_zero_for_missing && !matching.has_stray_work()) : FilledSheet{};
    report.remarks.insert(report.remarks.end(), filled.remarks.begin(), filled.remarks.end());
    outputs_.publish(report);
    if (is_feedback_zipped()) {
      write_feedback_zip(report, files.files(), console().locale(), feedback_);
    } else if (!feedback_.empty()) {
      write_feedback(report, console().locale(), feedback_);
    }
    if (sheet_) {
      write_file(fill_file_, filled.bytes);
      console().print_line(say("{}: {} grades filled in.", fill_file_, filled.filled));
      for (const Message& column : filled.columns) console().print_line(column);
    }
    console().print_line(fmt::format("{} graded now, {} from the journal.", outcome.graded_now, outcome.from_journal),
                         Tone::faint);
    return outcome.has_judge_error                             ? kJudgeError
           : is_unsettled(report) || matching.has_stray_work() ? kNotAccepted
                                                               : kAllWell;
  }

  Strings downloads_;
  Strings problems_;
  Strings starters_;
  std::string roster_file_;
  std::string policy_file_;
  std::string fill_file_;
  std::string column_;
  std::string feedback_;
  std::string journal_file_;
  std::string locale_;
  bool dry_run_ = false;
  CommandInputs inputs_;
  ClassSources sources_;
  Policy policy_;
  std::optional<GradeSheet> sheet_;
  ClassOptions options_;
  SimilarityOptions similarity_;
  LimitOverrides limits_;
  SweepFlags sweep_;
  OutputFlags outputs_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_gradebook(CLI::App& app, Action& chosen) {
  add_command<GradebookCommand>(
      app, chosen, "gradebook", "Grade a whole class",
      {"umpire gradebook class.zip --dry-run",
       "umpire gradebook class.zip --roster class.csv --csv grades.csv --html grades.html",
       "umpire gradebook class.zip --policy policy.yaml --roster worksheet.csv --fill filled.csv --feedback pages.zip",
       "umpire gradebook dart.zip baseball.zip --feedback pages",
       "Layouts: STUDENT/PROBLEM.ext, PROBLEM/STUDENT.ext, STUDENT_PROBLEM.ext,",
       "  Moodle, Canvas, Blackboard, GitHub Classroom, BaekjoonHub."});
}

}  // namespace umpire
