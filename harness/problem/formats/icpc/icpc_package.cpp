// The problem package format of ICPC and Kattis, in all its versions.

#include "problem/formats/formats.hpp"
#include "problem/formats/icpc/generation_plan.hpp"
#include "problem/formats/icpc/settings.hpp"
#include "problem/formats/icpc/test_tree.hpp"
#include "problem/formats/icpc/unused_parts.hpp"
#include "problem/links.hpp"
#include "problem/settings.hpp"

namespace umpire {
namespace {

void read_icpc_outline(Problem& problem) {
  read_problem_settings(problem);
  read_umpire_settings(problem);
}

void set_icpc_rules(Problem& problem) {
  const Format& format = problem.format;
  problem.authoring = {.is_full_package = true,
                       .margins_bind = !format.is_legacy(),
                       .accepted_needs_full_marks = !format.is_legacy(),
                       .may_have_old_languages = format.is_legacy()};
  problem.scoring.rejection_may_score = !format.version.starts_with("2025");
  if (format.is_legacy()) problem.scoring.validator_scores = ValidatorScores::refused;
  if (format.validator_scores && problem.scoring.scheme != Scheme::shares)
    problem.scoring.validator_scores = ValidatorScores::required;
}

void read_icpc_package(Problem& problem, const Loading& loading) {
  check_links(problem, problem.folder);
  read_icpc_outline(problem);
  if (!is_within(problem.reference_folder, problem.folder)) check_links(problem, problem.reference_folder);
  read_test_tree(problem, loading.tests == Tests::may_be_incomplete);
  name_unused_parts(problem);
  set_icpc_rules(problem);
  const fs::path plan = generation_plan_file(problem);
  if (!is_file(plan)) return;
  problem.settings_files.push_back(plan);
  if (loading.tests == Tests::complete && problem.cases.empty())
    throw UserError(say("{}: its tests have not been made. Run BAPCtools' `bt generate`.", plan.string()));
}

}  // namespace

const PackageFormat kIcpcFormat = {[](const fs::path& folder) { return is_file(folder / "problem.yaml"); },
                                   read_icpc_package, read_icpc_outline};

}  // namespace umpire
