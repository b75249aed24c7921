#pragma once

#include "support/http.hpp"

namespace umpire {

/// Takes what Competitive Companion posts to this machine. It listens on loopback alone, and turns away what a web page
/// sends, since any page that is open could post there too.
class CompanionListener {
 public:
  /// With no `port`, the first that is free of those to which the extension posts. Throws UserError.
  explicit CompanionListener(std::optional<int> port);

  int port() const { return listener_.port(); }
  /// Waits for the next post, and gives its body. Throws Interrupted.
  std::string receive(const StopToken& stop);

 private:
  HttpListener listener_;
};

}  // namespace umpire
