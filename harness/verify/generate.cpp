#include "verify/generate.hpp"

#include <fmt/format.h>

#include "judge/answer_checker.hpp"
#include "judge/input_validation.hpp"
#include "problem/disputes.hpp"
#include "problem/generated_files.hpp"
#include "support/digest.hpp"
#include "sweep/generators.hpp"
#include "verify/database_tests.hpp"
#include "verify/doubted_tests.hpp"
#include "verify/independence.hpp"
#include "verify/test_files.hpp"

namespace umpire {
namespace {

/// A generated input, and the folder below data/ that it is for.
struct Draft {
  std::string folder;
  fs::path file;
  /// Set if it was made from the rules. Its input is in the file.
  std::optional<RuleTest> from_rules;
};

struct PlannedCase {
  fs::path input_file;
  /// Its file is empty for a case that is already there.
  Draft draft;
  const Case* stored = nullptr;
};

fs::path answer_file_of(fs::path input_file) { return input_file.replace_extension(".ans"); }

std::vector<Draft> draft_inputs(TestRunner& runner, ThreadPool& pool, Model& model, AnswerChecker& checker,
                                const TestBudget& budget, const fs::path& folder, Generated& generated) {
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
  if (!problem.unread.empty() && (problem.is_dialogue() || problem.has_open_answers() ||
                                  !has_independent_solutions(problem) || !checker.has_others())) {
    generated.warnings.push_back(
        say("No tests were made from the rules, since they could break these constraints. Add a second "
            "accepted solution. Or write a rule for each, and delete it under `unread`:") +
        "\n" + join(problem.unread, "\n"));
    return drafts;
  }
  const auto keep = [&](const RuleTest& test) {
    drafts.push_back({test.folder, next_file(), RuleTest{"", "", test.is_full_size, test.model_seconds}});
    write_file(drafts.back().file, test.input);
  };
  if (problem.schema) {
    make_database_tests(runner, pool, model, checker, keep);
    return drafts;
  }
  const RuleTestsReach reach = make_rule_tests(runner, model, budget, keep);
  if (!reach.shortfall.empty()) generated.warnings.push_back(reach.shortfall);
  generated.has_full_size = reach.repeats_full_size;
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
    planned[file] = {file, draft};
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

/// Leaves out the tests that were made from rules and are in doubt. An author's own input stays a test, so there the
/// solutions must be made to agree.
void settle_doubts(const Problem& problem, const std::vector<PlannedCase>& planned,
                   const std::vector<AnswerCheck>& testimonies, std::vector<bool>& is_left_out, Generated& generated) {
  size_t made = 0;
  size_t doubted = 0;
  size_t disputed = 0;
  Message first;
  for (size_t i = 0; i < planned.size(); ++i) {
    const AnswerCheck& check = testimonies[i];
    const bool is_ours = planned[i].draft.from_rules.has_value();
    made += is_ours ? 1 : 0;
    const Message reason = is_ours ? reason_to_leave_out(problem, check) : check.doubt();
    if (reason.empty()) continue;
    const Message doubt = planned[i].input_file.lexically_relative(problem.folder).string() + ": " + reason;
    if (!is_ours && !check.dissent.empty())
      throw UserError(doubt + "\n" + say("Mend the wrong one, or move it out of accepted/."));
    if (first.empty()) first = doubt;
    if (generated.dissent.empty()) generated.dissent = check.dissent;
    is_left_out[i] = is_left_out[i] || is_ours;
    doubted += is_ours ? 1 : 0;
    disputed += check.dissent.empty() ? 0 : 1;
  }
  if (is_agreement_by_chance(problem, disputed, made))
    throw UserError(first + "\n" +
                    say("The accepted solutions differ on most inputs. Write rules for the lines under `unread`."));
  if (doubted > 0 && doubted == made)
    throw UserError(first + "\n" +
                    say("Every test that the rules give is in doubt. Mend the solution, or tighten the rules."));
  if (doubted > 0)
    generated.warnings.push_back(say("{} tests were left out, since their answers are in doubt.", doubted));
  if (!first.empty()) generated.warnings.push_back(first);
}

void count_rule_test(const RuleTest& test, const AnswerCheck& check, Generated& generated) {
  ++generated.from_rules;
  generated.has_full_size |= test.is_full_size;
  generated.slowest_seconds = std::max({generated.slowest_seconds, test.model_seconds, check.slowest_seconds});
}

}  // namespace

Generated regenerate_tests(TestRunner& runner, ThreadPool& pool, Cache& cache, const TestBudget& budget) {
  const Problem& problem = runner.problem();
  if (problem.unpacked) throw UserError(say("{}: an archive cannot be changed. Unpack it first.", problem.id));
  if (problem.authoring.generation == Generation::as_listed) return make_unmade_tests(runner, pool, cache);
  if (problem.authoring.generation == Generation::none)
    return {problem.cases.size()};  // It loads only if nothing is missing.
  GeneratedFiles record(problem.folder);
  const auto is_authors_answer = [&](const Case& test) {
    return test.answer.exists() && (test.is_sample() || !record.may_replace(test.answer.path()));
  };
  Model model(runner, pool, cache, is_authors_answer);
  AnswerChecker checker(runner, model);
  const TempFolder drafts;
  Generated generated;
  std::vector<fs::path> outdated = problem.set_aside;
  const std::vector<PlannedCase> planned = plan_cases(
      problem, record, draft_inputs(runner, pool, model, checker, budget, drafts.path(), generated), outdated);
  std::vector<AnswerCheck> testimonies(planned.size());
  // Only the witnesses' outputs are compared by them, as a tolerance must hold for those too.
  const auto settings_of_new_tests = std::make_shared<CaseSettings>(
      CaseSettings{.validator_arguments = test_from(problem, "").settings->validator_arguments});
  Strings skipped;
  const std::vector<fs::path> validators = runnable_input_validators(runner, skipped);
  const auto draft_answer = [&](size_t index) { return drafts.path() / (std::to_string(index) + ".ans"); };

  pool.for_each(planned.size(), [&](size_t index) {
    const PlannedCase& entry = planned[index];
    Test test = entry.stored != nullptr ? test_of(*entry.stored) : Test{"", "", settings_of_new_tests};
    const bool is_from_rules = entry.draft.from_rules.has_value();
    if (!entry.draft.file.empty()) test.input = read_file(entry.draft.file);
    // A stored answer may be out of date.
    if (const auto fault = is_from_rules
                               ? std::nullopt
                               : fault_in_input(runner, validators, {test.input, "", test.settings, test.files}))
      throw UserError(say("{}: is not valid: {}. Mend it or its generator.", entry.input_file.string(), *fault));
    // A dialogue's answer file is the validator's own business.
    const std::string answer =
        problem.is_dialogue() ? test.answer : model.answer({test.input, "", test.settings, test.files});
    // A generated case whose answer is just the model's is ours from now on, even if no record says so.
    const bool is_ours = entry.stored == nullptr || !is_authors_answer(*entry.stored) ||
                         (!entry.draft.file.empty() && answer == test.answer);
    if (!is_ours) return;
    write_file(draft_answer(index), answer);
    test.answer = answer;
    testimonies[index] = is_from_rules && !problem.unread.empty() ? checker.ask_others(test) : checker.check(test);
  });

  const std::set<std::string> disputed = disputed_inputs(problem);
  std::vector<bool> is_left_out;
  is_left_out.reserve(planned.size());
  for (const PlannedCase& entry : planned)
    is_left_out.push_back(!entry.draft.file.empty() && !disputed.empty() &&
                          disputed.contains(digest_of(read_file(entry.draft.file))));
  settle_doubts(problem, planned, testimonies, is_left_out, generated);
  std::vector<TestFiles> tests;
  for (size_t index = 0; index < planned.size(); ++index) {
    const PlannedCase& entry = planned[index];
    const bool has_answer = entry.stored != nullptr && entry.stored->answer.exists();
    const fs::path answer = has_answer ? entry.stored->answer.path() : answer_file_of(entry.input_file);
    if (!is_left_out[index]) {
      if (entry.draft.from_rules) count_rule_test(*entry.draft.from_rules, testimonies[index], generated);
      tests.push_back({entry.input_file, answer, entry.draft.file,
                       is_file(draft_answer(index)) ? draft_answer(index) : "", testimonies[index].is_confirmed});
    } else if (record.may_replace(entry.input_file) && record.may_replace(answer)) {
      outdated.insert(outdated.end(), {entry.input_file, answer});
    }
  }
  generated.cases = tests.size();
  generated.files_changed = replace_tests(problem.folder, tests, outdated, record);
  return generated;
}

}  // namespace umpire
