#include "sweep/sweep_inputs.hpp"

#include <fmt/format.h>

#include "inputs/generate/generator.hpp"
#include "judge/input_validation.hpp"
#include "support/random.hpp"
#include "sweep/databases.hpp"
#include "sweep/generators.hpp"
#include "sweep/sweep_run.hpp"

namespace umpire {
namespace {

/// A validator takes a process for each input. Of more than this, it sees a sample first.
constexpr size_t kAlwaysValidated = 5000;
constexpr size_t kValidatedSample = 1000;

}  // namespace

void require_sweepable(const Problem& problem, const SweepRequest& request) {
  const std::string settings = (problem.folder / "umpire.yaml").string();
  if (!problem.can_be_swept()) {
    throw UserError(say("{}: it names no generator to sweep with. Add rules under `inputs`, or `{}` or `{}`.", settings,
                        "sweep: {enumerate: PATH}", "sweep: {random: PATH}"));
  }
  if (request.sample == 0 && problem.sweep.enumerator.empty()) {
    if (!problem.rules)
      throw UserError(
          say("{}: it has only a random generator, which cannot list every input. Use --sample N.", settings));
    require_listable(problem);
  }
  if (problem.rules) inputs::simplest_input(*problem.rules);
  if (!problem.is_dialogue() && model_reference(problem) == nullptr) {
    throw UserError(say("{}: a sweep takes its answers from a model solution. Put one in this folder.",
                        (problem.reference_folder / "accepted").string()));
  }
}

const InputFilter& SweepInputs::filter() {
  return filter_.get("", [&] { return InputFilter(runner_, model_); });
}

const BackwardsValidator* SweepInputs::backwards() {
  const std::optional<BackwardsValidator>& built = backwards_.get("", [&] {
    std::optional<BackwardsValidator> validator = BackwardsValidator::of(runner_);
    for (const Case& test : runner_.problem().cases) {
      if (validator && test.input.is_small()) validator->learn_from(test.input.text());
    }
    return validator;
  });
  return built ? &*built : nullptr;
}

const SweepInputs::Made& SweepInputs::for_request(const SweepRequest& request) {
  const bool checks_all = checks_all_;
  const bool is_one_list = request.sample == 0 || !runner_.problem().sweep.enumerator.empty();
  return made_.get(
      is_one_list ? fmt::to_string(checks_all) : fmt::format("{} {} {}", request.sample, request.seed, checks_all),
      [&] { return make(request, checks_all); });
}

SweepInputs::Made SweepInputs::make(const SweepRequest& request, bool checks_all) {
  const Problem& problem = runner_.problem();
  if (!problem.sweep.enumerator.empty()) return {enumerate_inputs(runner_), true, true};
  if (request.sample > 0 && !problem.sweep.random.empty())
    return {random_inputs(runner_, pool_, filter(), request.sample, request.seed)};
  if (problem.schema) return {sample_of_databases(runner_, pool_, model_, request.sample, request.seed)};
  if (request.sample > 0 && (filter().runs_programs() || !is_quickly_listed(problem)))
    return {sample_by_rules(runner_, pool_, filter(), request.sample, request.seed)};

  InputList all = list_by_rules(problem, runner_.request());
  if (!filter().runs_programs()) return {std::move(all), true};
  // A model is not to meet an input that has no answer.
  if (!checks_all && !problem.rules->with_result && all.size() > kAlwaysValidated) {
    const Strings some = all.select(choose_distinct(kValidatedSample, all.size(), 1)).range(0, kValidatedSample);
    std::atomic<bool> are_accepted = true;
    pool_.for_each(some.size(), [&](size_t i) {
      if (are_accepted && !filter().accepts(some[i])) are_accepted = false;
    });
    if (are_accepted) return {std::move(all), true, true};
  }
  return {keep_accepted(runner_, pool_, filter(), all), true};
}

bool SweepInputs::vouch_for(const std::string& input) {
  const fs::path& enumerator = runner_.problem().sweep.enumerator;
  if (!enumerator.empty()) filter().require_valid(input, enumerator);
  return !enumerator.empty() || filter().accepts(input) || !check_all();
}

bool SweepInputs::check_all() {
  const fs::path& enumerator = runner_.problem().sweep.enumerator;
  if (enumerator.empty()) return checks_all_ = true;
  // Validators would take a process for each input, so only the rules and the signature see them all.
  const InputList& all = for_request({}).list;
  for (size_t first = 0; first < all.size(); first += kValidatedSample) {
    for (const std::string& input : all.range(first, kValidatedSample)) {
      if (fault_in_input(runner_, {}, test_from(runner_.problem(), input))) filter().require_valid(input, enumerator);
    }
  }
  return false;
}

}  // namespace umpire
