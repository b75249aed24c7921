#include "sandbox/view.hpp"

#include <glob.h>

#include "support/temp_folder.hpp"

namespace umpire {
namespace {

void add_with_links(const fs::path& path, std::map<std::string, std::string>& view, int links_left) {
  fs::path walked;
  for (auto part = path.begin(); part != path.end(); ++part) {
    walked = *part == ".." ? walked.parent_path() : *part == "." || part->empty() ? walked : walked / *part;
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(walked, not_a_link);
    if (not_a_link) continue;
    view[walked.string()] = target.string();
    fs::path rest = walked.parent_path() / target;
    while (++part != path.end()) rest /= *part;
    if (links_left > 0) add_with_links(rest, view, links_left - 1);
    return;
  }
  std::error_code ignored;
  if (fs::exists(walked, ignored) && reachable_when_confined(walked.parent_path())) view[walked.string()] = "";
}

}  // namespace

const Strings& system_libraries() {
  // On older systems /lib and /usr/lib are two folders.
  static const Strings patterns = {
      "/lib/*-linux-gnu*", "/usr/lib/*-linux-gnu*", "/lib64",    "/usr/lib64",   "/lib/ld-linux*",
      "/usr/lib/locale",   "/etc/ld.so.cache",      "/dev/null", "/dev/urandom", "/dev/random"};
  return patterns;
}

std::map<std::string, std::string> resolve_view(const Strings& patterns) {
  std::map<std::string, std::string> view;
  for (const std::string& pattern : patterns) {
    glob_t found{};
    if (glob(pattern.c_str(), 0, nullptr, &found) == 0) {
      for (size_t i = 0; i < found.gl_pathc; ++i) add_with_links(found.gl_pathv[i], view, 16);
    }
    globfree(&found);
  }
  std::map<std::string, std::string> outermost;
  for (const auto& [path, target] : view) {
    fs::path above = fs::path(path).parent_path();
    while (above.has_relative_path() && !view.contains(above.string())) above = above.parent_path();
    if (!above.has_relative_path()) outermost[path] = target;
  }
  return outermost;
}

}  // namespace umpire
