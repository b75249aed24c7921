// A folder for each problem, with a README beside the solutions, as BaekjoonHub and LeetHub keep them.

#include <algorithm>
#include <map>

#include "importer/page.hpp"
#include "language/recipe.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

Page page_at(const fs::path& file, bool is_readme) {
  const std::string name = decode_name(file.string());
  Page page{name};
  try {
    page = read_pages(read_text(file, kLargestPage), name).at(0);
  } catch (const UserError& error) {
    page.fault = error.message();
  }
  if (is_readme) page.solutions = solutions_beside(file);
  const auto is_query = [](const fs::path& solution) { return solution.extension() == ".sql"; };
  if (std::any_of(page.solutions.begin(), page.solutions.end(), is_query)) page.skipped = say("it is an SQL problem");
  if (page.fault.empty() && !page.is_a_problem()) {
    page.statement.clear();
    if (page.is_pasted) page.title.clear();
    if (page.skipped.empty()) page.skipped = say("its README has no statement");
  }
  if (page.title.empty())
    page.title = decode_name((is_readme ? fs::canonical(file).parent_path().filename() : file.stem()).string());
  return page;
}

}  // namespace

/// A link is left alone: it could lead to any file of the importer's.
std::vector<fs::path> solutions_beside(const fs::path& readme) {
  std::vector<fs::path> files = list_folder(fs::absolute(readme).parent_path());
  std::erase_if(files, [](const fs::path& file) {
    return fs::is_symlink(file) || !is_file(file) || !(is_source_code(file) || file.extension() == ".python3");
  });
  return files;
}

std::vector<Page> read_repository(const fs::path& folder, const std::function<void(size_t, size_t)>& notify) {
  const auto is_readme = [](const fs::path& file) { return ascii_lower(file.filename().string()) == "readme.md"; };
  const auto is_package = [](const fs::path& below) { return is_file(below / "problem.yaml"); };
  std::vector<fs::path> files = list_files(folder, false, is_package);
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
    first.solutions.insert(first.solutions.end(), page.solutions.begin(), page.solutions.end());
  }
  return pages;
}

}  // namespace umpire
