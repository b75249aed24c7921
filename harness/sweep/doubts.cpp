#include "sweep/doubts.hpp"

#include "judge/open_answers.hpp"

namespace umpire {

bool are_inputs_doubtful(const Problem& problem, const SweepRequest& request) {
  const bool are_authors = !problem.sweep.enumerator.empty() || (request.sample > 0 && !problem.sweep.random.empty());
  return !problem.unread.empty() && !are_authors;
}

bool is_answer_in_doubt(const Problem& problem, AnswerChecker& checker, const std::string& digest,
                        const FailedTest& failure) {
  return may_be_another_answer(problem, failure.test, failure.run) ||
         (!failure.test.answer.empty() && !checker.check(failure.test, digest).doubt().empty());
}

void weigh_counterexamples(const Problem& problem, AnswerChecker& checker, bool inputs_are_doubtful,
                           const std::string& digest, SweepOutcome& outcome) {
  Sweep& sweep = outcome.sweep;
  if (!outcome.smallest) return;
  const auto& [test, run] = *outcome.smallest;
  Message doubt;
  if (may_be_another_answer(problem, test, run)) {
    doubt = say("The statement allows several answers, so this one may be right too.");
  } else if (inputs_are_doubtful) {
    doubt = say("The input may break these constraints, which no rule stands for:") + " " + join(problem.unread, " / ");
  } else if (!test.answer.empty() && sweep.stopped.empty()) {
    const AnswerCheck check = checker.check(test, digest);
    const Reference* model = model_reference(problem);
    if (!check.doubt().empty()) {
      doubt = say("The input or its answer is in doubt: {}", check.doubt());
    } else if (run.ruling.verdict == Verdict::WA && !check.is_confirmed &&
               (!model->is_model || problem.is_unofficial) && !model->is_guest) {
      sweep.caveats.push_back(say("The expected answer rests on one solution, which nothing has confirmed."));
    }
  }
  if (doubt.empty()) return;
  sweep.caveats.push_back(std::move(doubt));
  sweep.differences = std::exchange(sweep.counterexamples, {});
  sweep.failed = 0;
}

}  // namespace umpire
