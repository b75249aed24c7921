#include "support/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "support/errors.hpp"

namespace umpire {

void Fd::close() {
  if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  read_end = Fd(ends[0]);
  write_end = Fd(ends[1]);
  checked(fchmod(ends[0], 0666), "share a pipe");
}

Fd memory_file() {
  return Fd(checked(memfd_create("umpire", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a file in memory"));
}

Fd sealed_file(std::string_view content) {
  Fd file = memory_file();
  fill_and_seal(file.get(), content);
  return file;
}

void fill_and_seal(int empty_memory_file, std::string_view content) {
  write_all(empty_memory_file, content);
  checked(lseek(empty_memory_file, 0, SEEK_SET), "rewind a file");
  checked(fcntl(empty_memory_file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "seal a file");
}

void set_nonblocking(int descriptor) { checked(fcntl(descriptor, F_SETFL, O_NONBLOCK), "configure a pipe"); }

uint64_t size_of(int descriptor) {
  struct stat status {};
  checked(fstat(descriptor, &status), "measure a file");
  return static_cast<uint64_t>(status.st_size);
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    bytes.remove_prefix(static_cast<size_t>(checked(written, "write")));
  }
}

std::string read_at(int descriptor, uint64_t offset, size_t size) {
  std::string bytes(size, '\0');
  size_t filled = 0;
  while (filled < size) {
    const ssize_t got = pread(descriptor, &bytes[filled], size - filled, static_cast<off_t>(offset + filled));
    if (got < 0 && errno == EINTR) continue;
    if (checked(got, "read") == 0) break;
    filled += static_cast<size_t>(got);
  }
  bytes.resize(filled);
  return bytes;
}

}  // namespace umpire
