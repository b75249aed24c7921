#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// The record, kept in the package, of what `generate` wrote. Any other file, or one changed since, is an author's.
class GeneratedFiles {
 public:
  /// Throws UserError if the record is damaged or of a later format.
  explicit GeneratedFiles(fs::path package);

  /// Whether the file is missing, or as we wrote it.
  bool may_replace(const fs::path& file) const;
  void add(const fs::path& file, const std::string& content);
  void save() const;

 private:
  std::string name_of_file(const fs::path& file) const { return file.lexically_relative(package_).string(); }

  fs::path package_;
  std::map<std::string, std::string> digests_;
};

}  // namespace umpire
