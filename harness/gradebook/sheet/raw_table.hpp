#pragma once

#include <map>

#include "support/table.hpp"

namespace umpire {

/// Changes cells of a CSV file in place, so that its encoding, line ends, quoting and padding all stay.
class RawTable {
 public:
  explicit RawTable(std::string bytes);

  /// `row` is from parse_table() on the decoded bytes, and `text` is ASCII. False if the row does not have that cell.
  bool set(const TableRow& row, size_t column, const std::string& text);
  std::string bytes() const;

 private:
  std::string bytes_;
  /// The size of a code unit, and where in one its ASCII is.
  size_t unit_ = 1;
  size_t low_byte_ = 0;
  /// A character for each code unit. No byte of a CP949 or UTF-8 character looks like punctuation.
  std::string narrow_;
  std::vector<size_t> line_starts_;
  /// The cells of each row in `narrow_`, by where the row starts.
  std::map<size_t, std::vector<CellSpan>> rows_;
  /// By where each begins: where it ends, and its new text.
  std::map<size_t, std::pair<size_t, std::string>> changes_;
};

}  // namespace umpire
