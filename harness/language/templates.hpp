#pragma once

// Text made from a signature by a recipe's Mustache templates.

#include "language/recipe.hpp"
#include "language/signature.hpp"

namespace umpire {

/// What a template gets besides the signature. An empty text is false in a section.
struct TemplateValues {
  Values texts;
  /// The identifiers that the template itself uses.
  Strings own_words;
  /// Makes this callback's fields the innermost ones.
  const Function* callback = nullptr;
};

std::string render(const Recipe& recipe, const std::string& text, const Signature& signature,
                   const TemplateValues& values = {});

/// "name:int,string[]:long", then the same for each callback. Drivers and inspectors read it.
std::string compact_form(const Signature& signature);

/// The function's first line, as this language spells it.
std::string declaration_of(const Recipe& recipe, const Signature& signature);

/// A file that compiles and runs but solves nothing: a function, or with no signature a program.
std::string starter_code(const Recipe& recipe, const Signature* signature);

}  // namespace umpire
