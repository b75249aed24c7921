#include "cli/importing.hpp"

#include "verify/generate.hpp"

namespace umpire {
namespace {

/// A repository has hundreds of problems. `umpire generate` makes the largest tests for one.
constexpr TestBounds kImportedTests = {.most_items = 20'000, .model_seconds = 0.5};

}  // namespace

Importer importer_on(Machine& machine, const Request& request, const std::string& declaration, bool makes_tests) {
  Importer::Means means{[&machine, request](const fs::path& package) {
    return machine.open(load_problem(package.string(), Tests::may_be_incomplete, request.stop), {}, {}, request);
  }};
  if (makes_tests)
    means.make_tests = [&machine](OpenProblem& open) {
      return regenerate_tests(open.runner, machine.pool, machine.cache, kImportedTests).dissent;
    };
  return {std::move(means), declaration, Locale(request.language)};
}

}  // namespace umpire
