#pragma once

// The names that Moodle, Canvas, Blackboard and GitHub Classroom give to what they hand out.

#include "gradebook/download/naming.hpp"

namespace umpire {

/// The paths of a download, read by one site's way of naming files.
struct SiteReading {
  CourseSite site = CourseSite::none;
  /// One for each path; nothing for a path that the site did not name.
  std::vector<std::optional<Origin>> origins;
};

/// Decides from all of a download's paths which site wrote them, if any. `logins` are the roster's, in lower case.
SiteReading read_site_names(const std::vector<Strings>& paths, const ProblemNames& names, const Strings& logins);

std::string name_of(CourseSite site);

}  // namespace umpire
