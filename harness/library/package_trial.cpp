#include "library/package_trial.hpp"

#include "language/toolchain.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

std::string first_error_in(const Message& message) {
  static const Pattern error(R"(^.*(?:\berror\b|Error\b).*$)");
  const std::string text = message.english();
  const auto found = error.find(text);
  return excerpt(trim(found.empty() ? text.substr(0, text.find('\n')) : found[0]), 200);
}

}  // namespace

std::string PackageTrial::build_fault(const std::string& place) const {
  try {
    open.runner.tool(placed(place));
    return "";
  } catch (const UserError& error) {
    return first_error_in(error.message());
  } catch (const MissingToolchain& error) {
    return error.what();
  }
}

std::optional<Solution> PackageTrial::built(const SolutionFile& file, Message& fault) const {
  const Problem& problem = open.problem;
  try {
    const Reference reference{"", problem.reference_folder / PackagePlan::place_of_solution(file), file.language};
    Solution solution = open.runner.build(program_of(problem, load_reference(problem, reference), Form::program));
    if (solution.is_built()) return solution;
    fault = first_error_in(solution.build.error);
  } catch (const UnsupportedLanguage& error) {
    fault = say("{} is not supported", error.language());
  } catch (const MissingToolchain& error) {
    fault = error.message();
  }
  return {};
}

}  // namespace umpire
