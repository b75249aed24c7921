#pragma once

#include "judge/result.hpp"
#include "task/task.hpp"

namespace umpire {

/// Of the trees in a function's arguments, in its answer and in its result.
Drawings drawings_of(const Task& task, std::string_view input, std::string_view answer, std::string_view output);

}  // namespace umpire
