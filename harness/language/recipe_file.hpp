#pragma once

#include "language/recipe.hpp"
#include "support/errors.hpp"
#include "support/yaml.hpp"

namespace umpire {

RecipeHead read_recipe_head(const std::string& id, const fs::path& path);
Recipe read_recipe(const std::string& id, const fs::path& path);

/// A language for programs, in the few keys that docs/languages.md promises to users. Throws UserError for any other.
Recipe read_user_recipe(const fs::path& path);

}  // namespace umpire
