#pragma once

#include "report/report.hpp"

namespace umpire {

/// A test for each of `verify`'s checks, or else for each result.
void write_junit(const Report& report, const Locale& locale, const TextSink& sink);

/// `verify`'s outcome, for the page of a GitHub Actions run.
std::string github_summary(const Report& report);

/// Workflow commands that make GitHub Actions mark the files whose checks did not pass.
std::string github_annotations(const Report& report);

}  // namespace umpire
