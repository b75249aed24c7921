#pragma once

#include "report/report.hpp"
#include "support/stop.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// What one student wrote for one problem.
struct WrittenWork {
  std::string student;
  std::string problem;
  std::string file;
  /// A recipe's id.
  std::string language;
  std::string text;
  std::vector<WrongAnswer> wrong_answers;
  /// The group that handed it in, if one did.
  std::string group;

  bool is_by_same_hands(const WrittenWork& other) const {
    return student == other.student || (!group.empty() && group == other.group);
  }
};

/// With the wrong answers that it gave.
WrittenWork written_work_of(const Result& result);

/// How alike a pair must be, and the code that everyone was given.
struct SimilarityOptions {
  /// The lowest similarity to report.
  double least = 0.5;
  /// Texts that everyone was given.
  Strings starters;
};

/// Adds the ranked pairs, and the groups that they form.
void add_similar_work(const std::vector<WrittenWork>& works, const SimilarityOptions& options, ThreadPool& pool,
                      const StopToken& stop, Report& report);

}  // namespace umpire
