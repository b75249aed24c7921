#include "support/temp_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <ctime>

#include "support/errors.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire {
namespace {

constexpr std::string_view kTempPrefix = "umpire-tmp.";

bool can_hold_programs(const fs::path& base, uint64_t free_bytes) {
  struct statvfs volume {};
  return statvfs(base.c_str(), &volume) == 0 && (volume.f_flag & ST_NOEXEC) == 0 &&
         volume.f_bavail * volume.f_frsize >= free_bytes && access(base.c_str(), W_OK) == 0 &&
         reachable_when_confined(base);
}

void remove_abandoned(const fs::path& base) {
  const Fd folder(open(base.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  for (const std::string& name : names_in(folder.get())) {
    if (!name.starts_with(kTempPrefix)) continue;
    const Fd inner = open_folder(folder.get(), name.c_str());
    struct stat status {};
    if (!inner || fstat(inner.get(), &status) != 0) continue;
    const bool ours = status.st_uid == geteuid() || (geteuid() == 0 && status.st_uid == kNobody);
    const bool had_time_to_lock = std::time(nullptr) - status.st_mtime > 10;
    if (ours && had_time_to_lock && flock(inner.get(), LOCK_EX | LOCK_NB) == 0) {
      remove_contents(inner.get());
      unlinkat(folder.get(), name.c_str(), AT_REMOVEDIR);
    }
  }
}

fs::path choose_base(bool fast) {
  const char* chosen = std::getenv("TMPDIR");
  fs::path base = "/tmp";
  if (chosen != nullptr && is_folder(chosen)) {
    if (!fast || can_hold_programs(fs::canonical(chosen), 0)) base = fs::canonical(chosen);
  } else if (fast && can_hold_programs("/dev/shm", 2048 * kMiB)) {
    base = "/dev/shm";
  }
  remove_abandoned(base);
  return base;
}

const fs::path& temp_base(bool fast) {
  if (fast) {
    static const fs::path fast_base = choose_base(true);
    return fast_base;
  }
  static const fs::path roomy_base = choose_base(false);
  return roomy_base;
}

}  // namespace

bool reachable_when_confined(const fs::path& path) {
  if (geteuid() != 0) return true;
  for (fs::path step = path; step.has_relative_path(); step = step.parent_path()) {
    struct stat status {};
    if (stat(step.c_str(), &status) != 0 || (status.st_mode & S_IXOTH) == 0) return false;
  }
  return true;
}

TempFolder::TempFolder(bool fast) {
  std::string name = (temp_base(fast) / kTempPrefix).string() + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) checked(-1, "make a temporary folder (set TMPDIR to a writable one)");
  path_ = name;
  folder_ = open_folder(AT_FDCWD, name.c_str());
  flock(folder_.get(), LOCK_SH);
}

TempFolder::~TempFolder() {
  remove_contents(folder_.get());
  rmdir(path_.c_str());
}

Fd spool_file() {
  std::string name = (temp_base(false) / kTempPrefix).string() + "XXXXXX";
  Fd file(checked(mkostemp(name.data(), O_CLOEXEC), "make a temporary file (set TMPDIR to a writable folder)"));
  unlink(name.c_str());
  return file;
}

}  // namespace umpire
