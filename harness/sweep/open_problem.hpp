#pragma once

#include "sweep/sweeper.hpp"

namespace umpire {

/// Wires up the parts that grade one problem for one request. It has no logic: whoever holds it hands on the parts
/// that a function uses.
struct OpenProblem {
  /// `prepared` has been through prepare_for_grading().
  OpenProblem(Problem prepared, Executor& executor, ThreadPool& pool, Cache& cache, Request request)
      : problem(std::move(prepared)),
        runner(problem, executor, std::move(request)),
        grader(runner, pool),
        model(runner, pool, cache),
        sweeper(runner, pool, cache, grader, model) {}
  OpenProblem(const OpenProblem&) = delete;

  const Problem problem;
  TestRunner runner;
  Grader grader;
  Model model;
  Sweeper sweeper;
};

}  // namespace umpire
