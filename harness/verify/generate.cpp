#include "verify/generate.hpp"

#include <fmt/format.h>

#include "judge/input_validation.hpp"
#include "sweep/generators.hpp"
#include "verify/generated_files.hpp"

namespace umpire {
namespace {

struct PlannedCase {
  fs::path input_file;
  /// The generator's input, or empty for a case that is already there.
  fs::path draft;
  const Case* stored = nullptr;
};

fs::path answer_file_of(fs::path input_file) { return input_file.replace_extension(".ans"); }

/// Each generated input takes the next number that is free, ours, or already holds just that.
std::map<fs::path, PlannedCase> plan_generated(TestRunner& runner, ThreadPool& pool, const GeneratedFiles& record,
                                               const fs::path& drafts) {
  const Problem& problem = runner.problem();
  std::vector<std::pair<const TestRecipe*, uint64_t>> runs;
  for (const TestRecipe& recipe : problem.test_recipes) {
    for (uint64_t seed = 1; seed <= recipe.count; ++seed) runs.emplace_back(&recipe, seed);
  }
  const auto draft = [&](size_t i) { return drafts / (std::to_string(i) + ".in"); };
  pool.for_each(runs.size(), [&](size_t i) {
    write_file(draft(i), generate_input(runner, runs[i].first->generator, runs[i].first->arguments, runs[i].second));
  });
  std::map<fs::path, PlannedCase> planned;
  std::map<fs::path, size_t> numbers;
  for (size_t i = 0; i < runs.size(); ++i) {
    const fs::path folder = problem.folder / "data" / runs[i].first->folder / "";
    const auto is_usable = [&](const fs::path& file) {
      if (is_file(file) && clean_test_data(read_file(file)) == read_file(draft(i))) return true;
      return record.may_replace(file) && record.may_replace(answer_file_of(file));
    };
    fs::path file;
    do {
      file = folder / fmt::format("{:02}.in", ++numbers[folder]);
    } while (!is_usable(file));
    planned[file] = {file, draft(i)};
  }
  return planned;
}

std::vector<PlannedCase> plan_cases(TestRunner& runner, ThreadPool& pool, const GeneratedFiles& record,
                                    const fs::path& drafts) {
  std::map<fs::path, PlannedCase> planned = plan_generated(runner, pool, record, drafts);
  for (const Case& test : runner.problem().cases) {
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

/// Gives whether the file changed.
bool install(const fs::path& draft, const fs::path& file, GeneratedFiles& record) {
  const std::string content = read_file(draft);
  record.add(file, content);
  if (is_file(file) && clean_test_data(read_file(file)) == clean_test_data(content)) return false;
  write_file(file, content);
  return true;
}

}  // namespace

Generated regenerate_tests(TestRunner& runner, ThreadPool& pool, Cache& cache) {
  const Problem& problem = runner.problem();
  if (problem.unpacked) throw UserError(problem.id + ": an archive cannot be changed. Unpack it first.");
  GeneratedFiles record(problem.folder);
  const auto is_authors_answer = [&](const Case& test) {
    return test.answer.exists() && (test.is_sample() || !record.may_replace(test.answer.path()));
  };
  Model model(runner, pool, cache, is_authors_answer);
  const TempFolder drafts;
  const std::vector<PlannedCase> planned = plan_cases(runner, pool, record, drafts.path());
  Strings skipped;
  const std::vector<fs::path> validators = runnable_input_validators(runner, skipped);
  const auto draft_answer = [&](size_t index) { return drafts.path() / (std::to_string(index) + ".ans"); };

  pool.for_each(planned.size(), [&](size_t index) {
    const PlannedCase& entry = planned[index];
    Test test = entry.stored != nullptr ? test_of(*entry.stored) : Test{"", "", std::make_shared<CaseSettings>()};
    if (!entry.draft.empty()) test.input = read_file(entry.draft);
    if (const auto fault = fault_in_input(runner, validators, test))
      throw UserError(entry.input_file.string() + ": is not valid: " + *fault + ". Mend it or its generator.");
    // A dialogue's answer file is the validator's own business.
    const std::string answer =
        problem.is_dialogue() ? test.answer : model.answer({test.input, "", test.settings, test.files});
    // A generated case whose answer is just the model's is ours from now on, even if no record says so.
    const bool is_ours =
        entry.stored == nullptr || !is_authors_answer(*entry.stored) || (!entry.draft.empty() && answer == test.answer);
    if (is_ours) write_file(draft_answer(index), answer);
  });

  Generated generated{planned.size()};
  for (size_t index = 0; index < planned.size(); ++index) {
    const PlannedCase& entry = planned[index];
    const fs::path answer_file = entry.stored != nullptr && entry.stored->answer.exists()
                                     ? entry.stored->answer.path()
                                     : answer_file_of(entry.input_file);
    if (!entry.draft.empty() && install(entry.draft, entry.input_file, record)) ++generated.files_changed;
    if (is_file(draft_answer(index)) && install(draft_answer(index), answer_file, record)) ++generated.files_changed;
  }
  record.save();
  return generated;
}

}  // namespace umpire
