#include "cli/problem_finder.hpp"

#include "cli/console.hpp"
#include "cli/importing.hpp"
#include "cli/signals.hpp"

namespace umpire {
namespace {

bool is_unmade_folder(const std::string& name) { return is_folder(name) && is_unmade_package(name); }

}  // namespace

Library open_library() {
  return {Library::usual_home(), [](size_t done, size_t total) {
            command_stop().throw_if_stopped();
            console().show_progress(say("Indexing"), done, total, -1);
          }};
}

ProblemMaker maker_on(Machine& machine, bool announces) {
  Request request = command_request();
  if (!announces) request.notify = [](const Event&) {};
  const auto open = [&machine, request](const fs::path& package) {
    return machine.open(load_problem(package.string(), Tests::may_be_none, request.stop), {}, {}, request);
  };
  const auto announce = [announces](const std::string& name) {
    if (announces) console().tell("umpire", say("Making the tests of {}. They are kept for next time.", name));
  };
  return {{open, importer_on(machine, request, "", true), machine.executor(), machine.pool, machine.cache, announce},
          console().locale()};
}

std::optional<JoinedProblem> find_unmade(const std::string& name) {
  if (is_unmade_folder(name)) return joined_from_materials(fs::canonical(name));
  // A session has a folder for each of its problems, under the problem's name.
  if (library_name(name).empty() ? names_a_package(name) : is_package(name) || is_file(name)) return {};
  const Library library = open_library();
  const std::string found = library.name_for(name);
  return found.empty() ? std::nullopt : std::optional(library.join(found));
}

Problem ProblemFinder::load(const std::string& name, Tests tests) const {
  const std::optional<JoinedProblem> joined = find_unmade(name);
  if (!joined) return load_problem(name, tests, command_stop());
  std::optional<Machine> own;
  Machine& machine = machine_ != nullptr ? *machine_ : own.emplace(flags_);
  if (joined->materials && !joined->materials->files.empty())
    machine.keep_hidden(joined->materials->files[0].parent_path());
  Problem problem = maker_on(machine, true).load(*joined);
  if (is_unmade_folder(name)) problem.made_from = fs::canonical(name).string();
  return problem;
}

std::vector<Problem> ProblemFinder::load_all(const Strings& names) const {
  return load_problems(names, [&](const std::string& name) { return load(name); });
}

}  // namespace umpire
