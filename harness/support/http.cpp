#include "support/http.hpp"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/serializer.hpp>
#include <boost/beast/http/string_body.hpp>

#include "support/files.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

namespace http = boost::beast::http;

constexpr size_t kLargestHead = 16 * kKiB;
constexpr double kSendingSeconds = 30;
constexpr double kLingeringSeconds = 1;

Transfer plain_transfer(ssize_t size, short event) {
  if (size >= 0) return {static_cast<size_t>(size)};
  return {0, errno == EAGAIN || errno == EINTR ? event : short{0}};
}

/// The address and the port, in digits.
std::pair<std::string, std::string> numeric_name(const sockaddr_storage& address) {
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  getnameinfo(reinterpret_cast<const sockaddr*>(&address), sizeof address, host.data(), host.size(), port.data(),
              port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
  return {host.data(), port.data()};
}

}  // namespace

struct HttpConnection::State {
  bool wait(short event, const Stopwatch& watch, double seconds) const {
    pollfd ready{socket.get(), event, 0};
    const double left = seconds - watch.seconds();
    return left > 0 && stop.wait_for_any({&ready}, static_cast<int>(left * 1000) + 1);
  }

  /// False at the deadline, or at the end of what the peer sends.
  bool receive(const Stopwatch& watch, double seconds) {
    std::array<char, 16 * kKiB> piece{};
    while (watch.seconds() < seconds) {
      const Transfer got = tls ? tls->read(piece.data(), piece.size())
                               : plain_transfer(recv(socket.get(), piece.data(), piece.size(), 0), POLLIN);
      unparsed.append(piece.data(), got.size);
      if (got.size > 0) return true;
      if (got.awaited == 0 || !wait(got.awaited, watch, seconds)) break;
    }
    return false;
  }

  /// Feeds the parser one more step of the message.
  void parse_more(const Stopwatch& watch, double seconds) {
    boost::beast::error_code failure = http::error::need_more;
    if (!unparsed.empty()) unparsed.erase(0, parser->put(boost::asio::buffer(unparsed), failure));
    if (!failure) return;
    // Beast sets no bound on the line that heads a chunk.
    if (failure == http::error::header_limit || (failure == http::error::need_more && unparsed.size() > kLargestHead))
      throw HttpError(431, say("The request's headers are over {} KiB.", kLargestHead / kKiB));
    if (failure != http::error::need_more) throw HttpError(400, say("The request is not HTTP: {}.", failure.message()));
    if (!receive(watch, seconds)) throw HttpPeerLost();
  }

  void send(std::string_view bytes) {
    for (const Stopwatch watch; !bytes.empty();) {
      const Transfer sent =
          tls ? tls->write(bytes)
              : plain_transfer(::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL), POLLOUT);
      if (sent.size == 0 && (sent.awaited == 0 || !wait(sent.awaited, watch, kSendingSeconds))) throw HttpPeerLost();
      bytes.remove_prefix(sent.size);
    }
  }

  void send(const HttpResponse& response, bool has_length, bool stays_open) {
    http::response<http::string_body> message(static_cast<http::status>(response.status), 11, response.body);
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(stays_open);
    if (has_length) message.prepare_payload();
    if (parser && parser->get().method() == http::verb::head) message.body().clear();
    std::string bytes;
    boost::beast::error_code ignored;
    for (http::response_serializer<http::string_body> serializer(message); !serializer.is_done();) {
      serializer.next(ignored, [&](auto&, const auto& buffers) {
        const size_t before = bytes.size();
        for (const auto buffer : buffers) bytes.append(static_cast<const char*>(buffer.data()), buffer.size());
        serializer.consume(bytes.size() - before);
      });
    }
    send(bytes);
  }

  Fd socket;
  std::string peer_address;
  StopToken stop;
  std::optional<TlsSession> tls;
  std::string unparsed;
  std::unique_ptr<http::request_parser<http::string_body>> parser;
};

std::string HttpRequest::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

