#pragma once

#include "sweep/sweep_run.hpp"
#include "sweep/tally.hpp"

namespace umpire {

/// This many inputs or runs are repeated to see randomness.
constexpr size_t kRepeatedInputs = 4;
/// A failure that may have been by chance is tried again this often.
constexpr size_t kReplays = 2;

/// Inputs that are run together, from the place `first` in the sweep's list.
struct Slice {
  TestRunner::Texts inputs;
  TestRunner::Texts answers;
  size_t first;
};

/// Runs a sweep's inputs, and checks what a reused process did against processes of their own. Where the two disagree
/// it either finds the solution random, or throws StateKept or NotResumed for the sweep to start over.
class Rechecks {
 public:
  Rechecks(TestRunner& runner, ModelAnswers& answers, const SweepSubject& subject, const InputList& inputs,
           KnownFailures& known, uint64_t seed)
      : runner_(runner), answers_(answers), subject_(subject), inputs_(inputs), known_(known), seed_(seed) {}

  TestRun run_alone(const Test& test);
  /// The same, and a failure becomes a known one.
  TestRun run_and_remember(const Test& test, size_t place);
  RunList run_by(Reuse method, TestRunner::Texts inputs, TestRunner::Texts answers);
  Test test_in(const Slice& slice, size_t index) const;
  /// Runs some passed and some failed inputs again, each in a process of its own.
  void spot_check(const Slice& slice, const RunList& runs);
  /// Two runs on one input differed. This returns only if the solution is random, and the method leaves no state.
  void settle_disagreement(const Test& test, size_t place, bool has_failed_alone);
  void confirm(Finding& finding);

  /// The method that is being checked.
  Reuse reuse = Reuse::none;
  /// The model's method when this round began. The pilot's answers each had a process.
  Reuse answered_by = Reuse::none;
  std::atomic<bool> is_random = false;

 private:
  /// The answer may be what is wrong, so the model is asked again first.
  void remember(Finding finding);
  /// It failed in a reused process and passed alone: by what earlier inputs left behind, or by chance.
  void account_for_passing(Finding& finding);
  bool fails_again_in_its_slice(const Finding& finding);

  TestRunner& runner_;
  ModelAnswers& answers_;
  const SweepSubject& subject_;
  const InputList& inputs_;
  KnownFailures& known_;
  uint64_t seed_;
};

}  // namespace umpire
