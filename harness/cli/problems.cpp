#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"
#include "library/catalogue.hpp"
#include "report/phrases.hpp"

namespace umpire {
namespace {

/// With no search, a terminal is not flooded with thousands.
constexpr size_t kMostListedUnasked = 30;
/// One long title would widen every row.
constexpr size_t kLongestTitleBytes = 60;
constexpr size_t kMostTagsShown = 3;

struct ProblemsCommand {
  void declare(CLI::App& app) {
    app.add_option("DIR", folder, "List the packages under this folder instead")->type_name("");
    app.add_option("--search", search.text, "Only those with this number, or with this in their title")
        ->type_name("TEXT");
    app.add_option("--tag", search.tag, "Only those with this tag")->type_name("T");
    app.add_option("--level", search.level, "Only those of this level: 7, 'Silver IV', silver")->type_name("L");
    app.add_option("--status", status, "Only those that you have got this far with")
        ->type_name("")
        ->check(CLI::IsMember(kStatusNames));
    declare_locale_flag(app, locale);
    app.add_option("--json", outputs.paths["json"], "Write the list to FILE, or to standard output for -")
        ->type_name("FILE");
  }

  ExitCode run() {
    speak(locale);
    search.status = status_named(status);
    const std::vector<fs::path> packages = folder.empty() ? built_in_problems() : packages_below(folder);
    if (packages.empty())
      throw UserError(say("there is no problem.yaml under this folder. Give the path of a package."));
    const std::optional<Library> library = folder.empty() ? std::optional(open_library()) : std::nullopt;
    CommandInputs inputs{packages};
    for (const SourceIndex& source : library ? std::span(library->sources()) : std::span<const SourceIndex>()) {
      if (source.is_missing) tell_warning(missing_source(source));
      inputs.paths.push_back(source.root);
    }
    outputs.prepare(inputs);
    Screen screen = console().screen();
    const fs::path here = fs::current_path();
    HomeListing mine =
        list_places({.sessions = search.status ? places_in(here).sessions : std::vector<fs::path>{}}, here);
    for (const fs::path& package : packages) {
      if (!search.empty()) mine.problems.push_back(list_package(fs::canonical(package)));
    }
    Catalogue all = catalogue_of(mine, library ? library->problems() : std::vector<LibraryEntry>{}, console().locale());
    list_packages(packages, all, screen);
    std::erase_if(all, [](const CatalogueEntry& entry) { return !entry.package.empty(); });
    list_library(all, screen);
    if (report.problems.empty()) screen.line(say("No problem matches."));
    console().print(screen);
    outputs.write(report);
    return kAllWell;
  }

  bool finds_package(CatalogueEntry entry) const {
    entry.name = entry.id;
    entry.tags.push_back(load_outline(entry.package).topic);
    return search.finds(entry);
  }

  /// If there is a search, `all` starts with the packages.
  void list_packages(const std::vector<fs::path>& packages, const Catalogue& all, Screen& screen) {
    std::vector<Row> rows;
    for (size_t i = 0; i < packages.size(); ++i) {
      const fs::path& package = packages[i];
      if (!search.empty() && !finds_package(all[i])) continue;
      const Problem problem = load_problem(package.string(), Tests::may_be_incomplete, command_stop());
      ProblemInfo& info = report.problems.emplace_back(info_of(problem, console().locale()));
      info.level = problem.level;
      info.topic = problem.topic;
      rows.push_back(
          {{problem.id, Tone::strong},
           {problem.title(console().locale().id())},
           number_cell(problem.level > 0 ? std::to_string(problem.level) : ""),
           {folder.empty() ? Message(problem.topic, {}) : Message(problem.topic)},
           {problem.is_interactive ? say("interactive") : say("batch")},
           number_cell(format_count(problem.cases.size())),
           {format_number(problem.limits.time_seconds) + " s, " + format_number(problem.limits.memory_mib) + " MiB"},
           {join(problem.aliases, ", ")}});
    }
    screen.table(rows,
                 {say("problem"), say("title"), say("level"), say("topic"), say("kind"), say("cases"), say("limits"),
                  say("also known as")},
                 0);
  }

  void list_library(const Catalogue& all, Screen& screen) {
    std::vector<Row> rows;
    size_t unshown = 0;
    for (const LibraryEntry& problem : all) {
      if (!search.finds(problem)) continue;
      report.problems.push_back({.id = problem.name,
                                 .title = problem.title,
                                 .max_score = kFullScore,
                                 .level = problem.level,
                                 .status = name_of(problem.status),
                                 .level_name = problem.level_name,
                                 .tags = problem.tags});
      if (search.empty() && rows.size() == kMostListedUnasked && console().is_terminal()) {
        ++unshown;
        continue;
      }
      Strings tags = problem.tags;
      tags.resize(std::min(tags.size(), kMostTagsShown));
      const Cell progress = problem.status == Status::solved
                                ? Cell{say("solved"), Tone::good}
                                : Cell{problem.status == Status::failed ? say("failed") : "", Tone::bad};
      rows.push_back({{problem.name, Tone::strong},
                      {one_line_excerpt(problem.title, kLongestTitleBytes)},
                      {problem.level_name},
                      progress,
                      {join(tags, ", "), Tone::faint}});
    }
    if (!rows.empty() && !screen.text().empty()) screen.gap();
    screen.table(rows, {say("problem"), say("title"), say("level"), say("status"), say("tags")}, 0);
    if (unshown > 0)
      screen.line(say("And {} more. Find one with --search, --tag, --level or --status.", format_count(unshown)));
  }

  std::string folder;
  std::string locale;
  std::string status;
  ProblemSearch search;
  OutputFlags outputs;
  Report report = new_report("problems", Isolation::none);
};

}  // namespace

void add_problems(CLI::App& app, Action& chosen) {
  add_command<ProblemsCommand>(
      app, chosen, "problems", "List the built-in problems, and search the library",
      {"umpire problems", "umpire problems --search 1920", "umpire problems --level gold --status failed",
       "umpire problems imported --locale ko"});
}

}  // namespace umpire
