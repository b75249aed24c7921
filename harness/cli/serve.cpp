#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/importing.hpp"
#include "cli/serving.hpp"
#include "web/learner_site.hpp"
#include "web/server.hpp"

namespace umpire {
namespace {

constexpr int kUsualServePort = 8420;

/// The browser gets a session of its own, so that Ctrl-C here does not close it.
bool open_in_browser(std::string link) {
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_t streams;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {0, 1, 2}) posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  std::string opener = "xdg-open";
  const std::array<char*, 3> words = {opener.data(), link.data(), nullptr};
  pid_t child = 0;
  const bool has_started = posix_spawnp(&child, opener.c_str(), &streams, &attributes, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&streams);
  posix_spawnattr_destroy(&attributes);
  if (has_started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return has_started;
}

struct ServeCommand {
  void declare(CLI::App& app) {
    app.add_option("DIR", folder, "The folder of your sessions and problems, or one session (default: this folder)")
        ->type_name("");
    declare_port_flag(app, port);
    app.add_option("--bind", address, "In a container, give 0.0.0.0, so that its port can be published")
        ->type_name("ADDRESS")
        ->check(CLI::Validator(CLI::ValidIPV4).description(""));
    app.add_flag("--no-browser", skips_browser, "Only print the address");
    declare_locale_flag(app, locale);
    machine_flags.declare(app);
  }

  /// Inside a session, that session.
  fs::path home_folder() const {
    if (!folder.empty()) {
      fs::create_directories(folder);
      return fs::canonical(folder);
    }
    const fs::path here = fs::current_path();
    return !Session::is_at(here) && Session::is_at(here.parent_path()) ? here.parent_path() : here;
  }

  ExitCode run() const {
    speak(locale);
    HttpListener listener = listen_on(address, port, kUsualServePort);
    const std::string origin = "http://127.0.0.1:" + std::to_string(listener.port());
    Machine machine(machine_flags);
    Home home(home_folder(), judging_on(machine));
    LearnerSite learner(home, [&](const Request& request, const std::string& declaration) {
      return importer_on(machine, request, declaration, true);
    });
    WebSite site = learner.site();
    site.locale = locale;
    site.executor = &machine.executor();
    WebServer server(std::move(listener), {}, std::move(site), tell_of_fault);

    console().print(link_to(origin, learner.token()) + "\n");
    const bool is_opened = !skips_browser && open_in_browser(link_to(origin, learner.ticket()));
    console().print_line(is_opened ? say("If no page has opened, open that address in a browser.")
                                   : say("Open that address in a browser."));
    console().print_line(say("Your work is kept in {}. Ctrl-C stops.", home.folder().string()));
    server.run(command_stop());
  }

  std::string folder;
  /// Whatever it is, the link and the only Host that is served are loopback's.
  std::string address = "127.0.0.1";
  std::optional<int> port;
  bool skips_browser = false;
  std::string locale;
  MachineFlags machine_flags;
};

}  // namespace

void add_serve(CLI::App& app, Action& chosen) {
  add_command<ServeCommand>(
      app, chosen, "serve", "Practise in the browser",
      {"umpire serve", "umpire serve ~/practice --locale ko", "umpire serve my-test --port 0 --no-browser"});
}

}  // namespace umpire
