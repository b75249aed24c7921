// umpire-box: the small, single-threaded process that confines itself once and then starts each case.
// It is small because a child's peak memory starts from its parent's.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "sandbox/box/cell.hpp"
#include "sandbox/box/supervise.hpp"
#include "support/errors.hpp"

namespace umpire::box {
namespace {

/// Nothing of umpire's reaches a confined program: no descriptor, ignored signal or blocked one.
void forget_parent() {
  syscall(SYS_close_range, wire::kBoxSocket + 1, ~0U, 0);
  fcntl(wire::kBoxSocket, F_SETFD, FD_CLOEXEC);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  umask(022);
  // Takes up the low numbers, so that no descriptor received later sits where a child's stream must go.
  const int null_device = checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null");
  for (int number = 0; number <= wire::kLargeFileDescriptor; ++number) {
    if (number != wire::kBoxSocket && number != null_device) dup3(null_device, number, O_CLOEXEC);
  }
}

/// False once umpire has gone.
bool take_next(std::deque<wire::Message>& waiting, wire::Message& message, uint64_t passkey) {
  if (waiting.empty()) return wire::receive(wire::kBoxSocket, message, passkey);
  message = std::move(waiting.front());
  waiting.pop_front();
  return true;
}

int serve() {
  uint64_t passkey = 0;
  try {
    forget_parent();
    wire::Message message;
    if (!wire::receive(wire::kBoxSocket, message)) return 0;
    passkey = message.header.passkey;
    const Cell cell(std::move(message));
    wire::Header reply;
    reply.kind = wire::Kind::ready;
    reply.can_copy = cell.can_copy;
    wire::send(wire::kBoxSocket, reply, {},
               cell.settings.shares_scratch ? std::vector{cell.scratch.get()} : std::vector<int>{}, passkey);
    Copies copies(cell);
    std::deque<wire::Message> waiting;
    while (take_next(waiting, message, passkey)) {
      // A kill or a probe can cross the news that the process has ended, and is dropped.
      if (message.header.kind == wire::Kind::run) supervise(cell, copies, waiting, message);
      if (message.header.kind == wire::Kind::forget) copies.forget(message.header.origin);
    }
    return 0;
  } catch (const std::exception& error) {
    wire::send(wire::kBoxSocket, wire::Header{}, {error.what()}, {}, passkey);
    // Closing with a request unread would discard the explanation.
    for (wire::Message ignored; wire::receive(wire::kBoxSocket, ignored, passkey);) {
    }
    return 1;
  }
}

}  // namespace
}  // namespace umpire::box

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): an abort is a judge error too.
  if (argc == 2 && std::string_view(argv[1]) == "--serve") return umpire::box::serve();
  std::fputs("umpire-box is started by umpire, not by hand.\n", stderr);
  return 2;
}
