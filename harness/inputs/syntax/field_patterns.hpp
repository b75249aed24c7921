#pragma once

// The fields of structured text, which are tedious to spell as regular expressions: numbers, times and dates.

#include <optional>
#include <string>

namespace umpire::inputs {

/// The regular expression for what stands between a field's braces, as in `1..100`, `00..59`, `hh:mm` or `YYYY-MM-DD`.
/// Nothing if it is no field.
std::optional<std::string> pattern_of_field(std::string_view field);

}  // namespace umpire::inputs
