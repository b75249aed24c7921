#pragma once

// Inputs as the text that a solution is given.

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

std::string number_text(Number number);
std::string characters_of(const std::vector<Value>& items);
Value text_value(std::string_view text);
/// Takes the first line off a text.
std::string_view take_line(std::string_view& rest);
/// The value at `path`, as a function's argument would be written.
std::string json_of(const Rules& rules, const Path& path, const Value& value);

std::string text_of(const Rules& rules, const Value& input);

/// Gives why the text does not fit the layout or the signature, if it does not. No other rule is checked.
std::optional<Message> read_input(const Rules& rules, std::string_view text, Value& input);

/// Every number and character, in the order in which they are written.
std::vector<Path> scalars_of(const Rules& rules, const Value& input);

}  // namespace umpire::inputs
