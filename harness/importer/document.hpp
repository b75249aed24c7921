#pragma once

// A problem's statement as a list of blocks, whether it came as HTML or as pasted text.

#include "support/text.hpp"

namespace umpire {

/// The part of a statement that a block is in.
enum class Section : uint8_t {
  story,
  constraints,
  /// Those of the easier tests only.
  lesser_constraints,
  input,
  output,
  examples,
  example_input,
  example_output,
  other,
};

/// A heading, a paragraph or the like, of a statement.
struct Block {
  enum class Kind : uint8_t { heading, paragraph, item, code, table };

  Kind kind = Kind::paragraph;
  /// Plain, with ^ before a superscript and _ before a subscript.
  std::string text;
  /// The same with its emphasis and links; for an item, with its indentation and bullet. Nothing in it is markup that
  /// the page chose.
  std::string markdown;
  std::vector<Strings> rows;
  /// Where it starts in a pasted text.
  size_t line = 0;
  Section section = Section::story;
  /// It only names its section.
  bool is_label = false;
  /// It follows a pasted example, and was taken to explain it.
  bool may_be_example = false;
};

using Document = std::vector<Block>;

/// The section that this line would start, coming within `current`.
std::optional<Section> section_named(std::string_view line, Section current);

void assign_sections(Document& document);

Document read_pasted_text(std::string_view text);

/// The first row is the header. The cells are Markdown already.
std::string markdown_table(const std::vector<Strings>& rows);

/// Without the blocks of example input and output, which a package shows from its samples.
std::string statement_of(const Document& document);

}  // namespace umpire
