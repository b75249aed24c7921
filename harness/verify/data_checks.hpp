#pragma once

#include "judge/test_runner.hpp"
#include "support/thread_pool.hpp"
#include "verify/check_list.hpp"

namespace umpire {

/// The package has its parts, and its data is clean. False if there is nothing to run solutions on.
bool check_layout(const Problem& problem, CheckList& checks);

/// The input validators take every input, and nothing that is invalid.
void check_inputs(TestRunner& runner, ThreadPool& pool, CheckList& checks);

/// The output validator takes the stored answers, and nothing that is wrong.
void check_outputs(TestRunner& runner, ThreadPool& pool, CheckList& checks);

}  // namespace umpire
