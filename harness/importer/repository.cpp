// A folder for each problem, with a README beside the solutions, as BaekjoonHub and LeetHub keep them.

#include <algorithm>
#include <map>
#include <set>

#include "importer/page.hpp"
#include "language/recipe.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {
Page page_at(const fs::path& file, bool is_readme) {
  const std::string name = decode_name(file.string());
  Page page{name};
  try {
    if (is_file(file)) page = read_pages(read_text(file, kLargestPage), name).at(0);
    if (is_readme) read_files_beside(file, page);
  } catch (const UserError& error) {
    page.fault = error.message();
  }
  if (!is_file(file)) page.skipped = say("it has no README with a statement");

  if (page.fault.empty() && !page.is_a_problem()) {
    page.statement.clear();
    if (page.is_pasted) page.title.clear();
    if (page.skipped.empty()) page.skipped = say("its README has no statement");
  }
  if (page.title.empty())
    page.title = decode_name((is_readme ? fs::weakly_canonical(file).parent_path().filename() : file.stem()).string());
  return page;
}

/// A link is left alone: it could lead to any file of the importer's.
void read_files_beside(const fs::path& readme, Page& page) {
  static const Pattern example_input(R"(\Ainput(\d{0,3})\.txt\z)");
  const auto is_plain = [](const fs::path& file) { return !fs::is_symlink(file) && is_file(file); };
  std::map<double, Example> examples;
  for (const fs::path& file : list_folder(fs::absolute(readme).parent_path())) {
    if (!is_plain(file)) continue;
    if (is_source_code(file) || file.extension() == ".python3") page.solutions.push_back(file);
    const std::string name = file.filename().string();
    const auto found = example_input.find(name);
    const fs::path output = file.parent_path() / replace_all(name, "input", "output");
    if (!found.empty() && is_plain(output))
      examples[parse_number(found[1]).value_or(0)] = {with_final_newline(read_text(file)),
                                                      with_final_newline(read_text(output))};
  }
  if (!page.examples.empty()) return;
  for (auto& [number, example] : examples) page.examples.push_back(std::move(example));
}

std::vector<Page> read_repository(const fs::path& folder, const std::function<void(size_t, size_t)>& notify) {
  const auto is_readme = [](const fs::path& file) { return ascii_lower(file.filename().string()) == "readme.md"; };
  const auto is_package = [](const fs::path& below) { return is_file(below / "problem.yaml"); };
  std::vector<fs::path> files = list_files(folder, false, is_package);
  // A solution whose folder is numbered as a problem's is, and has no README, must not be passed over in silence.
  static const Pattern numbered(R"(\A\d+[-.])");
  std::set<fs::path> undescribed;
  for (const fs::path& file : files) {
    if (is_source_code(file) && numbered.found_in(file.parent_path().filename().string()))
      undescribed.insert(file.parent_path());
  }
  for (const fs::path& file : files) {
    if (is_readme(file)) undescribed.erase(file.parent_path());
  }
  for (const fs::path& below : undescribed) files.push_back(below / "README.md");
  std::erase_if(files, [&](const fs::path& file) {
    const bool is_saved_page =
        has({".html", ".htm", ".json"}, file.extension().string()) && fs::equivalent(file.parent_path(), folder);
    return fs::is_symlink(file) || !(is_readme(file) || is_saved_page);
  });
  std::vector<Page> pages;
  std::map<std::string, size_t> by_identity;
  for (size_t i = 0; i < files.size(); ++i) {
    notify(i, files.size());
    Page page = page_at(files[i], is_readme(files[i]));
    // The repository's own README, or some other file that is about no problem.
    const bool is_on_top = fs::equivalent(files[i].parent_path(), folder);
    const bool has_nothing = page.statement.empty() && page.examples.empty() && page.number.empty();
    if (has_nothing && (is_on_top || (page.solutions.empty() && page.fault.empty()))) continue;
    const std::string identity = page.number.empty() ? page.origin : page.number + " " + page.title;
    const auto [entry, is_new] = by_identity.emplace(identity, pages.size());
    if (is_new) {
      pages.push_back(std::move(page));
      continue;
    }
    Page& first = pages[entry->second];
    if (first.statement.empty()) std::swap(first, page);
    first.has_efficiency_test |= page.has_efficiency_test;
    first.solutions.insert(first.solutions.end(), page.solutions.begin(), page.solutions.end());
  }
  return pages;
}

}  // namespace umpire
