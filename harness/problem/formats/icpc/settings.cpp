#include "problem/formats/icpc/settings.hpp"

#include "language/source.hpp"
#include "problem/formats/domjudge/domjudge.hpp"
#include "problem/tool_files.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

RunLimits read_run_limits(const Yaml& limits, const std::string& prefix, const RunLimits& fallback) {
  const double seconds = limits[prefix + "_time"].positive(fallback.cpu_seconds);
  const double mib = limits[prefix + "_memory"].positive(static_cast<double>(fallback.memory_bytes) / kMiB);
  return {seconds, 2 * seconds, static_cast<uint64_t>(std::min(mib, 1e9) * kMiB)};
}

/// DOMjudge keeps a legacy package's time limit in files of its own.
double time_limit_beside(Problem& problem) {
  const fs::path& folder = problem.folder;
  const bool has_own_file = is_file(folder / ".timelimit");
  const std::string given(
      trim(has_own_file ? read_text(folder / ".timelimit") : domjudge_setting(folder, "timelimit")));
  const double seconds = parse_number(given).value_or(-1);
  if (seconds < 0 && !given.empty()) {
    problem.warnings.push_back((folder / (has_own_file ? ".timelimit" : "domjudge-problem.ini")).string() +
                               ": its time limit is not a number of seconds, so it is not used");
  }
  return std::max(seconds, 0.0);
}

void read_limits(Problem& problem, const Yaml& given) {
  append(problem.warnings,
         given.unknown_keys({"time_limit", "time_multipliers", "time_resolution", "time_multiplier",
                             "time_safety_margin", "memory", "output", "code", "compilation_time", "compilation_memory",
                             "validation_time", "validation_memory", "validation_output", "validation_passes"}));
  Limits& limits = problem.limits;
  const bool legacy = problem.format.is_legacy();
  limits.time_seconds = given["time_limit"] ? given["time_limit"].positive(0) : time_limit_beside(problem);
  limits.memory_mib = std::min(given["memory"].positive(limits.memory_mib), 1e9);
  limits.output_mib = std::min(given["output"].positive(limits.output_mib), kLargestOutputMib);
  limits.code_kib = std::min(given["code"].positive(limits.code_kib), 1e6);
  limits.states_code_limit = static_cast<bool>(given["code"]);
  limits.compilation = read_run_limits(given, "compilation", limits.compilation);
  limits.validation = read_run_limits(given, "validation", limits.validation);
  limits.validation_output_mib = std::min(given["validation_output"].positive(limits.validation_output_mib), 1024.0);
  if (problem.is_multi_pass())
    limits.passes = static_cast<int>(std::clamp(given["validation_passes"].positive(2), 2.0, 1e4));
  const Yaml& multipliers = given["time_multipliers"];
  limits.accepted_to_limit =
      multipliers["ac_to_time_limit"].positive(given["time_multiplier"].positive(legacy ? 5 : 2));
  limits.limit_to_too_slow =
      multipliers["time_limit_to_tle"].positive(given["time_safety_margin"].positive(legacy ? 2 : 1.5));
  limits.time_resolution = given["time_resolution"].positive(1);
}

void read_type(Problem& problem, const Yaml& type) {
  for (const std::string& word : words_of(join(type.texts(), " "))) {
    if (word == "submit-answer") type.fail(say("submit-answer problems are not supported: umpire grades programs"));
    if (!has({"pass-fail", "scoring", "interactive", "multi-pass"}, word)) {
      type.fail(say("`{}` is not a type. Use pass-fail, scoring, interactive or multi-pass", word));
    }
    problem.is_scoring = problem.is_scoring || word == "scoring";
    problem.is_interactive = problem.is_interactive || word == "interactive";
    if (word == "multi-pass") problem.limits.passes = 2;
  }
}

void read_constants(Problem& problem, const Yaml& constants) {
  for (const Yaml& constant : constants.entries()) {
    const std::string value = constant.is_map() ? constant.required_text("value") : constant.text();
    problem.constants[constant.key()] = problem.constants[constant.key() + ".value"] = value;
    if (!constant.is_map()) continue;
    for (const Yaml& variant : constant.entries())
      problem.constants[constant.key() + "." + variant.key()] = variant.text();
  }
}

/// Neither its name nor its first line says that it is a program.
bool is_stray(const fs::path& path) {
  if (!is_file(path) || is_source_code(path)) return false;
  try {
    load_source(path, {});
    return false;
  } catch (const UnsupportedLanguage& error) {
    return error.language().empty();
  }
}

