#include "importer/listener.hpp"

#include <array>

#include "importer/page.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr std::array kCompanionPorts = {10043, 10045, 10042, 6174, 4244, 1327, 27121};
constexpr double kPostSeconds = 3;

HttpListener first_free_listener(const std::vector<int>& ports) {
  std::string cause;
  for (const int port : ports) {
    try {
      return {"127.0.0.1", port};
    } catch (const std::system_error& error) {
      cause = error.code().message();
    }
  }
  throw UserError(say("cannot listen on port {}: {}. Give another with --port, and add it in the extension's options.",
                      ports[0], cause));
}

std::optional<std::string> take_post(HttpConnection& client) {
  static const Pattern from_extension(R"(\A(?:[\w-]+-extension://.*)?\z)");
  try {
    const HttpRequest request = client.read_head(kPostSeconds);
    if (request.method != "POST") throw HttpError(400, "");
    if (!from_extension.found_in(request.header("origin"))) throw HttpError(403, "");
    std::string body = client.read_body(kLargestPage, kPostSeconds);
    client.respond({});
    return body;
  } catch (const HttpError& error) {
    client.respond({error.status});
    return {};
  }
}

}  // namespace

CompanionListener::CompanionListener(std::optional<int> port)
    : listener_(first_free_listener(port ? std::vector{*port}
                                         : std::vector(kCompanionPorts.begin(), kCompanionPorts.end()))) {}

std::string CompanionListener::receive(const StopToken& stop) {
  while (true) {
    try {
      HttpConnection client = listener_.accept(stop);
      if (std::optional<std::string> body = take_post(client)) return std::move(*body);
    } catch (const HttpPeerLost&) {
      continue;
    }
  }
}

}  // namespace umpire
