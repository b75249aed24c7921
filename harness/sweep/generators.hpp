#pragma once

#include "judge/test_runner.hpp"
#include "support/thread_pool.hpp"
#include "sweep/input_filter.hpp"
#include "sweep/input_list.hpp"

namespace umpire {

/// One input from a generator, which gets the seed as its last argument and on standard input.
std::string generate_input(TestRunner& runner, const fs::path& generator, Strings arguments, uint64_t seed);

/// All that the package's enumerator prints.
InputList enumerate_inputs(TestRunner& runner);

/// Inputs from the package's random generator; the same for the same seed. Throws UserError if one is invalid.
InputList random_inputs(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, size_t count, uint64_t seed);

}  // namespace umpire
