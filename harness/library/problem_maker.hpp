#pragma once

#include "importer/importer.hpp"
#include "library/package_cache.hpp"
#include "library/test_making.hpp"

namespace umpire {

/// Turns what the library holds of a problem into a package, when it is first used. Safe to use from several threads.
class ProblemMaker {
 public:
  /// What it needs of the machine.
  struct Means {
    OpenPackage open;
    /// For a function's problem, whose tests are made from its statement.
    Importer importer;
    const Executor& executor;
    ThreadPool& pool;
    const Cache& cache;
    /// Called with its name, before a problem is made.
    std::function<void(const std::string&)> announce;
  };

  ProblemMaker(Means means, Locale locale) : means_(std::move(means)), locale_(std::move(locale)) {}

  /// Covers all that the package depends on, the compilers too.
  std::string key_of(const JoinedProblem& problem) const;
  /// Its warnings say what had to be left out. Throws UserError if it has nothing to be graded on, and JudgeError if it
  /// has, but none of that works here.
  Problem load(const JoinedProblem& problem) const;
  /// For a person to read, with its picture. It makes the tests only if the function's types may depend on them.
  Problem preview(const JoinedProblem& problem) const;

 private:
  void make(const JoinedProblem& problem, const fs::path& folder) const;

  Means means_;
  Locale locale_;
  PackageCache cache_{means_.cache};
};

/// Its statement, limits and examples, without building anything. Throws UserError.
Problem outline_of(const JoinedProblem& problem);

}  // namespace umpire
