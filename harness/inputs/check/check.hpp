#pragma once

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

bool obeys(const Rules& rules, const Value& input);

/// The first rule that an input breaks, with the values that break it; or why it does not fit the layout.
std::optional<Message> fault_in(const Rules& rules, std::string_view text);

/// The same for the rules on `result`, given the model's answer to the input.
std::optional<Message> fault_in_result(const Rules& rules, std::string_view text, std::string_view answer);

}  // namespace umpire::inputs
