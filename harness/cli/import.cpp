#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/importing.hpp"
#include "importer/listener.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

using Fate = Imported::Fate;

Message fate_text(Fate fate) {
  return fate == Fate::kept ? say("already there") : fate == Fate::skipped ? say("skipped") : say("failed");
}

void show_details(Screen& screen, const Imported& imported) {
  if (imported.fate == Fate::skipped || imported.fate == Fate::kept ||
      (imported.unread.empty() && imported.remarks.empty()))
    return;
  screen.gap();
  screen.line(imported.name, Tone::strong);
  for (const Message& remark : imported.remarks)
    screen.block(imported.fate == Fate::failed ? say("failed") : say("note"), remark);
  for (const std::string& line : imported.unread) screen.block(say("unread"), line);
}

Row import_row(const Imported& imported) {
  Message lacks;
  for (const Message& lack : imported.lacks) lacks += (lacks.empty() ? "" : ", ") + lack;
  if (imported.fate == Fate::failed)
    return {{imported.name}, {}, {}, {}, {}, {}, {fate_text(imported.fate), Tone::bad}};
  if (imported.fate == Fate::skipped)
    return {
        {imported.name}, {}, {}, {}, {}, {}, {fate_text(imported.fate) + ": " + imported.remarks.at(0), Tone::faint}};
  return {{imported.name},
          number_cell(std::to_string(imported.examples)),
          {imported.model},
          number_cell(std::to_string(imported.rules)),
          number_cell(std::to_string(imported.unread.size())),
          number_cell(std::to_string(imported.hidden_tests)),
          {imported.fate == Fate::kept ? lacks + (lacks.empty() ? "(" : " (") + fate_text(imported.fate) + ")" : lacks,
           Tone::caution}};
}

void show_imports(const std::vector<Imported>& all) {
  Screen screen = console().screen();
  std::vector<Row> rows;
  std::map<Fate, size_t> counts;
  const Imported* ready = nullptr;
  for (const Imported& imported : all) {
    show_details(screen, imported);
    rows.push_back(import_row(imported));
    ++counts[imported.fate];
    if (imported.examples + imported.hidden_tests > 0 &&
        (ready == nullptr || imported.lacks.size() < ready->lacks.size()))
      ready = &imported;
  }
  screen.gap();
  screen.table(
      rows,
      {say("problem"), say("examples"), say("model"), say("rules"), say("unread"), say("hidden tests"), say("lacks")},
      0);
  screen.gap();
  screen.line(say("{} made, {} already there, {} skipped, {} failed.", counts[Fate::made], counts[Fate::kept],
                  counts[Fate::skipped], counts[Fate::failed]),
              counts[Fate::failed] > 0 ? Tone::bad : Tone::strong);
  if (ready != nullptr) {
    const std::string path = ready->folder.string();
    screen.line(say("To practise it:") + " umpire practice start my-test --problems " +
                shell_quoted(contains(path, "/") ? path : "./" + path));
  }
  console().print(screen);
}

void add_checks(const Imported& imported, Report& report) {
  using enum Check::Status;
  const Locale& locale = console().locale();
  const auto add = [&](const char* name, Check::Status status, const std::string& message) {
    report.checks.push_back({imported.name, name, status, message, imported.folder.string()});
  };
  Strings remarks;
  for (const Message& remark : imported.remarks) remarks.push_back(locale(remark));
  if (imported.fate == Fate::failed || imported.fate == Fate::skipped)
    return add("import", imported.fate == Fate::failed ? failed : skipped, join(remarks, "\n"));
  add("import", passed, imported.fate == Fate::kept ? locale(fate_text(imported.fate)) : join(remarks, "\n"));
  add("examples", imported.examples > 0 ? passed : warning, std::to_string(imported.examples));
  add("model", imported.model.empty() ? warning : passed, imported.model);
  add("rules", imported.rules > 0 && imported.unread.empty() ? passed : warning, join(imported.unread, "\n"));
  add("hidden tests", imported.hidden_tests > 0 ? passed : warning, std::to_string(imported.hidden_tests));
}

class ImportCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("SOURCE", source_,
                   "A BaekjoonHub folder or repository, a saved or pasted page, or - for standard input")
        ->type_name("");
    app.add_option("DIR", folder_, "The package, or for many problems the folder that holds them")->type_name("");
    CLI::Option* listen =
        app.add_flag("--listen", listens_, "Take problems from Competitive Companion until Ctrl-C, in place of SOURCE");
    app.add_option("--port", port_, "Listen on this port, rather than one that the extension knows")
        ->type_name("N")
        ->check(number_between(0, 65535))
        ->needs(listen);
    app.add_option("--model", model_, "An accepted solution, for one problem")->type_name("FILE")->excludes(listen);
    app.add_option("--signature", declaration_, "The function's first line in any language, for one problem")
        ->excludes(listen);
    app.add_flag("--no-tests", skips_tests_, "Make no hidden tests, which takes most of the time");
    declare_locale_flag(app, locale_);
    outputs_.declare(app);
    machine_flags_.declare(app);
  }

  ExitCode run() {
    speak(locale_);
    if (source_.empty() || folder_.empty() != listens_)
      throw UserError(say("Give SOURCE and DIR, or --listen and DIR."));
    if (listens_) std::swap(source_, folder_);
    outputs_.prepare({{source_, folder_, model_}});
    if (listens_) listen();
    const std::vector<Page> pages = read_source();
    const bool is_many = pages.size() > 1;
    const std::vector<fs::path> folders = package_folders(pages, folder_, is_many);
    Machine machine(machine_flags_, Sandbox::wanted);
    const std::vector<Imported> all = import_all(machine, pages, folders);
    if (!is_many && all[0].fate == Fate::failed) throw UserError(all[0].remarks.back());
    publish(machine, all);
    const auto has_failed = [](const Imported& imported) { return imported.fate == Fate::failed; };
    const bool made_nothing = !is_many && all[0].fate == Fate::skipped;
    return made_nothing || std::any_of(all.begin(), all.end(), has_failed) ? kNotAccepted : kAllWell;
  }

 private:
  std::vector<Page> read_source() const {
    const auto notify = [](size_t done, size_t total) {
      command_stop().throw_if_stopped();
      console().show_progress(say("Reading pages"), done, total, -1);
    };
    std::vector<Page> pages = is_folder(source_) ? read_repository(source_, notify)
                                                 : read_pages(read_given_text(source_, kLargestPage), source_);
    if (pages.size() == 1 && !is_folder(source_) && ascii_lower(fs::path(source_).filename().string()) == "readme.md")
      read_files_beside(source_, pages[0]);
    if (pages.empty() ||
        (pages.size() == 1 && !pages[0].is_a_problem() && pages[0].skipped.empty() && pages[0].fault.empty())) {
      throw UserError(say(
          "{}: no problem was found there. Give a BaekjoonHub folder, or a whole page with its examples.", source_));
    }
    if (pages.size() > 1 && !(model_.empty() && declaration_.empty()))
      throw UserError(say("{}: it has {} problems, but --model and --signature are for one.", source_, pages.size()));
    if (!model_.empty()) {
      load_source(model_, {});
      pages[0].solutions.insert(pages[0].solutions.begin(), model_);
    }
    return pages;
  }

  std::vector<Imported> import_all(Machine& machine, const std::vector<Page>& pages,
                                   const std::vector<fs::path>& folders) const {
    Request request = command_request();
    if (pages.size() > 1) request.notify = [](const Event&) {};
    const Importer importer = importer_on(machine, request, declaration_, !skips_tests_);
    std::vector<Imported> all(pages.size());
    std::atomic<size_t> done = 0;
    machine.pool.for_each(pages.size(), [&](size_t i) {
      command_stop().throw_if_stopped();
      all[i] = importer.import(pages[i], folders[i]);
      console().show_progress(all[i].name, ++done, pages.size(), -1);
    });
    return all;
  }

  void publish(const Machine& machine, const std::vector<Imported>& all) const {
    show_imports(all);
    Report report = new_report("import", machine.isolation());
    for (const Imported& imported : all) add_checks(imported, report);
    outputs_.write(report);
  }

  [[noreturn]] void listen() const {
    package_folders({}, folder_, true);
    CompanionListener listener(port_);
    Machine machine(machine_flags_, Sandbox::wanted);
    console().print_line("http://127.0.0.1:" + std::to_string(listener.port()) + "/");
    console().print_line(say("Open a problem in the browser, and click Competitive Companion's button. Ctrl-C stops."));
    while (true) {
      try {
        const std::vector<Page> pages = read_companion_json(listener.receive(command_stop()), "Competitive Companion");
        publish(machine, import_all(machine, pages, package_folders(pages, folder_, true)));
      } catch (const UserError& error) {
        console().tell("umpire", error.message());
      }
    }
  }

  std::string source_;
  std::string folder_;
  bool listens_ = false;
  std::optional<int> port_;
  std::string model_;
  std::string declaration_;
  bool skips_tests_ = false;
  std::string locale_;
  OutputFlags outputs_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_import(CLI::App& app, Action& chosen) {
  add_command<ImportCommand>(
      app, chosen, "import", "Make problems from a BaekjoonHub repository, a problem's page or Competitive Companion",
      {"umpire import my-repository problems", "umpire import page.html two-sum --model accepted.py",
       "umpire import --listen problems"});
}

}  // namespace umpire
