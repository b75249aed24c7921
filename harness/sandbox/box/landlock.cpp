#include "sandbox/box/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/errors.hpp"

namespace umpire::box {
namespace {

// Spelled out because Debian 12's headers stop at ABI 2.
struct RulesetAttributes {
  uint64_t files;
  uint64_t network;
  uint64_t scopes;
};
constexpr uint64_t kFirstRights = (1U << 13) - 1;
constexpr uint64_t kReferRight = 1U << 13;
constexpr uint64_t kTruncateRight = 1U << 14;
constexpr uint64_t kSocketAndSignalScopes = 3;
constexpr int kFirstAbiWithScopes = 6;

int kernel_abi() {
  return static_cast<int>(
      checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION), "use Landlock"));
}

}  // namespace

LandlockRules::LandlockRules(int newest_abi)
    : abi_(std::min(newest_abi, kernel_abi())),
      handled_(kFirstRights | (abi_ >= 2 ? kReferRight : 0) | (abi_ >= 3 ? kTruncateRight : 0)) {
  const RulesetAttributes attributes{handled_, 0, confines_signals() ? kSocketAndSignalScopes : 0};
  ruleset_ = Fd(static_cast<int>(
      checked(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "make a Landlock ruleset")));
}

bool LandlockRules::confines_signals() const { return abi_ >= kFirstAbiWithScopes; }

void LandlockRules::allow_reading(const std::string& path) {
  const Fd target(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!target || fstat(target.get(), &status) != 0) return;
  uint64_t rights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
  if (S_ISDIR(status.st_mode)) rights |= LANDLOCK_ACCESS_FS_READ_DIR;
  if (path == "/dev/null") rights |= LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncateRight;
  allow(target.get(), rights);
}

void LandlockRules::allow_everything(int folder) { allow(folder, handled_); }

void LandlockRules::allow(int descriptor, uint64_t rights) {
  const landlock_path_beneath_attr rule{rights & handled_, descriptor};
  checked(syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0), "add a Landlock rule");
}

bool allow_own_memory_map(int ruleset, uint64_t passkey) {
  // Left open: the rule is tied to an inode, which /proc would otherwise be free to drop and remake.
  const landlock_path_beneath_attr rule{LANDLOCK_ACCESS_FS_READ_FILE, open("/proc/self/maps", O_PATH)};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0, 0, passkey) == 0;
}

}  // namespace umpire::box
