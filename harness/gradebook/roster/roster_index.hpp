#pragma once

#include "gradebook/roster/roster.hpp"

namespace umpire {

/// How closely a name must agree with the roster's.
enum class Closeness : uint8_t {
  /// But for case, spacing and punctuation; either way round; or as an id or a user name.
  exact,
  /// Also but for accents and the order of its words.
  respelled,
  /// One of the two has initials, or words that the other lacks.
  partial,
};

/// Finds rows of a roster. Each list of rows is in order.
class RosterIndex {
 public:
  explicit RosterIndex(const Roster& roster);

  std::vector<size_t> named(const std::string& name, Closeness closeness) const;
  /// Too loose to give work by: the name is one word of the row's, or differs from it by one slip of the pen.
  std::vector<size_t> resembling(const std::string& name) const;
  /// The one row that has this id or user name of a site's.
  std::optional<size_t> with_account(CourseSite site, const std::string& account) const;

 private:
  using Rows = std::map<std::string, std::vector<size_t>>;

  std::vector<size_t> sharing_words_with(const Strings& words) const;

  Rows exact_;
  Rows respelled_;
  Rows by_id_;
  Rows by_login_;
  Rows by_word_;
  /// Each row is here once under its rarest word, and once under that word's initial.
  Rows by_rarest_word_;
  Rows by_slip_;
  std::vector<Strings> words_;
};

}  // namespace umpire
