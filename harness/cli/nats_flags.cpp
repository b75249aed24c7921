#include "cli/nats_flags.hpp"

namespace umpire {
namespace {

constexpr const char* kLoginVariable = "UMPIRE_NATS_LOGIN";

}  // namespace

CLI::Option* NatsFlags::declare(CLI::App& app, const std::string& help) {
  CLI::Option* nats = app.add_option("--nats", url, help)->type_name("URL");
  const auto add_file = [&](const std::string& name, std::string& file, const std::string& purpose) {
    return app.add_option(name, file, purpose)->type_name("FILE")->needs(nats);
  };
  add_file("--nats-credentials", files.credentials_file, "A user's .creds file for that server");
  add_file("--nats-ca", files.authority_file, "The authority that signed the server's certificate");
  CLI::Option* certificate = add_file("--nats-cert", files.certificate_file, "A certificate to show to the server");
  certificate->needs(add_file("--nats-key", files.key_file, "That certificate's private key")->needs(certificate));
  app.add_flag("--nats-plain-text", allows_plain_text, "Use a server that has neither TLS nor a login")->needs(nats);
  option = nats;
  return nats;
}

ServerAccess NatsFlags::access() const {
  const char* login = std::getenv(kLoginVariable);
  ServerAccess access = ServerAccess::parse(url, login != nullptr ? login : "");
  unsetenv(kLoginVariable);
  access.credentials_file = files.credentials_file;
  access.authority_file = files.authority_file;
  access.certificate_file = files.certificate_file;
  access.key_file = files.key_file;
  if (access.is_exposed() && !allows_plain_text)
    throw UserError(
        say("--nats: with neither TLS nor a login, anyone who can reach {} could read the code and the hidden tests. "
            "Use tls://, or set UMPIRE_NATS_LOGIN; on a network of your own, add --nats-plain-text.",
            access.url));
  return access;
}

}  // namespace umpire
