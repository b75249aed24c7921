#pragma once

#include "judge/diagnosis.hpp"
#include "language/source.hpp"

namespace umpire {

/// `array[index]`, as it is written on a line.
struct Subscript {
  std::string array;
  std::string index;

  bool operator==(const Subscript&) const = default;
};

/// The lines of a loop, as its indentation shows them.
struct SourceLoop {
  SourceLine header;
  size_t last = 0;
  /// It has no counter of its own.
  bool is_open_ended = false;

  bool holds(const SourceLine& line) const {
    return line.file == header.file && line.number >= header.number && line.number <= last;
  }
};

/// A solution's text, by the names and lines that tools report.
class AuthorSource {
 public:
  /// Where the build has moved the lines, no tool's line is taken for the author's.
  explicit AuthorSource(const Source& source, bool are_lines_moved = false);

  /// Nothing unless that is a line of the author's: not a library's, nor one that umpire added.
  std::optional<SourceLine> line_at(std::string_view path, std::string_view number) const;
  /// The innermost first.
  std::vector<SourceLoop> loops_around(const SourceLine& line) const;
  const std::string& text() const { return text_; }

 private:
  std::map<std::string, Strings> lines_;
  std::string text_;
};

/// Whether the code calls anything, other than what only converts, measures, reads or prints a value.
bool has_calls(const std::string& code);

/// Each once. `g[i][j]` has two.
std::vector<Subscript> subscripts_on(const std::string& code);

}  // namespace umpire
