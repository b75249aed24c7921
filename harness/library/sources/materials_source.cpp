// testcase-ac's repository, or any part of it: testcase/SITE/NUMBER, where a number may take several folders.

#include <fcntl.h>

#include "library/source_kind.hpp"
#include "problem/discovery.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire {
namespace {

constexpr int kDeepestMaterials = 8;

/// Paths are plain strings here, since std::filesystem would take most of the time.
void scan_materials_below(const std::string& root, const std::string& below, int depth,
                          std::vector<LibraryEntry>& found) {
  const Fd folder(open((root + "/" + below).c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!folder || depth > kDeepestMaterials) return;
  for (const std::string& name : names_in(folder.get())) {
    if (name.starts_with('.')) continue;
    const std::string inner = below.empty() ? name : below + "/" + name;
    std::string stamp = stamp_of(root + "/" + inner + "/" + kMaterialsSettings);
    if (!stamp.empty() || (is_folder(root + "/" + inner) && is_unmade_package(root + "/" + inner))) {
      found.push_back({.folder = inner, .stamp = std::move(stamp)});
    } else {
      scan_materials_below(root, inner, depth + 1, found);
    }
  }
}

std::vector<LibraryEntry> scan_materials(const fs::path& root) {
  if (is_unmade_package(root)) return {{.folder = ".", .stamp = stamp_of(root / kMaterialsSettings)}};
  std::vector<LibraryEntry> found;
  scan_materials_below(root.string(), is_folder(root / "testcase") ? "testcase" : "", 0, found);
  return found;
}

/// Empty for a folder that is not below a `testcase`.
std::string name_by_place(const std::string& folder) {
  constexpr std::string_view kTop = "/testcase/";
  const size_t top = folder.rfind(kTop);
  const size_t slash = top == std::string::npos ? top : folder.find('/', top + kTop.size());
  if (slash == std::string::npos) return "";
  return library_name(folder.substr(top + kTop.size(), slash - top - kTop.size()), folder.substr(slash + 1));
}

void describe_materials(const fs::path& root, LibraryEntry& entry) {
  const std::string folder = entry.folder == "." ? root.string() : root.string() + "/" + entry.folder;
  entry.name = name_by_place(folder);
  if (entry.name.empty() && is_unmade_package(folder)) {
    const std::string site = site_at(read_materials(folder).url).name;
    const fs::path path = folder;
    entry.name = library_name(site.empty() ? path.parent_path().filename().string() : site, path.filename().string());
  }
  entry.title = title_of_materials(folder);
}

void contribute_materials(const fs::path& root, const LibraryEntry& entry, JoinedProblem& problem) {
  if (!problem.materials || problem.materials->models.empty())
    problem.materials = read_materials(fs::canonical(root / entry.folder));
}

}  // namespace

JoinedProblem joined_from_materials(const fs::path& folder) {
  JoinedProblem problem{.name = folder.filename().string(), .materials = read_materials(folder)};
  const std::string placed = name_by_place(folder.string());
  problem.site = placed.empty() ? site_at(problem.materials->url).name : placed.substr(0, placed.find(':'));
  return problem;
}

bool is_materials_repository(const fs::path& root) {
  return is_folder(root / "testcase") || contains(root.string() + "/", "/testcase/");
}

const SourceKind kMaterialsSource = {"testcase-ac", scan_materials, describe_materials, contribute_materials};

}  // namespace umpire
