#pragma once

#include <nettle/sha2.h>

#include <string>
#include <vector>

#include "support/bundle.hpp"

namespace umpire {

/// SHA-256, in hexadecimal.
std::string digest_of(std::string_view bytes);

/// SHA-256 of a sequence of fields. Lengths are included, so ("ab", "c") differs from ("a", "bc").
class Digest {
 public:
  Digest() { sha256_init(&state_); }
  Digest& add(std::string_view field);
  Digest& add_all(const std::vector<std::string>& fields);
  Digest& add_files(const Files& files);
  /// Adds bytes with no length, for one long field that comes in pieces.
  Digest& add_raw(std::string_view bytes);
  std::string hex() const;

 private:
  sha256_ctx state_{};
};

}  // namespace umpire
