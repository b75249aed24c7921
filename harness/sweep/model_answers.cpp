#include "sweep/model_answers.hpp"

#include "support/digest.hpp"
#include "sweep/input_list.hpp"
#include "sweep/method.hpp"
#include "sweep/slices.hpp"

namespace umpire {
namespace {

constexpr size_t kCheckedAlone = 4;

}  // namespace

ModelAnswers::ModelAnswers(TestRunner& runner, Model& model, Cache& cache, const CaseLimits& limits)
    : runner_(runner), model_(model), cache_(cache), limits_(limits) {
  if (!runner.problem().is_dialogue()) reuse_ = first_method(runner.problem(), model.checked().solution, false);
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
  if (reuse != Reuse::none && inputs.size() > kCheckedAlone) answers = answer_together(inputs);
  for (size_t i = answers.size(); i < inputs.size(); ++i)
    answers.push_back(model_.answer(test_from(problem, inputs[i])));
  cache_.put(key, pack_texts(answers));
  return answers;
}

/// For the first few inputs, or all.
RunList ModelAnswers::run_model(TestRunner::Texts inputs) {
  try {
    return run_slice(runner_, model_.checked().solution, inputs, Strings(inputs.size()),
                     {limits_, reuse_, Output::unjudged});
  } catch (const StateKept&) {
    withdraw();
  }
}

Strings ModelAnswers::answer_together(TestRunner::Texts inputs) {
  Strings answers;
  while (answers.size() < inputs.size()) {
    const RunList runs = run_model(inputs.subspan(answers.size()));
    // The model has more time alone, and there its failure is explained.
    for (size_t i = 0; i < runs.size(); ++i)
      answers.push_back(runs[i].passed() ? runs[i].output
                                         : model_.answer(test_from(runner_.problem(), inputs[answers.size()])));
  }
  for (size_t part = 1; part <= kCheckedAlone; ++part) {
    const size_t i = inputs.size() * part / kCheckedAlone - 1;
    const Test test = test_from(runner_.problem(), inputs[i], answers[i]);
    if (!are_alike(test, model_.answer(test_from(runner_.problem(), inputs[i])))) withdraw();
  }
  return answers;
}

std::vector<size_t> ModelAnswers::answerable(TestRunner::Texts inputs) {
  std::vector<size_t> places;
  for (size_t next = 0; next < inputs.size();) {
    try {
      const RunList runs = run_model(inputs.subspan(next));
      for (size_t i = 0; i < runs.size(); ++i, ++next) {
        if (runs[i].passed()) places.push_back(next);
      }
    } catch (const AnswersWithdrawn&) {
      continue;
    }
  }
  return places;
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
  if (answered_by != Reuse::none) withdraw();
  throw model_.has_no_one_answer(test.input);
}

void ModelAnswers::withdraw() {
  reuse_ = Reuse::none;
  throw AnswersWithdrawn();
}

}  // namespace umpire
