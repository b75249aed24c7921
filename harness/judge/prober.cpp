#include "judge/prober.hpp"

#include "judge/batch_server.hpp"
#include "judge/input_list.hpp"
#include "judge/validation.hpp"
#include "support/digest.hpp"

namespace umpire {
namespace {

constexpr size_t kFewInputs = 4;

bool ended_in_timeout(const std::vector<Trial>& trials) {
  return !trials.empty() && trials.back().ruling.verdict == Verdict::TLE;
}

/// Nothing unless one process answered them all, and as new processes do on a few.
std::optional<Strings> shared_model_answers(Judge& judge, Prober::Texts inputs) {
  if (inputs.size() <= kFewInputs || fastest_serving(judge.problem(), judge.model(), false) != Serving::shared)
    return {};
  Served served = serve_batch(judge.model(), Serving::shared, inputs, judge.limits());
  if (served.trials.size() < inputs.size() || served.left_files) return {};
  Strings answers;
  for (Trial& trial : served.trials) {
    if (!trial.passed()) return {};
    answers.push_back(std::move(trial.output));
  }
  for (size_t part = 1; part <= kFewInputs; ++part) {
    const size_t index = inputs.size() * part / kFewInputs - 1;
    if (model_answer(judge, test_from(judge.problem(), inputs[index])) != answers[index]) return {};
  }
  return answers;
}

}  // namespace

Serving fastest_serving(const Problem& problem, const Solution& solution, bool must_be_fresh) {
  if (!solution.signature || problem.is_multi_pass()) return Serving::once;
  if (solution.signature->returns.depth > 0 && solution.runner->program().recipe->needs_result_shape)
    return Serving::once;
  return must_be_fresh || problem.is_interactive ? Serving::reload : Serving::shared;
}

bool agree(const Trial& one, const Trial& other) {
  return one.passed() == other.passed() && (!one.passed() || one.output == other.output);
}

std::vector<Trial> Prober::judge_inputs(Texts inputs, Texts answers) {
  std::vector<Trial> trials;
  if (serving_ != Serving::once && !judge_.problem().is_interactive) run_batch(inputs, answers, trials);
  for (size_t i = trials.size(); i < inputs.size() && !ended_in_timeout(trials); ++i) {
    std::optional<Trial> served =
        serving_ == Serving::once ? std::nullopt : games_.play(test_from(judge_.problem(), inputs[i], answers[i]));
    trials.push_back(served ? std::move(*served) : run_alone(inputs[i], answers[i]));
  }
  return trials;
}

void Prober::run_batch(Texts inputs, Texts answers, std::vector<Trial>& trials) {
  for (size_t done = 0, most = inputs.size(); done < inputs.size() && !ended_in_timeout(trials);) {
    const size_t count = std::min(most, inputs.size() - done);
    Served served =
        count == 1 ? Served{} : serve_batch(solution_, serving_, inputs.subspan(done, count), judge_.limits());
    if (served.left_files) throw StateKept();
    if (served.used_too_much_memory && !served.trials.empty()) {
      // Any of the calls that were answered may be the one, so narrow it down.
      most = std::max<size_t>(1, served.trials.size() / 2);
      continue;
    }
    const bool was_cut_short = served.trials.size() < count;
    for (Trial& trial : served.trials) {
      if (trial.passed() && trial.output != answers[done])
        validate_output(judge_, test_from(judge_.problem(), inputs[done], answers[done]), true, trial);
      ++done;
    }
    const size_t answered = served.trials.size();
    if (trials.empty()) trials.swap(served.trials);
    std::move(served.trials.begin(), served.trials.end(), std::back_inserter(trials));
    if (was_cut_short) {
      trials.push_back(run_alone(inputs[done], answers[done]));
      ++done;
    }
    // After a process has died early, the next is not sent more than it is likely to get through.
    most = std::max<size_t>(2, was_cut_short && count > 1 ? 4 * answered + 4 : 2 * count);
  }
}

Trial Prober::run_alone(const std::string& input, const std::string& answer) {
  return run_trial(judge_, solution_, test_from(judge_.problem(), input, answer), judge_.limits());
}

Strings model_answers(Judge& judge, Prober::Texts inputs) {
  if (judge.problem().is_dialogue()) return Strings(inputs.size());
  const Strings& arguments = test_from(judge.problem(), "").settings->arguments;
  const std::string key = Digest()
                              .add("answers")
                              .add(judge.model().runner->program().digest)
                              .add_all(arguments)
                              .add(pack_texts(inputs))
                              .hex();
  if (const auto cached = judge.court().cache.get(key)) return unpack_texts(*cached);
  Strings answers = shared_model_answers(judge, inputs).value_or(Strings{});
  for (size_t i = answers.size(); i < inputs.size(); ++i)
    answers.push_back(model_answer(judge, test_from(judge.problem(), inputs[i])));
  judge.court().cache.put(key, pack_texts(answers));
  return answers;
}

}  // namespace umpire
