#pragma once

#include <unordered_set>

#include "judge/case_runs.hpp"
#include "judge/model.hpp"
#include "sweep/input_filter.hpp"

namespace umpire {

/// Finds the first of some inputs on which a solution fails, as quickly as it can. What it finds does not depend on how
/// many jobs run at once.
class FailureFinder {
 public:
  struct Aim {
    double solution_seconds = 0;
    /// 0 to do without the model, and so to find only crashes and the like.
    double model_seconds = 0;
    /// Only such a failure counts, and an input that the model fails on is passed over.
    std::optional<Verdict> only;
    /// Asked now and then, from any thread.
    std::function<bool()> is_out_of_time = [] { return false; };
  };

  struct Found {
    size_t index = 0;
    /// It is the model's run, and the solution has not been tried.
    bool is_models = false;
    FailedTest failure;
  };

  struct Findings {
    std::optional<Found> found;
    /// The inputs before it that the solution passed.
    std::vector<size_t> passed;
    /// How many inputs, from the first on, it is done with.
    size_t done = 0;
  };

  /// `model` is null if there is none, or none is needed.
  FailureFinder(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, Model* model, const Solution& solution,
                const CaseLimits& limits, bool must_be_fresh);

  const Problem& problem() const { return runner_.problem(); }
  const InputFilter& filter() const { return filter_; }
  const CaseLimits& limits() const { return limits_; }
  bool has_model() const { return model_ != nullptr; }
  /// Whether many inputs cost little more than one.
  bool is_quick() const { return reuses_ && !filter_.runs_programs() && !problem().is_dialogue(); }
  bool reuses_processes() const { return reuses_; }
  void stop_reusing_processes() { reuses_ = false; }
  /// From now on such a failure does not count. The test is asked from any thread.
  void pass_over(std::function<bool(const FailedTest&)> is_in_doubt) { is_in_doubt_ = std::move(is_in_doubt); }

  /// The inputs must obey the rules. Those that a validator rejects are passed over.
  Findings first_failure(TestRunner::Texts inputs, const Aim& aim);
  TestRun run_model(const std::string& input, double seconds);
  /// In a process of its own. The output is judged if there is an answer, or none is needed.
  TestRun run_solution(const Test& test, double seconds, bool has_answer);
  /// Whether the model had given the test its answer. Only a program's can be empty.
  bool was_answered(const FailedTest& failure) const;
  /// Runs both again, each alone and with all its time. Nothing if the solution then passes. Throws UserError if the
  /// model has no one answer.
  std::optional<FailedTest> confirm(const FailedTest& failure);

 private:
  CaseLimits limits_with(double seconds) const;
  Output output_for(bool has_answer) const {
    return has_answer || problem().is_dialogue() ? Output::judged : Output::unjudged;
  }
  Findings try_piece(TestRunner::Texts inputs, const Aim& aim);
  /// For the first few inputs.
  RunList run_some(const Solution& solution, TestRunner::Texts inputs, TestRunner::Texts answers, double seconds,
                   Output output);
  void try_solution(TestRunner::Texts inputs, TestRunner::Texts answers, const Aim& aim, Findings& findings);

  TestRunner& runner_;
  ThreadPool& pool_;
  const InputFilter& filter_;
  Model* model_;
  const Solution& solution_;
  CaseLimits limits_;
  std::atomic<bool> reuses_;
  std::function<bool(const FailedTest&)> is_in_doubt_;
};

}  // namespace umpire
