#pragma once

#include "language/recipe.hpp"

namespace umpire {

/// How packages are added on one machine, by one user.
class Installer {
 public:
  /// `os_release` is the text of /etc/os-release, and `user_data` is umpire's folder for this user.
  Installer(std::string_view os_release, bool is_root, const fs::path& user_data);
  static const Installer& here();

  /// The distribution's command that adds one of `packages`; empty if it has none of them.
  std::string system_command(const Packages& packages) const;
  /// A command that needs no root, and puts the language where umpire looks for it. Empty if there is none.
  std::string conda_command(const Recipe& recipe) const;
  /// Where that command puts it: first when root runs it, and then when this user does.
  std::vector<fs::path> conda_folders(const Recipe& recipe) const;
  /// A sentence with each command that there is.
  Message advice(const Recipe& recipe) const;

 private:
  /// "apt", "dnf" and so on; empty for a distribution that we do not know.
  std::string manager_;
  std::string command_;
  bool is_root_;
  fs::path user_data_;
};

}  // namespace umpire
