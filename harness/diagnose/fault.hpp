#pragma once

// From what a runtime, a sanitizer or a compiler said, to a line and a cause.

#include "diagnose/author_source.hpp"
#include "diagnose/symptoms.hpp"

namespace umpire {

/// `errors` is a run's standard error, with a probe's record if it had one. Nothing unless it shows a fault.
std::optional<Diagnosis> fault_in_errors(const std::string& errors, const Symptoms& symptoms,
                                         const AuthorSource& source);

/// The first error, at the author's line that led to it.
std::optional<Diagnosis> first_compile_error(const std::string& messages, const Symptoms& symptoms,
                                             const AuthorSource& source);

}  // namespace umpire
