#include "problem/formats/icpc/test_tree.hpp"

#include <set>

#include "problem/comparison.hpp"
#include "problem/formats/bare/plain_tests.hpp"
#include "problem/formats/domjudge/domjudge.hpp"
#include "problem/formats/icpc/generation_plan.hpp"
#include "problem/formats/icpc/group_rules.hpp"
#include "problem/generated_files.hpp"
#include "problem/load.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr size_t kMostTestEntries = 500'000;
constexpr size_t kDeepestTestFolder = 16;

using SharedSettings = std::shared_ptr<const CaseSettings>;

Strings argument_list(const Yaml& given) { return given.is_list() ? given.texts() : words_of(given.text()); }

/// The formats have had three names for these keys.
const Yaml& arguments_key(const Yaml& file, const std::string& validator) {
  return file[validator + "_args"] ? file[validator + "_args"] : file[validator + "_flags"];
}

class TreeReader {
 public:
  TreeReader(Problem& problem, bool answers_may_be_missing)
      : problem_(problem), answers_may_be_missing_(answers_may_be_missing) {}

  /// Reads the named folders below `data` as the root's groups.
  void read(const fs::path& data, const Strings& names) {
    const Yaml file = group_file(data);
    const SharedSettings settings = overridden(common_settings(), file);
    open_group("", 0, file);
    for (const std::string& name : names) {
      if (is_folder(data / name)) read_folder(data / name, name, 0, settings, 0);
    }
    problem_.groups[0].end_case = problem_.cases.size();
  }

  const std::vector<Yaml>& group_files() const { return group_files_; }
  const GenerationPlan& plan() const { return plan_; }

 private:
  SharedSettings common_settings() const {
    return std::make_shared<CaseSettings>(CaseSettings{{}, problem_.common_validator_arguments, {}});
  }

  Yaml load(const fs::path& file) const {
    return Yaml::parse(problem_.with_constants(read_text(file, kMiB)), file.string());
  }

