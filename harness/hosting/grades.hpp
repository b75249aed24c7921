#pragma once

#include "hosting/hosted_test.hpp"

namespace umpire {

/// Each participant's best attempts, with the grades that the scoreboard shows. `test` must outlive it.
Report gradebook_of(const HostedTest& test, const Locale& locale);

/// In every format, with a page of feedback for each participant.
void write_gradebook(const Report& report, const Locale& locale, const fs::path& folder);

}  // namespace umpire
