#pragma once

// One problem as its site gave it.

#include "importer/examples.hpp"
#include "importer/site.hpp"
#include "problem/problem.hpp"
#include "support/files.hpp"

namespace umpire {

constexpr size_t kLargestPage = 8 * kMiB;

/// A problem's statement and all that came with it.
struct Page {
  /// The file that it came from, for messages.
  std::string origin;
  std::string title;
  std::string url;
  /// The site's own.
  std::string number;
  int level = 0;
  std::string topic;
  /// 0 where it states none.
  double time_seconds = 0;
  double memory_mib = 0;
  /// Set where they are not just its site's usual ones.
  std::optional<LimitsByLanguage> language_limits;
  /// What the site calls its level, and its topics.
  std::string level_name;
  Strings tags;
  Document statement;
  /// Where they came apart from the statement.
  std::vector<Example> examples;
  /// Code that the page shows, which may declare the function.
  std::string starter;
  std::vector<fs::path> solutions;
  /// Then 10^4 has become 104.
  bool is_pasted = false;
  /// The site accepts more than one answer.
  bool has_checker = false;
  /// The site gave a score for efficiency (효율성), under a limit that it does not state.
  bool has_efficiency_test = false;
  NamedFiles named_files;
  /// Its solutions are SQL queries.
  bool is_query = false;
  /// Why it cannot be a package: it is no fault of the file's.
  Message skipped;
  /// Why its file cannot be read.
  Message fault;

  /// Whether it has examples, or a heading that statements have.
  bool is_a_problem() const;
  const Site& site() const { return site_at(url); }
};

/// A saved page, a pasted one, a BaekjoonHub README or Competitive Companion's JSON, which alone may hold several.
/// Throws UserError.
std::vector<Page> read_pages(const std::string& text, const std::string& file_name);

/// Throws UserError.
std::vector<Page> read_companion_json(const std::string& text, const std::string& file_name);

/// From the two cells of Baekjoon's table, such as "2 초 (추가 시간 없음)" and "256 MB".
void take_limit_cells(Page& page, const std::string& time, const std::string& memory);

/// Adds the solutions in a README's folder, and the examples that BaekjoonHub saves there.
void read_files_beside(const fs::path& readme, Page& page);

/// A README with the files beside it, or a saved page. What is wrong with it is in the page's `fault`.
Page page_at(const fs::path& file, bool is_readme);

/// The problems at or below a folder, each with the solutions beside it. One that is there twice comes once.
std::vector<Page> read_repository(const fs::path& folder, const std::function<void(size_t done, size_t total)>& notify);

}  // namespace umpire
