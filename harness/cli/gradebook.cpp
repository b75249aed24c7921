#include "gradebook/gradebook.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problem/load.hpp"
#include "report/report_text.hpp"

namespace umpire {
namespace {

class GradebookCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("FOLDER_OR_ZIP", download_, "The class's submissions")->type_name("")->required();
    declare_problems_flag(app, problems_);
    app.add_option("--roster", roster_file_, "The class list, to show who sent nothing")->type_name("FILE");
    app.add_flag("--dry-run", dry_run_, "Show who is taken to have sent what, and grade nothing");
    app.add_option("--feedback", feedback_folder_, "Write a page for each student here")->type_name("DIR");
    app.add_flag("--regrade", options_.regrade, "Grade everything again");
    app.add_option("--journal", journal_file_, "Keep finished results here (default: in the cache folder)")
        ->type_name("FILE");
    app.add_flag("--all-cases", options_.grading.grading.all_cases, "Go on after a group's first failure");
    sweep_.declare(app);
    declare_language_flag(app, options_.language, "The language of files whose name does not tell it");
    declare_limit_flags(app, limits_);
    declare_locale_flag(app, locale_);
    outputs_.declare(app);
    machine_flags_.declare(app);
  }

  ExitCode run() {
    if (!locale_.empty()) speak(locale_);
    options_.grading.sweep = sweep_.request();
    options_.grading.grading.reports_cases = false;
    std::vector<Problem> loaded = load_problems(problems_, command_stop());
    inputs_.paths = {download_, roster_file_};
    for (size_t i = 0; i < loaded.size(); ++i)
      add_inputs_of(loaded[i], i < problems_.size() ? problems_[i] : "", inputs_);
    prepare_outputs();
    const Roster roster = roster_file_.empty() ? Roster{} : read_roster(roster_file_);
    const Download download(download_, command_stop());
    LocalMachine machine(machine_flags_, dry_run_ ? Sandbox::wanted : Sandbox::needed);
    OpenProblems problems;
    std::vector<TestRunner*> runners;
    for (Problem& problem : loaded) {
      OpenProblem& open = *problems.emplace_back(machine.open(std::move(problem), limits_));
      runners.push_back(&open.runner);
      tell_warnings(open.problem);
      if (options_.grading.sweep) require_sweepable(open.problem, *options_.grading.sweep);
    }
    const Matching matching = match_files(download, runners, machine.pool, roster, options_.language);
    if (matching.students.empty())
      throw UserError(
          say("{}: no student's work was found in it. See `umpire gradebook --help` for the layouts.", download_));
    Report ungraded = ungraded_report(problems, machine.executor.isolation(), matching, options_.language);
    return dry_run_ ? show_matching(ungraded, matching)
                    : grade_and_publish(machine, problems, std::move(ungraded), matching);
  }

 private:
  void prepare_outputs() const {
    outputs_.prepare(inputs_);
    if (journal_file_.empty()) return;
    inputs_.protect_from(journal_file_);
    for (const auto& [format, path] : outputs_.paths) {
      if (!path.empty() && is_same_file(path, journal_file_))
        throw UserError(
            say("{}: the journal and a report cannot both go there. Give --{} a file of its own.", path, format));
    }
  }

  ExitCode show_matching(const Report& ungraded, const Matching& matching) const {
    std::vector<Row> rows;
    auto hand_in = matching.hand_ins.begin();
    for (const Student& student : matching.students) {
      for (; hand_in != matching.hand_ins.end() && hand_in->student == student.name; ++hand_in) {
        Strings files = {hand_in->file->name()};
        for (const DownloadedFile* helper : hand_in->helpers) files.push_back(helper->parts.back());
        rows.push_back(
            {{student.name}, {ungraded.problems[hand_in->problem].id}, {hand_in->matched_by}, {join(files, " + ")}});
      }
      for (const std::string& problem : student.missing)
        rows.push_back({{student.name}, {problem}, {""}, {"missing", Tone::faint}});
    }
    Screen screen = console().screen();
    screen.table(rows, {"student", "problem", "matched by", "file"}, 0);
    screen.gap();
    show_remarks(screen, matching.remarks);
    console().print(screen);
    outputs_.write(ungraded);
    return kAllWell;
  }

  ExitCode grade_and_publish(LocalMachine& machine, const OpenProblems& problems, Report ungraded,
                             const Matching& matching) const {
    if (!feedback_folder_.empty()) {
      for (const fs::path& page : feedback_files(matching.students, feedback_folder_)) inputs_.protect_from(page);
      fs::create_directories(feedback_folder_);
      require_writable(fs::path(feedback_folder_) / "page.html");
    }
    const TempFolder last_resort;
    const Cache& cache = machine.cache;
    const bool can_resume = !journal_file_.empty() || cache.is_writable();
    if (!can_resume)
      console().tell("warning", cache.folder().string() +
                                    " cannot be written, so this run cannot be resumed. Give a place with --journal.");
    Journal journal(!journal_file_.empty()
                        ? fs::absolute(journal_file_)
                        : usual_journal_file(can_resume ? cache.folder() : last_resort.path(), download_));

    const ClassOutcome outcome = grade_class(problems, machine.pool, std::move(ungraded), matching, journal, options_);
    outputs_.publish(outcome.report);
    if (!feedback_folder_.empty()) write_feedback(outcome.report, console().locale(), feedback_folder_);
    console().print_line(fmt::format("{} graded now, {} from the journal.", outcome.graded_now,
                                     outcome.report.result_count - outcome.graded_now),
                         Tone::faint);
    return outcome.has_judge_error ? kJudgeError : has_ungraded_work(outcome.report) ? kNotAccepted : kAllWell;
  }

  std::string download_;
  Strings problems_;
  std::string roster_file_;
  std::string feedback_folder_;
  std::string journal_file_;
  std::string locale_;
  bool dry_run_ = false;
  CommandInputs inputs_;
  ClassOptions options_;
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
       "umpire gradebook week3 --problems dart --feedback pages",
       "Layouts: STUDENT/PROBLEM.ext, PROBLEM/STUDENT.ext, STUDENT_PROBLEM.ext, Moodle, Canvas, BaekjoonHub."});
}

}  // namespace umpire
