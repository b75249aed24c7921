#include "sandbox/wire.hpp"

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "support/errors.hpp"

namespace umpire::wire {
namespace {

constexpr size_t kLargestMessage = 128UL * 1024;
constexpr size_t kMostDescriptors = 8;

struct alignas(cmsghdr) Control {
  std::array<char, CMSG_SPACE(kMostDescriptors * sizeof(int))> bytes{};
};

}  // namespace

bool send(int socket, const Header& header, const std::vector<std::string>& strings,
          const std::vector<int>& descriptors, uint64_t passkey) {
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof header);
  for (const std::string& text : strings) bytes.append(text, 0, text.find('\0')).push_back('\0');
  if (bytes.size() > kLargestMessage || descriptors.size() > kMostDescriptors)
    throw JudgeError("a command is too long for the sandbox");
  iovec data{bytes.data(), bytes.size()};
  Control control;
  msghdr message{};
  message.msg_iov = &data;
  message.msg_iovlen = 1;
  if (!descriptors.empty()) {
    const size_t size = descriptors.size() * sizeof(int);
    message.msg_control = control.bytes.data();
    message.msg_controllen = CMSG_SPACE(size);
    cmsghdr* rights = CMSG_FIRSTHDR(&message);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(size);
    std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
  }
  while (syscall(SYS_sendmsg, socket, &message, MSG_NOSIGNAL, 0, 0, passkey) < 0) {
    if (errno != EINTR) return false;
  }
  return true;
}

bool receive(int socket, Message& message, uint64_t passkey) {
  std::array<char, kLargestMessage> bytes;
  iovec data{bytes.data(), bytes.size()};
  Control control;
  msghdr incoming{};
  incoming.msg_iov = &data;
  incoming.msg_iovlen = 1;
  incoming.msg_control = control.bytes.data();
  incoming.msg_controllen = control.bytes.size();
  long size = 0;
  do {
    size = syscall(SYS_recvmsg, socket, &incoming, MSG_CMSG_CLOEXEC, 0, 0, passkey);
  } while (size < 0 && errno == EINTR);
  if (size < static_cast<long>(sizeof(Header))) return false;

  message = {};
  std::memcpy(&message.header, bytes.data(), sizeof(Header));
  for (size_t at = sizeof(Header); at < static_cast<size_t>(size); at += message.strings.back().size() + 1) {
    message.strings.emplace_back(&bytes[at], strnlen(&bytes[at], static_cast<size_t>(size) - at));
  }
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&incoming)) {
    for (size_t at = 0; at < rights->cmsg_len - CMSG_LEN(0); at += sizeof(int)) {
      int descriptor = -1;
      std::memcpy(&descriptor, CMSG_DATA(rights) + at, sizeof descriptor);
      message.descriptors.emplace_back(descriptor);
    }
  }
  if ((incoming.msg_flags & MSG_CTRUNC) != 0) throw JudgeError("too many files are open");
  return true;
}

}  // namespace umpire::wire
