#include "language/recipe.hpp"

#include <fmt/core.h>

#include "support/errors.hpp"
#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

Pattern pattern_in(const Yaml& value) { return Pattern(value.text()); }

void read_commands(const Yaml& file, Recipe& recipe) {
  recipe.tool = file["tool"].text();
  recipe.needs = file["needs"].texts();
  recipe.version = words_of(file["version"].text());
  recipe.compile_readable = file["compile"]["readable"].texts();
  for (const Yaml& command : file["compile"]["commands"].items()) {
    recipe.compile.push_back(command.is_list() ? command.texts() : words_of(command.text()));
  }
  const Yaml& precompile = file["compile"]["precompile"];
  recipe.precompile_when = pattern_in(precompile["when"]);
  recipe.precompiled_header = precompile["header"].text();
  recipe.precompile = words_of(precompile["command"].text());
  const Yaml& run = file["run"];
  recipe.run = words_of(run["command"].text());
  recipe.run_files = run["files"].texts();
  recipe.run_readable = run["readable"].texts();
  recipe.environment = run["environment"].texts();
  recipe.pairs_sockets = run["pairs_sockets"].flag(false);
  recipe.reads_memory_map = run["reads_memory_map"].flag(false);
  recipe.memory_overhead_mib = run["memory_overhead"].number(0);
  recipe.out_of_memory = pattern_in(run["out_of_memory"]);
}

void read_syntax(const Yaml& syntax, Recipe& recipe) {
  if (syntax) recipe.comments_and_strings = Pattern("(" + syntax["comment"].text() + ")|" + syntax["string"].text());
  recipe.is_program = pattern_in(syntax["is_program"]);
  recipe.reads_input = pattern_in(syntax["reads_input"]);
  recipe.framework = pattern_in(syntax["framework"]);
  recipe.defines = syntax["defines"].text();
  recipe.names_file = pattern_in(syntax["names_file"]);
  recipe.declares_type = pattern_in(syntax["declares_type"]);
  recipe.declares_package = pattern_in(syntax["declares_package"]);
  recipe.declares_macro = pattern_in(syntax["declares_macro"]);
  recipe.declares_encoding = pattern_in(syntax["declares_encoding"]);
  recipe.main_files = syntax["main_files"].texts();
  for (const Yaml& entry : syntax["extension_by_content"].entries()) {
    recipe.extension_by_content.emplace_back(pattern_in(entry), entry.key());
  }
}

void read_driver(const Yaml& driver, Recipe& recipe) {
  recipe.runtime = driver["runtime"].text();
  recipe.runtime_compile = words_of(driver["runtime_command"].text());
  recipe.driver_file = driver["file"].text();
  recipe.driver_is_separate = driver["separate"].flag(false);
  recipe.error_in_driver = pattern_in(driver["error"]);
  recipe.driver_noise = pattern_in(driver["noise"]);
  recipe.needs_result_shape = driver["needs_result_shape"].flag(false);
  for (const Yaml& rule : driver["rewrites"].items()) {
    recipe.rewrites.push_back({rule["find"].text(), rule["with"].text(), rule["top_level"].flag(false)});
  }
  for (const Yaml& entry : driver["conventions"].entries()) recipe.conventions[entry.key()] = pattern_in(entry);
  for (const Yaml& entry : driver["types"].entries()) recipe.types[entry.key()] = entry.texts();
  recipe.array_type = driver["array"].text();
  recipe.empty_array = driver["empty_array"].text();
  recipe.reserved_words = words_of(driver["reserved"].text());
  recipe.library_prefix = driver["library_prefix"].text();
  recipe.callback_types = driver["callback_types"].texts();
}

const std::vector<Recipe>& all_recipes() {
  static const std::vector<Recipe> recipes = [] {
    std::vector<Recipe> found;
    for (const fs::path& folder : list_folder(resource("recipes"))) {
      if (!is_file(folder / "recipe.yaml")) continue;
      const Yaml file = Yaml::load(folder / "recipe.yaml");
      Recipe& recipe = found.emplace_back();
      recipe.id = folder.filename().string();
      recipe.folder = folder;
      recipe.name = file.required_text("name");
      recipe.extensions = file["extensions"].texts();
      recipe.header_extensions = file["headers"].texts();
      recipe.package = file["package"].text();
      read_commands(file, recipe);
      read_syntax(file["syntax"], recipe);
      read_driver(file["driver"], recipe);
    }
    return found;
  }();
  return recipes;
}

}  // namespace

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
  throw UserError(fmt::format("unknown language `{}`. Choose one of: {}.", id, join(ids, ", ")));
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

std::string foreign_language_of(const fs::path& file) {
  static const Yaml names = Yaml::load(resource("recipes") / "unsupported.yaml");
  return names[ascii_lower(file.extension().string())].text();
}

}  // namespace umpire
