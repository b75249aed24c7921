#pragma once

#include "judge/test_runner.hpp"
#include "support/cache.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// The solution marked as the model, or else the accepted one likeliest to be fast; null if there is none.
const Reference* model_reference(const Problem& problem);

/// A query whose output can serve as an answer: it marks the rows that tie, and fails where it is not determined.
Solution build_to_answer(TestRunner& runner, const Submission& query);

/// The model did not get through an input of our own making.
struct ModelFailure : UserError {
  using UserError::UserError;
};
ModelFailure model_failure(const Reference& model, const std::string& input, const TestRun& run);

/// The solution whose outputs are the answers to inputs that have none. It gives no answer until it has reproduced the
/// stored ones, in each form in which it is run. Safe to use from several threads.
class Model {
 public:
  struct Checked {
    const Reference* reference = nullptr;
    /// A function where it can be one, since that answers many inputs sooner.
    Solution solution;
    /// The same file as a program, if no stored answer tells the two apart.
    std::optional<Solution> as_program;
    /// Whether there were any stored answers to reproduce.
    bool is_tested = false;
  };

  /// `is_trusted` says which stored answers the model must reproduce; by default, all.
  Model(TestRunner& runner, ThreadPool& pool, Cache& cache, std::function<bool(const Case&)> is_trusted = {})
      : runner_(runner), pool_(pool), cache_(cache), is_trusted_(std::move(is_trusted)) {}

  /// Throws UserError if there is none, or it does not build, or gets a stored case wrong.
  const Checked& checked();
  /// Generous, since a brute force may be the model.
  CaseLimits limits() const;
  /// From a process of its own; empty in a dialogue. Throws UserError if the model fails on the input, or if its
  /// two forms disagree.
  std::string answer(const Test& test);
  UserError has_no_one_answer(const std::string& input);

 private:
  std::optional<Checked> check(const Reference& reference);
  bool is_trusted(const Reference& reference, const Case& test) const;
  void require_same_as_program(const Test& test, const std::string& answer);
  Message crash_on_loading(const Solution& solution, const Test& probe);
  /// Empty if it reproduces them all.
  Message first_difference(const Reference& reference, const Solution& solution);

  TestRunner& runner_;
  ThreadPool& pool_;
  Cache& cache_;
  std::function<bool(const Case&)> is_trusted_;
  OncePerKey<Checked> checked_;
};

}  // namespace umpire
