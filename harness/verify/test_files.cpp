#include "verify/test_files.hpp"

#include "support/scope_exit.hpp"

namespace umpire {

size_t replace_tests(const fs::path& package, const std::vector<TestFiles>& tests,
                     const std::vector<fs::path>& outdated, GeneratedFiles& record) {
  // On the package's own disk, so that all that can fail for want of room does so before anything is changed.
  const fs::path staging = package / ".umpire-new";
  fs::remove_all(staging);
  const ScopeExit tidy([&] {
    std::error_code ignored;
    fs::remove_all(staging, ignored);
  });
  std::vector<fs::path> to_remove = outdated;
  std::vector<std::pair<fs::path, fs::path>> moves;
  const auto stage = [&](const fs::path& draft, const fs::path& file, bool is_confirmed, bool must_move) {
    if (draft.empty()) return false;
    const std::string content = read_file(draft);
    record.add(file, content, is_confirmed);
    if (!must_move && is_file(file) && clean_test_data(read_file(file)) == clean_test_data(content)) return false;
    write_file(moves.emplace_back(staging / std::to_string(moves.size()), file).first, content);
    fs::create_directories(file.parent_path());
    return true;
  };
  for (const TestFiles& test : tests) {
    const bool has_new_input = stage(test.input_draft, test.input, false, false);
    if (stage(test.answer_draft, test.answer, test.is_confirmed, has_new_input) && has_new_input)
      to_remove.push_back(test.answer);
  }
  record.save();
  size_t changed = moves.size();
  for (size_t i = 0; i < to_remove.size(); ++i) changed += fs::remove(to_remove[i]) && i < outdated.size() ? 1 : 0;
  for (const auto& [staged, file] : moves) fs::rename(staged, file);
  record.forget_the_rest();
  record.save();
  return changed;
}

}  // namespace umpire
