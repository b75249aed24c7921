#include "cli/command.hpp"
#include "cli/console.hpp"
#include "judge/self_test.hpp"
#include "sandbox/isolation.hpp"

namespace umpire {
namespace {

Row finding_row(const std::string& subject, bool is_well, const std::string& detail) {
  return {{subject}, is_well ? Cell{"ok", Tone::good} : Cell{"no", Tone::bad}, {replace_all(trim(detail), "\n", " ")}};
}

struct DoctorCommand {
  void declare(CLI::App& app) { court_flags.declare(app); }

  ExitCode run() const {
    std::vector<Row> rows;
    for (const Isolation isolation : {Isolation::namespaces, Isolation::landlock}) {
      const auto obstacle = isolation_obstacle(isolation);
      rows.push_back(
          finding_row(name_of(isolation), !obstacle, obstacle ? *obstacle + ". " + isolation_remedy(isolation) : ""));
    }
    show("Isolation", rows);

    const auto court = court_flags.open();
    std::vector<SelfTest> tests(languages().size());
    court->crew.for_each(tests.size(), [&](size_t i) { tests[i] = self_test(*court, *languages()[i]); });
    rows.clear();
    for (size_t i = 0; i < tests.size(); ++i)
      rows.push_back(finding_row(languages()[i]->id, tests[i].passed, tests[i].detail));
    show("Languages, each tried with " + name_of(court->isolation), rows);

    const bool can_cache = court->cache.is_writable();
    show("Cache",
         {finding_row(
             court->cache.folder().string(), can_cache,
             can_cache ? "" : "Builds will be repeated. Set XDG_CACHE_HOME to a folder that you can write to.")});
    return std::all_of(tests.begin(), tests.end(), [](const SelfTest& test) { return test.passed; }) ? kAllWell
                                                                                                     : kJudgeError;
  }

  static void show(const std::string& heading, const std::vector<Row>& rows) {
    Screen screen = console().screen();
    screen.line(heading, Tone::strong);
    screen.table(rows);
    console().print(screen);
  }

  CourtFlags court_flags;
};

}  // namespace

void add_doctor(CLI::App& app, Action& chosen) {
  add_command<DoctorCommand>(app, chosen, "doctor", "Check the sandbox and each language on this machine",
                             {"umpire doctor", "umpire doctor --isolation landlock"});
}

}  // namespace umpire
