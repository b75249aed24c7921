#pragma once

#include "problem/problem.hpp"
#include "support/pattern.hpp"

namespace umpire {

/// What differs from one site's problems to another's.
struct Site {
  /// What stands before the colon in a problem's name; empty if its problems have none.
  std::string name;
  /// Found in any address of the site's.
  Pattern host;
  /// Matches a problem's address in a text. Its group is the problem's number, or empty.
  Pattern address;
  /// The time limit of a problem that states none; 0 if it is not known.
  double usual_seconds = 0;
  Spacing spacing = Spacing::exact;
  LimitsByLanguage language_limits;
  /// What a problem is, if it has no example to show that.
  Form usual_form = Form::function;
  /// Every function is called `solution`.
  bool has_one_name = false;
};

const std::vector<Site>& known_sites();

/// One that says nothing, for any other address.
const Site& site_at(std::string_view url);
const Site& site_named(std::string_view name);

}  // namespace umpire
