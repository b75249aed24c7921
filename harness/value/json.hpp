#pragma once

// Arguments and results as lines of text: a string bare, everything else as JSON.

#include <functional>
#include <optional>
#include <string>

#include "support/messages.hpp"
#include "value/type.hpp"

namespace umpire {

/// The line for a value that is written as JSON or Python would write it; nothing if it is not of
/// this type. A string that is `alone` in its file is always bare. Beside other arguments it keeps its
/// quotes only where it would otherwise be misread.
std::optional<std::string> value_line(const Type& type, std::string_view literal, bool alone);

/// The text of a JSON string; nothing for anything else.
std::optional<std::string> unquoted(std::string_view json);

/// `text` as a JSON string.
std::string json_quoted(std::string_view text);

/// Whether two results are the same value; nothing unless both are JSON.
std::optional<bool> same_value(const Type& type, std::string_view expected, std::string_view actual,
                               const std::function<bool(double expected, double actual)>& close_enough);

/// The value with its outer `levels` of array sorted; as it is if it is not JSON.
std::string in_sorted_order(std::string_view json, size_t levels);

/// The length of every array in a value, outermost first.
std::vector<size_t> shape_of(std::string_view json);

/// The items of a JSON array, each as it is written; nothing if it has no brackets around it.
std::optional<std::vector<std::string>> items_of(std::string_view json);

}  // namespace umpire
