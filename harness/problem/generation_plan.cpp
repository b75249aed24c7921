#include "problem/generation_plan.hpp"

#include <fmt/format.h>

#include "support/errors.hpp"

namespace umpire {
namespace {

/// The second is its name in older versions.
const Yaml& settings_in(const Yaml& rule) {
  return rule["test_group.yaml"] ? rule["test_group.yaml"] : rule["testdata.yaml"];
}

bool is_rule_for_folder(const Yaml& rule) {
  return rule.is_map() && (rule["data"] || rule["include"] || settings_in(rule) || rule["type"].text() == "directory");
}

/// The items of a list get a number before their names.
fs::path numbered_folder(const fs::path& parent, const std::string& name) {
  const Pattern numbered(R"(\A\d+-)" + Pattern::escape(name) + R"(\z)");
  for (const fs::path& entry : list_folder(parent)) {
    if (numbered.found_in(entry.filename().string()) && is_folder(entry)) return entry;
  }
  return parent / name;
}

/// Gives the number of rules for tests in and below the folder.
size_t read_folder_rule(const Yaml& rule, const fs::path& folder, GenerationPlan& plan) {
  if (settings_in(rule).is_map()) plan.group_settings[folder] = settings_in(rule);
  const Yaml& data = rule["data"];
  size_t tests = 0;
  const auto read_entries = [&](const Yaml& map) {
    for (const Yaml& entry : map.entries()) {
      if (!is_rule_for_folder(entry)) {
        ++tests;
      } else {
        tests +=
            read_folder_rule(entry, data.is_list() ? numbered_folder(folder, entry.key()) : folder / entry.key(), plan);
      }
    }
  };
  if (data.is_map()) read_entries(data);
  if (data.is_list()) std::for_each(data.items().begin(), data.items().end(), read_entries);
  return tests;
}

}  // namespace

fs::path generation_plan_file(const Problem& problem) { return problem.folder / "generators" / "generators.yaml"; }

std::string GenerationPlan::shortfall(const Problem& problem) const {
  if (!fault.empty()) return fault + " So it is not known whether data/ has all its tests and settings";
  const auto made = static_cast<size_t>(
      std::count_if(problem.cases.begin(), problem.cases.end(), [](const Case& test) { return !test.is_sample(); }));
  if (made >= fewest_secret_tests) return "";
  return fmt::format(
      "{}: it lists at least {} hidden tests, and data/secret has {}. Make the rest with BAPCtools: `bt generate`",
      generation_plan_file(problem).string(), fewest_secret_tests, made);
}

GenerationPlan read_generation_plan(const Problem& problem) {
  const fs::path file = generation_plan_file(problem);
  GenerationPlan plan;
  if (!is_file(file)) return plan;
  try {
    const Yaml root = Yaml::parse(problem.with_constants(read_text(file, kMiB)), file.string());
    const fs::path data = problem.folder / "data";
    read_folder_rule(root, data, plan);
    plan.fewest_secret_tests = read_folder_rule(root["data"]["secret"], data / "secret", plan);
  } catch (const UserError& error) {
    return {.fault = error.what()};  // The tests may all be there, so it is no reason to refuse.
  }
  return plan;
}

}  // namespace umpire
