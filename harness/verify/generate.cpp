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

/// A generated input, and the folder below data/ that it is for.
struct Draft {
  std::string folder;
  fs::path file;
};

std::vector<Draft> draft_inputs(TestRunner& runner, ThreadPool& pool, Model& model, const TestBounds& bounds,
                                const fs::path& folder, Message& warning) {
  const Problem& problem = runner.problem();
  std::vector<Draft> drafts;
  const auto next_file = [&] { return folder / (std::to_string(drafts.size()) + ".in"); };
  std::vector<std::pair<const TestRecipe*, uint64_t>> runs;
  for (const TestRecipe& recipe : problem.test_recipes) {
    for (uint64_t seed = 1; seed <= recipe.count; ++seed) {
      runs.emplace_back(&recipe, seed);
      drafts.push_back({recipe.folder, next_file()});
    }
  }
  pool.for_each(runs.size(), [&](size_t i) {
    write_file(drafts[i].file,
               generate_input(runner, runs[i].first->generator, runs[i].first->arguments, runs[i].second));
  });
  if (!problem.has_rule_tests) return drafts;
  warning = make_rule_tests(runner, model, bounds, [&](const std::string& place, const std::string& input) {
    drafts.push_back({place, next_file()});
    write_file(drafts.back().file, input);
  });
  if (!problem.unread.empty())
    warning += (warning.empty() ? "" : " ") +
               say("The tests may break the constraints under `unread`, which no rule stands for.");
  return drafts;
}

/// Each generated input takes the next number that is free, ours, or already holds just that.
std::map<fs::path, PlannedCase> place_drafts(const Problem& problem, const GeneratedFiles& record,
                                             const std::vector<Draft>& drafts) {
  std::map<fs::path, PlannedCase> planned;
  std::map<fs::path, size_t> numbers;
  for (const Draft& draft : drafts) {
    const fs::path folder = problem.folder / "data" / draft.folder / "";
    const auto is_usable = [&](const fs::path& file) {
      if (is_file(file) && clean_test_data(read_file(file)) == read_file(draft.file)) return true;
      return record.may_replace(file) && record.may_replace(answer_file_of(file));
    };
    fs::path file;
    do {
      file = folder / fmt::format("{:02}.in", ++numbers[folder]);
    } while (!is_usable(file));
    planned[file] = {file, draft.file};
  }
  return planned;
}

/// `outdated` gets the tests that we made from earlier rules, and do not make now.
std::vector<PlannedCase> plan_cases(const Problem& problem, const GeneratedFiles& record,
                                    const std::vector<Draft>& drafts, std::vector<fs::path>& outdated) {
  std::map<fs::path, PlannedCase> planned = place_drafts(problem, record, drafts);
  for (const Case& test : problem.cases) {
    if (test.is_sample() && test.answer.exists()) continue;  // Those are the statement's, and check the model.
    const fs::path file = test.input.path();
    if (problem.has_rule_tests && has(rule_test_folders(), fs::path(test.name).parent_path().string()) &&
        !planned.contains(file) && record.may_replace(file) && record.may_replace(answer_file_of(file))) {
      outdated.insert(outdated.end(), {file, answer_file_of(file)});
      continue;
    }
    PlannedCase& entry = planned[file];
    entry.input_file = file;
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

Generated regenerate_tests(TestRunner& runner, ThreadPool& pool, Cache& cache, const TestBounds& bounds) {
  const Problem& problem = runner.problem();
  if (problem.unpacked) throw UserError(say("{}: an archive cannot be changed. Unpack it first.", problem.id));
  if (problem.version == "polygon") return make_unmade_tests(runner, pool, cache);
  if (problem.version == "dmoj") return {problem.cases.size()};  // It loads only if nothing is missing.
  GeneratedFiles record(problem.folder);
  const auto is_authors_answer = [&](const Case& test) {
    return test.answer.exists() && (test.is_sample() || !record.may_replace(test.answer.path()));
  };
  Model model(runner, pool, cache, is_authors_answer);
  const TempFolder drafts;
  Generated generated;
  std::vector<fs::path> outdated;
  const std::vector<PlannedCase> planned = plan_cases(
      problem, record, draft_inputs(runner, pool, model, bounds, drafts.path(), generated.warning), outdated);
  Strings skipped;
  const std::vector<fs::path> validators = runnable_input_validators(runner, skipped);
  const auto draft_answer = [&](size_t index) { return drafts.path() / (std::to_string(index) + ".ans"); };

  pool.for_each(planned.size(), [&](size_t index) {
    const PlannedCase& entry = planned[index];
    Test test = entry.stored != nullptr ? test_of(*entry.stored) : Test{"", "", std::make_shared<CaseSettings>()};
    if (!entry.draft.empty()) test.input = read_file(entry.draft);
    if (const auto fault = fault_in_input(runner, validators, test))
      throw UserError(say("{}: is not valid: {}. Mend it or its generator.", entry.input_file.string(), *fault));
    // A dialogue's answer file is the validator's own business.
    const std::string answer =
        problem.is_dialogue() ? test.answer : model.answer({test.input, "", test.settings, test.files});
    // A generated case whose answer is just the model's is ours from now on, even if no record says so.
    const bool is_ours =
        entry.stored == nullptr || !is_authors_answer(*entry.stored) || (!entry.draft.empty() && answer == test.answer);
    if (is_ours) write_file(draft_answer(index), answer);
  });

  generated.cases = planned.size();
  for (const fs::path& file : outdated) generated.files_changed += fs::remove(file) ? 1 : 0;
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