HttpConnection::HttpConnection(Fd socket, std::string peer_address, StopToken stop,
                               const std::optional<TlsIdentity>& identity)
    : state_(new State{std::move(socket), std::move(peer_address), std::move(stop)}) {
  if (identity) state_->tls.emplace(*identity, state_->socket.get());
}
HttpConnection::HttpConnection(HttpConnection&& other) noexcept = default;
HttpConnection::~HttpConnection() = default;

const std::string& HttpConnection::peer_address() const { return state_->peer_address; }

HttpRequest HttpConnection::read_head(double seconds) {
  auto& parser = *(state_->parser = std::make_unique<http::request_parser<http::string_body>>());
  parser.header_limit(kLargestHead);
  parser.body_limit(UINT64_MAX);  // read_body() knows the limit.
  for (const Stopwatch watch; !parser.is_header_done();) state_->parse_more(watch, seconds);
  HttpRequest request{std::string(parser.get().method_string()), std::string(parser.get().target())};
  for (const auto& field : parser.get()) {
    std::string& value = request.headers[ascii_lower(std::string(field.name_string()))];
    value += (value.empty() ? "" : ",") + std::string(field.value());
  }
  return request;
}

std::string HttpConnection::read_body(size_t most, double seconds) {
  auto& parser = *state_->parser;
  const auto refuse_past_limit = [&](uint64_t size) {
    if (size > most) throw HttpError(413, say("The request is over {} KiB. Send less.", most / kKiB));
  };
  refuse_past_limit(parser.content_length().value_or(0));
  if (boost::beast::iequals(parser.get()[http::field::expect], "100-continue"))
    state_->send("HTTP/1.1 100 Continue\r\n\r\n");
  for (const Stopwatch watch; !parser.is_done(); refuse_past_limit(parser.get().body().size()))
    state_->parse_more(watch, seconds);
  return std::move(parser.get().body());
}

bool HttpConnection::respond(const HttpResponse& response) {
  const bool is_read = state_->parser && state_->parser->is_done();
  const bool stays_open = is_read && state_->parser->keep_alive();
  state_->send(response, true, stays_open);
  if (state_->parser && !is_read) {
    // Closing on unread bytes resets the connection, and the peer might never see why it was refused.
    shutdown(state_->socket.get(), SHUT_WR);
    for (const Stopwatch watch; state_->receive(watch, kLingeringSeconds);) state_->unparsed.clear();
  }
  return stays_open;
}

void HttpConnection::begin_stream(const HttpResponse& head) { state_->send(head, false, false); }

void HttpConnection::send(std::string_view piece) { state_->send(piece); }

bool HttpConnection::has_peer_left() const {
  pollfd closed{state_->socket.get(), POLLRDHUP, 0};
  return state_->stop.wait_for_any({&closed}, 0);
}

HttpListener::HttpListener(const std::string& address, int port) {
  const addrinfo wanted{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found) != 0)
    throw std::system_error(EADDRNOTAVAIL, std::generic_category());
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> place(found, freeaddrinfo);
  socket_ = Fd(socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  const int yes = 1;
  sockaddr_storage bound{};
  socklen_t size = sizeof bound;
  if (!socket_ || setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
      setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes) != 0 ||
      bind(socket_.get(), place->ai_addr, place->ai_addrlen) != 0 || listen(socket_.get(), SOMAXCONN) != 0 ||
      getsockname(socket_.get(), reinterpret_cast<sockaddr*>(&bound), &size) != 0)
    throw std::system_error(errno, std::generic_category());
  port_ = std::stoi(numeric_name(bound).second);
}

HttpConnection HttpListener::accept(const StopToken& stop) {
  while (true) {
    pollfd waiting{socket_.get(), POLLIN, 0};
    stop.wait_for_any({&waiting}, -1);
    sockaddr_storage peer{};
    socklen_t size = sizeof peer;
    Fd client(accept4(socket_.get(), reinterpret_cast<sockaddr*>(&peer), &size, SOCK_CLOEXEC | SOCK_NONBLOCK));
    if (client) return {std::move(client), numeric_name(peer).first, stop, identity_};
    if (errno == EMFILE || errno == ENFILE) stop.wait_for_any({}, 100);
  }
}

}  // namespace umpire
