#pragma once

#include <set>

#include "gradebook/match/class_files.hpp"

namespace umpire {

using WorkFiles = std::vector<const WorkFile*>;

/// Finds, among one student's files, those that a solution needs.
class HelperFinder {
 public:
  using Question = std::function<bool(const WorkFiles&)>;

  explicit HelperFinder(WorkFiles files) : files_(std::move(files)) {}

  bool imports(const WorkFile& user, const WorkFile& used);
  /// `main` first. The compiler decides: of ever larger sets, the first that `builds`. So a broken or unrelated file
  /// beside a solution does it no harm. A file that `stands_alone` is taken only if the solution names it.
  WorkFiles needed_by(const WorkFile& main, const Question& builds, const Question& stands_alone);

 private:
  struct Words {
    std::string text;
    std::set<std::string> all;
    /// Those in lines that import or include something.
    std::set<std::string> imported;
  };
  using Link = std::function<bool(const WorkFile& user, const WorkFile& used)>;

  const Words& words_in(const WorkFile& file);
  WorkFiles versions_for(const WorkFile& main) const;
  static WorkFiles linked(WorkFiles chosen, const WorkFiles& pool, const Link& link);

  WorkFiles files_;
  std::map<const WorkFile*, Words> words_;
};

/// Links the files into `folder`, under the names that they had at home. Returns the first one's name there.
std::string lay_out(const WorkFiles& files, const fs::path& folder);

}  // namespace umpire
