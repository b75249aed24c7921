#pragma once

#include "library/catalogue.hpp"
#include "library/joined_problem.hpp"
#include "practice/home.hpp"
#include "web/site.hpp"

namespace umpire {

/// All that Home shows: the problems, the timed sessions, and the learner's progress.
WebJson home_view(const Home& home, const HomeListing& listing, const Catalogue& problems, const Locale& locale);

/// The learner's submissions to the site, the latest first.
WebJson past_attempts_view(const JoinedProblem& problem);

}  // namespace umpire
