#pragma once

#include "importer/baekjoon.hpp"
#include "importer/page.hpp"
#include "problem/materials.hpp"

namespace umpire {

/// A submission that the user once made to a site.
struct PastAttempt {
  std::string id;
  /// Empty if the backup lacks it.
  fs::path source;
  SiteLanguage language;
  /// In the site's words, but for the verdict.
  std::string language_name;
  std::string result;
  std::string verdict;
  std::string sent_at;
  std::string problem_title;
};

/// All that the library's sources hold of one problem.
struct JoinedProblem {
  /// As in LibraryEntry, or the name of a folder that is in no library.
  std::string name;
  /// Its site's name; else empty.
  std::string site;
  std::optional<Materials> materials;
  std::optional<Page> page;
  /// The page would say so if its site took more than one answer.
  bool page_shows_judging = false;
  /// A finished package of the user's own, which then stands for the whole.
  fs::path package;
  /// Oldest first.
  std::vector<PastAttempt> attempts;
  /// Every file that the page was read from, for a digest.
  std::vector<fs::path> page_files;
  /// What could not be read.
  Messages warnings;
  /// Of the whole page, if its statement has pictures. A backup keeps those in no other form.
  fs::path page_picture;

  /// A backup may file a contest's submission under a number that is another problem's.
  bool is_for_it(const PastAttempt& attempt) const;
  /// The materials' models, and then the user's own accepted solutions, the newest first.
  std::vector<SolutionFile> accepted() const;
  /// Leaves out every solution that is this one but for its spacing.
  void forget_solution(const fs::path& file);
  /// Changes whenever the package that it gives would.
  std::string digest() const;
};

bool have_same_text(const fs::path& one, const fs::path& other);

}  // namespace umpire
