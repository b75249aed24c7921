#pragma once

#include "report/report.hpp"

namespace umpire {

/// A test for each of `verify`'s checks, or else for each result.
void write_junit(const Report& report, const Locale& locale, const TextSink& sink);

/// Workflow commands that make GitHub Actions mark the files whose checks did not pass.
std::string github_annotations(const Report& report);

}  // namespace umpire
