#include "language/recipe.hpp"

#include "language/recipe_file.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

void add_user_recipes(std::vector<Recipe>& known) {
  const fs::path folder = user_folder("XDG_CONFIG_HOME", ".config") / "languages";
  if (!is_folder(folder)) return;  // Under sudo, the home folder may be another's, and closed.
  for (const fs::path& file : list_folder(folder)) {
    if (file.extension() != ".yaml" && file.extension() != ".yml") continue;
    Recipe recipe = read_user_recipe(file);
    for (const Recipe& other : known) {
      if (other.id == recipe.id)
        throw UserError(file.string() + ": the id " + other.id + " is taken. Rename the file.");
      if (!has(other.extensions, recipe.extensions[0])) continue;
      throw UserError(file.string() + ": " + recipe.extensions[0] + " already means " + other.name +
                      ". Put an extension of its own first.");
    }
    known.push_back(std::move(recipe));
  }
}

}  // namespace

const std::vector<Recipe>& all_recipes() {
  static const std::vector<Recipe> recipes = [] {
    std::vector<Recipe> found;
    for (const fs::path& folder : list_folder(resource("recipes"))) {
      if (is_file(folder / "recipe.yaml"))
        found.push_back(read_recipe(folder.filename().string(), folder / "recipe.yaml"));
    }
    // Where two take an extension, the earlier has it.
    std::stable_partition(found.begin(), found.end(), [](const Recipe& recipe) { return !recipe.is_optional; });
    add_user_recipes(found);
    return found;
  }();
  return recipes;
}

const std::vector<const Recipe*>& languages() {
  static const std::vector<const Recipe*> list = [] {
    std::vector<const Recipe*> found;
    for (const Recipe& recipe : all_recipes()) {
      if (!recipe.extensions.empty()) found.push_back(&recipe);
    }
    return found;
  }();
  return list;
}

const Recipe& recipe_named(const std::string& id) {
  for (const Recipe& recipe : all_recipes()) {
    if (recipe.id == id) return recipe;
  }
  if (const Recipe* by_extension = language_of("file." + id)) return *by_extension;
  Strings ids;
  for (const Recipe* recipe : languages()) ids.push_back(recipe->id);
  throw UserError(say("unknown language `{}`. Choose one of: {}.", id, join(ids, ", ")));
}

const Recipe* language_of(const fs::path& file) {
  // .C is C++ and .c is C, so case is ignored only when nothing else fits.
  for (const fs::path& name : {file, fs::path(ascii_lower(file.string()))}) {
    for (const Recipe* recipe : languages()) {
      if (recipe->is_source(name)) return recipe;
    }
  }
  return nullptr;
}

const Recipe* language_with_code(const std::string& code) {
  for (const Recipe* recipe : languages()) {
    if (has(recipe->package_codes, code)) return recipe;
  }
  return nullptr;
}

bool is_header(const fs::path& file) {
  return std::any_of(languages().begin(), languages().end(),
                     [&](const Recipe* recipe) { return has(recipe->header_extensions, file.extension().string()); });
}

bool is_source_code(const fs::path& file) {
  const auto has_it = [&](const Recipe* recipe) { return recipe->is_code(ascii_lower(file.string())); };
  return std::any_of(languages().begin(), languages().end(), has_it) || !foreign_language_of(file).empty();
}

std::string foreign_language_of(const fs::path& file) {
  static const Yaml names = Yaml::load(resource("recipes") / "unsupported.yaml");
  return language_of(file) != nullptr ? "" : names[ascii_lower(file.extension().string())].text();
}

}  // namespace umpire
