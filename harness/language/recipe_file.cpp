#include "language/recipe_file.hpp"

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

std::map<std::string, Packages> packages_by_library(const Yaml& map) {
  std::map<std::string, Packages> packages;
  for (const Yaml& library : map.entries()) packages[library.key()] = values_in(library);
  return packages;
}

template <class Read>
auto list_of(const Yaml& list, Read read) {
  std::vector<decltype(read(list))> items;
  for (const Yaml& item : list.items()) items.push_back(read(item));
  return items;
}

Repair repair_in(const Yaml& rule) {
  return {rule["when"].text(),
          rule["find"].text(),
          rule["with"].text(),
          rule["note"].text(),
          rule["prepends_unless"].text(),
          rule["unless"].text()};
}

CompileRecipe compile_recipe(const Yaml& given) {
  const Yaml& messages = given["messages"];
  return {.readable = given["readable"].texts(),
          .helpers = helpers_in(given["helpers"]),
          .flags = command_in(given["flags"]),
          .arm_flags = command_in(given["arm_flags"]),
          .command = command_in(given["command"]),
          .server = {command_in(given["server"]["command"]), command_in(given["server"]["arguments"])},
          .dialects = list_of(given["dialects"],
                              [](const Yaml& item) {
                                return Dialect{command_in(item["flags"]), item["note"].text(), item["standard"].text(),
                                               item["only_when_named"].flag(false)};
                              }),
          .repairs = list_of(given["repairs"], repair_in),
          .keeps_sources = given["keeps_sources"].flag(false),
          .precompiled = list_of(
              given["precompile"]["headers"],
              [](const Yaml& item) {
                return Precompiled{pattern_in(item["when"]), item["header"].text(), command_in(item["tool_flags"])};
              }),
          .precompile = command_in(given["precompile"]["command"]),
          .linked = list_of(given["linked"],
                            [](const Yaml& item) {
                              return LinkedCode{pattern_in(item["when"]), helpers_in(item["objects"])};
                            }),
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
          .too_deep = pattern_in(given["too_deep"]),
          .missing_library = pattern_in(given["missing_library"]),
          .library_packages = packages_by_library(given["library_packages"]),
          .older_language = given["older_language"]["name"].text(),
          .older_language_sign = pattern_in(given["older_language"]["sign"])};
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
                       pattern_in(exported["embedded"]), list_of(exported["repairs"], repair_in)},
          .joined = given["joined"].text(),
          .beside = given["beside"].text(),
          .inclusion = given["inclusion"].text(),
          .variants = list_of(given["variants"], values_in),
          .scoped_variants = list_of(given["scoped_variants"], values_in),
          .class_variants = list_of(given["class_variants"], values_in),
          .letter_variants = list_of(given["letter_variants"], values_in),
          .error_in_driver = pattern_in(messages["in_driver"]),
          .error_in_linking = pattern_in(messages["in_linking"]),
          .has_main = pattern_in(messages["has_main"]),
          .no_function = pattern_in(messages["no_function"]),
          .definition = messages["definition"].text(),
          .never_returns = messages["never_returns"].text()};
}

std::map<Probe, ProbeRecipe> probes_in(const Yaml& map) {
  static const std::map<std::string, Probe> names = {
      {"audit", Probe::audit},         {"crash", Probe::crash},
      {"undefined", Probe::undefined}, {"uninitialised", Probe::uninitialised},
      {"overflow", Probe::overflow},   {"time", Probe::time},
      {"memory", Probe::memory}};
  std::map<Probe, ProbeRecipe> probes;
  for (const Yaml& given : map.entries()) {
    probes[names.at(given.key())] = {.without = command_in(given["without"]),
                                     .flags = command_in(given["flags"]),
                                     .standard = given["standard"].text(),
                                     .precompiles = given["precompiles"].flag(false),
                                     .objects = helpers_in(given["objects"]),
                                     .files = given["files"].texts(),
                                     .helpers = helpers_in(given["helpers"]),
                                     .run_flags = command_in(given["run_flags"]),
                                     .environment = given["environment"].texts(),
                                     .readable = given["readable"].texts(),
                                     .reads_memory_map = given["reads_memory_map"].flag(false),
                                     .finding = pattern_in(given["finding"])};
  }
  return probes;
}

