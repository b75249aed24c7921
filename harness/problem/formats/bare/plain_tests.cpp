#include "problem/formats/bare/plain_tests.hpp"

#include "problem/discovery.hpp"
#include "problem/formats/icpc/test_tree.hpp"
#include "problem/formats/tree_builder.hpp"
#include "problem/links.hpp"
#include "problem/tool_files.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

const Pattern& input_folder() {
  static const Pattern pattern(R"((?i)(\A|/)(?:in|inputs?|입력)/)");
  return pattern;
}

/// Such as 01, whose answer is 01.a, or 01.dat.
bool is_bare_number(const std::string& path) {
  static const Pattern number(R"((?:\A|/)\d+(?:\.txt|\.dat)?\z)");
  return number.found_in(path);
}

bool looks_like_answer(const std::string& path) {
  static const Pattern answer(
      R"((?i)\.(?:ans|out)\z|(?:\A|/)\d+\.a\z|(?:\A|/)(?:out|outputs?)/.*\d|(?:\A|/)(?:out|output)[-_.]?\d+[^/]*\z)");
  return answer.found_in(path) && fs::path(path).filename() != "a.out";
}

std::string case_name_of(const std::string& input) {
  static const Pattern sample(R"((?i)(?:\A|/)(?:sample[^/]*\z|(?:samples?|examples?)/))");
  static const Pattern surroundings(R"((?i)\Atests?/|(?:\.(?:in|inp|input|txt|dat))+\z)");
  const std::string name = surroundings.replace(input_folder().replace(input, "\\1"), "");
  return (sample.found_in(input) ? "sample/" : "secret/") + decode_name(name);
}

class PlainReader {
 public:
  explicit PlainReader(Problem& problem) : problem_(problem) { list("", 0); }

  void read() {
    std::vector<Case> cases;
    const auto settings = std::make_shared<const CaseSettings>();
    for (const auto& [input, answer] : pair_files())
      cases.push_back({case_name_of(input), 0, data_in(input), data_in(answer), {}, "", "", settings});
    TreeBuilder tree(problem_);
    for (const bool is_sample : {true, false}) {
      tree.open({.name = is_sample ? "sample" : "secret", .max_score = is_sample ? 0 : kFullScore});
      for (Case& test : cases) {
        if (test.settings && test.is_sample() == is_sample) tree.add(std::exchange(test, {}));
      }
      tree.close();
    }
    tree.finish();
    fit_output_limit(problem_);
    for (const std::string& name : unused_) account_for(name);
    if (!leftovers_.empty())
      problem_.warnings.push_back(problem_.folder.string() + ": not read as tests: " + some_of(leftovers_));
  }

 private:
  void warn(const std::string& name, const std::string& text) {
    problem_.warnings.push_back((problem_.folder / name).string() + ": " + text);
  }

  DataFile data_in(const std::string& name) const { return DataFile(readable_path(problem_, problem_.folder / name)); }

  void list(const std::string& below, size_t depth) {
    for (const fs::path& entry : list_folder(problem_.folder / below)) {
      const std::string name = below + entry.filename().string();
      require_room_for_tests(entry, ++entries_, depth);
      if (!is_folder(entry)) {
        unused_.insert(name);
      } else if (is_package(entry) || !why_not_a_package(entry).empty()) {
        warn(name, "it is a problem of its own, so its tests are not used");
      } else if (const Message fault = fault_in_path(problem_, entry); !fault.empty()) {
        problem_.warnings.push_back(fault.english() + " No tests are read from it");
      } else if (!has({"submissions", "node_modules"}, name) && !is_tools_folder(entry)) {
        list(name + "/", depth + 1);
      }
    }
  }

  std::map<std::string, std::string> pair_files() {
    std::map<std::string, std::string> pairs;
    for (const std::string& input : unused_) {
      const Strings answers = answer_names_for(input);
      const auto found = std::find_if(answers.begin(), answers.end(),
                                      [&](const std::string& name) { return name != input && unused_.contains(name); });
      if (found != answers.end()) pairs[input] = *found;
    }
    for (const auto& [input, answer] : pairs) {
      unused_.erase(input);
      // NAME.out beside NAME.ans is what a solution printed.
      for (const std::string& name : answer_names_for(input)) unused_.erase(name);
    }
    return pairs;
  }