  static fs::path group_file_in(const fs::path& folder) {
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      if (is_file(folder / name)) return folder / name;
    }
    return {};
  }

  Yaml group_file(const fs::path& folder) {
    const fs::path path = group_file_in(folder);
    if (path.empty() && !plan_.group_settings.contains(folder)) return {};
    Yaml file = path.empty() ? plan_.group_settings.at(folder) : load(path);
    if (file["static_validation_score"])
      file["static_validation_score"].fail(
          say("static validators are not supported, so no grade would be right. Take the key out to grade without it"));
    append(problem_.warnings, file.unknown_keys({"max_score", "score_aggregation", "require_pass", "scoring", "args",
                                                 "input_validator_args", "output_validator_args",
                                                 "input_visualizer_args", "output_visualizer_args", "full_feedback",
                                                 "input_validator_flags", "output_validator_flags", "on_reject",
                                                 "grading", "grader_flags", "accept_score", "reject_score", "range"}));
    return file;
  }

  /// For the legacy form {name, flags}. Empty if there is none of that name.
  fs::path validator_named(const Yaml& given) const {
    const std::string name = given["name"].text("default");
    for (const fs::path& validator : problem_.output_validators) {
      if (validator.filename() == name || validator.stem() == name) return validator;
    }
    if (name != "default")
      problem_.warnings.push_back(given.where() + ": not used, since no output validator is called " + name);
    return {};
  }

  SharedSettings overridden(const SharedSettings& base, const Yaml& file) const {
    if (!file) return base;
    CaseSettings settings = *base;
    if (file["args"]) settings.arguments = argument_list(file["args"]);
    if (const Yaml& given = arguments_key(file, "output_validator")) {
      settings.validator_arguments = problem_.common_validator_arguments;
      settings.validator = given.is_map() ? validator_named(given) : fs::path();
      if (!given.is_map()) append(settings.validator_arguments, argument_list(given));
      if (!settings.validator.empty() || (given.is_map() && given["name"].text("default") == "default"))
        append(settings.validator_arguments, argument_list(given["flags"]));
      const std::string fault =
          problem_.output_validators.empty() ? ComparisonRules(settings.validator_arguments).fault : "";
      if (!fault.empty()) given.fail(fault);
    }
    if (const Yaml& given = arguments_key(file, "input_validator")) {
      settings.input_validator_arguments.clear();
      if (!given.is_map()) {
        settings.input_validator_arguments[""] = argument_list(given);
      } else if (given["name"] && given["flags"]) {
        settings.input_validator_arguments[given["name"].text()] = argument_list(given["flags"]);
      } else {
        for (const Yaml& entry : given.entries())
          settings.input_validator_arguments[entry.key()] = argument_list(entry);
      }
    }
    return std::make_shared<CaseSettings>(std::move(settings));
  }

  size_t open_group(const std::string& name, size_t parent, const Yaml& file) {
    const size_t index = problem_.groups.size();
    if (index > 0) problem_.groups[parent].children.push_back(index);
    problem_.groups.push_back({name, parent, {}, problem_.cases.size()});
    group_files_.push_back(file);
    return index;
  }

  /// A folder's name ends in '/'.
  std::set<std::string> names_in_folder(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
      const std::string name = entry.path().filename().string();
      std::error_code ignored;
      if (name[0] != '.' && name[0] != '-') names.insert(entry.is_directory(ignored) ? name + "/" : name);
      if (name[0] == '-' && name.ends_with(".in"))
        warn(entry.path(), "its name starts with a dash, so it is not a test");
      require_room_for_tests(folder, ++entries_, 0);
    }
    if (failure)
      throw UserError(say("{}: cannot be read: {}. Check its permissions.", folder.string(), failure.message()));
    return names;
  }

  void warn(const fs::path& file, const std::string& text) const {
    problem_.warnings.push_back(file.string() + ": " + text);
  }

  /// For a file that looks like a test or like settings; else empty.
  static std::string why_passed_over(const std::string& entry, const std::set<std::string>& names) {
    const fs::path file(entry);
    const std::string stem = file.stem().string();
    if (entry.ends_with(".in")) {
      const bool is_stray = is_stray_name(entry) && !names.contains(stem + ".ans");
      return is_stray ? "the format does not allow its name, and it has no answer, so it is not a test" : "";
    }
    if (entry.ends_with('/') || names.contains(stem + ".in") || contains(entry, ".in.")) return "";
    if (entry.ends_with(".ans") || entry.ends_with(".out"))
      return "there is no .in file beside it, so it is not a test";
    if (entry == "testdata.yaml") return names.contains("test_group.yaml") ? "not read, beside test_group.yaml" : "";
    if (entry != "test_group.yaml" && has({".yaml", ".yml"}, file.extension().string()))
      return "not read. A group's settings are in test_group.yaml, or in a legacy package testdata.yaml";
    const Strings answers = answer_names_for(entry);
    const bool has_answer =
        std::any_of(answers.begin(), answers.end(), [&](const auto& name) { return names.contains(name); });
    return has_answer ? "in a package, only NAME.in with NAME.ans is a test" : "";
  }

  void read_folder(const fs::path& folder, const std::string& name, size_t parent, const SharedSettings& above,
                   size_t depth) {
    require_room_for_tests(folder, 0, depth);
    const Yaml file = group_file(folder);
    const SharedSettings settings = overridden(above, file);
    const bool needs_file = problem_.format.version.starts_with("2025") || problem_.scoring.scheme == Scheme::as_given;
    const bool is_group = depth == 0 || !needs_file || file || !group_file_in(folder).empty();
    const size_t group = is_group ? open_group(name, parent, file) : parent;
    const std::set<std::string> names = names_in_folder(folder);
    // Cases and subfolders go in the order of their bare names.
    std::set<std::pair<std::string, bool>> items;
    for (const std::string& entry : names) {
      const std::string cause = why_passed_over(entry, names);
      if (!cause.empty()) warn(folder / entry, cause);
      if (entry.ends_with(".in") && cause.empty()) items.emplace(entry.substr(0, entry.size() - 3), false);
      if (entry.ends_with('/') && !entry.ends_with(".files/")) items.emplace(entry.substr(0, entry.size() - 1), true);
    }
    for (const auto& [item, is_subfolder] : items) {
      if (is_subfolder) {
        read_folder(folder / item, name + "/" + decode_name(item), group, settings, depth + 1);
      } else {
        read_case(folder, item, names, group, name, settings);
      }
    }
    problem_.groups[group].end_case = problem_.cases.size();
  }

  void read_case(const fs::path& folder, const std::string& stem, const std::set<std::string>& names, size_t group,
                 const std::string& folder_name, const SharedSettings& settings) {
    const auto data = [&](const std::string& extension) {
      // What makes it invalid may be just what cleaning would mend.
      const bool is_invalid = folder_name.starts_with(extension == ".in" ? "invalid_input" : "invalid_output");
      const Cleaning cleaning = is_invalid && extension != ".ans" ? Cleaning::none : Cleaning::usual;
      return names.contains(stem + extension) ? DataFile(folder / (stem + extension), cleaning) : DataFile();
    };
    Case test{folder_name + "/" + decode_name(stem), group, data(".in"), data(".ans"), data(".out"), "", "", settings};
    if (!problem_.unread.empty() && problem_.has_rule_tests && has(rule_test_folders(), folder_name) &&
        generated_.has(test.input) && (!test.answer.exists() || generated_.is_unconfirmed(test.answer))) {
      problem_.set_aside.insert(problem_.set_aside.end(), {test.input.path(), folder / (stem + ".ans")});
      return;
    }
    test.is_unconfirmed = generated_.is_unconfirmed(test.answer);
    test.shown_input = data(".in.statement");
    test.shown_answer = names.contains(stem + ".ans.statement") ? data(".ans.statement")
                        : problem_.format.is_legacy()           ? DataFile()
                                                                : test.output;
    if (!test.answer.exists() && !answers_may_be_missing_ && !problem_.is_dialogue()) {
      throw UserError(
          say("{}: its answer is missing. Add {}.ans, or run `umpire generate`.", test.input.path().string(), stem));
    }
    if (names.contains(stem + ".files/")) test.files = (folder / (stem + ".files")).string();
    if (names.contains(stem + ".hint")) test.hint = trim(read_text(folder / (stem + ".hint")));
    if (names.contains(stem + ".yaml")) {
      const Yaml file = load(folder / (stem + ".yaml"));
      append(problem_.warnings,
             file.unknown_keys({"args", "output_validator_args", "input_validator_args", "input_visualizer_args",
                                "output_visualizer_args", "full_feedback", "hint", "description"}));
      test.settings = overridden(settings, file);
      test.hint = file["hint"].text(test.hint);
    }
    problem_.cases.push_back(std::move(test));
  }

  Problem& problem_;
  bool answers_may_be_missing_;
  GeneratedFiles generated_{problem_.folder};
  GenerationPlan plan_ = read_generation_plan(problem_);
  std::vector<Yaml> group_files_;
  size_t entries_ = 0;
};

}  // namespace

