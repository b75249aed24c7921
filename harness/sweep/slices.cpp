#include "sweep/slices.hpp"

#include "sweep/method.hpp"

namespace umpire {
namespace {

constexpr size_t kMostInputsApart = 128;

RunList run_each_alone(TestRunner& runner, const Solution& solution, TestRunner::Texts inputs,
                       TestRunner::Texts answers, const Slicing& how) {
  RunList runs;
  for (size_t most = kMostInputsApart; runs.size() < inputs.size();) {
    std::vector<Test> tests;
    for (size_t i = runs.size(); i < inputs.size() && tests.size() < most; ++i)
      tests.push_back(test_from(runner.problem(), inputs[i], answers[i]));
    std::vector<TestRun> done = runner.run_apart(solution, tests, how.limits, how.output);
    most = std::min(2 * done.size(), kMostInputsApart);
    for (TestRun& run : done) {
      runs.add(std::move(run));
      if (runs.back().ruling.verdict == Verdict::TLE) return runs;
    }
    if (how.returns_early) break;
  }
  return runs;
}

}  // namespace

RunList run_slice(TestRunner& runner, const Solution& solution, TestRunner::Texts inputs, TestRunner::Texts answers,
                  const Slicing& how) {
  const auto& [limits, reuse, output, longest_seconds, returns_early] = how;
  if (reuse == Reuse::none) return run_each_alone(runner, solution, inputs, answers, how);
  RunList runs;
  for (size_t most = inputs.size();
       runs.size() < inputs.size() && (runs.empty() || runs.back().ruling.verdict != Verdict::TLE);) {
    const size_t done = runs.size();
    const size_t count = std::min(most, inputs.size() - done);
    SharedRuns shared;
    if (count > 1 || reuse == Reuse::resume)
      shared = runner.run_together(solution, inputs.subspan(done, count), answers.subspan(done, count), limits, reuse,
                                   output, longest_seconds);
    if (shared.left_files) throw StateKept();
    if (shared.resuming != Resuming::works) throw NotResumed(shared.resuming);
    const size_t answered = shared.runs.size();
    if (shared.is_suspect && answered > 0) {
      most = std::max<size_t>(1, answered / 2);
      continue;
    }
    runs.append(std::move(shared.runs));
    bool has_failure = false;
    for (size_t i = done; returns_early && i < runs.size(); ++i) has_failure = has_failure || !runs[i].passed();
    if (answered < count && !has_failure) {
      const size_t next = runs.size();
      runs.add(runner.run(solution, test_from(runner.problem(), inputs[next], answers[next]), limits, output));
    }
    if (returns_early) break;
    // After a process has died early, the next is not sent more than it is likely to get through.
    most = answered < count && count > 1 ? 4 * answered + 4 : 2 * count;
  }
  return runs;
}

}  // namespace umpire
