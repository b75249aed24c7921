#pragma once

#include "support/descriptor.hpp"

namespace umpire::box {

/// Builds a Landlock ruleset that denies all that it is not told to allow.
class LandlockRules {
 public:
  explicit LandlockRules(int newest_abi);

  /// Reading and running, of a file or of all below a folder. /dev/null may be written too.
  void allow_reading(const std::string& path);
  void allow_everything(int folder);
  bool confines_signals() const;
  Fd release() { return std::move(ruleset_); }

 private:
  void allow(int descriptor, uint64_t rights);

  int abi_;
  uint64_t handled_;
  Fd ruleset_;
};

/// Adds the calling process's /proc/self/maps to a ruleset. It allocates nothing, for use just before exec.
bool allow_own_memory_map(int ruleset, uint64_t passkey);

}  // namespace umpire::box