void read_test_tree(Problem& problem, bool answers_may_be_missing) {
  const std::string fault =
      problem.output_validators.empty() ? ComparisonRules(problem.common_validator_arguments).fault : "";
  if (!fault.empty()) Yaml::load(problem.folder / "problem.yaml")["validator_flags"].fail(fault);
  problem.scoring.scheme = is_scored_as_domjudge_does(problem) ? Scheme::as_given : Scheme::shares;
  TreeReader reader(problem, answers_may_be_missing);
  reader.read(problem.folder / "data", {"sample", "secret"});
  apply_group_rules(problem, reader.group_files());
  if (!problem.set_aside.empty())
    problem.warnings.push_back(
        fmt::format("{}: {} generated tests are not run, since they may break the constraints under `unread`. Write "
                    "rules for those, delete them there, and run `umpire generate`",
                    (problem.folder / "umpire.yaml").string(), problem.set_aside.size() / 2));
  if (const std::string lack = reader.plan().shortfall(problem); !lack.empty()) problem.warnings.push_back(lack);
}

void require_room_for_tests(const fs::path& place, size_t entries, size_t depth) {
  if (entries > kMostTestEntries)
    throw UserError(
        say("{}: the test data has more than {} files. Use fewer.", place.string(), format_count(kMostTestEntries)));
  if (depth > kDeepestTestFolder)
    throw UserError(say("{}: the test folders nest too deeply. Remove any link that loops.", place.string()));
}

bool is_stray_name(const std::string& name) {
  return std::any_of(name.begin(), name.end(), [](unsigned char c) {
    return c < 0x80 && std::isalnum(c) == 0 && c != '_' && c != '.' && c != '-';
  });
}

std::vector<Case> read_validator_tests(const Problem& problem, const std::string& folder_name) {
  if (problem.listed_validator_tests.contains(folder_name)) return problem.listed_validator_tests.at(folder_name);
  if (!problem.format.is_icpc() || !is_folder(problem.folder / "data" / folder_name)) return {};
  Problem apart = problem;
  apart.groups.clear();
  apart.cases.clear();
  TreeReader(apart, true).read(problem.folder / "data", {folder_name});
  return std::move(apart.cases);
}

}  // namespace umpire
