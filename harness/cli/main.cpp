#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/usage.hpp"
#include "support/errors.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

void prepare_process() {
  // A closed standard stream's number would otherwise go to one of our files.
  for (int descriptor = 0; descriptor <= 2; ++descriptor) {
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  catch_signals();
}

int run_command_line(int argc, char** argv) {
  CLI::App app("Grades solutions to coding-test problems, in a sandbox.", "umpire");
  app.set_version_flag("--version", "umpire " + std::string(umpire_version()));
  app.footer(
      "Examples:\n  umpire grade dart solution.py\n  umpire grade baseball Solution.java --exhaustive\n  umpire "
      "practice start my-test\n\n"
      "Exit codes: 0 all accepted, 1 not so, 2 bad usage or file, 3 judge error or missing toolchain.");
  app.require_subcommand(0, 1);
  Action chosen;
  for (const auto add : {add_grade, add_stress, add_verify,   add_gradebook, add_similar,  add_practice, add_serve,
                         add_host,  add_worker, add_library,  add_replay,    add_problems, add_show,     add_play,
                         add_new,   add_import, add_generate, add_dispute,   add_export,   add_report,   add_doctor}) {
    add(app, chosen);
  }
  declare_encoding_flag(app);
  translate_help(app, argc, argv);
  refuse_stray_address(argc, argv);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UserError(usage_fault(error) + "\n" + say("Run it with --help for the usage."));
  }
  if (chosen) return chosen();
  console().move_to_standard_error();
  console().print(app.help());
  return kBadInput;
}

int run_and_explain(int argc, char** argv) {
  try {
    return run_command_line(argc, argv);
  } catch (const Interrupted&) {
    console().tell(isatty(STDERR_FILENO) == 1 ? "\numpire" : "umpire", say("interrupted"));  // After the terminal's ^C.
    return kJudgeError;
  } catch (const UserError& error) {
    console().tell("umpire", error.message());
    return kBadInput;
  } catch (const fs::filesystem_error& error) {
    console().tell("umpire",
                   say("{}: {}. Check the path and its permissions.", error.path1().string(), error.code().message()));
    return kBadInput;
  } catch (const JudgeError& error) {
    console().tell("umpire: " + say("judge error"), error.message());
    return kJudgeError;
  } catch (const std::exception& error) {
    console().tell("umpire: " + say("judge error"), error.what());
    return kJudgeError;
  }
}

}  // namespace
}  // namespace umpire

int main(int argc, char** argv) {
  umpire::prepare_process();
  const int code = umpire::run_and_explain(argc, argv);
  return umpire::stopping_signal() != 0 ? 128 + umpire::stopping_signal() : code;
}
