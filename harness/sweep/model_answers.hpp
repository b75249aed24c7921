#pragma once

#include "judge/model.hpp"

namespace umpire {

/// Thrown when answers that were given out turn out to be wrong. Later ones each get a process.
struct AnswersWithdrawn : std::exception {};

/// The model's answers to the inputs of a sweep, by the fastest method that gives what its own process would. Safe to
/// use from several threads.
class ModelAnswers {
 public:
  ModelAnswers(TestRunner& runner, Model& model, Cache& cache, const CaseLimits& limits);

  Reuse method() const { return reuse_; }
  /// Whether each takes a process.
  bool are_slow() const { return !runner_.problem().is_dialogue() && reuse_ == Reuse::none; }
  /// From the cache if they are there. Throws AnswersWithdrawn.
  Strings answers_to(TestRunner::Texts inputs);
  /// The places of the inputs that the model gets through.
  std::vector<size_t> answerable(TestRunner::Texts inputs);
  /// From a process of its own.
  std::string answer_to(const Test& test) { return model_.answer(test); }
  /// Runs the model alone on a test that has one of these answers. Throws AnswersWithdrawn if that is not its answer,
  /// and UserError if it has no one answer.
  void confirm(const Test& test, Reuse answered_by);

 private:
  RunList run_model(TestRunner::Texts inputs);
  Strings answer_together(TestRunner::Texts inputs);
  bool are_alike(const Test& test, const std::string& other_answer);
  [[noreturn]] void withdraw();

  TestRunner& runner_;
  Model& model_;
  Cache& cache_;
  CaseLimits limits_;
  std::atomic<Reuse> reuse_ = Reuse::none;
};

}  // namespace umpire
