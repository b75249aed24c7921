#include "cli/importing.hpp"

#include "verify/generate.hpp"

namespace umpire {
namespace {

/// A repository has hundreds of problems. `umpire generate` makes the tests of one with no budget.
constexpr TestBudget kImportedTests = {.bytes = 12 * kMiB, .seconds = 10, .seconds_each = 2.5};

}  // namespace

Importer importer_on(Machine& machine, const Request& request, const std::string& declaration, bool makes_tests) {
  Importer::Means means{[&machine, request](const fs::path& package) {
    return machine.open(load_problem(package.string(), Tests::may_be_incomplete, request.stop), {}, {}, request);
  }};
  if (makes_tests)
    means.make_tests = [&machine](OpenProblem& open) {
      const Generated made = regenerate_tests(open.runner, machine.pool, machine.cache, kImportedTests);
      return Importer::MadeTests{made.from_rules, made.has_full_size, made.slowest_seconds, made.dissent};
    };
  return {std::move(means), declaration, Locale(request.language)};
}

}  // namespace umpire
