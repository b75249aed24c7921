#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/host_address.hpp"
#include "cli/problem_finder.hpp"
#include "cli/serving.hpp"
#include "hosting/grades.hpp"
#include "hosting/preparation.hpp"
#include "practice/workspace.hpp"
#include "report/report_text.hpp"
#include "support/scope_exit.hpp"
#include "web/hosted_site.hpp"
#include "web/server.hpp"

namespace umpire {
namespace {

constexpr int kUsualHostPort = 8421;
constexpr int kBetweenChecksMilliseconds = 250;

/// Writes the gradebook whenever the test is over and its grades have changed, until the command is stopped.
[[noreturn]] void keep_gradebook(HostedTest& test) {
  std::string written;
  for (size_t seen = 0;; command_stop().wait_for_any({}, kBetweenChecksMilliseconds)) {
    const size_t version = test.version();
    if (version == seen || !test.settle()) continue;
    seen = version;
    try {
      const Report report = gradebook_of(test, console().locale());
      const fs::path folder = test.record()->gradebook_folder();
      write_gradebook(report, console().locale(), folder);
      Screen screen = console().screen();
      screen.gap();
      show_report(screen, report);
      screen.line(say("The gradebook is in {}.", folder.string()), Tone::strong);
      if (screen.text() != written) console().print(written = screen.text());
    } catch (const std::runtime_error& error) {
      console().tell("umpire", say("the gradebook could not be written: {}", error.what()));
    }
  }
}

/// Links that were given out have the `earlier` port in them, so that is the one to pick if there is a choice.
HttpListener listen_as_before(const std::string& address, std::optional<int> given, int earlier) {
  if (earlier == 0) return listen_on(address, given, kUsualHostPort);
  HttpListener listener =
      listen_on(address, given == 0 ? std::nullopt : std::optional(given.value_or(earlier)), earlier);
  if (listener.port() != earlier)
    console().tell(say("warning"), say("the port was {} before, so links that were given out may not work.", earlier));
  return listener;
}

class HostCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("DIR", folder_, "Where the test is kept. If one is there, it goes on")->type_name("")->required();
    declare_problems_flag(app, names_);
    app.add_option("--minutes", minutes_, "How long the test lasts (default: 90)")
        ->type_name("M")
        ->check(number_between(0.0001, 1e6));
    app.add_option("--roster", roster_file_, "Give each of these people a link, and let nobody else join")
        ->type_name("FILE");
    declare_language_flag(app, language_, "The language of the starter code (default: python3)");
    declare_port_flag(app, port_);
    address_flags_.declare(app);
    declare_locale_flag(app, locale_);
    machine_flags_.declare(app);
    machine_flags_.declare_nats(app);
  }

  ExitCode run() const {
    speak(locale_);
    if (machine_flags_.isolation == "none")
      throw UserError(
          say("A hosted test runs other people's programs, so it needs the sandbox. Leave out --isolation none."));
    const HostAddress where(address_flags_);
    const std::vector<Problem> asked = HostRecord::is_at(folder_) && names_.empty()
                                           ? std::vector<Problem>()
                                           : ProblemFinder(machine_flags_).load_all(names_);
    const Roster roster = roster_file_.empty() ? Roster() : read_roster(roster_file_);
    Machine machine(machine_flags_);
    const Fd claim = claim_host_folder(folder_);
    HostRecord record = planned_record(fs::canonical(folder_), asked);
    for (const Message& warning : roster.empty() ? Messages() : record.enrol(roster))
      console().tell(say("warning"), warning);
    machine.keep_hidden(record.folder);

    HttpListener listener = listen_as_before(where.address, where.port ? where.port : port_, record.port);
    record.port = listener.port();
    if (where.reach.has_tls) listener.use_tls(where.identity(record.certificate_file()));
    const Judging judging = judging_on(machine);
    const LoadedProblems problems = prepare_problems(record, judging, command_request());
    record.save();

    HostedTest test(record, problems, judging, console().locale());
    const size_t outdated = test.resume();
    const std::string origin = where.origin(record.port);
    HostedSite hosted(test, origin);
    WebSite site = hosted.site();
    site.locale = locale_;
    site.executor = &machine.executor();
    WebServer server(std::move(listener), where.reach, std::move(site), tell_of_fault);
    introduce(record, where, origin);
    for (const auto& [id, problem] : problems) tell_warnings(*problem);
    if (outdated > 0)
      console().tell(say("note"), say("A package has changed, so {} attempts are graded again.", outdated));

    const std::future<void> serving = std::async(std::launch::async, [&] {
      const ScopeExit stop_the_rest([] { command_stop().request_stop(); });
      server.run(command_stop());
    });
    const ScopeExit stop_serving([] { command_stop().request_stop(); });
    keep_gradebook(test);
  }

