#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "web/gate.hpp"

namespace umpire {

/// What the command line says of where `host` is reached, and how safely.
struct AddressFlags {
  void declare(CLI::App& app);

  std::string listen;
  std::string url;
  bool insists_on_tls = false;
  bool allows_plain_text = false;
  std::string certificate_file;
  std::string key_file;
};

/// What `host` makes of those.
struct HostAddress {
  /// Throws UserError.
  explicit HostAddress(const AddressFlags& flags);

  /// The certificate that was given, or else the one that umpire keeps in `own_file`.
  TlsIdentity identity(const fs::path& own_file) const;

  /// What links begin with. For a server on every address, that is the machine's first one beyond loopback.
  std::string origin(int bound_port) const;

  std::string address = "127.0.0.1";
  std::optional<int> port;
  Reach reach;
  std::optional<TlsIdentity> given_identity;
};

}  // namespace umpire
