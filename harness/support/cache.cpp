#include "support/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <tuple>

#include "support/digest.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire {
namespace {

constexpr size_t kChecksumSize = 64;
constexpr size_t kCachePiece = 256 * kKiB;
constexpr size_t kSmallestSealedEntry = 32 * kMiB;
constexpr double kDefaultCacheMib = 1024;

template <class Visit>
void for_each_piece(int file, uint64_t offset, uint64_t size, Visit visit) {
  for (uint64_t at = 0; at < size; at += kCachePiece)
    visit(read_at(file, offset + at, std::min(kCachePiece, size - at)));
}

/// Checking a very large entry on each use would cost much of what it saves. Once checked, it gets
/// a modification time whose nanoseconds come from its checksum, which any later write disturbs.
long seal_of(const std::string& checksum) { return std::strtol(checksum.substr(0, 7).c_str(), nullptr, 16) + 1; }

}  // namespace

Cache Cache::for_user() {
  const char* given = std::getenv("UMPIRE_CACHE_MIB");
  const double mib = std::clamp(parse_number(given != nullptr ? given : "").value_or(kDefaultCacheMib), 0.0, 1e9);
  return {user_folder("XDG_CACHE_HOME", ".cache"), static_cast<uint64_t>(mib * kMiB)};
}

bool Cache::is_writable() const {
  std::error_code ignored;
  fs::create_directories(folder_.parent_path(), ignored);
  mkdir(folder_.c_str(), 0700);  // It holds answers and compiled models.
  return is_folder(folder_) && access(folder_.c_str(), W_OK) == 0;
}

Fd Cache::open(const std::string& key) const {
  Fd file(::open((folder_ / key).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) return {};
  try {
    const uint64_t size = size_of(file.get());
    if (size < kChecksumSize) return {};
    const std::string stored = read_at(file.get(), size - kChecksumSize, kChecksumSize);
    struct stat status {};
    checked(fstat(file.get(), &status), "read the cache");
    if (size < kSmallestSealedEntry || status.st_mtim.tv_nsec != seal_of(stored)) {
      Digest checksum;
      checksum.add(key);
      for_each_piece(file.get(), 0, size - kChecksumSize, [&](const std::string& piece) { checksum.add_raw(piece); });
      if (checksum.hex() != stored) return {};
    }
    const std::array<timespec, 2> used_now = {{{0, UTIME_OMIT}, {std::time(nullptr), seal_of(stored)}}};
    futimens(file.get(), used_now.data());
  } catch (const JudgeError&) {
    return {};
  }
  return file;
}

std::optional<std::string> Cache::get(const std::string& key) const {
  const Fd file = open(key);
  if (!file) return {};
  return read_at(file.get(), 0, size_of(file.get()) - kChecksumSize);
}

void Cache::put(const std::string& key, std::string_view value) {
  put_range(key, sealed_file(value).get(), 0, value.size());
}

void Cache::put_range(const std::string& key, int file, uint64_t offset, uint64_t size) {
  if (size > most_bytes_ || !is_writable()) return;
  std::string draft = (folder_ / "draft-XXXXXX").string();
  try {
    const Fd entry(checked(mkostemp(draft.data(), O_CLOEXEC), "write to the cache"));
    fchmod(entry.get(), 0644);  // A confined compiler may be handed the open file.
    Digest checksum;
    checksum.add(key);
    for_each_piece(file, offset, size, [&](const std::string& piece) {
      checksum.add_raw(piece);
      write_all(entry.get(), piece);
    });
    write_all(entry.get(), checksum.hex());
    checked(rename(draft.c_str(), (folder_ / key).c_str()), "write to the cache");
  } catch (const JudgeError&) {
    unlink(draft.c_str());
  }
  if ((written_since_eviction_ += size) > most_bytes_ / 64) evict();
}

void Cache::evict() {
  written_since_eviction_ = 0;
  const Fd folder(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  std::vector<std::tuple<time_t, long, std::string, uint64_t>> entries;
  uint64_t total = 0;
  for (const std::string& name : names_in(folder.get())) {
    struct stat status {};
    if (fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    const uint64_t size = static_cast<uint64_t>(status.st_blocks) * 512;
    entries.emplace_back(status.st_mtim.tv_sec, status.st_mtim.tv_nsec, name, size);
    total += size;
  }
  std::sort(entries.begin(), entries.end());
  for (const auto& [seconds, nanoseconds, name, size] : entries) {
    if (total <= most_bytes_) break;
    unlinkat(folder.get(), name.c_str(), 0);
    total -= size;
  }
}

}  // namespace umpire
