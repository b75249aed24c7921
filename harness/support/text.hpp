#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/messages.hpp"

namespace umpire {

using Strings = std::vector<std::string>;

constexpr std::string_view kWhitespace = " \t\n\r\f\v";

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
Strings split(std::string_view text, char separator);
/// The same, but not within "quotes" or brackets.
Strings split_outside_brackets(std::string_view text, char separator, std::string_view opening = "([{",
                               std::string_view closing = ")]}");
/// The lines of a text; a final newline does not start another.
Strings lines_of(std::string_view text);
Strings words_of(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string ascii_lower(std::string_view text);
/// `text`, ending in a newline unless it is empty.
std::string with_final_newline(std::string text);

/// Without the white space at the end of each line, and of the whole; but for one newline, unless nothing is left.
std::string without_trailing_space(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
bool has(const Strings& list, std::string_view item);
void append(Strings& list, const Strings& more);

/// A word that a shell takes as it is.
std::string shell_quoted(std::string_view word);

/// A finite decimal number and nothing else: no hexadecimal, `nan` or `inf`.
std::optional<double> parse_number(std::string_view text);
/// 90, 12.5: no needless zeros.
std::string format_number(double number);
/// 970,299
std::string format_count(size_t count);
/// "45 s", "3 min 20 s", "1 h 05 min"
Message format_duration(double seconds);

}  // namespace umpire
