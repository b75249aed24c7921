#pragma once

#include "judge/answer_checker.hpp"
#include "judge/grader.hpp"
#include "sweep/model_figures.hpp"
#include "sweep/search.hpp"

namespace umpire {

/// All that may be asked of a grade.
struct AssessOptions {
  GradeOptions grading;
  std::optional<SweepRequest> sweep;
  bool compare_with_model = true;
  /// In place of a sweep.
  std::optional<SearchRequest> search;
};

/// Adds to a grade what the tests alone do not give: a sweep or a search, and the model's figures. Safe to use from
/// several threads.
class Sweeper {
 public:
  Sweeper(TestRunner& runner, ThreadPool& pool, Cache& cache, Grader& grader, Model& model, AnswerChecker& checker)
      : runner_(runner),
        pool_(pool),
        cache_(cache),
        grader_(grader),
        model_(model),
        checker_(checker),
        inputs_(runner, pool, model),
        figures_(runner.problem(), cache) {}

  /// If the request is stopped during the sweep, the result has what was covered.
  Graded assess(const Submission& submission, const AssessOptions& options);

  /// For a wrong answer or a crash on the tests, adds the smallest input that fails so. It never changes the grade.
  void add_smallest_failure(Graded& graded);

 private:
  FailedTest smallest_failed_test(const Graded& graded, const FailedTest& first);
  SweepOutcome sweep(const Graded& graded, const SweepRequest& request);
  SweepOutcome sweep_list(const Graded& graded, const SweepRequest& request, const SweepInputs::Made& inputs);
  SweepOutcome sweep_answerable(const Graded& graded, const SweepRequest& request, const InputList& all);
  SweepOutcome search(const Graded& graded, const SearchRequest& request);
  void search_past_doubts(Graded& graded, const SearchRequest& request, SweepOutcome& outcome);
  void shrink_first(const Graded& graded, bool must_be_fresh, SweepOutcome& outcome);
  void add_sweep(FormChoices& choices, const AssessOptions& options, Graded& graded);
  Histograms model_on_tests(const Result& result);
  Histograms model_on_sweep(const Result& result, const Sweep& sweep);

  TestRunner& runner_;
  ThreadPool& pool_;
  Cache& cache_;
  Grader& grader_;
  Model& model_;
  AnswerChecker& checker_;
  SweepInputs inputs_;
  ModelFigures figures_;
};

}  // namespace umpire
