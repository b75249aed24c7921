#include "problem/data_file.hpp"

#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestKeptData = 1024;

bool is_plain_ascii(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](char c) { return c != '\r' && static_cast<signed char>(c) > 0; });
}

}  // namespace

std::string clean_test_data(std::string bytes) {
  if (is_plain_ascii(bytes)) return bytes;
  if (has_utf16_mark(bytes) || is_utf8(bytes) || has_chosen_encoding()) return decode_text(bytes).value_or(bytes);
  // A guess could read an input and its answer in different ways.
  return bytes.find('\0') == std::string::npos ? replace_all(bytes, "\r\n", "\n") : bytes;
}

DataFile::DataFile(const fs::path& path, Cleaning cleaning) : path_(path.string()), cleaning_(cleaning) {
  std::string bytes = read_file(path);
  if (cleaning != Cleaning::none && !is_plain_ascii(bytes)) {
    std::string clean = clean_test_data(bytes);
    needed_cleaning_ = clean != bytes;
    bytes = std::move(clean);
  }
  if (cleaning == Cleaning::and_last_line) bytes = with_final_newline(std::move(bytes));
  digest_ = digest_of(bytes);
  size_ = bytes.size();
  if (is_small()) small_text_ = std::move(bytes);
}

bool DataFile::is_small() const { return size_ <= kLargestKeptData; }

std::string DataFile::text() const { return is_small() ? small_text_ : cleaned(read_file(path_)); }

std::string DataFile::cleaned(std::string bytes) const {
  if (cleaning_ != Cleaning::none) bytes = clean_test_data(std::move(bytes));
  return cleaning_ == Cleaning::and_last_line ? with_final_newline(std::move(bytes)) : std::move(bytes);
}

}  // namespace umpire
