#include "problem/test_tree.hpp"

#include <set>

#include "problem/comparison.hpp"
#include "problem/group_rules.hpp"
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

  void read_plain(const fs::path& folder) {
    open_group("", 0, {});
    const std::set<std::string> names = names_in_folder(folder);
    // online-judge-tools calls the samples sample-1, sample-2 and so on.
    for (const std::string group : {"sample", "secret"}) {
      const size_t index = open_group(group, 0, {});
      for (const std::string& name : names) {
        if (!name.ends_with(".in") || name.starts_with("sample") != (group == "sample")) continue;
        read_case(folder, name.substr(0, name.size() - 3), names, index, group, common_settings());
      }
      problem_.groups[0].end_case = problem_.groups[index].end_case = problem_.cases.size();
    }
  }

  const std::vector<Yaml>& group_files() const { return group_files_; }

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
    if (path.empty()) return {};
    Yaml file = load(path);
    append(problem_.warnings, file.unknown_keys({"max_score", "score_aggregation", "require_pass", "scoring", "args",
                                                 "input_validator_args", "output_validator_args",
                                                 "input_visualizer_args", "output_visualizer_args", "full_feedback",
                                                 "input_validator_flags", "output_validator_flags", "on_reject",
                                                 "grading", "grader_flags", "accept_score", "reject_score", "range"}));
    return file;
  }

  SharedSettings overridden(const SharedSettings& base, const Yaml& file) const {
    if (!file) return base;
    CaseSettings settings = *base;
    if (file["args"]) settings.arguments = argument_list(file["args"]);
    if (const Yaml& given = arguments_key(file, "output_validator")) {
      settings.validator_arguments = problem_.common_validator_arguments;
      append(settings.validator_arguments, argument_list(given));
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
      if (++entries_ > kMostTestEntries)
        throw UserError(say("{}: the test data has more than {} files. Use fewer.", folder.string(),
                            format_count(kMostTestEntries)));
    }
    if (failure)
      throw UserError(say("{}: cannot be read: {}. Check its permissions.", folder.string(), failure.message()));
    return names;
  }

  void read_folder(const fs::path& folder, const std::string& name, size_t parent, const SharedSettings& above,
                   size_t depth) {
    if (depth > kDeepestTestFolder)
      throw UserError(say("{}: the test folders nest too deeply. Remove any link that loops.", folder.string()));
    const Yaml file = group_file(folder);
    const SharedSettings settings = overridden(above, file);
    const bool is_group = depth == 0 || !problem_.version.starts_with("2025") || !group_file_in(folder).empty();
    const size_t group = is_group ? open_group(name, parent, file) : parent;
    const std::set<std::string> names = names_in_folder(folder);
    // Cases and subfolders go in the order of their bare names.
    std::set<std::pair<std::string, bool>> items;
    for (const std::string& entry : names) {
      if (entry.ends_with(".in")) items.emplace(entry.substr(0, entry.size() - 3), false);
      if (entry.ends_with('/') && !entry.ends_with(".files/")) items.emplace(entry.substr(0, entry.size() - 1), true);
      if (entry.ends_with(".ans") && !names.contains(entry.substr(0, entry.size() - 3) + "in")) {
        problem_.warnings.push_back((folder / entry).string() +
                                    ": there is no .in file beside it, so it is not a test");
      }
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
      return names.contains(stem + extension) ? DataFile(folder / (stem + extension)) : DataFile();
    };
    Case test{folder_name + "/" + decode_name(stem), group, data(".in"), data(".ans"), data(".out"), "", "", settings};
    if (!test.answer.exists() && problem_.version == "plain") std::swap(test.answer, test.output);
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
  std::vector<Yaml> group_files_;
  size_t entries_ = 0;
};

}  // namespace

void read_test_tree(Problem& problem, bool answers_may_be_missing) {
  const std::string fault =
      problem.output_validators.empty() ? ComparisonRules(problem.common_validator_arguments).fault : "";
  if (!fault.empty()) Yaml::load(problem.folder / "problem.yaml")["validator_flags"].fail(fault);
  TreeReader reader(problem, answers_may_be_missing);
  reader.read(problem.folder / "data", {"sample", "secret"});
  apply_group_rules(problem, reader.group_files());
}

void read_plain_tests(Problem& problem, const fs::path& folder) {
  TreeReader reader(problem, false);
  reader.read_plain(folder);
  apply_group_rules(problem, reader.group_files());
}

std::vector<Case> read_validator_tests(const Problem& problem, const std::string& folder_name) {
  Problem apart = problem;
  apart.groups.clear();
  apart.cases.clear();
  TreeReader(apart, true).read(problem.folder / "data", {folder_name});
  return std::move(apart.cases);
}

}  // namespace umpire
