#include "problem/discovery.hpp"
#include "problem/formats/bare/plain_tests.hpp"
#include "problem/formats/formats.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

void read_bare_folder(Problem& problem, const Loading& loading) {
  const std::string& name = loading.name;
  begin_listed_package(problem, "plain");
  if (const std::string cause = why_not_a_package(problem.folder); !cause.empty() && !has_dot_in_files(problem.folder))
    throw UserError(name + ": " + cause + ".");
  if (!has_tests_at_top(problem.folder)) {
    const std::vector<fs::path> inside = packages_below(problem.folder);
    if (!inside.empty()) throw UserError(name + ": it holds packages, such as " + inside[0].string() + ". Give one.");
  }
  read_plain_tests(problem);
  if (problem.cases.empty()) {
    throw UserError(
        say("{}: it has neither problem.yaml nor NAME.in files. Give the folder of a problem package.", name));
  }
}

}  // namespace

const PackageFormat kBareFormat = {has_tests_at_top, read_bare_folder};

}  // namespace umpire
