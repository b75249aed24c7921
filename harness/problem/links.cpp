#include "problem/links.hpp"

#include <set>

#include "support/errors.hpp"

namespace umpire {
namespace {

bool is_hidden_below(const fs::path& path, const fs::path& top) {
  const fs::path below = path.lexically_relative(top);
  return std::any_of(below.begin(), below.end(), [](const fs::path& part) { return part.string().starts_with('.'); });
}

bool is_allowed_target(const Problem& problem, const fs::path& target) {
  if (is_within(target, problem.folder)) return true;
  if (!problem.reference_folder.empty() && is_within(target, problem.reference_folder)) return true;
  const fs::path repository = problem.unpacked ? fs::path() : enclosing_repository(problem.folder);
  // Its .git folder may hold a token, and the repository may be a home folder.
  return !repository.empty() && is_within(target, repository) && !is_hidden_below(target, repository);
}

bool is_never_read(const Problem& problem, const fs::path& link) {
  static const Pattern unread(
      R"(\A(?:[^/]+\.(?:pdf|html?|png|jpe?g|svg|md|txt|tex)|(?:attachments|solution|problem_slide|\w*visualizers?)(?:/.*)?)\z)");
  return is_within(link, problem.folder) && unread.found_in(link.lexically_relative(problem.folder).string());
}

void check_links_below(Problem& problem, const fs::path& folder, std::set<fs::path>& followed) {
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure), end;
       entry != end; entry.increment(failure)) {
    const fs::path& link = entry->path();
    const std::string name = link.filename().string();
    if (name.starts_with('.')) entry.disable_recursion_pending();
    if ((name.starts_with('.') && name != ".timelimit") || !entry->is_symlink(failure)) continue;
    const Message fault = fault_in_path(problem, link);
    if (!fault.empty() && !is_never_read(problem, link)) throw UserError(fault);
    if (!fault.empty()) {
      problem.warnings.push_back(fault.english() + " Grading does not read it");
      continue;
    }
    const fs::path target = fs::canonical(link);
    if (is_within(link, target)) throw UserError(say("{}: this link loops. Remove it.", link.string()));
    if (is_folder(target) && !is_within(target, folder) && followed.insert(target).second)
      check_links_below(problem, target, followed);
  }
}

}  // namespace

fs::path enclosing_repository(const fs::path& folder) {
  for (fs::path above = folder; above != above.parent_path(); above = above.parent_path()) {
    std::error_code ignored;
    if (fs::exists(above / ".git", ignored)) return above;
  }
  return {};
}

Message fault_in_path(const Problem& problem, const fs::path& path) {
  std::error_code failure;
  const fs::path target = fs::weakly_canonical(path, failure);
  if (failure == std::errc::too_many_symbolic_link_levels) return say("{}: this link loops. Remove it.", path.string());
  if (!failure && fs::is_symlink(path) && !fs::exists(path)) {
    return say("{}: this link dangles, since there is no {}. Mend it or remove it.", path.string(),
               fs::read_symlink(path).string());
  }
  if (!failure && is_allowed_target(problem, target)) return {};
  return say("{}: this leads out of the package and its git repository. Replace it by a copy of the file.",
             path.string());
}

fs::path readable_path(const Problem& problem, const fs::path& path) {
  if (const Message fault = fault_in_path(problem, path); !fault.empty()) throw UserError(fault);
  return path;
}

void check_links(Problem& problem, const fs::path& folder) {
  std::set<fs::path> followed;
  check_links_below(problem, folder, followed);
}

}  // namespace umpire
