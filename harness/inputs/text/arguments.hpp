#pragma once

// The input of a function or a class, to and from its text.

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

std::string arguments_text(const Rules& rules, const Value& input);

/// Gives why the text does not fit the task, if it does not. `input` has a blank item for each variable.
std::optional<Message> read_arguments(const Rules& rules, std::string_view text, Value& input);

}  // namespace umpire::inputs
