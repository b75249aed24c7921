#include "sandbox/capture.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace umpire {

void Clip::add(std::string_view bytes) {
  total_ += bytes.size();
  const size_t room = std::min(half_ - head_.size(), bytes.size());
  head_.append(bytes.substr(0, room));
  bytes.remove_prefix(room);
  tail_.append(bytes.substr(bytes.size() - std::min(bytes.size(), half_)));
  if (tail_.size() > 2 * half_) tail_.erase(0, tail_.size() - half_);
}

std::string Clip::text() const {
  if (total_ <= 2 * half_) return head_ + tail_;
  return head_ + "\n" + "[… " + format_count(total_ - 2 * half_) + " bytes left out …]" + "\n" +
         tail_.substr(tail_.size() - half_);
}

Outlet::Outlet() { set_nonblocking(pipe_.read_end.get()); }

bool Outlet::read(const Sink& sink) {
  if (!is_open()) return false;
  std::array<char, 65536> buffer;
  const ssize_t size = ::read(pipe_.read_end.get(), buffer.data(), buffer.size());
  if (size < 0 && errno == EAGAIN) return false;
  if (checked(size, "read a program's output") == 0) {
    pipe_.read_end.close();
    return false;
  }
  sink({buffer.data(), static_cast<size_t>(size)});
  return true;
}

void Outlet::drain(const Sink& sink) {
  // Bounded, since without isolation an escaped child could write for ever. A pipe holds 1 MiB at most.
  for (int pieces = 0; pieces < 32 && read(sink); ++pieces) {
  }
}

int empty_input() {
  static const Fd null_device(checked(open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null"));
  return null_device.get();
}

}  // namespace umpire
