#pragma once

#include "importer/package_draft.hpp"
#include "importer/page.hpp"

namespace umpire {

/// Some sites count only what the program itself allocates. Here, C++'s runtime alone takes more than 1 MiB.
constexpr double kLeastMemoryMib = 4;

/// A package as far as its page gives it.
struct Drafted {
  PackageDraft package;
  /// No code declares the result's type, so the model may show it to be a long, or a string.
  bool is_result_open = false;
  bool has_efficiency_test = false;
  Messages remarks;
};

/// All of a package that can be had without running anything, but for its solutions. `declaration` may be empty.
/// Throws UserError.
Drafted draft_package(const Page& page, const std::string& declaration, const Locale& locale);

/// What any page gives: its title, its source, its limits and its statement.
PackageDraft draft_heading(const Page& page, const Locale& locale);

}  // namespace umpire
