#pragma once

// The pieces that terminal text is made of. Whatever came from a user goes through printable() here.

#include "problem/verdict.hpp"
#include "report/locale.hpp"
#include "support/text.hpp"

namespace umpire {

/// How a piece of text stands out, where the terminal has colour.
enum class Tone : uint8_t { plain, strong, faint, good, bad, caution };

Tone tone_of(Verdict verdict);

/// A piece of a line, or of a table's row.
struct Cell {
  Message text;
  Tone tone = Tone::plain;
  bool right_aligned = false;
};

Cell verdict_cell(Verdict verdict);
inline Cell number_cell(Message text, Tone tone = Tone::plain) { return {std::move(text), tone, true}; }

using Row = std::vector<Cell>;

/// Builds the text for a terminal.
class Screen {
 public:
  explicit Screen(bool coloured, Locale locale = Locale()) : coloured_(coloured), locale_(std::move(locale)) {}

  /// One line of cells, two spaces apart.
  void line(const Row& cells, size_t indent = 0);
  void line(const Message& text, Tone tone = Tone::plain) { line(Row{{text, tone}}); }
  void gap();
  /// Columns line up by the width that a terminal gives each character.
  void table(std::vector<Row> rows, const Messages& headings = {}, size_t indent = 2);
  static constexpr size_t kUsualBlockLines = 12;
  /// A labelled text of any number of lines, of which at most `most_lines` are shown.
  void block(const Message& label, const Message& text, size_t most_lines = kUsualBlockLines);

  const Locale& locale() const { return locale_; }
  const std::string& text() const { return text_; }

 private:
  bool coloured_;
  Locale locale_;
  std::string text_;
};

}  // namespace umpire
