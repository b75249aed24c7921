#include "language/toolchain.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "language/installation.hpp"
#include "support/descriptor.hpp"
#include "support/once.hpp"
#include "support/temp_folder.hpp"

namespace umpire {
namespace {

std::string override_variable(const Recipe& recipe) {
  std::string name = "UMPIRE_" + recipe.id;
  std::transform(name.begin(), name.end(), name.begin(), [](unsigned char c) { return std::toupper(c); });
  return name;
}

/// The system's own tool comes first: what precedes it on PATH is often a shim or a compiler cache.
Strings places_to_look(const Recipe& recipe, const std::string& tool) {
  if (const char* chosen = std::getenv(override_variable(recipe).c_str())) {
    if (!is_folder(chosen)) return {chosen};
    return {(fs::path(chosen) / "bin" / tool).string(), (fs::path(chosen) / tool).string()};
  }
  if (tool.starts_with('/')) return {tool};
  const char* path = std::getenv("PATH");
  Strings places = split(path != nullptr ? path : "/usr/bin", ':');
  std::stable_partition(places.begin(), places.end(), [](const std::string& place) { return place == "/usr/bin"; });
  places.insert(places.begin(), recipe.preferred_folders.begin(), recipe.preferred_folders.end());
  // Whoever followed our advice did so because the other tools were missing or too old.
  for (const fs::path& folder : Installer::here().conda_folders(recipe)) places.insert(places.begin(), folder / "bin");
  append(places, recipe.usual_folders);
  for (std::string& place : places) place += "/" + tool;
  return places;
}

/// Outside the sandbox, since it is the user's own program and reads the user's settings.
const std::string& answer_of_proxy(const Strings& command) {
  static OncePerKey<std::string> answers;
  std::string line;
  for (const std::string& word : command) line += shell_quoted(word) + " ";
  return answers.get(line, [&] {
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen((line + "2>/dev/null </dev/null").c_str(), "re"),
                                                     pclose);  // NOLINT(cert-env33-c)
    std::array<char, PATH_MAX> answer{};
    return std::string(pipe && fgets(answer.data(), answer.size(), pipe.get()) != nullptr ? trim(answer.data()) : "");
  });
}

fs::path real_tool(const Recipe& recipe, const fs::path& place) {
  if (!recipe.proxy.empty()) {
    Strings command = recipe.proxy;
    command[0] = (place.parent_path() / command[0]).string();
    std::error_code ignored;
    if (fs::equivalent(command[0], place, ignored) && is_file(answer_of_proxy(command)))
      return fs::canonical(answer_of_proxy(command));
  }
  const fs::path tool = fs::canonical(place);
  const fs::path behind = replace_all(recipe.tool_behind, "{prefix}", tool.parent_path().parent_path().string());
  return is_file(behind) ? fs::canonical(behind) : tool;
}

Message why_unusable(const Recipe& recipe, const fs::path& tool) {
  const Fd file(open(tool.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || (!recipe.tool_is_script && read_at(file.get(), 0, 4) != "\177ELF"))
    return say("is a wrapper script, which cannot run in the sandbox");
  return reachable_when_confined(tool) ? "" : say("is in a folder closed to the user that runs submissions");
}

[[noreturn]] void report_missing(const Recipe& recipe, const Message& cause) {
  throw MissingToolchain(
      say("{} is not available: {}.", recipe.name, cause) + " " + Installer::here().advice(recipe) + " " +
          say("If you have it elsewhere, set {} to `{}`'s path.", override_variable(recipe), recipe.tool),
      recipe);
}

fs::path find_tool(const Recipe& recipe) {
  Message cause = say("`{}` was not found", recipe.tool);
  if (const char* chosen = std::getenv(override_variable(recipe).c_str())) {
    cause = say("`{}` is not at {}, and umpire looks nowhere else until you unset {}", recipe.tool, chosen,
                override_variable(recipe));
  }
  Strings places = places_to_look(recipe, recipe.tool);
  if (!recipe.other_tool.empty()) append(places, places_to_look(recipe, recipe.other_tool));
  for (const std::string& place : places) {
    if (!is_file(place) || access(place.c_str(), X_OK) != 0) continue;
    fs::path tool = real_tool(recipe, place);
    const Message fault = why_unusable(recipe, tool);
    if (fault.empty()) return tool;
    cause = place + " " + fault;
  }
  report_missing(recipe, cause);
}

}  // namespace

Toolchain::Toolchain(const Recipe& recipe) : recipe_(&recipe) {
  if (recipe.tool.empty()) return;
  tool_ = find_tool(recipe);
  try {
    if (!recipe.builds_on.empty()) base_ = std::make_shared<const Toolchain>(recipe_named(recipe.builds_on));
  } catch (const MissingToolchain& error) {
    throw MissingToolchain(error.message(), recipe);
  }
  if (base_) stamp_ = base_->stamp();
  Strings files = expand(recipe.needs);
  files.push_back(tool_.string());
  for (const std::string& file : files) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) report_missing(recipe, say("{} is missing", file));
    stamp_ += fmt::format("{} {} {}\n", file, status.st_size, status.st_mtime);
  }
}

