#include "support/tls.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <poll.h>

#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

constexpr long kCertificateDays = 365;
constexpr long kSecondsInADay = 86'400;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

std::string openssl_fault() {
  const char* reason = ERR_reason_error_string(ERR_peek_last_error());
  ERR_clear_error();
  return reason != nullptr ? reason : "unknown";
}

void require_openssl(bool went_well) {
  if (!went_well) throw JudgeError("cannot set up TLS: " + openssl_fault());
}

/// The key, then the certificate.
std::string self_signed_pem(const std::string& host) {
  const Owned<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
  const Owned<X509> made(X509_new(), X509_free);
  const Owned<BIGNUM> serial(BN_new(), BN_free);
  const Owned<BIO> pem(BIO_new(BIO_s_mem()), BIO_free_all);
  const std::string names = (Pattern(R"(\A[\d.]+\z|:)").found_in(host) ? "IP:" : "DNS:") + host;
  const Owned<X509_EXTENSION> other_names(X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, names.c_str()),
                                          X509_EXTENSION_free);
  require_openssl(key && made && serial && pem && other_names);
  X509_NAME* subject = X509_get_subject_name(made.get());
  // Browsers refuse a second certificate with the same issuer and serial number.
  require_openssl(BN_rand(serial.get(), 127, BN_RAND_TOP_ANY, BN_RAND_BOTTOM_ANY) == 1 &&
                  BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(made.get())) != nullptr &&
                  X509_set_version(made.get(), X509_VERSION_3) == 1 &&
                  X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC, reinterpret_cast<const uint8_t*>("umpire"),
                                             -1, -1, 0) == 1 &&
                  X509_set_issuer_name(made.get(), subject) == 1 &&
                  X509_gmtime_adj(X509_getm_notBefore(made.get()), -kSecondsInADay) != nullptr &&
                  X509_gmtime_adj(X509_getm_notAfter(made.get()), kCertificateDays * kSecondsInADay) != nullptr &&
                  X509_set_pubkey(made.get(), key.get()) == 1 && X509_add_ext(made.get(), other_names.get(), -1) == 1 &&
                  X509_sign(made.get(), key.get(), EVP_sha256()) > 0 &&
                  PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1 &&
                  PEM_write_bio_X509(pem.get(), made.get()) == 1);
  char* text = nullptr;
  const auto size = static_cast<size_t>(BIO_get_mem_data(pem.get(), &text));
  return {text, size};
}

}  // namespace

TlsIdentity::TlsIdentity(const fs::path& certificate_chain, const fs::path& key)
    : context_(SSL_CTX_new(TLS_server_method()), SSL_CTX_free) {
  SSL_CTX* context = context_.get();
  require_openssl(context != nullptr && SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION) == 1);
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_mode(context, SSL_MODE_ENABLE_PARTIAL_WRITE);
  for (const fs::path& file : {certificate_chain, key}) read_file(file, kMiB);  // For its account of what is wrong.
  const bool has_chain = SSL_CTX_use_certificate_chain_file(context, certificate_chain.c_str()) == 1;
  if (!has_chain || SSL_CTX_use_PrivateKey_file(context, key.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context) != 1) {
    throw UserError(say("{}: cannot be used: {}. Give a certificate and its own key, in PEM format.",
                        (has_chain ? key : certificate_chain).string(), openssl_fault()));
  }
}

TlsIdentity TlsIdentity::kept_in(const fs::path& file, const std::string& host) {
  if (is_file(file)) {
    TlsIdentity kept(file, file);
    if (X509_cmp_current_time(X509_get0_notAfter(SSL_CTX_get0_certificate(kept.context_.get()))) > 0) return kept;
  }
  write_file(file, self_signed_pem(host), true);
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  return {file, file};
}

std::string TlsIdentity::fingerprint() const {
  std::array<uint8_t, SHA256_DIGEST_LENGTH> digest{};
  require_openssl(X509_digest(SSL_CTX_get0_certificate(context_.get()), EVP_sha256(), digest.data(), nullptr) == 1);
  Strings pairs;
  for (const uint8_t byte : digest) pairs.push_back(fmt::format("{:02X}", byte));
  return join(pairs, ":");
}

TlsSession::TlsSession(const TlsIdentity& identity, int socket) : session_(SSL_new(identity.context_.get()), SSL_free) {
  require_openssl(session_ && SSL_set_fd(session_.get(), socket) == 1);
  SSL_set_accept_state(session_.get());
}

Transfer TlsSession::read(char* bytes, size_t most) {
  ERR_clear_error();
  return outcome(SSL_read(session_.get(), bytes, static_cast<int>(most)));
}

Transfer TlsSession::write(std::string_view bytes) {
  // Whoever is refused before being heard must not be able to hold up the server with a handshake.
  if (SSL_is_init_finished(session_.get()) != 1) return {};
  ERR_clear_error();
  return outcome(SSL_write(session_.get(), bytes.data(), static_cast<int>(std::min(bytes.size(), kMiB))));
}

Transfer TlsSession::outcome(int result) const {
  if (result > 0) return {static_cast<size_t>(result)};
  const int cause = SSL_get_error(session_.get(), result);
  return {0, static_cast<short>(cause == SSL_ERROR_WANT_READ ? POLLIN : cause == SSL_ERROR_WANT_WRITE ? POLLOUT : 0)};
}

}  // namespace umpire
