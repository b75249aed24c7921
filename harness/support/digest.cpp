#include "support/digest.hpp"

#include <array>

namespace umpire {

std::string digest_of(std::string_view bytes) { return Digest().add_raw(bytes).hex(); }

Digest& Digest::add_raw(std::string_view bytes) {
  if (!bytes.empty()) sha256_update(&state_, bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data()));
  return *this;
}

Digest& Digest::add(std::string_view field) { return add_raw(std::to_string(field.size()) + ':').add_raw(field); }

Digest& Digest::add_all(const std::vector<std::string>& fields) {
  add(std::to_string(fields.size()));
  for (const std::string& field : fields) add(field);
  return *this;
}

Digest& Digest::add_files(const Files& files) {
  add(std::to_string(files.size()));
  for (const auto& [path, content] : files) add(path).add(content);
  return *this;
}

std::string Digest::hex() const {
  constexpr std::string_view kDigits = "0123456789abcdef";
  sha256_ctx finished = state_;
  std::array<uint8_t, SHA256_DIGEST_SIZE> bytes{};
  sha256_digest(&finished, bytes.size(), bytes.data());
  std::string text;
  for (const uint8_t byte : bytes) text.append({kDigits[byte / 16], kDigits[byte % 16]});
  return text;
}

}  // namespace umpire
