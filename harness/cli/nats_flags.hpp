#pragma once

#include <CLI/CLI.hpp>

#include "remote/server_access.hpp"

namespace umpire {

/// --nats, and the files that go with it.
struct NatsFlags {
  CLI::Option* declare(CLI::App& app, const std::string& help);
  bool is_given() const { return option != nullptr && option->count() > 0; }
  /// Takes the login out of the environment, so that no child inherits it. Throws UserError.
  ServerAccess access() const;

  const CLI::Option* option = nullptr;
  std::string url;
  ServerAccess files;
  bool allows_plain_text = false;
};

}  // namespace umpire
