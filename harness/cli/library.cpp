#include <set>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"

namespace umpire {
namespace {

constexpr size_t kMostFaultsTold = 10;

void show_sources(const std::vector<const SourceIndex*>& sources) {
  std::vector<Row> rows;
  for (const SourceIndex* source : sources) {
    rows.push_back({{source->root.string()},
                    {source->kind->name},
                    number_cell(format_count(source->problem_count())),
                    {source->is_missing ? say("no longer there") : "", Tone::caution}});
    size_t faults = 0;
    for (const LibraryEntry& entry : source->entries) {
      if (!entry.fault.empty() && ++faults <= kMostFaultsTold) tell_warning(entry.fault);
    }
    if (faults > kMostFaultsTold)
      tell_warning(say("{} more folders could not be read in full.", faults - kMostFaultsTold));
  }
  Screen screen = console().screen();
  screen.table(rows, {say("folder"), say("kind"), say("problems")}, 0);
  console().print(screen);
}

struct AddToLibrary {
  void declare(CLI::App& app) {
    app.add_option("FOLDER", folders, "testcase-ac, a backup, a repository of solutions, or packages")
        ->type_name("")
        ->required();
    declare_locale_flag(app, locale);
  }

  ExitCode run() const {
    speak(locale);
    Library library = open_library();
    std::set<fs::path> roots;
    ExitCode code = kAllWell;
    for (const std::string& folder : folders) {
      try {
        roots.insert(library.add(folder));
      } catch (const UserError& error) {
        console().tell("umpire", error.message());
        code = kBadInput;
      }
    }
    std::vector<const SourceIndex*> added;
    for (const SourceIndex& source : library.sources()) {
      if (roots.contains(source.root)) added.push_back(&source);
    }
    show_sources(added);
    return code;
  }

  Strings folders;
  std::string locale;
};

struct ListLibrary {
  void declare(CLI::App& app) { declare_locale_flag(app, locale); }

  ExitCode run() const {
    speak(locale);
    const Library library = open_library();
    std::vector<const SourceIndex*> all;
    for (const SourceIndex& source : library.sources()) all.push_back(&source);
    show_sources(all);
    if (all.empty()) console().print_line(say("The library is empty. Add a folder with `umpire library add FOLDER`."));
    return kAllWell;
  }

  std::string locale;
};

struct RemoveFromLibrary {
  void declare(CLI::App& app) {
    app.add_option("FOLDER", folder, "A folder of the library")->type_name("")->required();
    declare_locale_flag(app, locale);
  }

  ExitCode run() const {
    speak(locale);
    open_library().remove(folder);
    console().print_line(say("{} is no longer in the library. Its files are untouched.", folder));
    return kAllWell;
  }

  std::string folder;
  std::string locale;
};

}  // namespace

void add_library(CLI::App& app, Action& chosen) {
  CLI::App& library = *app.add_subcommand("library", "Keep folders of problems, so that SITE:NUMBER names one");
  library.footer("Examples:\n  umpire library add testcase-ac my-boj-backup\n  umpire grade boj:1920 mine.py");
  library.require_subcommand(1);
  add_command<AddToLibrary>(library, chosen, "add", "Index folders where they are",
                            {"umpire library add testcase-ac my-boj-backup"});
  add_command<ListLibrary>(library, chosen, "list", "List the folders of the library", {"umpire library list"});
  add_command<RemoveFromLibrary>(library, chosen, "remove", "Take a folder out of the library",
                                 {"umpire library remove my-boj-backup"});
}

}  // namespace umpire
