#pragma once

// What an instructor can learn from a class's results, beyond the scores.

#include "gradebook/kept_grades.hpp"
#include "similarity/pairs.hpp"

namespace umpire {

/// Adds the class's mistakes, its similar work and its identical texts. `fullest` gives each of the report's results,
/// with as many cases run as there are.
void add_insights(Report& report, const std::function<Result(size_t)>& fullest, const SimilarityOptions& options,
                  ThreadPool& pool, const StopToken& stop);

/// Looks for a smaller input than the mistake's own that fails all of `solutions`, the first of which is its first
/// student's. `key` stands for them all.
void shrink_mistake(Mistake& mistake, OpenProblem& open, const std::vector<const HandIn*>& solutions,
                    const std::string& key, KeptGrades& grades);

}  // namespace umpire
