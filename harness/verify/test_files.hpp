#pragma once

#include "problem/generated_files.hpp"

namespace umpire {

/// What is to become of one case's files.
struct TestFiles {
  fs::path input;
  fs::path answer;
  /// Where their new contents are; empty for a file that stays as it is.
  fs::path input_draft;
  fs::path answer_draft;
  bool is_confirmed = false;
};

/// Changes a package's tests, and gives how many files changed. A full disk changes none of them. However it is cut
/// short, no input is left beside another's answer.
size_t replace_tests(const fs::path& package, const std::vector<TestFiles>& tests,
                     const std::vector<fs::path>& outdated, GeneratedFiles& record);

}  // namespace umpire