/// If there is nothing else they stay, and the problem is refused.
void leave_out_strays(std::vector<fs::path>& validators, Strings& warnings) {
  const auto strays = std::stable_partition(validators.begin(), validators.end(), std::not_fn(is_stray));
  if (strays == validators.begin()) return;
  for (auto stray = strays; stray != validators.end(); ++stray)
    warnings.push_back(stray->string() + ": not run, since it is in no known language");
  validators.erase(strays, validators.end());
}

void find_output_validators(Problem& problem, const Yaml& settings) {
  const Yaml& mode = settings["validation"];
  const Strings words = words_of(mode.text());
  for (const std::string& word : words) {
    if (!has({"default", "custom", "interactive", "score", "multi-pass"}, word)) {
      mode.fail(say("`{}` is unknown. Use default, or custom with interactive or score", word));
    }
  }
  problem.is_interactive = problem.is_interactive || has(words, "interactive");
  problem.format.validator_scores = has(words, "score");
  if (has(words, "multi-pass")) problem.limits.passes = 2;

  const fs::path single = problem.folder / "output_validator";
  std::vector<fs::path> found = programs_in(single);
  if (found.size() > 1) found = {single};
  for (const char* key : {"special_compare", "special_run"}) {
    if (domjudge_setting(problem.folder, key).empty() || has(words, "custom")) continue;
    throw UserError((problem.folder / "domjudge-problem.ini").string() + ": " + key +
                    " names a program on a DOMjudge server. Put its source in output_validators/, and `validation: "
                    "custom` in problem.yaml.");
  }
  if (found.empty()) found = programs_in(problem.folder / "output_validators");
  if (problem.format.is_legacy() && !has(words, "custom") && !problem.is_dialogue()) {
    if (!found.empty())
      problem.warnings.push_back(found[0].string() + ": unused, since problem.yaml lacks `validation: custom`");
    return;
  }
  leave_out_strays(found, problem.warnings);
  if (problem.is_interactive && found.size() > 1)
    std::stable_partition(found.begin(), found.end(),
                          [](const fs::path& path) { return mentions(path, R"(\bregisterInteraction\b)"); });
  if (found.empty() && (problem.is_dialogue() || has(words, "custom"))) {
    throw UserError(
        say("{}: problem.yaml calls for a validator, and there is none. Put its source in this folder.",
            (problem.folder / (problem.format.is_legacy() ? "output_validators" : "output_validator")).string()));
  }
  problem.output_validators = found;
}

}  // namespace

void read_problem_settings(Problem& problem) {
  const fs::path file = problem.folder / "problem.yaml";
  const Yaml settings = is_file(file) ? Yaml::load(file) : Yaml();  // DOMjudge's own file may stand in for it.
  problem.format.version = settings["problem_format_version"].one_of(
      {"legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09", "2025-09-draft", "draft"}, "legacy");
  if (problem.format.version == "draft") problem.format.version = "2023-07-draft";
  append(problem.warnings, settings.unknown_keys({"problem_format_version",
                                                  "type",
                                                  "name",
                                                  "uuid",
                                                  "version",
                                                  "credits",
                                                  "author",
                                                  "source",
                                                  "source_url",
                                                  "license",
                                                  "rights_owner",
                                                  "embargo_until",
                                                  "limits",
                                                  "keywords",
                                                  "languages",
                                                  "allow_file_writing",
                                                  "constants",
                                                  "validation",
                                                  "validator_flags",
                                                  "scoring",
                                                  "grading"}));
  if (settings["name"].is_map()) {
    for (const Yaml& title : settings["name"].entries()) problem.titles[title.key()] = title.text();
  } else if (settings["name"]) {
    problem.titles[""] = settings["name"].text();
  } else if (const std::string title = domjudge_setting(problem.folder, "name"); !title.empty()) {
    problem.titles[""] = title;
  }
  problem.url = settings["source"].is_map() ? settings["source"]["url"].text() : settings["source_url"].text();
  read_type(problem, settings["type"]);
  find_output_validators(problem, settings);
  read_limits(problem, settings["limits"]);
  read_constants(problem, settings["constants"]);
  problem.common_validator_arguments = words_of(settings["validator_flags"].text());
  problem.languages = words_of(join(settings["languages"].texts(), " "));
  if (has(problem.languages, "all")) problem.languages.clear();
  if (const auto graders = programs_in(problem.folder / "graders"); !graders.empty()) problem.grader = graders[0];
  problem.is_minimised = problem.is_scoring &&
                         has({settings["scoring"]["objective"].text(), settings["grading"]["objective"].text()}, "min");
  if (is_folder(problem.folder / "static_validator")) {
    problem.warnings.push_back((problem.folder / "static_validator").string() +
                               ": static validators are not supported, so it is not run");
  }
}

}  // namespace umpire
