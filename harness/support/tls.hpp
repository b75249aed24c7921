#pragma once

// The server's side of TLS, by OpenSSL.

#include <memory>

#include "support/files.hpp"

struct ssl_ctx_st;
struct ssl_st;

namespace umpire {

/// A certificate and its private key.
class TlsIdentity {
 public:
  /// From PEM files, which may be one and the same. Throws UserError.
  TlsIdentity(const fs::path& certificate_chain, const fs::path& key);
  /// The one that is kept in `file`. If there is none, or it has expired, a self-signed one for `host` is put there.
  static TlsIdentity kept_in(const fs::path& file, const std::string& host);

  /// The certificate's SHA-256, as a browser shows it.
  std::string fingerprint() const;

 private:
  friend class TlsSession;
  std::shared_ptr<ssl_ctx_st> context_;
};

/// What came of one try to read or write without blocking.
struct Transfer {
  size_t size = 0;
  /// If nothing was moved: the poll() event to wait for before trying again, or 0 if the connection has ended.
  short awaited = 0;
};

/// One connection, on a socket that does not block. The first read makes the handshake.
class TlsSession {
 public:
  TlsSession(const TlsIdentity& identity, int socket);

  Transfer read(char* bytes, size_t most);
  Transfer write(std::string_view bytes);

 private:
  Transfer outcome(int result) const;

  std::shared_ptr<ssl_st> session_;
};

}  // namespace umpire
