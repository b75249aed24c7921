#pragma once

#include <memory>

#include "support/files.hpp"
#include "support/text.hpp"

namespace umpire {

/// A YAML value that knows its file, line and key. A value of the wrong kind throws UserError with all three.
class Yaml {
 public:
  /// Refuses files that are too large, too deep, or that expand without bound through aliases.
  static Yaml load(const fs::path& file);
  static Yaml parse(const std::string& text, const std::string& file_name);

  explicit operator bool() const { return kind_ != Kind::missing; }
  bool is_map() const { return kind_ == Kind::map; }
  bool is_list() const { return kind_ == Kind::list; }
  const std::string& key() const { return key_; }
  /// "file:line: key"
  std::string where() const;

  /// The value under `key`; a missing one is false, and gives every accessor's fallback.
  const Yaml& operator[](std::string_view key) const;
  const std::vector<Yaml>& entries() const;
  const std::vector<Yaml>& items() const;

  std::string text(std::string_view fallback = "") const;
  std::string required_text(std::string_view key) const;
  std::string one_of(const Strings& choices, std::string_view fallback) const;
  /// A list of scalars, or a single one.
  Strings texts() const;
  double number(double fallback) const;
  double positive(double fallback) const;
  bool flag(bool fallback) const;

  /// A warning for each key that is not among `known`.
  Strings unknown_keys(const Strings& known) const;
  [[noreturn]] void fail(const Message& complaint) const;

 private:
  friend class YamlReader;
  enum class Kind { missing, scalar, list, map };

  Kind kind_ = Kind::missing;
  std::shared_ptr<const std::string> file_;
  int line_ = 1;
  std::string key_;
  std::string scalar_;
  std::vector<Yaml> children_;
};

/// `text` as a quoted YAML scalar.
std::string yaml_quoted(const std::string& text);

}  // namespace umpire
