// Parsing every recipe would take a third of a short command's time. So only their heads are read at first, and the
// rest of a recipe when its language is used.

#include "language/recipe.hpp"

#include "language/recipe_file.hpp"
#include "support/once.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

/// A user's recipe is read whole at once, so that a mistake in it shows whatever the command.
void add_user_recipes(std::vector<RecipeHead>& known) {
  const fs::path folder = user_folder("XDG_CONFIG_HOME", ".config") / "languages";
  if (!is_folder(folder)) return;  // Under sudo, the home folder may be another's, and closed.
  for (const fs::path& file : list_folder(folder)) {
    if (file.extension() != ".yaml" && file.extension() != ".yml") continue;
    const Recipe recipe = read_user_recipe(file);
    for (const RecipeHead& other : known) {
      if (other.id == recipe.id)
        throw UserError(file.string() + ": the id " + other.id + " is taken. Rename the file.");
      if (!has(other.extensions, recipe.extensions[0])) continue;
      throw UserError(file.string() + ": " + recipe.extensions[0] + " already means " + other.name +
                      ". Put an extension of its own first.");
    }
    known.push_back(recipe);
  }
}

const std::vector<RecipeHead>& recipe_heads() {
  static const std::vector<RecipeHead> heads = [] {
    std::vector<RecipeHead> found;
    for (const fs::path& folder : list_folder(resource("recipes"))) {
      if (is_file(folder / "recipe.yaml"))
        found.push_back(read_recipe_head(folder.filename().string(), folder / "recipe.yaml"));
    }
    // Where two take an extension, the earlier has it.
    std::stable_partition(found.begin(), found.end(), [](const RecipeHead& head) { return !head.is_optional; });
    add_user_recipes(found);
    return found;
  }();
  return heads;
}

const Recipe& whole(const RecipeHead& head) {
  static OncePerKey<Recipe> recipes;
  return recipes.get(head.id, [&] {
    return is_within(head.origin, resource("recipes")) ? read_recipe(head.id, head.origin)
                                                       : read_user_recipe(head.origin);
  });
}

template <class Test>
std::vector<const Recipe*> recipes_where(Test is_wanted) {
  std::vector<const Recipe*> found;
  for (const RecipeHead& head : recipe_heads()) {
    if (is_wanted(head)) found.push_back(&whole(head));
  }
  return found;
}

template <class Test>
const Recipe* first_recipe_where(Test is_wanted) {
  const auto found = std::find_if(recipe_heads().begin(), recipe_heads().end(), is_wanted);
  return found == recipe_heads().end() ? nullptr : &whole(*found);
}

}  // namespace

std::vector<const Recipe*> all_recipes() {
  return recipes_where([](const RecipeHead&) { return true; });
}

const std::vector<const Recipe*>& languages() {
  static const auto list = recipes_where([](const RecipeHead& head) { return !head.extensions.empty(); });
  return list;
}

const Recipe* language_with_id(const std::string& id) {
  return first_recipe_where([&](const RecipeHead& head) { return head.id == id && !head.extensions.empty(); });
}

const Recipe& recipe_named(const std::string& id) {
  if (const Recipe* by_id = first_recipe_where([&](const RecipeHead& head) { return head.id == id; })) return *by_id;
  if (const Recipe* by_extension = language_of("file." + id)) return *by_extension;
  Strings ids;
  for (const Recipe* recipe : languages()) ids.push_back(recipe->id);
  throw UserError(say("unknown language `{}`. Choose one of: {}.", id, join(ids, ", ")));
}

const Recipe* language_of(const fs::path& file) {
  // .C is C++ and .c is C, so case is ignored only when nothing else fits.
  for (const fs::path& name : {file, fs::path(ascii_lower(file.string()))}) {
    if (const Recipe* found = first_recipe_where([&](const RecipeHead& head) { return head.is_source(name); }))
      return found;
  }
  return nullptr;
}

const Recipe* language_with_code(const std::string& code) {
  return first_recipe_where(
      [&](const RecipeHead& head) { return !head.extensions.empty() && has(head.package_codes, code); });
}

bool is_header(const fs::path& file) {
  return std::ranges::any_of(
      recipe_heads(), [&](const RecipeHead& head) { return has(head.header_extensions, file.extension().string()); });
}

bool is_source_code(const fs::path& file) {
  const auto has_it = [&](const RecipeHead& head) { return head.is_code(ascii_lower(file.string())); };
  return std::ranges::any_of(recipe_heads(), has_it) || !foreign_language_of(file).empty();
}

std::string foreign_language_of(const fs::path& file) {
  static const Yaml names = Yaml::load(resource("recipes") / "unsupported.yaml");
  return language_of(file) != nullptr ? "" : names[ascii_lower(file.extension().string())].text();
}

}  // namespace umpire
