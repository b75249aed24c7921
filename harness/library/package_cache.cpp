#include "library/package_cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "support/errors.hpp"
#include "support/random.hpp"
#include "support/temp_folder.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

/// It holds the number and the total size of the folder's files, and is written last.
constexpr const char* kSizeFile = ".size";
constexpr uint64_t kDiskBlock = 4 * kKiB;
constexpr std::chrono::minutes kLongestUnlocked{1};

std::string size_text(const fs::path& folder) {
  const std::vector<fs::path> files = list_files(folder);
  uint64_t bytes = 0;
  for (const fs::path& file : files) bytes += fs::file_size(file);
  return std::to_string(files.size()) + " " + std::to_string(bytes);
}

std::string recorded_size(const fs::path& folder) {
  try {
    return read_file(folder / kSizeFile);
  } catch (const UserError&) {
    return "";
  }
}

/// Closed if it is not there, or the lock is refused.
Fd locked_folder(const fs::path& folder, int how) {
  Fd opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return opened && flock(opened.get(), how) == 0 ? std::move(opened) : Fd();
}

void remove_unless_held(const fs::path& folder) {
  const Fd lock = locked_folder(folder, LOCK_EX | LOCK_NB);
  std::error_code ignored;
  if (lock) fs::remove(folder / kSizeFile, ignored);
  if (lock) fs::remove_all(folder, ignored);
}

/// Closed unless the folder is whole.
Fd claim_if_whole(const fs::path& folder) {
  Fd lock = locked_folder(folder, LOCK_SH);
  const std::string recorded = recorded_size(folder);
  if (!lock || recorded.empty() || recorded != size_text(folder)) return {};
  futimens(lock.get(), nullptr);
  return lock;
}

}  // namespace

PackageCache::Held PackageCache::get(const std::string& key, const std::function<void(const fs::path&)>& make) const {
  const fs::path entry = folder_ / key;
  if (Fd lock = claim_if_whole(entry)) return {entry, std::make_shared<const Fd>(std::move(lock))};
  remove_unless_held(entry);
  const fs::path draft = folder_ / ("draft-" + unpredictable_token());
  std::error_code failure;
  if (!beside_.is_writable() || !fs::create_directories(draft, failure)) {
    const auto temporary = std::make_shared<const TempFolder>();
    make(temporary->path());
    return {temporary->path(), temporary};
  }
  const auto lock = std::make_shared<const Fd>(locked_folder(draft, LOCK_SH));
  try {
    make(draft);
    write_file(draft / kSizeFile, size_text(draft));
  } catch (...) {
    fs::remove_all(draft, failure);
    throw;
  }
  // Another process may have been quicker. Ours then stays a draft, until it is the least recently used.
  fs::rename(draft, entry, failure);
  evict();
  return {failure ? draft : entry, lock};
}

void PackageCache::evict() const {
  std::vector<std::tuple<fs::file_time_type, fs::path, double>> entries;
  double total = 0;
  for (const fs::path& entry : list_folder(folder_)) {
    std::error_code ignored;
    const fs::file_time_type used = fs::last_write_time(entry, ignored);
    const Strings size = words_of(recorded_size(entry));
    if (size.size() != 2) {
      // Its maker was killed, or is still at work and holds it.
      if (used < fs::file_time_type::clock::now() - kLongestUnlocked) remove_unless_held(entry);
      continue;
    }
    total += std::get<2>(entries.emplace_back(
        used, entry, parse_number(size[0]).value_or(0) * kDiskBlock + parse_number(size[1]).value_or(0)));
  }
  std::ranges::sort(entries);
  for (const auto& [used, entry, bytes] : entries) {
    if (total <= static_cast<double>(beside_.capacity())) break;
    remove_unless_held(entry);
    total -= is_folder(entry) ? 0 : bytes;
  }
}

}  // namespace umpire
