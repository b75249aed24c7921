#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace umpire {

/// Owns one file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int descriptor) : descriptor_(descriptor) {}
  Fd(Fd&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Fd() { close(); }

  int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }
  void close();

 private:
  int descriptor_ = -1;
};

/// Both ends close on exec, and a child of another user may reopen them as /dev/stdin or /dev/stdout.
struct Pipe {
  Pipe();
  Fd read_end;
  Fd write_end;
};

/// An empty file in memory.
Fd memory_file();
/// A file in memory that holds `content`, is positioned at its start, and can no longer be changed.
Fd sealed_file(std::string_view content);
void fill_and_seal(int empty_memory_file, std::string_view content);

void set_nonblocking(int descriptor);
uint64_t size_of(int descriptor);
void write_all(int descriptor, std::string_view bytes);
/// Reads `size` bytes at `offset`; fewer only at the end of the file.
std::string read_at(int descriptor, uint64_t offset, size_t size);
inline std::string read_whole(int descriptor) { return read_at(descriptor, 0, size_of(descriptor)); }

}  // namespace umpire
