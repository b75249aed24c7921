#pragma once

#include "sweep/sweeper.hpp"

namespace umpire {

/// Wires up the parts that grade one problem for one request. It has no logic: whoever holds it hands on the parts
/// that a function uses.
struct OpenProblem {
  /// `prepared` has been through prepare_for_grading().
  OpenProblem(Problem prepared, Executor& executor, ThreadPool& threads, Cache& cache, Request request)
      : problem(std::move(prepared)),
        pool(threads),
        runner(problem, executor, std::move(request)),
        model(runner, pool, cache),
        checker(runner, model),
        grader(runner, pool, checker),
        sweeper(runner, pool, cache, grader, model, checker) {}
  OpenProblem(const OpenProblem&) = delete;

  const Problem problem;
  ThreadPool& pool;
  TestRunner runner;
  Model model;
  AnswerChecker checker;
  Grader grader;
  Sweeper sweeper;
};

}  // namespace umpire
