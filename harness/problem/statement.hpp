#pragma once

#include "problem/problem.hpp"

namespace umpire {

/// The statement's file, in the chosen language if there is one; empty if the package has none.
fs::path statement_file(const Problem& problem, const std::string& language = "en");

/// What becomes of LaTeX between dollar signs.
enum class Formulas : uint8_t {
  as_text,
  /// Escaped, so that it comes through a Markdown parser whole.
  to_typeset,
};

/// The statement as Markdown, with its title, its limits and its samples.
Message statement_markdown(const Problem& problem, const std::string& language, Formulas formulas = Formulas::as_text);

/// Whether it has none, or only a link to one.
bool lacks_statement(const Problem& problem, const std::string& language);

}  // namespace umpire
