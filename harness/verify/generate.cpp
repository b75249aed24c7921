#include "verify/generate.hpp"

#include <fmt/format.h>

#include "judge/generators.hpp"
#include "judge/validation.hpp"

namespace umpire {
namespace {

struct PlannedCase {
  fs::path input_file;
  /// Null for a case that a person wrote.
  const TestRecipe* recipe = nullptr;
  uint64_t seed = 0;
  const Case* stored = nullptr;
};

std::vector<PlannedCase> plan_cases(const Problem& problem) {
  std::map<fs::path, PlannedCase> planned;
  std::map<std::string, size_t> numbers;
  for (const TestRecipe& recipe : problem.test_recipes) {
    for (uint64_t seed = 1; seed <= recipe.count; ++seed) {
      const fs::path file = problem.folder / "data" / recipe.folder / fmt::format("{:02}.in", ++numbers[recipe.folder]);
      planned[file] = {file, &recipe, seed};
    }
  }
  for (const Case& test : problem.cases) {
    if (test.is_sample() && test.answer.exists()) continue;  // Those are the statement's, and check the model.
    PlannedCase& entry = planned[test.input.path()];
    entry.input_file = test.input.path();
    entry.stored = &test;
  }
  std::vector<PlannedCase> list;
  list.reserve(planned.size());
  for (const auto& [file, entry] : planned) list.push_back(entry);
  return list;
}

}  // namespace

Generated regenerate_tests(Judge& judge) {
  const Problem& problem = judge.problem();
  if (problem.unpacked) throw UserError(problem.id + ": an archive cannot be changed. Unpack it first.");
  const std::vector<PlannedCase> planned = plan_cases(problem);
  Strings skipped;
  const std::vector<fs::path> validators = runnable_input_validators(judge, skipped);
  const TempFolder drafts;
  const auto draft = [&](size_t index, const char* extension) {
    return drafts.path() / (std::to_string(index) + extension);
  };

  judge.court().crew.for_each(planned.size(), [&](size_t index) {
    const PlannedCase& entry = planned[index];
    Test test = entry.stored != nullptr ? test_of(*entry.stored) : Test{"", "", std::make_shared<CaseSettings>()};
    if (entry.recipe != nullptr) {
      write_file(draft(index, ".in"),
                 test.input = generate_input(judge, entry.recipe->generator, entry.recipe->arguments, entry.seed));
    }
    if (const auto fault = fault_in_input(judge, validators, test))
      throw UserError(entry.input_file.string() + ": is not valid: " + *fault + ". Mend it or its generator.");
    // A dialogue's answer file is the validator's own business.
    const std::string answer = problem.is_dialogue() ? std::move(test.answer)
                                                     : model_answer(judge, {test.input, "", test.settings, test.files});
    write_file(draft(index, ".ans"), answer);
  });

  Generated generated{planned.size()};
  for (size_t index = 0; index < planned.size(); ++index) {
    for (const char* extension : {".in", ".ans"}) {
      if (!is_file(draft(index, extension))) continue;
      const fs::path file = fs::path(planned[index].input_file).replace_extension(extension);
      const std::string content = read_file(draft(index, extension));
      if (is_file(file) && read_file(file) == content) continue;
      write_file(file, content);
      ++generated.files_changed;
    }
  }
  return generated;
}

}  // namespace umpire
