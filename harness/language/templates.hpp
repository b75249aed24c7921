#pragma once

// Text made from a signature by a recipe's Mustache templates.

#include "language/recipe.hpp"
#include "task/task.hpp"

namespace umpire {

/// What a template gets besides the signature. An empty text is false in a section.
struct TemplateValues {
  Values texts;
  /// The identifiers that the template itself uses.
  Strings own_words;
  /// Makes this callback's fields the innermost ones.
  const Signature* callback = nullptr;
};

std::string render(const Recipe& recipe, const std::string& text, const Task& task, const TemplateValues& values = {});

/// "name:int,string[]:long", then the same for each callback or method. A class has `class` for its result, and a
/// function that is judged by its first argument has `@0`. Drivers and inspectors read it.
std::string compact_form(const Task& task);

/// The function's first line, or the class's outline, as this language spells it.
std::string declaration_of(const Recipe& recipe, const Task& task);

/// A file that compiles and runs but solves nothing: a function, a class or a program.
std::string starter_code(const Recipe& recipe, const Task& task);

/// The ways of calling that a driver's template is tried with, in turn. There is at least one.
std::vector<Values> variants_for(const Recipe& recipe, const Task& task);

}  // namespace umpire