 private:
  /// The same command line starts a test and resumes it. What it asks for may change only until the test begins.
  HostRecord planned_record(const fs::path& folder, const std::vector<Problem>& asked) const {
    HostRecord record = HostRecord::is_at(folder) ? HostRecord::at(folder) : HostRecord::fresh(folder);
    std::vector<SessionProblem> listed;
    listed.reserve(asked.size());
    for (size_t i = 0; i < asked.size(); ++i)
      listed.push_back(listing_of(asked[i], i < names_.size() ? names_[i] : "", folder));
    const auto have_one_id = [](const SessionProblem& a, const SessionProblem& b) { return a.id == b.id; };
    const bool keeps_problems = listed.empty() || std::equal(listed.begin(), listed.end(), record.problems.begin(),
                                                             record.problems.end(), have_one_id);
    if (record.began_at > 0 && !keeps_problems)
      throw UserError(
          say("{}: a test with other problems has begun there. Leave out --problems, or use another folder.", folder_));
    if (record.began_at > 0 && minutes_ && std::abs(*minutes_ + record.added_minutes - record.minutes) > 1e-9)
      console().tell(say("note"), say("The test has begun, so --minutes is not used. Extend it from your page."));
    if (!listed.empty()) record.problems = listed;
    if (record.began_at == 0 && minutes_) record.minutes = *minutes_ + record.added_minutes;
    if (!language_.empty()) record.language = language_;
    return record;
  }

  static void introduce(const HostRecord& record, const HostAddress& where, const std::string& origin) {
    console().print(link_to(origin, record.host_token) + "\n");
    console().print_line(say("That is your own page, from which you start the test. Keep it to yourself."));
    console().print_line(record.join_token.empty()
                             ? say("It has a link for each of the {} participants.", record.participants.size())
                             : say("Participants join at {}", link_to(origin, record.join_token)));
    if (where.reach.has_tls && !where.given_identity) {
      console().print_line(
          say("Browsers will warn of its certificate, which umpire made. Have people check its SHA-256 fingerprint:"));
      console().print("  " + where.identity(record.certificate_file()).fingerprint() + "\n");
    }
    if (!where.reach.public_origin.empty())
      console().print_line(say("The server itself is on port {} of {}.", record.port, where.address));
    if (!where.reach.is_open && where.reach.public_origin.empty())
      console().print_line(say("Only this machine can reach it. For others, add --listen 0.0.0.0:{}.", record.port));
    console().print_line(say("Ctrl-C stops the server, but not the clock. The same command goes on."));
  }

  std::string folder_;
  Strings names_;
  std::optional<double> minutes_;
  std::string roster_file_;
  std::string language_;
  std::optional<int> port_;
  AddressFlags address_flags_;
  std::string locale_;
  MachineFlags machine_flags_;
};

}  // namespace

void add_host(CLI::App& app, Action& chosen) {
  add_command<HostCommand>(app, chosen, "host", "Run one timed test for a group, in their browsers",
                           {"umpire host mock-test --problems dart,ponds --minutes 60 --listen 0.0.0.0:8421",
                            "umpire host midterm --roster class.csv --url https://test.example.org"});
}

}  // namespace umpire
