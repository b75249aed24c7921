#pragma once

#include <memory>

#include "support/text.hpp"

namespace umpire {

/// A regular expression in RE2's syntax, in which ^ and $ match at each line. Matching takes linear
/// time, so it is safe on a contestant's text. The empty expression matches nothing.
class Pattern {
 public:
  Pattern() = default;
  explicit Pattern(const std::string& expression);

  bool found_in(std::string_view text) const { return !find(text).empty(); }
  /// The first match at or after `from`, followed by its groups; empty if there is none.
  std::vector<std::string_view> find(std::string_view text, size_t from = 0) const;
  /// Replaces every match; `\1` in `replacement` is the first group.
  std::string replace(std::string text, const std::string& replacement) const;

  /// What is wrong with the expression; else empty.
  std::string fault() const;
  /// The number of a (?P<name>...) group; 0 if there is none.
  size_t group_named(const std::string& name) const;

  static std::string escape(const std::string& literal);

 private:
  struct Compiled;
  std::shared_ptr<Compiled> compiled_;
};

bool has_hangul(std::string_view text);

/// The offset in `text` just past a part of it.
inline size_t end_in(std::string_view text, std::string_view part) {
  return static_cast<size_t>(part.data() - text.data()) + part.size();
}

}  // namespace umpire
