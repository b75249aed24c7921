#include "library/found_tests.hpp"

#include "library/library.hpp"
#include "support/digest.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestFoundTest = kMiB;

/// Empty for a problem that takes none. One more test would change the shares of a scored problem.
fs::path found_tests_folder(const Problem& problem) {
  if (problem.made_from != problem.id || problem.is_scoring || problem.is_dialogue() || problem.has_only_samples())
    return {};
  return Library::usual_home() / "found" / replace_all(replace_all(problem.id, ":", "-"), "/", "-");
}

}  // namespace

fs::path keep_found_test(const Problem& problem, const Test& test) {
  const fs::path folder = found_tests_folder(problem);
  const auto is_it = [&](const Case& other) { return other.input.text() == test.input; };
  if (folder.empty() || test.answer.empty() || test.input.size() + test.answer.size() > kLargestFoundTest ||
      std::ranges::any_of(problem.cases, is_it))
    return {};
  const std::string stem = digest_of(test.input).substr(0, 8);
  // An answer with no input is no test, so nothing is harmed if this is cut short.
  write_file(folder / (stem + ".ans"), test.answer);
  write_file(folder / (stem + ".in"), test.input);
  return folder / (stem + ".in");
}

void add_found_tests(Problem& problem) {
  const fs::path folder = found_tests_folder(problem);
  if (folder.empty()) return;
  for (const fs::path& file : list_folder(folder)) {
    const fs::path answer = fs::path(file).replace_extension(".ans");
    if (file.extension() != ".in" || !is_file(answer)) continue;
    const Case& last = problem.cases.back();
    Case test{"secret/found-" + file.stem().string(), last.group, DataFile(file), DataFile(answer)};
    test.settings = last.settings;
    test.hint = "umpire stress: " + file.string();
    for (Group& group : problem.groups) {
      if (group.first_case < group.end_case && group.end_case == problem.cases.size()) ++group.end_case;
    }
    problem.digest = Digest().add(problem.digest).add(test.input.text()).add(test.answer.text()).hex();
    problem.cases.push_back(std::move(test));
  }
}

}  // namespace umpire
