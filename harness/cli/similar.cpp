#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "gradebook/match/written_works.hpp"
#include "problem/load.hpp"
#include "sandbox/isolation.hpp"

namespace umpire {
namespace {

class SimilarCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("FOLDER_OR_ZIP", downloads_, "The class's submissions")->type_name("")->required();
    app.add_option("--problems", problems_, "The problems' names, to tell a student's files apart")
        ->type_name("A,B")
        ->delimiter(',')
        ->allow_extra_args(false);
    declare_starter_flag(app, starters_);
    app.add_option("--min", options_.least, "The lowest similarity to list, from 0 to 1 (default: 0.5)")
        ->type_name("S")
        ->check(number_between(0, 1));
    app.add_option("--roster", roster_file_, "The class list, to show students by their names")->type_name("FILE");
    declare_language_flag(app, sources_.language, "The language of files whose name does not tell it");
    declare_locale_flag(app, locale_);
    outputs_.declare(app);
  }

  ExitCode run() {
    if (!locale_.empty()) speak(locale_);
    sources_.downloads = {downloads_.begin(), downloads_.end()};
    CommandInputs inputs{sources_.downloads};
    inputs.paths.emplace_back(roster_file_);
    inputs.paths.insert(inputs.paths.end(), starters_.begin(), starters_.end());
    outputs_.prepare(inputs);
    options_.starters = read_starters(starters_);
    if (!roster_file_.empty()) sources_.roster = read_roster(roster_file_);
    const ProblemNames names = problem_names();
    const ClassFiles files(sources_, names, {}, command_stop());

    Report report = new_report("similar", Isolation::none);
    report.layouts = files.layouts();
    report.students = files.list().students();
    std::vector<WrittenWork> works = written_works(files, names, report.remarks);
    if (works.empty())
      throw UserError(say("{}: no student's work was found in it. See `umpire gradebook --help` for the layouts.",
                          join(downloads_, ", ")));
    for (WrittenWork& work : works) {
      if (work.problem.empty() && problems_.size() == 1) work.problem = names.ids()[0];
    }
    ThreadPool pool(0);
    add_similar_work(works, options_, pool, command_stop(), report);
    outputs_.publish(report);
    return kAllWell;
  }

 private:
  /// A package brings its aliases, but a bare name will do.
  ProblemNames problem_names() const {
    ProblemNames names;
    if (problems_.empty()) {
      for (const Problem& problem : ProblemFinder().load_all({})) names.add_problem(problem);
    }
    for (const std::string& name : problems_) {
      try {
        const std::optional<JoinedProblem> unmade = find_unmade(name);
        names.add_problem(unmade ? outline_of(*unmade) : load_problem(name, Tests::complete, command_stop()));
      } catch (const UserError&) {
        names.add({fs::path(name).filename().string()});
      }
    }
    return names;
  }

  Strings downloads_;
  Strings problems_;
  Strings starters_;
  std::string roster_file_;
  std::string locale_;
  ClassSources sources_;
  SimilarityOptions options_;
  OutputFlags outputs_;
};

}  // namespace

void add_similar(CLI::App& app, Action& chosen) {
  add_command<SimilarCommand>(app, chosen, "similar", "Find work in a class that may be copied",
                              {"umpire similar class.zip --html similar.html",
                               "umpire similar week3 --problems dart,baseball --starter starter.py --min 0.7"});
}

}  // namespace umpire
