#include "problem/references.hpp"

#include "problem/formats/domjudge/domjudge.hpp"
#include "problem/links.hpp"
#include "problem/tool_files.hpp"
#include "support/encoding.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestTaggedFile = 16 * kMiB;

/// The tag of Kodsport's testdata_tools, as in `@EXPECTED_GRADES@ AC AC TLE`.
std::optional<Expectation> expected_grades(const Strings& texts) {
  static const Pattern tag(R"(@EXPECTED_GRADES@((?:[ \t]+(?:AC|WA|TLE|RTE|MLE|JE)\b)+))");
  for (const std::string& text : texts) {
    const auto found = tag.find(text);
    if (found.empty()) continue;
    Expectation rule{"its @EXPECTED_GRADES@"};
    for (const std::string& word : words_of(found[1]))
      rule.group_verdicts.push_back(verdict_named(word).value_or(Verdict::JE));
    return rule;
  }
  return {};
}

std::optional<Expectation> folder_expectation(const Problem& problem, const std::string& folder) {
  using enum Verdict;
  using Rule = std::pair<std::vector<Verdict>, std::vector<Verdict>>;
  static const std::map<std::string, Rule> current = {{"accepted", {{AC}, {}}},
                                                      {"rejected", {{}, {WA, TLE, RTE}}},
                                                      {"partially_accepted", {{}, {}}},
                                                      {"wrong_answer", {{AC, WA}, {WA}}},
                                                      {"time_limit_exceeded", {{AC, TLE}, {TLE}}},
                                                      {"run_time_error", {{AC, RTE}, {RTE}}},
                                                      {"brute_force", {{AC, TLE, RTE}, {TLE, RTE}}}};
  if (!current.contains(folder)) {
    Expectation rule{.origin = "the folder " + folder, .final_verdicts = verdicts_named_by_domjudge(folder)};
    return rule.final_verdicts.empty() ? std::nullopt : std::optional(rule);
  }
  Expectation rule{"the folder " + folder, "", current.at(folder).first, current.at(folder).second};
  if (folder == "partially_accepted") rule.overall = Expectation::Overall::partially_accepted;
  if (!problem.format.is_legacy()) return rule;
  if (folder == "time_limit_exceeded") rule.permitted.push_back(WA);
  if (folder == "run_time_error") rule.permitted.clear();
  if (folder == "accepted" && problem.is_scoring) {
    rule.permitted.clear();
    rule.overall = Expectation::Overall::accepted;
  }
  return rule;
}

std::vector<Verdict> read_verdicts(const Yaml& given) {
  std::vector<Verdict> verdicts;
  for (const std::string& name : given.texts()) {
    const std::optional<Verdict> verdict = verdict_named(name);
    if (!verdict || *verdict > Verdict::CE) given.fail(say("`{}` is not a verdict. Use AC, WA, TLE, RTE or CE", name));
    verdicts.push_back(*verdict == Verdict::MLE || *verdict == Verdict::OLE ? Verdict::RTE : *verdict);
  }
  return verdicts;
}

void settle_time_bounds(Expectation& rule, const std::string& use) {
  const bool forbids_slow =
      !rule.permitted.empty() && std::count(rule.permitted.begin(), rule.permitted.end(), Verdict::TLE) == 0;
  const bool by_verdicts = use == "true";
  rule.bounds_time_from_below =
      use == "lower" || (by_verdicts && (forbids_slow || rule.overall == Expectation::Overall::accepted));
  rule.bounds_time_from_above = use == "upper" || (by_verdicts && rule.required == std::vector{Verdict::TLE});
}

Expectation read_rule(const Yaml& given, Expectation rule, const std::string& time_use) {
  rule.origin = given.where();
  if (given["permitted"]) rule.permitted = read_verdicts(given["permitted"]);
  if (given["required"]) rule.required = read_verdicts(given["required"]);
  if (const Yaml& score = given["score"]) {
    if (score.is_list() && score.items().size() != 2) score.fail(say("must be a number, or [lowest, highest]"));
    rule.score = score.is_list() ? std::pair(score.items()[0].number(0), score.items()[1].number(0))
                                 : std::pair(score.number(0), score.number(0));
  }
  rule.message = given["message"].text();
  settle_time_bounds(rule, given["use_for_time_limit"].one_of({"true", "false", "lower", "upper"}, time_use));
  return rule;
}

void apply_entry(const Yaml& entry, Reference& reference, Expectation base, const std::string& time_use) {
  reference.language = entry["language"].text(reference.language);
  reference.entry_point = entry["entrypoint"].text(reference.entry_point);
  reference.is_model = entry["model_solution"].flag(reference.is_model);
  reference.expectations.push_back(read_rule(entry, std::move(base), time_use));
  for (const Yaml& part : entry.entries()) {
    if (part.is_map() && part.key() != "authors")
      reference.expectations.push_back(read_rule(part, {"", part.key()}, time_use));
  }
}

