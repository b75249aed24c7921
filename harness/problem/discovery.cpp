#include "problem/discovery.hpp"

#include <set>

#include "problem/formats/bare/plain_tests.hpp"
#include "problem/formats/formats.hpp"
#include "support/archive.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr int kDeepestPackageSearch = 10;
/// Not if it has been unpacked beside itself. A zip lists its files at its end.
bool is_packed_problem(const fs::path& file) {
  return is_archive(file) && !is_package(fs::path(file).replace_extension()) &&
         file_mentions(file, {"problem.yaml", "problem.xml", "domjudge-problem.ini"}, true);
}

void discover(const fs::path& folder, int depth, Discovery& found, std::vector<fs::path>& linked) {
  if (is_package(folder)) {
    found.packages.push_back(folder);
    // Such as a harder version of it.
    for (const fs::path& entry : list_folder(folder)) {
      if (!fs::is_symlink(entry) && is_folder(entry) && is_package(entry)) found.packages.push_back(entry);
    }
    return;
  }
  const std::string cause = why_not_a_package(folder);
  if (!cause.empty()) found.lookalikes.push_back({folder, cause});
  const bool is_in_bare = !found.bare_folders.empty() && is_within(folder, found.bare_folders.back());
  if (!is_in_bare && has_tests_at_top(folder)) found.bare_folders.push_back(folder);
  if (depth == kDeepestPackageSearch) return;
  for (const fs::path& entry : list_folder(folder)) {
    std::error_code ignored;
    if (is_folder(entry) && fs::is_symlink(entry, ignored)) {
      if (is_package(entry)) linked.push_back(entry);
    } else if (is_folder(entry)) {
      discover(entry, depth + 1, found, linked);
    } else if (is_packed_problem(entry)) {
      found.lookalikes.push_back({entry, "it is a packed problem. Unpack it, or give its path"});
    }
  }
}

}  // namespace

bool is_package(const fs::path& folder) { return &format_of(folder) != &kBareFormat; }

bool is_unmade_package(const fs::path& folder) { return &format_of(folder) == &kTestcaseAcFormat; }

bool is_folder_of_tests(const fs::path& folder) { return !is_package(folder) && kBareFormat.holds(folder); }

std::string why_not_a_package(const fs::path& folder) {
  const bool has_parts = is_folder(folder / "data/secret") || is_folder(folder / "data/sample") ||
                         is_folder(folder / "submissions/accepted") || is_folder(folder / "problem_statement");
  static const Pattern near_name(R"((?i)\Aproblem\.ya?ml(?:\.txt)?\z)");
  for (const fs::path& file : list_folder(folder)) {
    if (!near_name.found_in(file.filename().string())) continue;
    if (file.filename() == "problem.yaml") return "its problem.yaml is not a file that can be read. Mend it";
    return "it has " + file.filename().string() + ", which must be called problem.yaml. Rename it";
  }
  return has_parts && !has_tests_at_top(folder)
             ? "it has a package's folders, but no problem.yaml. Add one; an empty one compares outputs token by token"
             : "";
}

Discovery discover_packages(const fs::path& folder) {
  Discovery found;
  std::vector<fs::path> linked;
  discover(folder, 0, found, linked);
  std::set<fs::path> known;
  for (const fs::path& package : linked.empty() ? linked : found.packages) known.insert(fs::canonical(package));
  for (const fs::path& link : linked) {
    if (!known.contains(fs::canonical(link)))
      found.lookalikes.push_back({link, "it is a link to a package elsewhere. Give its path"});
  }
  return found;
}

}  // namespace umpire
