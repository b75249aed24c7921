#pragma once

#include "gradebook/match/class_files.hpp"
#include "similarity/pairs.hpp"

namespace umpire {

/// Each student's newest sources for each problem, going by names alone. Where no name is that of a known problem, the
/// names that most students use for their several files are taken for problems. What is left out gets a remark.
std::vector<WrittenWork> written_works(const ClassFiles& files, const ProblemNames& names,
                                       std::vector<Remark>& remarks);

}  // namespace umpire
