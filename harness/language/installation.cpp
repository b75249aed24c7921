#include "language/installation.hpp"

#include <unistd.h>

#include "support/resources.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

/// The distribution's own id, and then those that it derives from.
Strings ids_in(std::string_view os_release) {
  Strings ids;
  for (const char* key : {"ID", "ID_LIKE"}) {
    const auto found = Pattern(fmt::format(R"(^{}=["']?([\w .-]*))", key)).find(os_release);
    if (!found.empty()) append(ids, words_of(found[1]));
  }
  return ids;
}

}  // namespace

Installer::Installer(std::string_view os_release, bool is_root, const fs::path& user_data)
    : is_root_(is_root), user_data_(user_data) {
  const Yaml managers = Yaml::load(resource("recipes") / "package_managers.yaml");
  for (const std::string& id : ids_in(os_release)) {
    for (const Yaml& manager : managers.entries()) {
      if (!has(manager["distributions"].texts(), id)) continue;
      manager_ = manager.key();
      command_ = (is_root ? "" : "sudo ") + manager["command"].text();
      return;
    }
  }
}

const Installer& Installer::here() {
  static const Installer installer(is_file("/etc/os-release") ? read_file("/etc/os-release") : "", geteuid() == 0,
                                   user_folder("XDG_DATA_HOME", ".local/share"));
  return installer;
}

std::string Installer::system_command(const Packages& packages) const {
  const auto found = packages.find(manager_);
  return found == packages.end() ? "" : command_ + " " + found->second;
}

std::vector<fs::path> Installer::conda_folders(const Recipe& recipe) const {
  // Under root, solutions run as `nobody`, who cannot enter root's home.
  std::vector<fs::path> folders = {fs::path("/opt/umpire-tools") / recipe.id};
  if (!is_root_) folders.push_back(user_data_ / "tools" / recipe.id);
  return folders;
}

std::string Installer::conda_command(const Recipe& recipe) const {
  const auto found = recipe.packages.find("conda");
  if (found == recipe.packages.end()) return "";
  return fmt::format("micromamba create -y -p {} -c conda-forge {}",
                     shell_quoted(conda_folders(recipe).back().string()), found->second);
}

Message Installer::advice(const Recipe& recipe) const {
  const std::string by_system = system_command(recipe.packages);
  const std::string by_conda = conda_command(recipe);
  if (by_system.empty() && by_conda.empty()) return say("Install `{}`.", recipe.tool);
  if (by_system.empty() || by_conda.empty()) return say("Install it with `{}`.", by_system + by_conda);
  if (is_root_) return say("Install it with `{}`.", by_system);
  return say("Install it with `{}`, or without root with `{}`.", by_system, by_conda);
}

}  // namespace umpire
