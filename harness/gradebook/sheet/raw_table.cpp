#include "gradebook/sheet/raw_table.hpp"

namespace umpire {

RawTable::RawTable(std::string bytes) : bytes_(std::move(bytes)), line_starts_{0} {
  low_byte_ = bytes_.starts_with("\xFE\xFF") ? 1 : 0;
  unit_ = low_byte_ == 1 || bytes_.starts_with("\xFF\xFE") ? 2 : 1;
  for (size_t at = 0; at + unit_ <= bytes_.size(); at += unit_)
    narrow_ += unit_ == 1 || bytes_[at + 1 - low_byte_] == '\0' ? bytes_[at + low_byte_] : '?';
  for (size_t at = 0; at < narrow_.size(); ++at) {
    if (narrow_[at] == '\n' || (narrow_[at] == '\r' && narrow_[at + 1] != '\n')) line_starts_.push_back(at + 1);
  }
  std::replace(narrow_.begin(), narrow_.end(), '\r', '\n');
}

bool RawTable::set(const TableRow& row, size_t column, const std::string& text) {
  if (row.line > line_starts_.size() || column >= row.cells.size()) return false;
  for (TableRow& own : rows_.empty() ? parse_table(narrow_, row.separator) : std::vector<TableRow>{})
    rows_[own.spans[0].begin] = std::move(own.spans);
  const std::vector<CellSpan>& cells = rows_[line_starts_[row.line - 1]];
  if (cells.size() != row.cells.size()) return false;
  const auto [begin, end] = cells[column];
  const bool needs_quotes = narrow_[begin] == '"' || contains(text, {&row.separator, 1});
  changes_[begin] = {end, needs_quotes ? '"' + text + '"' : text};
  return true;
}

std::string RawTable::bytes() const {
  std::string changed;
  size_t copied = 0;
  for (const auto& [begin, change] : changes_) {
    changed.append(bytes_, copied, begin * unit_ - copied);
    for (const char sign : change.second) {
      changed.append(unit_, '\0');
      changed[changed.size() - unit_ + low_byte_] = sign;
    }
    copied = change.first * unit_;
  }
  return changed + bytes_.substr(copied);
}

}  // namespace umpire
