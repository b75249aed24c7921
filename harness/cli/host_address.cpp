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

HostAddress::HostAddress(const std::string& listen, const std::string& url) {
  if (!listen.empty()) {
    const auto found = Pattern(R"(\A(?:(localhost)|([\d.]+)|\[([0-9a-fA-F:.]+)\]):(\d{1,5})\z)").find(listen);
    if (found.empty() || std::stoi(std::string(found[4])) > 65535)
      throw UserError(say("--listen: `{}` is not an address and a port. Write it like 0.0.0.0:8421.", listen));
    if (found[1].empty()) address = std::string(found[2]) + std::string(found[3]);
    port = std::stoi(std::string(found[4]));
    reach.is_open = !address.starts_with("127.") && address != "::1";
  }
  if (url.empty()) return;
  // Browsers leave a scheme's own port out of the origin.
  const std::string lowered =
      Pattern(R"(\A(https://.*):443/?\z|\A(http://.*):80/?\z)").replace(ascii_lower(url), R"(\1\2)");
  const auto found = Pattern(R"(\A(https?://(?:[a-z0-9.-]+|\[[0-9a-f:.]+\])(?::\d+)?)/?\z)").find(lowered);
  if (found.empty())
    throw UserError(
        say("--url: `{}` is not a site's address. Write it like https://test.example.org, with no path.", url));
  reach.public_origin = found[1];
}

std::string HostAddress::origin(int bound_port) const {
  if (!reach.public_origin.empty()) return reach.public_origin;
  const std::string name = has({"0.0.0.0", "::"}, address) ? address_on_the_network()
                           : contains(address, ":")        ? "[" + address + "]"
                                                           : address;
  return "http://" + name + ":" + std::to_string(bound_port);
}

}  // namespace umpire
