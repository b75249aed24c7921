#include "sandbox/box/scratch.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/bundle.hpp"
#include "support/errors.hpp"
#include "support/untrusted_tree.hpp"

namespace umpire::box {
namespace {

constexpr size_t kMostEntries = 10'000;
constexpr int kMostLevels = 64;

void copy_range(int from, uint64_t offset, uint64_t size, int to) {
  auto position = static_cast<off_t>(offset);
  while (size > 0) {
    const ssize_t copied = checked(sendfile(to, from, &position, size), "copy a file");
    if (copied == 0) throw JudgeError("a file is shorter than it said");
    size -= static_cast<uint64_t>(copied);
  }
}

/// Calls `visit(folder, name, path, status)` for each regular file. False if the tree is too large.
template <class Visit>
bool walk(int folder, const std::string& prefix, int level, size_t& entries, const Visit& visit) {
  if (level > kMostLevels) return false;
  for (const std::string& name : names_in(folder, kMostEntries + 1)) {
    if (++entries > kMostEntries) return false;
    struct stat status {};
    if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    if (S_ISREG(status.st_mode)) visit(folder, name, prefix + name, status);
    if (!S_ISDIR(status.st_mode)) continue;
    if (!walk(open_folder(folder, name.c_str()).get(), prefix + name + "/", level + 1, entries, visit)) return false;
  }
  return true;
}

template <class Visit>
bool for_each_file(int folder, const Visit& visit) {
  size_t entries = 0;
  return walk(folder, "", 0, entries, visit);
}

}  // namespace

void make_parents(int folder, const std::string& path) {
  for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    mkdirat(folder, path.substr(0, slash).c_str(), 0755);
  }
}

TreeSize place_files(int folder, int bundle, mode_t mode) {
  TreeSize placed;
  uint64_t offset = 0;
  BundleHeader header{};
  while (pread(bundle, &header, sizeof header, static_cast<off_t>(offset)) == sizeof header) {
    const std::string path = read_at(bundle, offset + sizeof header, header.path_size);
    offset += sizeof header + header.path_size;
    make_parents(folder, path);
    if (!path.ends_with('/')) {
      const Fd file(
          checked(openat(folder, path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), "place " + path));
      copy_range(bundle, offset, header.content_size, file.get());
      placed = {placed.files + 1, placed.bytes + header.content_size};
    }
    offset += header.content_size;
  }
  return placed;
}

Fd collect_files(int folder, uint64_t passkey) {
  Fd bundle;
  for_each_file(folder, [&](int parent, const std::string& name, const std::string& path, const struct stat& status) {
    const Fd file(openat(parent, name.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
    if (!file) return;
    if (!bundle)
      bundle = Fd(static_cast<int>(
          checked(syscall(SYS_memfd_create, "collected", MFD_CLOEXEC, 0, 0, 0, passkey), "collect files")));
    const BundleHeader header{path.size(), static_cast<uint64_t>(status.st_size)};
    write_all(bundle.get(), std::string(reinterpret_cast<const char*>(&header), sizeof header) + path);
    copy_range(file.get(), 0, header.content_size, bundle.get());
  });
  return bundle;
}

TreeSize size_below(int folder) {
  TreeSize size;
  const bool counted =
      for_each_file(folder, [&](int, const std::string&, const std::string&, const struct stat& status) {
        size = {size.files + 1, size.bytes + static_cast<uint64_t>(status.st_size)};
      });
  return counted ? size : TreeSize{size.files, UINT64_MAX / 4};
}

void make_all_executable(int folder, uint64_t passkey) {
  for_each_file(folder, [&](int parent, const std::string& name, const std::string&, const struct stat&) {
    // Through a descriptor, since the name could turn into a link meanwhile.
    const Fd file(openat(parent, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    const std::string path = "/proc/self/fd/" + std::to_string(file.get());
    if (file) syscall(SYS_fchmodat, AT_FDCWD, path.c_str(), 0700, 0, 0, passkey);
  });
}

}  // namespace umpire::box