void apply_rules(const Problem& problem, const Yaml& file, Reference& reference, Strings& warnings) {
  const std::string folder = reference.name.substr(0, reference.name.find('/'));
  std::optional<Expectation> usual = folder_expectation(problem, folder);
  const Strings texts = texts_that_may_have_tags(reference.path);
  std::optional<Expectation> tagged = expectation_in_tags(reference.path, texts, warnings);
  if (tagged && !tagged->final_verdicts.empty()) usual.reset();
  std::vector<const Yaml*> matching;
  // In the legacy format only accepted solutions set the time limit.
  std::string time_use =
      problem.format.is_legacy() && folder != "accepted" && folder != "time_limit_exceeded" ? "false" : "true";
  for (const Yaml& entry : file.entries()) {
    if (!glob_pattern(entry.key()).found_in(reference.name)) continue;
    matching.push_back(&entry);
    if (entry["use_for_time_limit"].text() == "false") time_use = "false";
  }
  for (const Yaml* entry : matching) {
    const bool replaces_usual = usual && entry->key() == folder;
    apply_entry(*entry, reference, replaces_usual ? *usual : Expectation{}, time_use);
    if (replaces_usual) usual.reset();
  }
  if (tagged) {
    tagged->bounds_time_from_below = time_use == "true" && tagged->final_verdicts == std::vector{Verdict::AC};
    reference.expectations.push_back(*tagged);
  }
  // Those tools pass over the tag in an accepted solution.
  if (const auto grades = folder == "accepted" ? std::nullopt : expected_grades(texts))
    reference.expectations.push_back(*grades);
  if (!usual) return;
  settle_time_bounds(*usual, time_use);
  reference.expectations.insert(reference.expectations.begin(), *usual);
}

void check_entry(const Yaml& entry, const std::vector<Reference>& references, Strings& warnings) {
  const Pattern pattern = glob_pattern(entry.key());
  if (std::none_of(references.begin(), references.end(),
                   [&](const Reference& reference) { return pattern.found_in(reference.name); })) {
    warnings.push_back(entry.where() + ": matches no solution");
  }
  const Strings rule_keys = {"permitted", "required", "score", "message", "use_for_time_limit"};
  Strings known = {"language", "entrypoint", "authors", "model_solution"};
  append(known, rule_keys);
  for (const Yaml& part : entry.entries()) {
    if (!part.is_map() || part.key() == "authors") continue;
    known.push_back(part.key());
    append(warnings, part.unknown_keys(rule_keys));
  }
  append(warnings, entry.unknown_keys(known));
}

}  // namespace

bool Reference::is_accepted() const {
  const auto may_fail = [](const Expectation& rule) {
    return std::any_of(rule.final_verdicts.begin(), rule.final_verdicts.end(), is_failure);
  };
  return (name.starts_with("accepted/") || name.starts_with("correct/")) &&
         std::none_of(expectations.begin(), expectations.end(), may_fail);
}

std::vector<Reference> read_references(const Problem& problem, Strings& warnings) {
  const fs::path rules = problem.reference_folder / "submissions.yaml";
  const Yaml file = is_file(rules) ? Yaml::load(rules) : Yaml();
  // DOMjudge's way to name the file that a program starts from.
  const fs::path details = problem.folder / "submissions.json";
  const Yaml entries = is_file(details) ? Yaml::load(readable_path(problem, details)) : Yaml();
  std::vector<Reference> references = problem.listed_references;
  for (const fs::path& folder : list_folder(problem.reference_folder)) {
    for (const fs::path& path : programs_in(folder)) {
      references.push_back({decode_name(path.lexically_relative(problem.reference_folder).string()), path});
      references.back().entry_point = entries["submissions/" + references.back().name + "/"]["entry_point"].text();
      apply_rules(problem, file, references.back(), warnings);
    }
  }
  for (const Yaml& entry : file.entries()) check_entry(entry, references, warnings);
  return references;
}

Strings texts_that_may_have_tags(const fs::path& solution) {
  Strings texts;
  for (const fs::path& file : is_folder(solution) ? list_files(solution) : std::vector{solution}) {
    if (is_file(file) && fs::file_size(file) <= kLargestTaggedFile) texts.push_back(clean_test_data(read_file(file)));
  }
  return texts;
}

void prefer_language(const Recipe& language, std::vector<Reference>& references) {
  for (Reference& reference : references) {
    try {
      const Source source = load_source(reference.path, {});
      const bool is_open = reference.language.empty() || has(language.package_codes, reference.language);
      const Strings& extensions = source.recipe->extensions;
      if (is_open && !extensions.empty() && has(language.extensions, extensions[0])) reference.language = language.id;
    } catch (const UserError&) {
      continue;  // It is reported when its turn comes.
    }
  }
}

Pattern glob_pattern(const std::string& glob) {
  std::string expression;
  int open_braces = 0;
  const bool balanced = std::count(glob.begin(), glob.end(), '{') == std::count(glob.begin(), glob.end(), '}');
  for (const char c : glob.ends_with('/') ? glob.substr(0, glob.size() - 1) : glob) {
    if (c == '*') {
      expression += "[^/]*";
    } else if (balanced && c == '{') {
      expression += "(?:";
      ++open_braces;
    } else if (open_braces > 0 && (c == ',' || c == '}')) {
      expression += c == ',' ? '|' : ')';
      open_braces -= c == '}' ? 1 : 0;
    } else if (open_braces == 0 || c != ' ') {
      expression += Pattern::escape({c});
    }
  }
  return Pattern("\\A" + expression + std::string(static_cast<size_t>(open_braces), ')') + "(?:/|\\z)");
}

}  // namespace umpire
