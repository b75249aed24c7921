#pragma once

// The server's side of HTTP/1.1. Boost.Beast reads and writes the messages; this adds deadlines and a stop token.

#include <map>
#include <optional>

#include "support/errors.hpp"
#include "support/stop.hpp"
#include "support/tls.hpp"

namespace umpire {

/// A request that is refused with this status.
struct HttpError : UserError {
  HttpError(int code, Message message) : UserError(std::move(message)), status(code) {}
  int status;
};

/// A request that has been read whole.
struct HttpRequest {
  std::string method;
  std::string target;
  /// By name in lower case. The values of a repeated one are joined by commas.
  std::map<std::string, std::string> headers;

  /// Empty if it is absent.
  std::string header(const std::string& name) const;
};

/// A response that is sent whole.
struct HttpResponse {
  int status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
};

/// The peer has gone, or does not read what it is sent.
struct HttpPeerLost : std::exception {};

/// Whatever waits here throws Interrupted once the stop token is set.
class HttpConnection {
 public:
  /// The socket does not block.
  HttpConnection(Fd socket, std::string peer_address, StopToken stop, const std::optional<TlsIdentity>& identity);
  HttpConnection(HttpConnection&& other) noexcept;
  ~HttpConnection();

  const std::string& peer_address() const;

  /// The next request, without its body. Throws HttpPeerLost if none comes in time, and HttpError.
  HttpRequest read_head(double seconds);
  /// Throws HttpError, before reading any of a body that says it is longer than `most`.
  std::string read_body(size_t most, double seconds);

  /// False if the connection can take no further request. Throws HttpPeerLost.
  bool respond(const HttpResponse& response);
  /// Starts a response whose body lasts until the connection ends. These two throw HttpPeerLost.
  void begin_stream(const HttpResponse& head);
  void send(std::string_view piece);
  bool has_peer_left() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A socket that takes HTTP connections.
class HttpListener {
 public:
  /// `address` is numeric. Port 0 is any that is free. Throws std::system_error.
  HttpListener(const std::string& address, int port);

  int port() const { return port_; }
  /// From now on, connections are encrypted.
  void use_tls(TlsIdentity identity) { identity_ = std::move(identity); }
  HttpConnection accept(const StopToken& stop);

 private:
  Fd socket_;
  int port_ = 0;
  std::optional<TlsIdentity> identity_;
};

}  // namespace umpire
