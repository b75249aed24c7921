#include "problem/formats/icpc/generation_plan.hpp"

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

/// `count` is a number, a list, or a range such as 1..=3.
size_t tests_made_by(const Yaml& rule) {
  if (!rule.is_map()) return 1;
  if (rule["count"].is_list()) return rule["count"].items().size();
  const std::string count = rule["count"].text("1");
  const size_t dots = count.find("..=");
  const double first = dots == std::string::npos ? 1 : parse_number(count.substr(0, dots)).value_or(1);
  const double last = parse_number(dots == std::string::npos ? count : count.substr(dots + 3)).value_or(first);
  return static_cast<size_t>(std::clamp(last - first + 1, 1.0, 1e6));
}

bool has_own_arguments(const Yaml& rule) {
  return rule.is_map() && rule["yaml"].is_map() && (rule["yaml"]["args"] || rule["yaml"]["output_validator_args"]);
}

PlannedTests read_folder_rule(const Yaml& rule, const fs::path& folder, GenerationPlan& plan) {
  if (settings_in(rule).is_map()) plan.group_settings[folder] = settings_in(rule);
  const Yaml& data = rule["data"];
  PlannedTests tests{rule["include"].is_list() && !rule["include"].items().empty() ? 1U : 0U};
  const auto read_entries = [&](const Yaml& map) {
    for (const Yaml& entry : map.entries()) {
      const PlannedTests more =
          is_rule_for_folder(entry)
              ? read_folder_rule(entry, data.is_list() ? numbered_folder(folder, entry.key()) : folder / entry.key(),
                                 plan)
              : PlannedTests{tests_made_by(entry), has_own_arguments(entry)};
      tests = {tests.fewest + more.fewest, tests.have_own_arguments || more.have_own_arguments};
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
  Strings lacks;
  for (const auto& [name, planned] : tests) {
    const fs::path folder = problem.folder / "data" / name;
    if (!is_within(folder.lexically_normal(), problem.folder)) continue;
    const std::vector<fs::path> files = is_folder(folder) ? list_files(folder) : std::vector<fs::path>{};
    const auto count = [&](const std::function<bool(const fs::path&)>& is_chosen) {
      return static_cast<size_t>(std::count_if(files.begin(), files.end(), is_chosen));
    };
    const size_t made = count([](const fs::path& file) { return file.extension() == ".in"; });
    // A sample may be only a dialogue to show.
    if (made < planned.fewest && !(name == "sample" && problem.is_dialogue()))
      lacks.push_back(fmt::format("data/{} has {} of at least {} tests", name, made, planned.fewest));
    const auto is_tests_settings = [](const fs::path& file) {
      return file.extension() == ".yaml" && is_file(fs::path(file).replace_extension(".in"));
    };
    if (planned.have_own_arguments && count(is_tests_settings) == 0)
      lacks.push_back("data/" + name + " lacks the arguments of single tests");
  }
  if (lacks.empty()) return "";
  return generation_plan_file(problem).string() + ": " + join(lacks, "; ") +
         ". Make the rest with BAPCtools: `bt generate`";
}

GenerationPlan read_generation_plan(const Problem& problem) {
  const fs::path file = generation_plan_file(problem);
  GenerationPlan plan;
  if (!is_file(file)) return plan;
  try {
    const Yaml root = Yaml::parse(problem.with_constants(read_text(file, kMiB)), file.string());
    const fs::path data = problem.folder / "data";
    if (settings_in(root).is_map()) plan.group_settings[data] = settings_in(root);
    for (const Yaml& rule : root["data"].entries()) {
      if (is_rule_for_folder(rule)) plan.tests[rule.key()] = read_folder_rule(rule, data / rule.key(), plan);
    }
  } catch (const UserError& error) {
    return {.fault = error.what()};  // The tests may all be there, so it is no reason to refuse.
  }
  return plan;
}

}  // namespace umpire