std::vector<EngineRecipe> engines_in(const Yaml& list) {
  std::vector<EngineRecipe> engines;
  for (const Yaml& given : list.items())
    engines.push_back(
        {given["name"].text(), helpers_in(given["data"]), command_in(given["flags"]), given["setup"].texts()});
  return engines;
}

Spelling spelling_in(const Yaml& given) {
  Spelling spelling{{},
                    given["comment"].text("//"),
                    given["array"].text(),
                    given["empty_array"].text(),
                    words_of(given["reserved"].text()),
                    given["library_prefix"].text(),
                    given["callback_types"].texts()};
  for (const Yaml& entry : given["types"].entries()) spelling.types[entry.key()] = entry.texts();
  return spelling;
}

void refuse_unknown_keys(const Yaml& map, const Strings& known) {
  for (const Yaml& entry : map.entries()) {
    if (!has(known, entry.key())) entry.fail("is not a key of a recipe here. Use one of: " + join(known, ", "));
  }
}

void check_placeholders(const Yaml& value, const Strings& known) {
  static const Pattern placeholder(R"((?:\A|[^$])\{([a-z_]+)\})");
  const std::string text = join(value.texts(), " ");
  for (auto found = placeholder.find(text); !found.empty(); found = placeholder.find(text, end_in(text, found[0]))) {
    if (!has(known, found[1]))
      value.fail("`{" + std::string(found[1]) + "}` stands for nothing here. Use one of: " + join(known, ", "));
  }
}

void check_user_recipe(const Yaml& file) {
  if (!file.is_map()) file.fail("must be a map with name, extensions, tool and run");
  if (file["format"].text("1") != "1") file["format"].fail("only format 1 is known. Install a newer umpire");
  refuse_unknown_keys(file, {"format", "name", "extensions", "main_files", "package", "tool", "tool_is_script",
                             "version", "oldest", "starter", "compile", "run"});
  const Yaml& compile = file["compile"];
  const Yaml& run = file["run"];
  refuse_unknown_keys(compile, {"command", "readable", "keeps_sources"});
  refuse_unknown_keys(run, {"command", "readable", "environment", "memory_overhead", "out_of_memory",
                            "has_virtual_machine", "reads_memory_map", "pairs_sockets"});
  file.required_text("tool");
  if (file["extensions"].texts().empty()) file.fail("`extensions` is missing. Give one, such as [.rb]");
  for (const std::string& extension : file["extensions"].texts()) {
    if (fs::path("a" + extension).extension() != extension || extension.size() < 2)
      file["extensions"].fail("`" + extension + "` is not an extension. Write it with its dot, such as .rb");
  }
  if (command_in(run["command"]).empty()) file.fail("`run` needs a `command`, such as '{tool} ../program/{main}'");
  if (compile && command_in(compile["command"]).empty()) compile.fail("needs a `command`");
  if (file["oldest"] && !file["version"]) file["oldest"].fail("needs `version`, a command that prints the version");
  for (const Yaml* value : {&file["version"], &compile["readable"], &run["readable"]})
    check_placeholders(*value, {"tool", "prefix"});
  check_placeholders(compile["command"], {"tool", "prefix", "main", "sources"});
  check_placeholders(run["command"], {"tool", "prefix", "main", "heap", "stack"});
  check_placeholders(run["environment"], {"tool", "prefix"});
  // Checking compiles it, which for the built-in recipes' many patterns would slow every start.
  if (const std::string fault = pattern_in(run["out_of_memory"]).fault(); !fault.empty())
    run["out_of_memory"].fail("is not a regular expression: " + fault + ". Mend it");
  for (const Yaml* command : {&file["version"], &compile["command"], &run["command"]}) {
    const Strings words = command_in(*command);
    if (!words.empty() && !contains(words[0], "/") && words[0] != "{tool}")
      command->fail("must start with {tool} or a path, since PATH is not searched");
  }
}

