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
  std::optional<std::string> text = decode_text(bytes);
  return text ? std::move(*text) : std::move(bytes);
}

DataFile::DataFile(const fs::path& path) : path_(path.string()) {
  std::string bytes = read_file(path);
  if (!is_plain_ascii(bytes)) {
    std::string cleaned = clean_test_data(bytes);
    needed_cleaning_ = cleaned != bytes;
    bytes = std::move(cleaned);
  }
  digest_ = digest_of(bytes);
  is_small_ = bytes.size() <= kLargestKeptData;
  if (is_small_) small_text_ = std::move(bytes);
}

std::string DataFile::text() const { return is_small_ ? small_text_ : clean_test_data(read_file(path_)); }

}  // namespace umpire
