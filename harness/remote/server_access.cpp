#include "remote/server_access.hpp"

#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {

ServerAccess ServerAccess::parse(const std::string& url, const std::string& login) {
  static const Pattern parts(R"(\A(?:(nats|tls)://)?(?:(.*)@)?([\w.-]+|\[[[:xdigit:]:.]+\])(?::(\d{1,5}))?/?\z)");
  const auto found = parts.find(url);
  const double port = found.empty() ? 0 : parse_number(found[4]).value_or(4222);
  if (port < 1 || port > 65535 || contains(found[2], "://"))
    throw UserError(say("--nats: this is not a server's address. Write it as nats://HOST:4222 or tls://HOST:4222."));
  ServerAccess access;
  access.needs_tls = found[1] == "tls";
  access.url = fmt::format("{}://{}:{}", access.needs_tls ? "tls" : "nats", found[3], port);
  access.host = found[3].starts_with('[') ? found[3].substr(1, found[3].size() - 2) : found[3];
  const std::string_view given = found[2].empty() ? std::string_view(login) : found[2];
  const size_t colon = given.find(':');
  access.user = colon == std::string_view::npos ? "" : given.substr(0, colon);
  access.secret = colon == std::string_view::npos ? given : given.substr(colon + 1);
  return access;
}

bool ServerAccess::is_exposed() const {
  static const Pattern loopback(R"((?i)\A(?:localhost|127(?:\.\d{1,3}){3}|::1)\z)");
  const bool has_tls = needs_tls || !authority_file.empty() || !certificate_file.empty();
  return !loopback.found_in(host) && !has_tls && secret.empty() && credentials_file.empty();
}

std::string without_logins(const std::string& text) {
  static const Pattern login(R"(://\S*@)");
  return login.replace(text, "://…@");
}

}  // namespace umpire
