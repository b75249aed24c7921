#pragma once

#include "judge/input_list.hpp"
#include "judge/judge.hpp"

namespace umpire {

/// One input from a generator, which gets the seed as its last argument and on standard input.
std::string generate_input(Judge& judge, const fs::path& generator, Strings arguments, uint64_t seed);

/// All that the package's enumerator prints.
InputList enumerate_inputs(Judge& judge);

/// Inputs from the package's random generator; the same for the same seed.
InputList random_inputs(Judge& judge, size_t count, uint64_t seed);

}  // namespace umpire
