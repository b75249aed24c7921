#pragma once

// The inputs of an SQL problem.

#include "judge/model.hpp"
#include "query/maker.hpp"
#include "sweep/input_list.hpp"

namespace umpire {

/// Of the samples, and of any INSERT in the schema.
std::vector<query::Database> example_databases(const Problem& problem);

/// It takes values from the samples, and from the constants in the accepted queries and in `more`.
query::DatabaseMaker database_maker(const Problem& problem, Strings more = {});

/// Up to `count` of them, which grow from one row in each table to `most_rows`. Some may be the same.
std::vector<query::Database> growing_databases(const query::DatabaseMaker& maker, size_t count, size_t most_rows,
                                               uint64_t seed);

/// Empty where the model fails, as it does if its answer is not determined; and where that breaks the rule on `result`.
std::string model_answer_on(TestRunner& runner, Model& model, const std::string& input);

/// Up to `count` different ones that the model answers.
InputList sample_of_databases(TestRunner& runner, ThreadPool& pool, Model& model, size_t count, uint64_t seed);

}  // namespace umpire
