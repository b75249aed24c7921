#pragma once

#include <atomic>
#include <optional>

#include "support/files.hpp"

namespace umpire {

/// Results kept on disk under the digest of what they were made from. It only ever saves time: a
/// damaged entry is a miss, a failed write is dropped, and any number of processes may share it.
class Cache {
 public:
  /// The least recently used entries go when the total passes `most_bytes`.
  Cache(fs::path folder, uint64_t most_bytes) : folder_(std::move(folder)), most_bytes_(most_bytes) {}
  /// Under XDG_CACHE_HOME, bounded by UMPIRE_CACHE_MIB.
  static Cache for_user();

  const fs::path& folder() const { return folder_; }
  uint64_t capacity() const { return most_bytes_; }
  bool is_writable() const;

  std::optional<std::string> get(const std::string& key) const;
  void put(const std::string& key, std::string_view value);

  /// For values too large to hold in memory. The file has the value, followed by a checksum.
  Fd open(const std::string& key) const;
  void put_range(const std::string& key, int file, uint64_t offset, uint64_t size);

 private:
  void evict();

  fs::path folder_;
  uint64_t most_bytes_;
  std::atomic<uint64_t> written_since_eviction_ = UINT64_MAX / 2;
};

}  // namespace umpire
