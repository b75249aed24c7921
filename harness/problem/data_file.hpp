#pragma once

#include "support/files.hpp"

namespace umpire {

/// Test data as programs get it: with LF line ends and no BOM, unless it is not text at all. Only UTF-16, and an
/// encoding that the user has named, become UTF-8.
std::string clean_test_data(std::string bytes);

/// How much of that a file gets. With the last, a last line that has no end is given one.
enum class Cleaning : uint8_t { none, usual, and_last_line };

/// A file of test data. It is read once up front, so that a bad one is found before any long work;
/// a small one then stays in memory. The default is an empty file that is nowhere.
class DataFile {
 public:
  DataFile() = default;
  explicit DataFile(const fs::path& path, Cleaning cleaning = Cleaning::usual);

  fs::path path() const { return path_; }
  bool exists() const { return !path_.empty(); }
  bool is_small() const;
  size_t size() const { return size_; }
  std::string text() const;
  const std::string& digest() const { return digest_; }
  /// Whether it had CRLF, a BOM or another encoding.
  bool needed_cleaning() const { return needed_cleaning_; }

 private:
  std::string cleaned(std::string bytes) const;

  std::string path_;
  std::string small_text_;
  std::string digest_;
  size_t size_ = 0;
  Cleaning cleaning_ = Cleaning::usual;
  bool needed_cleaning_ = false;
};

}  // namespace umpire
