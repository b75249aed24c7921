#pragma once

#include <optional>

#include "web/gate.hpp"

namespace umpire {

/// What `host` makes of --listen and --url.
struct HostAddress {
  /// Throws UserError. Either may be empty.
  HostAddress(const std::string& listen, const std::string& url);

  /// What links begin with. For a server on every address, that is the machine's first one beyond loopback.
  std::string origin(int bound_port) const;

  std::string address = "127.0.0.1";
  std::optional<int> port;
  Reach reach;
};

}  // namespace umpire
