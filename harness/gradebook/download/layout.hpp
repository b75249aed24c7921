#pragma once

#include "gradebook/download/naming.hpp"

namespace umpire {

/// The names in one download.
struct Listing {
  /// Without its extension.
  std::string name;
  bool is_archive = false;
  std::vector<Strings> paths;
};

/// How a download is laid out, and what that says of each of its paths.
struct Layout {
  /// "Moodle", "STUDENT/…" and so on.
  std::string name;
  /// One for each path.
  std::vector<Origin> origins;
};

/// Decides once, from all of its names, how a download is laid out. `logins` are the roster's, in lower case.
Layout read_layout(const Listing& listing, const ProblemNames& names, const Strings& logins = {});

}  // namespace umpire
