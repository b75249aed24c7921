#include "gradebook/raw_table.hpp"

namespace umpire {

RawTable::RawTable(std::string bytes) : bytes_(std::move(bytes)), line_starts_{0} {
  low_byte_ = bytes_.starts_with("\xFE\xFF") ? 1 : 0;
  unit_ = low_byte_ == 1 || bytes_.starts_with("\xFF\xFE") ? 2 : 1;
  for (size_t at = 0; at + unit_ <= bytes_.size(); at += unit_)
    narrow_ += unit_ == 1 || bytes_[at + 1 - low_byte_] == '\0' ? bytes_[at + low_byte_] : '?';
  for (size_t at = 0; at < narrow_.size(); ++at) {
    if (narrow_[at] == '\n' || (narrow_[at] == '\r' && narrow_[at + 1] != '\n')) line_starts_.push_back(at + 1);
  }
}

std::vector<RawTable::Span> RawTable::cells_from(size_t at, char separator) const {
  std::vector<Span> cells = {{at, at}};
  for (bool is_quoted = false; at < narrow_.size(); cells.back().end = ++at) {
    const char sign = narrow_[at];
    const bool may_be_quoted = sign == '"' && narrow_[narrow_.find_first_not_of(' ', cells.back().begin)] == '"';
    if (may_be_quoted) is_quoted = !is_quoted;
    if (!is_quoted && (sign == '\n' || sign == '\r')) break;
    if (!is_quoted && sign == separator) cells.push_back({at + 1, at + 1});
  }
  return cells;
}

bool RawTable::set(const TableRow& row, size_t column, const std::string& text) {
  if (row.line > line_starts_.size() || column >= row.cells.size()) return false;
  const std::vector<Span> cells = cells_from(line_starts_[row.line - 1], row.separator);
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
