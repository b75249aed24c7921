#include "language/toolchain.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "support/descriptor.hpp"
#include "support/temp_folder.hpp"

namespace umpire {
namespace {

std::string override_variable(const Recipe& recipe) {
  std::string name = "UMPIRE_" + recipe.id;
  std::transform(name.begin(), name.end(), name.begin(), [](unsigned char c) { return std::toupper(c); });
  return name;
}

/// The system's own tool comes first: what precedes it on PATH is often a shim or a compiler cache.
Strings places_to_look(const Recipe& recipe) {
  if (const char* chosen = std::getenv(override_variable(recipe).c_str())) return {chosen};
  if (recipe.tool.starts_with('/')) return {recipe.tool};
  const char* path = std::getenv("PATH");
  Strings places = split(path != nullptr ? path : "/usr/bin", ':');
  std::stable_partition(places.begin(), places.end(), [](const std::string& place) { return place == "/usr/bin"; });
  for (std::string& place : places) place += "/" + recipe.tool;
  return places;
}

Message why_unusable(const fs::path& tool) {
  const Fd file(open(tool.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || read_at(file.get(), 0, 4) != "\177ELF")
    return say("is a wrapper script, which cannot run in the sandbox");
  return reachable_when_confined(tool) ? "" : say("is in a folder closed to the user that runs submissions");
}

[[noreturn]] void report_missing(const Recipe& recipe, const Message& cause) {
  throw MissingToolchain(
      say("{} is not available: {}. Install it with `sudo apt install {}`, or set {} to `{}`'s path.", recipe.name,
          cause, recipe.package, override_variable(recipe), recipe.tool));
}

}  // namespace

Toolchain::Toolchain(const Recipe& recipe) : recipe_(&recipe) {
  if (recipe.tool.empty()) return;
  Message cause = say("`{}` was not found", recipe.tool);
  for (const std::string& place : places_to_look(recipe)) {
    if (!is_file(place) || access(place.c_str(), X_OK) != 0) continue;
    const Message fault = why_unusable(fs::canonical(place));
    if (fault.empty()) {
      tool_ = fs::canonical(place);
      break;
    }
    cause = place + " " + fault;
  }
  if (tool_.empty()) report_missing(recipe, cause);
  Strings files = expand(recipe.needs);
  files.push_back(tool_.string());
  for (const std::string& file : files) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) report_missing(recipe, say("{} is missing", file));
    stamp_ += fmt::format("{} {} {}\n", file, status.st_size, status.st_mtime);
  }
}

std::optional<std::string> toolchain_stamp(const Recipe& recipe) {
  try {
    return Toolchain(recipe).stamp();
  } catch (const MissingToolchain&) {
    return {};
  }
}

Strings Toolchain::expand(const Strings& words) const {
  Strings expanded;
  for (const std::string& word : words) {
    expanded.push_back(replace_all(replace_all(word, "{tool}", tool_.string()), "{prefix}",
                                   tool_.parent_path().parent_path().string()));
  }
  return expanded;
}

}  // namespace umpire
