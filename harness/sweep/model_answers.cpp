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

Strings ModelAnswers::answer_together(TestRunner::Texts inputs) {
  Strings answers;
  while (answers.size() < inputs.size()) {
    const SharedRuns shared = runner_.run_together(model_.checked().solution, inputs.subspan(answers.size()), {},
                                                   limits_, Reuse::reload, Output::unjudged);
    if (shared.left_files) withdraw();
    for (size_t i = 0; i < shared.runs.size() && shared.runs[i].passed(); ++i) answers.push_back(shared.runs[i].output);
    if (answers.size() < inputs.size())
      answers.push_back(model_.answer(test_from(runner_.problem(), inputs[answers.size()])));
  }
  for (size_t part = 1; part <= kCheckedAlone; ++part) {
    const size_t i = inputs.size() * part / kCheckedAlone - 1;
    const Test test = test_from(runner_.problem(), inputs[i], answers[i]);
    if (!are_alike(test, model_.answer(test_from(runner_.problem(), inputs[i])))) withdraw();
  }
  return answers;
}

std::vector<size_t> ModelAnswers::answerable(TestRunner::Texts inputs) {
  const Solution& model = model_.checked().solution;
  std::vector<size_t> places;
  for (size_t next = 0; next < inputs.size(); ++next) {
    const SharedRuns shared = reuse_ == Reuse::none ? SharedRuns{}
                                                    : runner_.run_together(model, inputs.subspan(next), {}, limits_,
                                                                           Reuse::reload, Output::unjudged);
    for (size_t i = 0; i < shared.runs.size(); ++i, ++next) {
      if (shared.runs[i].passed()) places.push_back(next);
    }
    if (next < inputs.size() &&
        runner_.run(model, test_from(runner_.problem(), inputs[next]), limits_, Output::unjudged).passed())
      places.push_back(next);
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
