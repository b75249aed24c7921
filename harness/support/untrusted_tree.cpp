#include "support/untrusted_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

namespace umpire {
namespace {

constexpr int kDeepestRecursion = 16;

/// Moves what lies too deep up to `top`, so that depth exhausts neither stack nor descriptors.
bool remove_entry(int top, int folder, const std::string& name, int depth, size_t& moved) {
  if (unlinkat(folder, name.c_str(), 0) == 0 || errno == ENOENT) return true;
  if (depth == kDeepestRecursion) {
    while (renameat(folder, name.c_str(), top, ("deep" + std::to_string(moved++)).c_str()) != 0) {
      if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR) return false;
    }
    return true;
  }
  const Fd inner = open_folder(folder, name.c_str());
  if (!inner) return false;
  for (const std::string& child : names_in(inner.get())) {
    if (!remove_entry(top, inner.get(), child, depth + 1, moved)) return false;
  }
  return unlinkat(folder, name.c_str(), AT_REMOVEDIR) == 0;
}

}  // namespace

Fd open_folder(int parent, const char* name) {
  return Fd(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

std::vector<std::string> names_in(int folder, size_t most) {
  std::vector<std::string> names;
  alignas(dirent64) std::array<char, 4096> buffer;
  lseek(folder, 0, SEEK_SET);
  while (names.size() < most) {
    const ssize_t size = syscall(SYS_getdents64, folder, buffer.data(), buffer.size());
    if (size <= 0) break;
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
      at += entry->d_reclen;
    }
  }
  return names;
}

bool remove_contents(int folder) {
  size_t moved = 0;
  for (auto names = names_in(folder); !names.empty(); names = names_in(folder)) {
    for (const std::string& name : names) {
      if (!remove_entry(folder, folder, name, 0, moved)) return false;
    }
  }
  return true;
}

}  // namespace umpire