RecipeHead head_in(const Yaml& file, const std::string& id, const fs::path& path) {
  Strings codes = {id};
  append(codes, file["package_codes"].texts());
  return {.id = id,
          .name = file.required_text("name"),
          .package_codes = codes,
          .origin = path,
          .is_optional = file["optional"].flag(false),
          .extensions = file["extensions"].texts(),
          .header_extensions = file["headers"].texts()};
}

}  // namespace

RecipeHead read_recipe_head(const std::string& id, const fs::path& path) {
  const std::string text = read_file(path);
  const size_t end = std::min(text.find("\ncompile:"), text.find("\nrun:"));
  return head_in(Yaml::parse(text.substr(0, end), path.string()), id, path);
}

Recipe read_recipe(const std::string& id, const fs::path& path) {
  const Yaml file = Yaml::load(path);
  Recipe recipe{head_in(file, id, path)};
  // Another implementation of a language differs only in its tools.
  recipe.folder = file["like"] ? path.parent_path().parent_path() / file["like"].text() : path.parent_path();
  const Yaml language = file["like"] ? Yaml::load(recipe.folder / "recipe.yaml") : file;
  const fs::path starter = recipe.folder / "program.txt";
  recipe.starter = is_file(starter) ? read_file(starter) : file["starter"].text();
  recipe.main_files = language["main_files"].texts();
  recipe.declared_encoding = pattern_in(language["declared_encoding"]);
  recipe.encoding_names = values_in(language["encoding_names"]);

  recipe.packages = file["package"] ? Packages{{"apt", file["package"].text()}} : values_in(file["packages"]);
  recipe.tool = file["tool"].text();
  recipe.other_tool = file["other_tool"].text();
  recipe.preferred_folders = file["preferred_folders"].texts();
  recipe.usual_folders = file["usual_folders"].texts();
  recipe.tool_is_script = file["tool_is_script"].flag(false);
  recipe.tool_behind = file["tool_behind"].text();
  recipe.proxy = command_in(file["proxy"]);
  recipe.builds_on = file["builds_on"].text();
  recipe.needs = file["needs"].texts();
  recipe.version = command_in(file["version"]);
  recipe.oldest = file["oldest"].text();

  recipe.compile = compile_recipe(file["compile"]);
  recipe.run = run_recipe(file["run"]);
  recipe.driver = driver_recipe(file["driver"]);
  recipe.spelling = spelling_in(language["spelling"]);
  recipe.engines = engines_in(file["engines"]);
  recipe.probes = probes_in(language["probes"]);
  if (language["symptoms"]) recipe.symptoms = recipe.folder / language["symptoms"].text();
  const Yaml& signs = file["signs"];
  recipe.signs = {pattern_in(signs["state"]), pattern_in(signs["chance"]), pattern_in(signs["hash_order"]),
                  pattern_in(signs["top_level_state"])};
  const Yaml& nodes = language["nodes"];
  recipe.nodes = {values_in(nodes["definitions"]), nodes["defined"].text(), nodes["before"].text()};
  return recipe;
}

Recipe read_user_recipe(const fs::path& path) {
  const std::string id = path.stem().string();
  if (!Pattern(R"(\A[a-z][a-z0-9_]*\z)").found_in(id))
    throw UserError(path.string() + ": its name is the language's id. Use small letters and digits, as in ruby.yaml.");
  check_user_recipe(Yaml::load(path));
  Recipe recipe = read_recipe(id, path);
  recipe.is_optional = true;
  if (recipe.main_files.empty()) recipe.main_files = {"main" + recipe.extensions[0]};
  if (contains(join(recipe.run.command, " "), "{tool}")) recipe.run.readable.emplace_back("{tool}");
  append(recipe.compile.readable, recipe.run.readable);
  recipe.compile.readable.emplace_back("{tool}");
  return recipe;
}

}  // namespace umpire
