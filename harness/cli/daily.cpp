#include "cli/daily.hpp"

#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "library/progress.hpp"
#include "practice/daily.hpp"
#include "practice/workspace.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr size_t kProgressRows = 10;
constexpr size_t kLongestBar = 30;

struct OpenCommand {
  void declare(CLI::App& app) {
    CLI::Option* named = app.add_option("PROBLEM", name, "A problem's name, or its package")->type_name("");
    app.add_option("--tag", tag, "Draw a problem with this tag")->type_name("T")->excludes(named);
    declare_language_flag(app, language, "The language of the starter code (default: python3)");
    declare_locale_flag(app, locale);
  }

  ExitCode run() {
    speak(locale);
    if (name.empty() && tag.empty()) throw UserError(say("Name a problem, or draw one with --tag."));
    if (name.empty()) name = drawn_by_tag(catalogue_here(), tag, {}, 1, unpredictable_number()).at(0);
    Problem problem = ProblemFinder().load(name);
    if (problem.unpacked) throw UserError(say("{}: is not a folder. Unpack it if it is an archive.", name));
    const Session session = daily_session(
        problem.made_from.empty() ? key_of_package(problem.folder) : problem.made_from, [&] { return problem; },
        language, console().locale());
    Screen screen = console().screen();
    screen.line({{problem.id}, {problem.title(console().locale().id()), Tone::strong}});
    screen.gap();
    screen.table({{{"cd " + shell_quoted((session.folder / problem.id).string())}}});
    screen.gap();
    screen.line(say("In a problem's folder, read statement.md and edit the solution. Then:"));
    screen.table({{{"umpire practice test"}, {say("run the samples, and your own cases/NAME.in")}},
                  {{"umpire practice submit"}, {say("be graded on the hidden tests")}}});
    console().print(screen);
    return kAllWell;
  }

  std::string name;
  std::string tag;
  std::string language = "python3";
  std::string locale;
};

struct ProgressCommand {
  void declare(CLI::App& app) {
    app.add_flag("--all", shows_all, "Show every row, and not ten of each table");
    declare_locale_flag(app, locale);
  }

  ExitCode run() const {
    speak(locale);
    const Catalogue all = catalogue_here();
    const LearnerProgress progress = progress_of(all, seconds_since_1970());
    Screen screen = console().screen();
    screen.line(say("Solved: {} of {}", format_count(progress.solved), format_count(all.size())), Tone::strong);
    show_counts(screen, say("day"), progress.by_day);
    show_counts(screen, say("level"), progress.by_level);
    show_counts(screen, say("tag"), progress.by_tag);
    std::vector<Row> rows;
    for (const auto& [problem, reason] : progress.retries)
      rows.push_back({{problem->id, Tone::strong}, {one_line_excerpt(problem->title, 60)}, {reason, Tone::faint}});
    show_rows(screen, std::move(rows), {say("try again"), "", ""});
    console().print(screen);
    return kAllWell;
  }

  void show_counts(Screen& screen, const Message& heading, const SolvedCounts& counts) const {
    size_t most = kLongestBar;
    for (const auto& [label, count] : counts) most = std::max(most, count);
    std::vector<Row> rows;
    for (const auto& [label, count] : counts) {
      rows.push_back({{label},
                      number_cell(format_count(count)),
                      {join(Strings((count * kLongestBar + most - 1) / most, "█"), ""), Tone::good}});
    }
    show_rows(screen, std::move(rows), {heading, say("solved"), ""});
  }

  void show_rows(Screen& screen, std::vector<Row> rows, const Messages& headings) const {
    if (rows.empty()) return;
    const size_t unshown = shows_all ? 0 : rows.size() - std::min(rows.size(), kProgressRows);
    rows.resize(rows.size() - unshown);
    screen.gap();
    screen.table(std::move(rows), headings);
    if (unshown > 0) screen.line({{say("and {} more, which --all shows", format_count(unshown)), Tone::faint}}, 2);
  }

  bool shows_all = false;
  std::string locale;
};

}  // namespace

Catalogue catalogue_here() {
  const fs::path here = fs::current_path();
  const HomeListing listing = list_places(places_in(here), here);
  for (const Message& fault : listing.faults) tell_warning(fault);
  return catalogue_of(listing, open_library().problems(), console().locale());
}

Strings drawn_by_tag(const Catalogue& all, const std::string& tag, const std::vector<int>& levels, size_t count,
                     uint64_t seed) {
  std::map<int, size_t> wanted;
  for (const int level : levels) ++wanted[level];
  if (levels.empty()) wanted[0] = count;
  Strings places;
  for (const auto& [level, number] : wanted) {
    const std::vector<const CatalogueEntry*> drawn = draw_by_tag(all, tag, level, number, seed);
    if (drawn.size() < (levels.empty() ? 1 : number))
      throw UserError(say("too few problems have the tag `{}`. `umpire problems --tag` lists those that do.", tag));
    for (const CatalogueEntry* problem : drawn) places.push_back(problem->place());
  }
  return places;
}

void add_daily_commands(CLI::App& practice, Action& chosen) {
  add_command<OpenCommand>(practice, chosen, "open", "Work on one problem, with no clock",
                           {"umpire practice open boj:1920", "umpire practice open --tag greedy --language cpp"});
  add_command<ProgressCommand>(practice, chosen, "progress", "Show what you have solved, and what to try again",
                               {"umpire practice progress"});
}

}  // namespace umpire
