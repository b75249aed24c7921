#pragma once

#include "judge/model.hpp"

namespace umpire {

/// What the others make of one answer of the model's.
struct AnswerCheck {
  /// Another accepted solution gives it too.
  bool is_confirmed = false;
  /// How another accepted solution fails the test; else empty.
  Message dissent;
  /// What the sanitizers found in the model's run, if nobody confirms its answer; else empty.
  Message finding;

  /// Which other accepted solution ran out of time, memory or stack; else empty.
  Message overrun;
  /// The longest that another took to give the same answer.
  double slowest_seconds = 0;

  Message doubt() const { return dissent.empty() ? finding : dissent; }
};

/// A second opinion on the model, since the sites accept wrong solutions too: the package's other accepted solutions,
/// and the model built with sanitizers. Safe to use from several threads.
class AnswerChecker {
 public:
  AnswerChecker(TestRunner& runner, Model& model) : runner_(runner), model_(model) {}

  /// `test` has the model's answer. A solution with the digest `accused` is not heard.
  AnswerCheck check(const Test& test, const std::string& accused = "");
  /// The same without the sanitizers, and whoever has vouched for the model.
  AnswerCheck ask_others(const Test& test, const std::string& accused = "");
  bool has_others() { return !others().empty(); }
  /// Whether a solution's failure on an unofficial test stands. It does not if an accepted solution fails the test too.
  AnswerCheck check_failure(const Test& test, Verdict failure);

 private:
  struct OtherSolution {
    std::string name;
    std::string digest;
    Solution solution;
  };

  const std::vector<OtherSolution>& others() {
    return others_.get("", [&] { return other_solutions(); });
  }
  std::vector<OtherSolution> other_solutions();
  std::optional<Solution> form_that_passes_samples(const Submission& submission);
  Message finding_on(const Test& test);
  CaseLimits brief_limits(const Solution& solution) const;

  TestRunner& runner_;
  Model& model_;
  OncePerKey<std::vector<OtherSolution>> others_;
  OncePerKey<Solution> sanitized_;
};

}  // namespace umpire
