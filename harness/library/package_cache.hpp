#pragma once

#include <memory>

#include "support/cache.hpp"

namespace umpire {

/// Folders that took long to make, kept under the digest of what they were made from. It only ever saves time, and any
/// number of processes may share it. It has the same bound as `beside`, and drops the least recently used first.
class PackageCache {
 public:
  /// A folder, which stays for as long as somebody holds its claim.
  struct Held {
    fs::path folder;
    std::shared_ptr<const void> claim;
  };

  explicit PackageCache(const Cache& beside) : beside_(beside), folder_(beside.folder() / "problems") {}

  /// If the key has no whole folder, `make` is given an empty one to fill. It appears whole or not at all.
  Held get(const std::string& key, const std::function<void(const fs::path&)>& make) const;

 private:
  void evict() const;

  const Cache& beside_;
  fs::path folder_;
};

}  // namespace umpire
