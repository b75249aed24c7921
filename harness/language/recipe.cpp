#include "language/recipe.hpp"

#include <fmt/core.h>

#include "support/errors.hpp"
#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

Pattern pattern_in(const Yaml& value) { return Pattern(value.text()); }

Strings command_in(const Yaml& value) { return value.is_list() ? value.texts() : words_of(value.text()); }

Helpers helpers_in(const Yaml& value) {
  return {value["files"].texts(), command_in(value["command"]), command_in(value["speed_up"])};
}

Values values_in(const Yaml& map) {
  Values values;
  for (const Yaml& entry : map.entries()) values[entry.key()] = entry.text();
  return values;
}

template <class Read>
auto list_of(const Yaml& list, Read read) {
  std::vector<decltype(read(list))> items;
  for (const Yaml& item : list.items()) items.push_back(read(item));
  return items;
}

Repair repair_in(const Yaml& rule) {
  return {rule["when"].text(), rule["find"].text(), rule["with"].text(), rule["note"].text(),
          rule["prepends_unless"].text()};
}

CompileRecipe compile_recipe(const Yaml& given) {
  const Yaml& messages = given["messages"];
  return {.readable = given["readable"].texts(),
          .helpers = helpers_in(given["helpers"]),
          .flags = command_in(given["flags"]),
          .command = command_in(given["command"]),
          .dialects = list_of(given["dialects"],
                              [](const Yaml& item) {
                                return Dialect{command_in(item["flags"]), item["note"].text()};
                              }),
          .repairs = list_of(given["repairs"], repair_in),
          .keeps_sources = given["keeps_sources"].flag(false),
          .precompile_when = pattern_in(given["precompile"]["when"]),
          .precompiled_header = given["precompile"]["header"].text(),
          .precompile = command_in(given["precompile"]["command"]),
          .in_source = pattern_in(messages["in_source"]),
          .killed = pattern_in(messages["killed"]),
          .too_large = pattern_in(messages["too_large"]),
          .no_main = pattern_in(messages["no_main"]),
          .framework = pattern_in(messages["framework"])};
}

RunRecipe run_recipe(const Yaml& given) {
  return {.readable = given["readable"].texts(),
          .helpers = helpers_in(given["helpers"]),
          .flags = command_in(given["flags"]),
          .command = command_in(given["command"]),
          .warm = command_in(given["warm"]),
          .environment = given["environment"].texts(),
          .solution_environment = given["solution_environment"].texts(),
          .pairs_sockets = given["pairs_sockets"].flag(false),
          .reads_memory_map = given["reads_memory_map"].flag(false),
          .has_virtual_machine = given["has_virtual_machine"].flag(false),
          .runs_among_its_files = given["runs_among_its_files"].flag(false),
          .memory_overhead_mib = given["memory_overhead"].number(0),
          .out_of_memory = pattern_in(given["out_of_memory"]),
          .too_deep = pattern_in(given["too_deep"])};
}

DriverRecipe driver_recipe(const Yaml& given) {
  const Yaml& messages = given["messages"];
  const Yaml& exported = given["export"];
  return {.helpers = helpers_in(given["helpers"]),
          .compile = command_in(given["compile"]),
          .inspect = command_in(given["inspect"]),
          .run = command_in(given["run"]),
          .warm = command_in(given["warm"]),
          .can_pause = given["can_pause"].flag(false),
          .starts_early = given["starts_early"].flag(false),
          .repairs = list_of(given["repairs"], repair_in),
          .noise = pattern_in(given["noise"]),
          .needs_result_shape = given["needs_result_shape"].flag(false),
          .exported = {exported["files"].texts(), exported["name"].text(), exported["own_name"].text(),
                       list_of(exported["repairs"], repair_in)},
          .joined = given["joined"].text(),
          .variants = list_of(given["variants"], values_in),
          .scoped_variants = list_of(given["scoped_variants"], values_in),
          .error_in_driver = pattern_in(messages["in_driver"]),
          .error_in_linking = pattern_in(messages["in_linking"]),
          .has_main = pattern_in(messages["has_main"]),
          .definition = messages["definition"].text(),
          .never_returns = messages["never_returns"].text()};
}

Spelling spelling_in(const Yaml& given) {
  Spelling spelling{{},
                    given["array"].text(),
                    given["empty_array"].text(),
                    words_of(given["reserved"].text()),
                    given["library_prefix"].text(),
                    given["callback_types"].texts()};
  for (const Yaml& entry : given["types"].entries()) spelling.types[entry.key()] = entry.texts();
  return spelling;
}

Recipe load_recipe(const fs::path& folder) {
  const Yaml file = Yaml::load(folder / "recipe.yaml");
  return {.id = folder.filename().string(),
          .name = file.required_text("name"),
          .folder = folder,
          .extensions = file["extensions"].texts(),
          .header_extensions = file["headers"].texts(),
          .main_files = file["main_files"].texts(),
          .declared_encoding = pattern_in(file["declared_encoding"]),
          .encoding_names = values_in(file["encoding_names"]),
          .package = file["package"].text(),
          .tool = file["tool"].text(),
          .needs = file["needs"].texts(),
          .version = command_in(file["version"]),
          .compile = compile_recipe(file["compile"]),
          .run = run_recipe(file["run"]),
          .driver = driver_recipe(file["driver"]),
          .spelling = spelling_in(file["spelling"])};
}

const std::vector<Recipe>& all_recipes() {
  static const std::vector<Recipe> recipes = [] {
    std::vector<Recipe> found;
    for (const fs::path& folder : list_folder(resource("recipes"))) {
      if (is_file(folder / "recipe.yaml")) found.push_back(load_recipe(folder));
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

bool is_source_code(const fs::path& file) {
  const auto has_it = [&](const Recipe* recipe) { return recipe->is_code(ascii_lower(file.string())); };
  return std::any_of(languages().begin(), languages().end(), has_it) || !foreign_language_of(file).empty();
}

std::string foreign_language_of(const fs::path& file) {
  static const Yaml names = Yaml::load(resource("recipes") / "unsupported.yaml");
  return names[ascii_lower(file.extension().string())].text();
}

}  // namespace umpire
