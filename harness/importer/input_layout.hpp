#pragma once

#include "support/text.hpp"
#include "task/task.hpp"

namespace umpire {

/// Follows sentences such as "첫째 줄에 N과 M이 주어진다" and "Each of the next m lines contains two integers u and
/// v", after plain_sentences().
class LayoutReader {
 public:
  /// False if the sentence does not say what a line holds. One that does so in a way that is not understood spoils
  /// the whole layout.
  bool read(const std::string& sentence);

  /// For a statement with no such sentences: the values that its constraints name, if an input has just so many.
  void guess(const Strings& constraints, const std::string& input);

  bool is_whole() const { return !lines().empty() && !is_spoilt_; }
  /// Empty if several tests cannot be written as one block.
  Strings lines() const;
  /// What the sentences say besides, such as how long a grid's rows are.
  const Strings& rules() const { return rules_; }
  const std::vector<Parameter>& names() const { return names_; }
  /// Each name after the words that introduce it.
  const std::string& story() const { return story_; }

 private:
  bool read_korean(const std::string& sentence);
  bool read_english(const std::string& sentence);
  bool begin_tests(const std::string& name);
  bool add_line(const std::string& count, const std::string& content);
  bool is_count(const std::string& term) const;
  std::string declare(std::string name, const std::string& words, size_t depth);

  Strings lines_;
  Strings rules_;
  /// The first line's one value, if it counts the tests that follow.
  std::string tests_;
  std::vector<Parameter> names_;
  std::string story_;
  bool is_spoilt_ = false;
};

}  // namespace umpire
