// A folder for each problem: a README beside accepted solutions, as BaekjoonHub and LeetHub keep them, or a package.

#include "library/source_kind.hpp"
#include "problem/load.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int kDeepestSolutions = 8;

/// Empty if there is none.
fs::path readme_among(const std::vector<fs::path>& files) {
  const auto found =
      std::ranges::find(files, "readme.md", [](const fs::path& file) { return ascii_lower(file.filename().string()); });
  return found == files.end() || fs::is_symlink(*found) ? "" : *found;
}

void scan_solutions_below(const fs::path& root, const fs::path& folder, int depth, std::vector<LibraryEntry>& found) {
  if (is_unmade_package(folder)) return;
  const std::vector<fs::path> inside = list_folder(folder);
  const bool is_one = is_package(folder);
  if (is_one || !readme_among(inside).empty()) {
    LibraryEntry& entry = found.emplace_back(LibraryEntry{.folder = folder.lexically_relative(root).string()});
    for (const fs::path& file : inside) entry.stamp += stamp_of(file.string());
  }
  for (const fs::path& below : is_one || depth == kDeepestSolutions ? std::vector<fs::path>{} : inside) {
    if (is_folder(below) && !fs::is_symlink(below)) scan_solutions_below(root, below, depth + 1, found);
  }
}

std::vector<LibraryEntry> scan_solutions(const fs::path& root) {
  std::vector<LibraryEntry> found;
  scan_solutions_below(root, root, 0, found);
  return found;
}

void describe_package(const fs::path& folder, LibraryEntry& entry) {
  entry.name = decode_name(folder.filename().string());
  const Problem outline = load_outline(folder);
  entry.title = outline.title();
  entry.level = outline.level;
  entry.level_name = outline.level > 0 ? std::to_string(outline.level) : "";
  if (!outline.topic.empty()) entry.tags = {outline.topic};
  entry.aliases = outline.aliases;
  entry.aliases.push_back(entry.name);
  const auto number =
      std::ranges::find_if(outline.aliases, [](const std::string& alias) { return parse_number(alias).has_value(); });
  if (const std::string& site = site_at(outline.url).name; !site.empty() && number != outline.aliases.end())
    entry.name = library_name(site, *number);
}

int level_of(const Page& page) {
  const Strings difficulties = {"", "Easy", "Medium", "Hard"};
  const auto found = std::ranges::find(difficulties, page.level_name);
  return std::max({page.level, baekjoon_level(page.level_name),
                   found == difficulties.end() ? 0 : static_cast<int>(found - difficulties.begin())});
}

void describe_solutions(const fs::path& root, LibraryEntry& entry) {
  const fs::path folder = fs::canonical(root / entry.folder);
  if (is_package(folder)) return describe_package(folder, entry);
  const Page page = page_at(readme_among(list_folder(folder)), true);
  if (!page.fault.empty()) throw UserError(page.fault);
  // A repository's own README may link to a problem.
  if (page.site().name.empty() || page.number.empty() || (entry.folder == "." && page.statement.empty())) return;
  entry.name = library_name(page.site().name, page.number);
  entry.title = page.title;
  entry.level = level_of(page);
  entry.level_name = page.level_name;
  entry.tags = page.tags;
  entry.status = page.solutions.empty() ? Status::unsolved : Status::solved;
}

void contribute_package(const fs::path& folder, JoinedProblem& problem) {
  Problem package = load_problem(folder.string(), Tests::may_be_incomplete);
  const bool has_hidden_tests = !package.cases.empty() && !package.has_only_samples();
  if (problem.package.empty() && (has_hidden_tests || !problem.materials)) problem.package = folder;
  prepare_for_grading(package, {});
  for (const Reference& reference : package.references) {
    const Recipe* language = language_of(reference.path);
    if (reference.is_accepted() && language != nullptr && is_file(reference.path))
      problem.attempts.push_back({.source = reference.path, .language = {language->id}, .verdict = "AC"});
  }
}

void contribute_solutions(const fs::path& root, const LibraryEntry& entry, JoinedProblem& problem) {
  const fs::path folder = fs::canonical(root / entry.folder);
  if (is_package(folder)) return contribute_package(folder, problem);
  std::vector<fs::path> files = list_folder(folder);
  Page page = page_at(readme_among(files), true);
  if (!page.fault.empty()) throw UserError(page.fault);
  for (const fs::path& file : page.solutions) {
    if (const Recipe* language = language_of(file))
      problem.attempts.push_back(
          {.source = file, .language = {language->id}, .language_name = language->name, .verdict = "AC"});
  }
  std::erase_if(files, [](const fs::path& file) {
    return !is_file(file) || fs::is_symlink(file) || fs::file_size(file) > kLargestPage;
  });
  problem.page_files.insert(problem.page_files.end(), files.begin(), files.end());
  if (problem.page)
    page.solutions.insert(page.solutions.end(), problem.page->solutions.begin(), problem.page->solutions.end());
  if (!problem.page || (problem.page->statement.empty() && !problem.page_shows_judging)) {
    problem.page = std::move(page);
  } else {
    problem.page->solutions = std::move(page.solutions);
  }
}

}  // namespace

const SourceKind kSolutionsSource = {"solutions", scan_solutions, describe_solutions, contribute_solutions};

}  // namespace umpire
