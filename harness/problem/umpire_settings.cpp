// umpire.yaml: what the package format has no place for.

#include "problem/links.hpp"
#include "problem/settings.hpp"
#include "problem/tool_files.hpp"
#include "support/pattern.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

constexpr double kSettingsFormat = 1;
constexpr size_t kUsualGeneratedCases = 20;

/// How far a package may look for its reference solutions.
fs::path enclosing_tree(const fs::path& package) {
  const fs::path repository = enclosing_repository(package);
  return repository.empty() ? package.parent_path().parent_path() : repository;
}

fs::path read_path(const Problem& problem, const Yaml& given, const fs::path& boundary) {
  std::error_code failure;
  fs::path path = fs::canonical(problem.folder / given.text(), failure);
  if (!is_within(failure ? (problem.folder / given.text()).lexically_normal() : path, boundary)) {
    given.fail(say("`{}` leads out of {}. Move it inside", given.text(), boundary.string()));
  }
  if (failure) given.fail(say("`{}` does not exist. Give a path from the package's folder", given.text()));
  return path;
}

void read_sweep(Problem& problem, const Yaml& given) {
  append(problem.warnings, given.unknown_keys({"enumerate", "random", "lines", "separator", "from_validator"}));
  problem.sweep.is_validator_loose = !given["from_validator"].flag(true);
  if (given["enumerate"]) problem.sweep.enumerator = read_path(problem, given["enumerate"], problem.folder);
  const Yaml& random = given["random"];
  for (const Yaml& one : random.is_list() ? random.items() : random ? std::vector{random} : std::vector<Yaml>{})
    problem.sweep.random.push_back(read_path(problem, one, problem.folder));
  const size_t usual = problem.task.is_callable() && !problem.is_interactive ? problem.task.input_lines().size() : 1;
  problem.sweep.lines = static_cast<size_t>(std::clamp(given["lines"].positive(static_cast<double>(usual)), 1.0, 1e9));
  problem.sweep.separator = given["separator"].text();
}

TestRecipe read_test_recipe(Problem& problem, const Yaml& given) {
  append(problem.warnings, given.unknown_keys({"folder", "generator", "arguments", "count"}));
  const fs::path folder = fs::path(given.required_text("folder")).lexically_normal();
  if (!is_within(folder, "secret")) given["folder"].fail(say("must be `secret` or a folder below it"));
  given.required_text("generator");
  return {folder.string(), read_path(problem, given["generator"], problem.folder),
          words_of(join(given["arguments"].texts(), " ")),
          static_cast<size_t>(std::min(given["count"].positive(1), 1e5))};
}

void read_answers(Problem& problem, const Yaml& given) {
  // Imported packages have been stored with only this line to say so.
  static const Pattern said_by_import(R"(\A(?:Several answers may be right|정답이 여럿일 수 있지만))");
  const bool is_said = said_by_import.found_in(problem.unread.empty() ? "" : problem.unread.back());
  const std::string answers = given.one_of(kAnswersNames, is_said ? "several" : "one");
  problem.answers = static_cast<Answers>(std::ranges::find(kAnswersNames, answers) - kAnswersNames.begin());
}

void read_named_files(Problem& problem, const Yaml& given) {
  append(problem.warnings, given.unknown_keys({"input", "output"}));
  for (const Yaml& name : given.entries()) {
    if (!is_plain_file_name(name.text())) name.fail(say("must be a plain name, such as input.txt"));
  }
  if (given && (problem.task.is_callable() || problem.is_dialogue()))
    given.fail(say("is only for a program that reads one input. Leave it out"));
  problem.named_files = {given["input"].text(), given["output"].text()};
}

/// So that a problem made by `umpire new` needs nothing but the generator's file.
void adopt_lone_generator(Problem& problem) {
  const std::vector<fs::path> generators = programs_in(problem.folder / "generators");
  if (generators.size() != 1) return;
  problem.sweep.random = generators;
  problem.test_recipes = {{"secret/random", generators[0], {}, kUsualGeneratedCases}};
}

}  // namespace

void read_umpire_settings(Problem& problem) {
  problem.reference_folder = problem.folder / "submissions";
  if (!is_file(problem.folder / "umpire.yaml")) return;
  const Yaml settings = Yaml::load(problem.folder / "umpire.yaml");
  if (settings["format"].positive(kSettingsFormat) > kSettingsFormat)
    settings["format"].fail(say("it was written for a later umpire. Upgrade to read it"));
  append(problem.warnings,
         settings.unknown_keys({"format",  "reference",  "aliases", "function", "class", "layout",
                                "inputs",  "unread",     "sweep",   "tests",    "level", "topic",
                                "spacing", "default",    "scoring", "answers",  "files", "language_limits",
                                "tested",  "unofficial", "tools",   "query"}));
  problem.level = static_cast<int>(std::clamp(settings["level"].number(0), 0.0, 100.0));
  problem.topic = settings["topic"].text();
  problem.spacing = static_cast<Spacing>(
      std::ranges::find(kSpacingNames, settings["spacing"].one_of(kSpacingNames, "any")) - kSpacingNames.begin());
  problem.limits.by_language = read_language_limits(settings["language_limits"], problem.warnings);
  if (settings["tested"]) problem.stated_reach = tested_named(settings["tested"].one_of({"small", "full"}, "full"));
  problem.is_unofficial = settings["unofficial"].flag(false);
  if (settings["tools"] && settings["tools"].one_of({"testlib"}, "testlib") == "testlib")
    problem.convention = Convention::testlib;
  if (settings["scoring"]) problem.format.stated_scoring = settings["scoring"].one_of({"kattis", "domjudge"}, "kattis");
  problem.aliases = settings["aliases"].texts();
  if (const Yaml& reference = settings["reference"]) {
    if (problem.unpacked)
      reference.fail(say("is not allowed in an archive. Put the solutions in submissions/, as `umpire export` does"));
    problem.reference_folder = read_path(problem, reference, enclosing_tree(problem.folder));
  }
  read_task_settings(problem, settings);
  read_rule_settings(problem, settings);
  read_answers(problem, settings["answers"]);
  read_named_files(problem, settings["files"]);
  read_sweep(problem, settings["sweep"]);
  for (const Yaml& item : settings["tests"].items()) problem.test_recipes.push_back(read_test_recipe(problem, item));
  if (!settings["sweep"] && !settings["tests"]) adopt_lone_generator(problem);
}

}  // namespace umpire
