#include "verify/targets.hpp"

#include "problem/load.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

void add_found(const Discovery& found, Targets& targets) {
  for (const fs::path& package : found.packages) targets.problems.push_back({package.string()});
  targets.lookalikes.insert(targets.lookalikes.end(), found.lookalikes.begin(), found.lookalikes.end());
  targets.bare_folders.insert(targets.bare_folders.end(), found.bare_folders.begin(), found.bare_folders.end());
}

fs::path first_source_below(const fs::path& folder) {
  std::error_code ignored;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, ignored), end;
       entry != end; entry.increment(ignored)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (is_source_code(entry->path())) {
      return entry->path();
    }
  }
  return {};
}

/// Reports and baselines know a problem only by its id.
void tell_namesakes_apart(std::vector<Target>& problems) {
  const auto folder_name = [](const Target& target) { return fs::weakly_canonical(target.problem).filename(); };
  std::map<fs::path, size_t> counts;
  for (const Target& target : problems) ++counts[folder_name(target)];
  for (Target& target : problems) {
    if (counts[folder_name(target)] > 1) target.id = decode_name(fs::proximate(target.problem).string());
  }
}

}  // namespace

Targets find_targets(const Strings& names, bool is_strict) {
  Targets targets;
  for (const std::string& name : names) {
    const bool may_hold_packages = is_folder(name) && !is_package(name) && !is_folder_of_tests(name);
    const Discovery found = may_hold_packages ? discover_packages(name) : Discovery{};
    found.packages.empty() ? targets.problems.push_back({name}) : add_found(found, targets);
  }
  if (names.empty()) add_found(discover_packages("."), targets);
  if (targets.problems.empty() && !targets.lookalikes.empty())
    throw UserError(targets.lookalikes[0].path.string() + ": " + targets.lookalikes[0].cause + ".");
  if (targets.problems.empty() && !targets.bare_folders.empty()) {
    throw UserError(targets.bare_folders[0].string() +
                    ": it has tests, but no problem.yaml, and there is no package here. Add one, or give the path.");
  }
  targets.are_defaults = targets.problems.empty();
  targets.are_all = !targets.are_defaults && (names.empty() || names == Strings{"."});
  if (const fs::path source = targets.are_defaults && is_strict ? first_source_below(".") : ""; !source.empty()) {
    Strings built_in;
    for (const fs::path& folder : default_problems()) built_in.push_back(folder.filename().string());
    throw UserError("there are sources such as " + source.string() + " under this folder, but no package. Give the " +
                    "problems' paths, or `" + join(built_in, " ") + "` for the built-in ones.");
  }
  for (const fs::path& folder : targets.are_defaults ? default_problems() : std::vector<fs::path>{})
    targets.problems.push_back({folder.string()});
  tell_namesakes_apart(targets.problems);
  return targets;
}

}  // namespace umpire
