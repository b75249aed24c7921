#include "library/test_making.hpp"

#include <fmt/format.h>

#include "library/answer_making.hpp"
#include "library/input_making.hpp"
#include "library/validator_tests.hpp"

namespace umpire {
namespace {

/// Shown beside a failure. The package is made once for readers of either language.
constexpr const char* kValidatorHint =
    "umpire made this input from the validator. If the statement rules it out, the failure is no fault of yours.\n"
    "검증기로 만든 입력입니다. 문제의 조건에 맞지 않는 입력이라면 풀이의 잘못이 아닙니다.\n";

/// Builds the tools side by side, and with them the first model and the backwards validator. True if the plan has
/// changed.
bool drop_what_does_not_build(const PackageTrial& trial) {
  PackagePlan& plan = trial.plan;
  Materials& materials = plan.materials;
  std::vector<std::pair<fs::path, std::string>> tools = {{materials.validator, PackagePlan::kValidatorPlace},
                                                         {materials.checker, PackagePlan::kCheckerPlace}};
  for (const fs::path& file : materials.generators) tools.emplace_back(file, PackagePlan::place_of_generator(file));
  for (const GivenTest& one : materials.single_generators)
    tools.emplace_back(one.source, PackagePlan::place_of_generator(one.source));
  Strings faults(tools.size());
  trial.pool.for_each(tools.size() + 2, [&](size_t i) {
    if (i == tools.size() + 1 && !plan.accepted.empty()) BackwardsValidator::of(trial.open.runner);
    if (i < tools.size() && !tools[i].first.empty()) faults[i] = trial.build_fault(tools[i].second);
    if (Message unused; i == tools.size() && !plan.accepted.empty()) trial.built(plan.accepted[0], unused);
  });
  for (size_t i = 0; i < tools.size(); ++i) {
    if (faults[i].empty()) continue;
    const fs::path& file = tools[i].first;
    trial.remarks.push_back(say("{} does not build here, and is left out: {}", file.filename().string(), faults[i]));
    std::erase(materials.generators, file);
    std::erase_if(materials.single_generators, [&](const GivenTest& one) { return one.source == file; });
  }
  if (!faults[1].empty()) plan.drop_checker();
  if (!faults[0].empty()) {
    trial.remarks.push_back(say("Without its validator, no input but the examples can be trusted."));
    materials = {.has_no_input = materials.has_no_input, .checker = materials.checker, .testlib = materials.testlib};
  }
  return std::ranges::any_of(faults, [](const std::string& fault) { return !fault.empty(); });
}

std::vector<MadeTest> make_tests(const PackageTrial& trial) {
  std::vector<MadeTest> tests = make_inputs(trial);
  drop_examples_that_are_cut_short(trial);
  const std::vector<Example>& examples = trial.plan.draft.examples;
  if (trial.plan.materials.has_no_input)
    tests = {{MadeTest::Kind::single, "", examples.empty() ? std::nullopt : std::optional(examples[0].answer)}};
  const std::optional<Solution> model = answer_by_first_sound_model(trial, tests);
  if (std::optional<BackwardsValidator> validator = model ? BackwardsValidator::of(trial.open.runner) : std::nullopt) {
    for (MadeTest& test : tests_from_validator(trial, std::move(*validator), *model, tests))
      tests.push_back(std::move(test));
  }
  // The first failure is then a small one.
  std::ranges::stable_sort(tests, {}, [](const MadeTest& test) { return std::pair(test.kind, test.input.size()); });
  return tests;
}

void fit_plan_to(const std::vector<MadeTest>& tests, PackagePlan& plan) {
  size_t largest = 0;
  for (const MadeTest& test : tests) largest = std::max(largest, test.answer.value_or("").size());
  plan.output_mib = std::max(Limits().output_mib, std::ceil(2.0 * static_cast<double>(largest) / kMiB));
  // A `singlegen` may make one odd case instead of a large one.
  const auto is_longer = [&](const MadeTest& test) { return test.input.size() > tests.back().input.size(); };
  if (!tests.empty() && tests.back().kind == MadeTest::Kind::single && std::ranges::none_of(tests, is_longer))
    plan.tested = Tested::full;
}

void write_package(const PackagePlan& plan, const std::vector<MadeTest>& tests, const fs::path& folder) {
  fs::remove_all(folder);
  write_files(folder, plan.files());
  constexpr std::array kNames = {"1-fixed", "2-small", "3-varied", "4-large", "5-singlegen"};
  std::array<size_t, kNames.size()> counts{};
  for (const MadeTest& test : tests) {
    const auto kind = static_cast<size_t>(test.kind);
    const std::string stem =
        fmt::format("{}/data/secret/{}-{:03}", folder.string(), kNames.at(kind), ++counts.at(kind));
    write_file(stem + ".in", test.input);
    write_file(stem + ".ans", test.answer.value_or(""));
    if (test.kind == MadeTest::Kind::varied || test.kind == MadeTest::Kind::large)
      write_file(stem + ".hint", kValidatorHint);
  }
}

}  // namespace

Messages make_planned_package(PackagePlan plan, const fs::path& folder, const OpenPackage& open, ThreadPool& pool) {
  Messages remarks;
  if (!plan.states_limits)
    remarks.push_back(say("Its time or memory limit is missing, so the limits may not be the site's."));
  // Nothing could answer their inputs.
  if (plan.accepted.empty() && !plan.materials.generators.empty()) {
    plan.materials.generators.clear();
    remarks.push_back(no_model_remark());
  }
  const auto write_and_open = [&] {
    write_package(plan, {}, folder);
    return open(folder);
  };
  std::unique_ptr<OpenProblem> opened = write_and_open();
  if (drop_what_does_not_build({plan, *opened, pool, remarks})) opened = write_and_open();
  const std::vector<MadeTest> tests = make_tests({plan, *opened, pool, remarks});
  opened.reset();
  fit_plan_to(tests, plan);
  write_package(plan, tests, folder);
  remarks.erase(std::unique(remarks.begin(), remarks.end()), remarks.end());
  return remarks;
}

}  // namespace umpire
