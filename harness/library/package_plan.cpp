#include "library/package_plan.hpp"

#include <fmt/format.h>

#include "importer/drafting.hpp"
#include "support/digest.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

/// Its statement, its limits, and what its words say of errors and of several answers.
PackageDraft draft_from(Page page) {
  // Whatever its examples look like, it asks for a program.
  const std::vector<Example> examples = std::exchange(page.examples, {{"1\n", "1\n"}});
  PackageDraft draft = draft_package(page, "", Locale("ko")).package;
  draft.task = {};
  draft.rules = {};
  draft.examples = examples;
  return draft;
}

std::vector<Example> joined_examples(const Materials& materials, const std::vector<Example>& on_page) {
  std::vector<Example> examples;
  const auto add = [&](const Example& example) {
    const auto is_it = [&](const Example& other) { return words_of(other.input) == words_of(example.input); };
    if (std::ranges::none_of(examples, is_it)) examples.push_back(example);
  };
  for (const auto& [input, answer] : materials.examples) add({DataFile(input).text(), DataFile(answer).text()});
  std::ranges::for_each(on_page, add);
  return examples;
}

void add_solutions(const std::vector<SolutionFile>& solutions, const std::string& folder, Files& files) {
  for (const SolutionFile& solution : solutions) {
    const std::string name = PackagePlan::place_of_solution(solution, folder);
    files["submissions/" + name] = read_file(solution.path);
    Strings settings;
    if (folder == "accepted" && &solution == solutions.data()) settings.emplace_back("model_solution: true");
    if (!solution.language.empty()) settings.push_back("language: " + solution.language);
    if (!settings.empty())
      files["submissions/submissions.yaml"] += yaml_quoted(name) + ": {" + join(settings, ", ") + "}\n";
  }
}

}  // namespace

PackagePlan::PackagePlan(const JoinedProblem& problem)
    : materials(problem.materials.value_or(Materials{})), accepted(problem.accepted()) {
  Page page = problem.page.value_or(Page{});
  if (!page.skipped.empty()) throw UserError(say("{}: cannot be judged, since {}.", problem.name, page.skipped));
  if (page.title.empty()) page.title = materials.title.empty() ? problem.name : materials.title;
  if (page.url.empty() && contains(materials.url, "://")) page.url = materials.url;
  if (page.number.empty()) page.number = problem.name.substr(problem.name.find(':') + 1);
  if (page.time_seconds == 0) page.time_seconds = materials.time_seconds;
  if (page.memory_mib == 0) page.memory_mib = materials.memory_mib;
  states_limits = page.time_seconds > 0 && page.memory_mib > 0;
  if (!page.language_limits) page.language_limits = site_named(problem.site).language_limits;
  page.has_checker |= materials.has_special_judge;
  draft = draft_from(page);
  if (!materials.statement.empty() && page.statement.empty()) draft.statement = read_text(materials.statement);
  if (page.statement.empty() && materials.statement.empty())
    draft.statement = page.url.empty() ? "" : "<" + page.url + ">\n";
  draft.examples = joined_examples(materials, draft.examples);
  draft.spacing = Spacing::counted;
  // Whatever the statement seems to say, a site with no special judge took one answer.
  if (!page.has_checker && (problem.page_shows_judging || problem.materials)) {
    draft.answers = Answers::one;
    draft.tolerance = 0;
  } else if (page.has_checker && draft.answers != Answers::one) {
    draft.answers = Answers::several;
  }
  const auto is_blank = [](const Example& example) { return trim(example.input).empty(); };
  const bool has_other_inputs =
      !materials.generators.empty() || !materials.single_generators.empty() || !materials.fixed_tests.empty();
  materials.has_no_input |=
      !draft.examples.empty() && std::ranges::all_of(draft.examples, is_blank) && !has_other_inputs;
}

void PackagePlan::drop_checker() {
  materials.checker.clear();
  if (draft.tolerance == 0) draft.answers = Answers::several;
}

std::string PackagePlan::place_of_solution(const SolutionFile& solution, const std::string& folder) {
  static const Pattern plain(R"(\A(?:correct|rejected|\d)[\w.-]*\z)");
  std::string stem = solution.path.stem().string();
  // The user's own files may have any name, and the same one.
  if (!plain.found_in(stem)) stem = "own_" + digest_of(read_file(solution.path)).substr(0, 8);
  const bool is_named_well = language_of(solution.path) != nullptr || solution.language.empty();
  return folder + "/" + stem +
         (is_named_well ? solution.path.extension().string() : recipe_named(solution.language).extensions.at(0));
}

Files PackagePlan::files() const {
  PackageDraft written = draft;
  if (!materials.checker.empty()) written.answers = Answers::one;
  written.tested = tested;
  Files files = package_files(written, Locale());
  if (draft.statement.empty()) files.erase("statement/problem." + draft.language + ".md");
  files["problem.yaml"] += fmt::format("  output: {}\n  code: 512\n  validation_time: 30\n", output_mib);
  const auto add_tool = [&](const fs::path& file, const fs::path& place) {
    if (file.empty()) return;
    files[place.string()] = read_file(file);
    if (!materials.testlib.empty()) files[(place.parent_path() / "testlib.h").string()] = read_file(materials.testlib);
  };
  add_tool(materials.validator, kValidatorPlace);
  add_tool(materials.checker, kCheckerPlace);
  // They hold the default validator's flags, which a checker would take for its own arguments.
  if (!materials.checker.empty())
    std::erase_if(files, [](const auto& file) { return file.first.ends_with("test_group.yaml"); });
  Strings random;
  for (const fs::path& generator : materials.generators) {
    add_tool(generator, place_of_generator(generator));
    random.push_back(yaml_quoted(place_of_generator(generator)));
  }
  for (const GivenTest& single : materials.single_generators)
    add_tool(single.source, place_of_generator(single.source));
  files["umpire.yaml"] += fmt::format("unofficial: true\ntools: testlib\nsweep: {{random: [{}], from_validator: {}}}\n",
                                      join(random, ", "), !materials.is_validator_loose);
  add_solutions(accepted, "accepted", files);
  add_solutions(materials.rejected, "rejected", files);
  return files;
}

}  // namespace umpire
