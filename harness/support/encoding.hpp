#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace umpire {

/// Names the encoding of all text that is not Unicode, for the whole process and before it has threads. False if iconv
/// does not know it.
bool choose_encoding(const std::string& name);
bool has_chosen_encoding();
bool has_utf16_mark(std::string_view bytes);
/// Whether it looks like text, but in no encoding that we can be sure of.
bool is_encoding_in_doubt(std::string_view bytes);

/// Text as people save it (UTF-8, UTF-16 with its BOM, CP949 or Windows-1252; any line ends), as UTF-8 with LF
/// line ends. An encoding that the text has `declared` comes before those. Nothing if the bytes are not text.
std::optional<std::string> decode_text(std::string_view bytes, const std::string& declared = "");
/// A file name in any of those encodings, as UTF-8 with composed Hangul.
std::string decode_name(std::string_view bytes);
/// What is left of a name when case, width, spaces and punctuation are ignored, for matching.
std::string fold_name(std::string_view name);
/// The same, and without accents.
std::string fold_accents(std::string_view name);

/// What is not UTF-8 becomes U+FFFD.
std::u32string code_points(std::string_view bytes);
std::string utf8_of(std::u32string_view characters);

bool is_utf8(std::string_view bytes);
/// Replaces what is not UTF-8 by U+FFFD.
std::string valid_utf8(std::string_view bytes);
/// Valid UTF-8 in which control characters, other than newline and tab, are spelled out.
std::string printable(std::string_view bytes);
/// The start of a text as valid UTF-8, with a mark if more than `most` bytes had to be cut.
std::string excerpt(std::string_view bytes, size_t most);
/// The same on one line, with a mark for each line's end.
std::string one_line_excerpt(std::string_view bytes, size_t most);
/// The columns that UTF-8 text takes in a terminal.
size_t display_width(std::string_view text);

}  // namespace umpire