  void account_for(const std::string& name) {
    static const Pattern plain_input(R"(\A(?:tests?/)?[^/-][^/]*\.in\z)");
    static const Pattern judging_part(
        R"((?i)(?:\A|/)(?:check|chk|spj|interact|validat|verif|compar|judger?\.|grader|scor|points|subtask|(?:config|problem|task|umpire|testdata|test_group)\.)[^/]*\z|(?:\A|/)(?:check\w*|\w*validators?)/)");
    static const Pattern no_test(
        R"((?i)\.(?:md|pdf|html?|tex|png|jpe?g|svg|json|toml|exe|o|class)\z|(?:\A|/)(?:a\.out|makefile|(?:readme|license|statement)[^/]*)\z)");
    const fs::path file = problem_.folder / name;
    if (plain_input.found_in(name) && !is_stray_name(file.filename().string())) {
      throw UserError(
          say("{}: its answer is missing. Add {}.ans, or run `umpire generate`.", file.string(), file.stem().string()));
    }
    if (!answer_names_for(name).empty() && !is_bare_number(name)) {
      warn(name, "it has no answer, so it is not a test");
    } else if (looks_like_answer(name)) {
      warn(name, "it has no input, so it is not a test");
    } else if (adopt_checker(file)) {
      return;
    } else if (judging_part.found_in(name)) {
      warn(name,
           "not used. A bare folder is all or nothing, and only a testlib checker is run; a package can say more");
    } else if (!is_source_code(file) && !no_test.found_in(name)) {
      leftovers_.push_back(name);
    }
  }

  /// False if the file is no part of a testlib checker.
  bool adopt_checker(const fs::path& file) {
    if (file.filename() == "testlib.h") return true;
    if (language_of(file) == nullptr || !is_file(file) || !fault_in_path(problem_, file).empty()) return false;
    const std::string text = read_file(file);
    if (contains(text, "registerInteraction")) {
      throw UserError(file.string() +
                      ": a bare folder cannot be interactive. Put this in output_validator/ of a package whose "
                      "problem.yaml says `type: interactive`.");
    }
    if (!contains(text, "registerTestlibCmd")) return false;
    if (problem_.output_validators.empty()) problem_.output_validators = {file};
    if (read_file(problem_.output_validators[0]) == text) return true;
    throw UserError(file.string() + ": " + problem_.output_validators[0].string() +
                    " is a checker too. Remove the one that is not meant.");
  }

  Problem& problem_;
  std::set<std::string> unused_;
  Strings leftovers_;
  size_t entries_ = 0;
};

}  // namespace

Strings answer_names_for(const std::string& input) {
  // The word stands apart from other letters: 1.in, 1.in.txt, task.in.3, input1.txt, 07_in.txt.
  static const Pattern word(
      R"((?i)\A((?:.*/)?(?:[^/]*[^a-z/])?)(input|inp|in)([^a-z/]*(?:\.txt)?|\.\d+[a-z]|[-_\d][\w-]*\.txt)\z)");
  const auto found = word.find(input);
  const bool is_in_input_folder = input_folder().found_in(input);
  if (found.empty() && !is_in_input_folder && !is_bare_number(input)) return {};
  Strings names;
  if (found.empty()) {
    const std::string stem =
        input.ends_with(".txt") || input.ends_with(".dat") ? input.substr(0, input.size() - 4) : input;
    names = {stem + ".a", stem + ".ans", stem + ".out", stem + ".sol", input + ".a"};
  } else {
    const std::string_view spelt = found[2];
    for (std::string role : {"ans", "out", "output", "answer", "expected", "sol", "ok", "a"}) {
      for (size_t i = 0; i < role.size(); ++i)
        role[i] = static_cast<char>(spelt[std::min<size_t>(i, 1)] < 'a' ? std::toupper(role[i]) : role[i]);
      names.push_back(std::string(found[1]) + role + std::string(found[3]));
    }
    // Windows does not mind SUM.inp beside SUM.OUT.
    for (const char* role : {"out", "OUT"}) names.push_back(std::string(found[1]) + role + std::string(found[3]));
  }
  if (!is_in_input_folder) return names;
  Strings moved;
  for (const char* folder :
       {"ans", "answer", "answers", "expected", "out", "output", "outputs", "Out", "Output", "OUT", "OUTPUT", "출력"}) {
    for (const std::string& name : names)
      moved.push_back(input_folder().replace(name, "\\1" + std::string(folder) + "/"));
    moved.push_back(input_folder().replace(input, "\\1" + std::string(folder) + "/"));
  }
  append(moved, names);
  return moved;
}

bool has_dot_in_files(const fs::path& folder) {
  for (const fs::path& place : {folder, folder / "test", folder / "tests"}) {
    for (const fs::path& file : list_folder(place)) {
      if (file.extension() == ".in") return true;
    }
  }
  return false;
}

bool has_tests_at_top(const fs::path& folder) {
  for (const char* place : {"", "test", "tests", "in", "input", "inputs"}) {
    for (const fs::path& file : list_folder(folder / place)) {
      for (const std::string& answer : answer_names_for(file.lexically_relative(folder).string())) {
        if (is_file(folder / answer)) return true;
      }
    }
  }
  return false;
}

std::string some_of(Strings names) {
  constexpr size_t kMostNamed = 6;
  const size_t count = names.size();
  names.resize(std::min(count, kMostNamed));
  return join(names, ", ") + (count > kMostNamed ? " and " + std::to_string(count - kMostNamed) + " more" : "");
}

void read_plain_tests(Problem& problem) { PlainReader(problem).read(); }

}  // namespace umpire
