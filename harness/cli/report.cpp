#include "cli/command.hpp"
#include "report/json.hpp"

namespace umpire {
namespace {

struct ReportCommand {
  void declare(CLI::App& app) {
    app.add_option("FILE", file, "A report that --json wrote")->type_name("")->required();
    declare_locale_flag(app, locale);
    outputs.declare(app);
  }

  ExitCode run() const {
    if (!locale.empty()) speak(locale);
    outputs.prepare({{file}});
    outputs.publish(read_report(file));
    return kAllWell;
  }

  std::string file;
  std::string locale;
  OutputFlags outputs;
};

}  // namespace

void add_report(CLI::App& app, Action& chosen) {
  add_command<ReportCommand>(app, chosen, "report", "Show a saved report, or turn it into another format",
                             {"umpire report report.json", "umpire report class.json --html class.html"});
}

}  // namespace umpire
