#include "cli/host_address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>

#include "support/pattern.hpp"

namespace umpire {
namespace {

std::string address_on_the_network() {
  ifaddrs* first = nullptr;
  checked(getifaddrs(&first), "list this machine's addresses");
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(), text.size());
  }
  return "127.0.0.1";
}

}  // namespace

void AddressFlags::declare(CLI::App& app) {
  app.add_option("--listen", listen, "Be reachable here, rather than only from this machine")
      ->type_name("ADDRESS:PORT")
      ->excludes("--port");
  app.add_option("--url", url, "The address that participants open, if it is a name or a proxy's")->type_name("URL");
  CLI::Option* tls = app.add_flag("--tls", insists_on_tls, "Use TLS on loopback too");
  CLI::Option* certificate =
      app.add_option("--tls-cert", certificate_file, "A certificate, in place of one that umpire makes")
          ->type_name("FILE");
  certificate->needs(
      app.add_option("--tls-key", key_file, "That certificate's private key")->type_name("FILE")->needs(certificate));
  app.add_flag("--plain-text", allows_plain_text, "Use no TLS, as behind a proxy that adds it")
      ->excludes(tls)
      ->excludes(certificate);
}

HostAddress::HostAddress(const AddressFlags& flags) {
  const std::string& listen = flags.listen;
  const std::string& url = flags.url;
  if (!listen.empty()) {
    const auto found = Pattern(R"(\A(?:(localhost)|([\d.]+)|\[([0-9a-fA-F:.]+)\]):(\d{1,5})\z)").find(listen);
    if (found.empty() || std::stoi(std::string(found[4])) > 65535)
      throw UserError(say("--listen: `{}` is not an address and a port. Write it like 0.0.0.0:8421.", listen));
    if (found[1].empty()) address = std::string(found[2]) + std::string(found[3]);
    port = std::stoi(std::string(found[4]));
    reach.is_open = !address.starts_with("127.") && address != "::1";
  }
  if (!flags.certificate_file.empty()) given_identity.emplace(flags.certificate_file, flags.key_file);
  reach.has_tls = given_identity || flags.insists_on_tls || (reach.is_open && !flags.allows_plain_text);
  if (url.empty()) return;
  // Browsers leave a scheme's own port out of the origin.
  const std::string lowered =
      Pattern(R"(\A(https://.*):443/?\z|\A(http://.*):80/?\z)").replace(ascii_lower(url), R"(\1\2)");
  const auto found = Pattern(R"(\A(https?://(?:[a-z0-9.-]+|\[[0-9a-f:.]+\])(?::\d+)?)/?\z)").find(lowered);
  if (found.empty())
    throw UserError(
        say("--url: `{}` is not a site's address. Write it like https://test.example.org, with no path.", url));
  reach.public_origin = found[1];
  if (reach.has_tls && !reach.public_origin.starts_with("https:"))
    throw UserError(
        say("--url: `{}` would send links and code unencrypted. Write it with https://, or add --plain-text.", url));
}

TlsIdentity HostAddress::identity(const fs::path& own_file) const {
  const std::string host = Pattern(R"(\Ahttps://\[?(.*?)\]?(?::\d+)?\z)").replace(origin(1), R"(\1)");
  return given_identity ? *given_identity : TlsIdentity::kept_in(own_file, host);
}

std::string HostAddress::origin(int bound_port) const {
  if (!reach.public_origin.empty()) return reach.public_origin;
  const std::string name = has({"0.0.0.0", "::"}, address) ? address_on_the_network()
                           : contains(address, ":")        ? "[" + address + "]"
                                                           : address;
  return reach.scheme() + name + ":" + std::to_string(bound_port);
}

}  // namespace umpire
