#pragma once

#include "hosting/record.hpp"

namespace umpire {

/// Finds those who have links already in a roster that may have changed: a row for each participant who has one.
/// Throws UserError where a link could go to either of two people.
std::map<size_t, size_t> rows_of_participants(const std::vector<Participant>& participants, const Roster& roster);

}  // namespace umpire
