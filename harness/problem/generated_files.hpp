#pragma once

#include "problem/data_file.hpp"
#include "problem/problem.hpp"

namespace umpire {

/// The record, kept in the package, of what `generate` wrote. Any other file, or one changed since, is an author's.
class GeneratedFiles {
 public:
  /// Throws UserError if the record is damaged or of a later format.
  explicit GeneratedFiles(fs::path package);

  /// Whether the file is missing, or as we wrote it.
  bool may_replace(const fs::path& file) const;
  /// Whether it is as we wrote it.
  bool has(const DataFile& file) const;
  /// Whether it is an answer of ours that no second solution has given too.
  bool is_unconfirmed(const DataFile& answer) const;

  /// Until forget_the_rest(), the file is ours with this content or with what it had before.
  void add(const fs::path& file, const std::string& content, bool is_confirmed);
  void forget_the_rest();
  void save() const;

 private:
  std::string name_of_file(const fs::path& file) const { return file.lexically_relative(package_).string(); }

  fs::path package_;
  /// By name, then by digest: whether it is confirmed.
  using Entries = std::map<std::string, std::map<std::string, bool>>;
  Entries entries_;
  Entries added_;
};

/// The folders, below data/, of the tests that are made from rules.
const Strings& rule_test_folders();

}  // namespace umpire
