#include "gradebook/download/layout.hpp"

#include <set>

#include "gradebook/download/site_names.hpp"

namespace umpire {
namespace {

Strings below(const Strings& path, size_t levels) {
  return {path.begin() + static_cast<ptrdiff_t>(levels), path.end()};
}

/// A download often has everything in one folder, which could also be the only student's.
bool is_wrapped(const Listing& listing, const ProblemNames& names) {
  const std::vector<Strings>& paths = listing.paths;
  const auto is_inside = [&](const Strings& path) { return path.size() > 1 && path[0] == paths[0][0]; };
  if (paths.empty() || !std::all_of(paths.begin(), paths.end(), is_inside) || names.named_by(paths[0][0])) return false;
  std::map<std::optional<size_t>, std::set<std::string>> senders;
  bool is_a_class = listing.is_archive && paths[0][0] == listing.name;
  bool are_own_folders = true;
  bool has_several = false;
  for (const Strings& path : paths) {
    if (!is_source_code(path.back())) continue;
    const Origin inner = origin_of(below(path, 1), names, path[0]);
    // A starter file may lie beside the students' folders.
    if (inner.student.empty() && path.size() == 2 && is_a_class) continue;
    if (inner.student.empty() || (!listing.is_archive && names.named_by(path[1]))) return false;
    senders[inner.problem].insert(inner.student);
    const bool is_own_folder = path.size() > 2 && !has({"src", "lib", "include", "test", "tests", "old"}, path[1]);
    are_own_folders = are_own_folders && is_own_folder;
    has_several = has_several || senders[inner.problem].size() > 1;
    is_a_class = is_a_class || (senders[inner.problem].size() > 1 && (listing.is_archive || inner.problem));
  }
  return is_a_class || (has_several && are_own_folders);
}

std::string shape_of(const Strings& path, const Origin& origin, const ProblemNames& names) {
  if (!origin.lesson.empty()) return "BaekjoonHub";
  if (path.size() == 1) return origin.problem ? "STUDENT_PROBLEM.ext" : "STUDENT.ext";
  return names.named_by(path[0]) ? "PROBLEM/STUDENT" : "STUDENT/…";
}

Layout plain_layout(const Listing& listing, const ProblemNames& names) {
  const size_t levels = is_wrapped(listing, names) ? 1 : 0;
  Layout layout;
  std::set<std::string> shapes;
  for (const Strings& whole : listing.paths) {
    const Strings path = below(whole, levels);
    const Origin& origin = layout.origins.emplace_back(origin_of(path, names, levels == 0 ? listing.name : whole[0]));
    if (is_source_code(path.back()) && !origin.student.empty()) shapes.insert(shape_of(path, origin, names));
  }
  layout.name = shapes.empty() ? "STUDENT/…" : join({shapes.begin(), shapes.end()}, " and ");
  if (levels > 0) layout.name += ", inside " + listing.paths[0][0];
  return layout;
}

}  // namespace

Layout read_layout(const Listing& listing, const ProblemNames& names, const Strings& logins) {
  SiteReading reading = read_site_names(listing.paths, names, logins);
  if (reading.site == CourseSite::none) return plain_layout(listing, names);
  // Work that came by mail is put beside the site's own, under the student's name.
  std::set<Strings> folders;
  for (size_t i = 0; i < listing.paths.size(); ++i) {
    const std::optional<Origin>& origin = reading.origins[i];
    Strings folder;
    for (const std::string& part : listing.paths[i]) {
      folder.push_back(part);
      if (!origin || !(origin->assignment + "/").starts_with(join(folder, "/") + "/")) break;
      folders.insert(folder);
    }
  }
  Layout layout{name_of(reading.site)};
  for (const Strings& path : listing.paths) {
    if (std::optional<Origin>& origin = reading.origins[layout.origins.size()]) {
      layout.origins.push_back(std::move(*origin));
      continue;
    }
    Strings folder = {path[0]};
    while (folder.size() < path.size() && folders.contains(folder)) folder.push_back(path[folder.size()]);
    folder.pop_back();
    layout.origins.push_back(origin_of(below(path, folder.size()), names, listing.name));
    layout.origins.back().assignment = join(folder, "/");
  }
  return layout;
}

}  // namespace umpire
