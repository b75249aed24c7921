#pragma once

#include <string>

namespace umpire {

/// Where a NATS server is, and how to be let in.
struct ServerAccess {
  /// From `nats://[LOGIN@]HOST[:PORT]` or `tls://…`. A login is `USER:PASSWORD` or a token, and one in the URL comes
  /// before `login`. Throws UserError, whose message holds no secret.
  static ServerAccess parse(const std::string& url, const std::string& login);

  /// Whether code and hidden tests would leave this machine with neither TLS nor a login to guard them.
  bool is_exposed() const;

  /// Without the login.
  std::string url;
  std::string host;
  bool needs_tls = false;
  std::string user;
  /// A token, if there is no user.
  std::string secret;

  std::string credentials_file;
  std::string authority_file;
  std::string certificate_file;
  std::string key_file;
};

/// The text with the login of any URL in it blanked.
std::string without_logins(const std::string& text);

}  // namespace umpire
