#pragma once

// Daily practice: each problem that a learner opens has a session of its own, with no clock. These are kept beside the
// library, so they are the same wherever umpire is started.

#include "practice/session.hpp"
#include "problem/problem.hpp"

namespace umpire {

/// Canonical. It need not exist.
fs::path daily_folder(const std::string& problem_key);
/// Those that have a session.
std::vector<fs::path> daily_folders();

/// The problem's session, which is begun if there is none. `load` is called only then. Throws UserError.
Session daily_session(const std::string& problem_key, const std::function<Problem()>& load, const std::string& language,
                      const Locale& locale);

}  // namespace umpire
