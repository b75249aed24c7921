#include "sweep/model_answers.hpp"

#include "support/digest.hpp"
#include "sweep/input_list.hpp"
#include "sweep/method.hpp"

namespace umpire {
namespace {

constexpr size_t kCheckedAlone = 4;

}  // namespace

ModelAnswers::ModelAnswers(TestRunner& runner, Model& model, Cache& cache, const CaseLimits& limits)
    : runner_(runner), model_(model), cache_(cache), limits_(limits) {
  if (!runner.problem().is_dialogue())
    reuse_ = first_method(runner.problem(), model.checked().solution.is_function(), false);
}

Strings ModelAnswers::answers_to(TestRunner::Texts inputs) {
  const Problem& problem = runner_.problem();
  if (problem.is_dialogue()) return Strings(inputs.size());
  const Reuse reuse = reuse_;
  const Model::Checked& model = model_.checked();
  Digest digest;
  digest.add("answers")
      .add(model.solution.build.digest)
      .add(model.as_program ? model.as_program->build.digest : "")
      .add(std::to_string(static_cast<int>(reuse)));
  const std::string key = digest.add_all(test_from(problem, "").settings->arguments).add(pack_texts(inputs)).hex();
  if (const auto cached = cache_.get(key)) return unpack_texts(*cached);
  Strings answers;
  if (reuse != Reuse::none && inputs.size() > kCheckedAlone) answers = answer_together(inputs, reuse);
  for (size_t i = answers.size(); i < inputs.size(); ++i)
    answers.push_back(model_.answer(test_from(problem, inputs[i])));
  cache_.put(key, pack_texts(answers));
  return answers;
}

/// What one call leaves for another shows when the inputs come in the opposite order.
Strings ModelAnswers::answer_together(TestRunner::Texts inputs, Reuse reuse) {
  const auto in_order = [&](TestRunner::Texts ordered) {
    Strings answers;
    while (answers.size() < ordered.size()) {
      const SharedRuns shared = runner_.run_together(model_.checked().solution, ordered.subspan(answers.size()), {},
                                                     limits_, reuse, Output::unjudged);
      if (shared.left_files) withdraw(reuse);
      for (size_t i = 0; i < shared.runs.size() && shared.runs[i].passed(); ++i)
        answers.push_back(shared.runs[i].output);
      if (answers.size() < ordered.size())
        answers.push_back(model_.answer(test_from(runner_.problem(), ordered[answers.size()])));
    }
    return answers;
  };
  Strings answers = in_order(inputs);
  const Strings backwards = in_order(Strings(inputs.rbegin(), inputs.rend()));
  const auto require_alike = [&](size_t i, const std::string& other) {
    if (answers[i] != other && !are_alike(test_from(runner_.problem(), inputs[i], answers[i]), other)) withdraw(reuse);
  };
  for (size_t i = 0; i < inputs.size(); ++i) require_alike(i, backwards[inputs.size() - 1 - i]);
  for (size_t part = 1; part <= kCheckedAlone; ++part) {
    const size_t i = inputs.size() * part / kCheckedAlone - 1;
    require_alike(i, model_.answer(test_from(runner_.problem(), inputs[i])));
  }
  return answers;
}

/// A problem may have many right outputs.
bool ModelAnswers::are_alike(const Test& test, const std::string& other_answer) {
  if (test.answer == other_answer) return true;
  const Ruling ruling = runner_.validate({test.input, other_answer, test.settings}, test.answer).ruling;
  if (ruling.verdict == Verdict::JE) throw JudgeError(ruling.message);
  return ruling.verdict == Verdict::AC;
}

void ModelAnswers::confirm(const Test& test, Reuse answered_by) {
  if (runner_.problem().is_dialogue() || are_alike(test, model_.answer(test))) return;
  if (answered_by != Reuse::none) withdraw(answered_by);
  throw model_.has_no_one_answer(test.input);
}

void ModelAnswers::withdraw(Reuse failed) {
  Reuse current = failed;
  reuse_.compare_exchange_strong(current, stricter(failed));
  throw AnswersWithdrawn();
}

}  // namespace umpire
