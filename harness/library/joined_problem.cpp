#include "library/joined_problem.hpp"

#include <ranges>

#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {

bool have_same_text(const fs::path& one, const fs::path& other) {
  return is_file(one) && is_file(other) && words_of(read_file(one)) == words_of(read_file(other));
}

bool JoinedProblem::is_for_it(const PastAttempt& attempt) const {
  Strings titles = {page ? fold_name(page->title) : "", materials ? fold_name(materials->title) : ""};
  std::erase(titles, "");
  const std::string own = fold_name(attempt.problem_title);
  return own.empty() || titles.empty() || has(titles, own);
}

std::vector<SolutionFile> JoinedProblem::accepted() const {
  std::vector<SolutionFile> solutions = materials ? materials->models : std::vector<SolutionFile>{};
  // A compiled model answers a hundred inputs in the time that an interpreter takes to start.
  std::stable_partition(solutions.begin(), solutions.end(),
                        [](const SolutionFile& file) { return file.path.extension() == ".cpp"; });
  for (size_t i = attempts.size(); i-- > 0;) {
    const PastAttempt& attempt = attempts[i];
    const auto is_it = [&](const SolutionFile& other) { return have_same_text(other.path, attempt.source); };
    if (attempt.verdict == "AC" && !attempt.source.empty() && !attempt.language.id.empty() && is_for_it(attempt) &&
        std::ranges::none_of(solutions, is_it))
      solutions.push_back({attempt.source, attempt.language.id});
  }
  return solutions;
}

void JoinedProblem::forget_solution(const fs::path& file) {
  std::erase_if(attempts, [&](const PastAttempt& attempt) { return have_same_text(attempt.source, file); });
  if (materials)
    std::erase_if(materials->models, [&](const SolutionFile& model) { return have_same_text(model.path, file); });
}

std::string JoinedProblem::digest() const {
  Digest digest;
  digest.add(name).add(site);
  const auto add = [&](const fs::path& file) { digest.add(file.filename().string()).add(read_file(file)); };
  for (const fs::path& file : materials ? materials->files : std::vector<fs::path>{}) add(file);
  for (const fs::path& file : page_files) add(file);
  for (const auto& [file, language] : accepted()) {
    add(file);
    digest.add(language);
  }
  return digest.hex();
}

}  // namespace umpire