Strings Toolchain::expand(const Strings& words) const {
  Strings expanded;
  for (std::string word : words) {
    word = replace_all(replace_all(word, "{tool}", tool_.string()), "{prefix}",
                       tool_.parent_path().parent_path().string());
    expanded.push_back(base_ ? base_->expand({replace_all(word, "{base_", "{")})[0] : word);
  }
  return expanded;
}

/// Conda's programs use the libraries of their environment, and not the system's.
Strings Toolchain::conda_parts(const Strings& parts) const {
  fs::path folder = tool_.parent_path();
  while (folder.has_relative_path() && !is_folder(folder / "conda-meta")) folder = folder.parent_path();
  Strings paths;
  for (const std::string& part : folder.has_relative_path() ? parts : Strings{})
    paths.push_back((folder / part).string());
  return paths;
}

Strings Toolchain::readable_to_compile() const {
  Strings readable = expand(recipe_->compile.readable);
  if (!readable.empty()) append(readable, conda_parts({"lib", "bin", "libexec", "include", "*-conda-linux-gnu"}));
  if (base_) append(readable, base_->readable_to_compile());
  return readable;
}

Strings Toolchain::readable_to_run(Probe probe) const {
  Strings readable = expand(recipe_->run.readable);
  // A language that needs no files is linked statically, but its probes are not.
  if (!readable.empty() || probe != Probe::none) append(readable, conda_parts({"lib"}));
  append(readable, recipe_->probe(probe).readable);
  if (base_) append(readable, base_->readable_to_run());
  return readable;
}

void Toolchain::refuse_if_old(const std::string& version_line) const {
  const std::vector<double> found = version_in(version_line);
  if (found.empty() || found >= version_in(recipe_->oldest)) return;
  const Message too_old =
      say("{} is not available: {} is `{}`, and umpire needs {} or later. Install a newer one, and set {} to its path.",
          recipe_->name, tool_.string(), version_line, recipe_->oldest, override_variable(*recipe_));
  const std::string command = Installer::here().conda_command(*recipe_);
  throw MissingToolchain(command.empty() ? too_old : too_old + " " + say("This installs one: `{}`", command), *recipe_);
}

std::optional<std::string> toolchain_stamp(const Recipe& recipe) {
  try {
    return Toolchain(recipe).stamp();
  } catch (const MissingToolchain&) {
    return {};
  }
}

std::vector<double> version_in(const std::string& text) {
  static const Pattern dotted(R"(\d+(?:\.\d+)+)");
  static const Pattern whole(R"(\d+)");
  const auto found = (dotted.found_in(text) ? dotted : whole).find(text);
  std::vector<double> parts;
  for (const std::string& part : found.empty() ? Strings{} : split(found[0], '.'))
    parts.push_back(parse_number(part).value_or(0));
  return parts;
}

}  // namespace umpire
