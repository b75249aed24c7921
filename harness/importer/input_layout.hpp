#pragma once

#include "support/text.hpp"
#include "task/task.hpp"

namespace umpire {

/// Follows sentences such as "첫째 줄에 N과 M이 주어진다" and "다음 M개의 줄에 a, b가 주어진다", after
/// plain_sentences().
class LayoutReader {
 public:
  /// False if the sentence does not say what a line holds. One that does so in a way that is not understood spoils
  /// the whole layout.
  bool read(const std::string& sentence);

  /// For a statement with no such sentences: the values that its constraints name, if an input has just so many.
  void guess(const Strings& constraints, const std::string& input);

  bool is_whole() const { return !lines_.empty() && !is_spoilt_; }
  const Strings& lines() const { return lines_; }
  const std::vector<Parameter>& names() const { return names_; }
  /// Each name after the words that introduce it.
  const std::string& story() const { return story_; }

 private:
  bool add_line(const std::string& count, const std::string& content);
  bool is_count(const std::string& term) const;
  std::string declare(std::string name, const std::string& words, size_t depth);

  Strings lines_;
  std::vector<Parameter> names_;
  std::string story_;
  bool is_spoilt_ = false;
};

}  // namespace umpire
