#include "importer/listener.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "importer/page.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

namespace http = boost::beast::http;

constexpr std::array kCompanionPorts = {10043, 10045, 10042, 6174, 4244, 1327, 27121};
constexpr int kRequestMilliseconds = 3000;

void reply(const Fd& client, const std::string& status) {
  const std::string text = "HTTP/1.1 " + status + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
  send(client.get(), text.data(), text.size(), MSG_NOSIGNAL);
}

/// Nothing if it is malformed, too large or too slow.
std::optional<http::request<http::string_body>> read_request(const Fd& client, const StopToken& stop) {
  http::request_parser<http::string_body> parser;
  parser.body_limit(kLargestPage);
  const Stopwatch watch;
  std::string unparsed;
  while (!parser.is_done()) {
    boost::beast::error_code failure = http::error::need_more;
    if (!unparsed.empty()) unparsed.erase(0, parser.put(boost::asio::buffer(unparsed), failure));
    if (failure != http::error::need_more) {
      if (failure) return {};
      continue;
    }
    pollfd readable{client.get(), POLLIN, 0};
    const int left = kRequestMilliseconds - static_cast<int>(watch.seconds() * 1000);
    std::array<char, 64 * kKiB> piece{};
    const ssize_t size =
        left > 0 && stop.wait_for_any({&readable}, left) ? recv(client.get(), piece.data(), piece.size(), 0) : 0;
    if (size <= 0) return {};
    unparsed.append(piece.data(), static_cast<size_t>(size));
  }
  return parser.release();
}

}  // namespace

CompanionListener::CompanionListener(std::optional<int> port)
    : socket_(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket")) {
  const int yes = 1;
  setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  for (const int wanted : port ? std::vector{*port} : std::vector(kCompanionPorts.begin(), kCompanionPorts.end())) {
    sockaddr_in address{AF_INET, htons(static_cast<uint16_t>(wanted)), {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (bind(socket_.get(), reinterpret_cast<sockaddr*>(&address), size) != 0) continue;
    checked(listen(socket_.get(), SOMAXCONN), "listen");
    checked(getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&address), &size), "learn the port");
    port_ = ntohs(address.sin_port);
    return;
  }
  throw UserError(say("cannot listen on port {}: {}. Give another with --port, and add it in the extension's options.",
                      port.value_or(kCompanionPorts[0]), error_text()));
}

std::string CompanionListener::receive(const StopToken& stop) {
  static const Pattern from_extension(R"(\A(?:[\w-]+-extension://.*)?\z)");
  while (true) {
    pollfd waiting{socket_.get(), POLLIN, 0};
    stop.wait_for_any({&waiting}, -1);
    const Fd client(accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (!client) continue;
    std::optional<http::request<http::string_body>> request = read_request(client, stop);
    if (!request || request->method() != http::verb::post) {
      reply(client, "400 Bad Request");
    } else if (!from_extension.found_in(std::string((*request)[http::field::origin]))) {
      reply(client, "403 Forbidden");
    } else {
      reply(client, "200 OK");
      return std::move(request->body());
    }
  }
}

}  // namespace umpire
