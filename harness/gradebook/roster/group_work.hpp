#pragma once

#include "gradebook/match/class_files.hpp"

namespace umpire {

/// Puts a copy for each member in place of a file that a group handed in. The groups are those of the policy, and of
/// the roster's column. Throws UserError if the policy names someone who is not on the roster.
void share_group_work(const Roster& roster, const Policy& policy, std::vector<WorkFile>& files);

}  // namespace umpire
