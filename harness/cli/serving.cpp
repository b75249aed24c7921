#include "cli/serving.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/problem_finder.hpp"

namespace umpire {

void declare_port_flag(CLI::App& app, std::optional<int>& port) {
  app.add_option("--port", port, "Listen on this port; 0 picks a free one")
      ->type_name("N")
      ->check(number_between(0, 65535));
}

HttpListener listen_on(const std::string& address, std::optional<int> given, int usual) {
  const int port = given.value_or(usual);
  try {
    return {address, port};
  } catch (const std::system_error& error) {
    if (!given && error.code() == std::errc::address_in_use) return listen_on(address, 0, usual);
    throw UserError(say("cannot listen on port {} of {}: {}. Give another.", port, address, error.code().message()));
  }
}

Judging judging_on(Machine& machine) {
  const auto load = [&machine](const std::string& package) {
    return std::make_shared<const Problem>(machine.prepared(ProblemFinder(machine).load(package)));
  };
  const auto preview = [&machine, load](const std::string& package) {
    const std::optional<JoinedProblem> joined = is_folder(package) ? std::nullopt : find_unmade(package);
    return joined ? std::make_shared<const Problem>(maker_on(machine, true).preview(*joined)) : load(package);
  };
  return {load, machine.executor(), machine.pool, machine.cache, machine.isolation(), preview};
}

void tell_of_fault(const Message& fault) { console().tell("umpire: " + say("judge error"), fault); }

}  // namespace umpire
