#include "support/interrupt.hpp"

#include <sys/eventfd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "support/errors.hpp"

namespace umpire {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> caught_signal = 0;
std::atomic<int> interrupt_event = -1;

void note_signal(int number) {
  const int saved = errno;
  caught_signal = number;
  eventfd_write(interrupt_event, 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  interrupt_event = checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "make an event");
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // Respects nohup.
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
}

int interrupting_signal() { return caught_signal; }

void throw_if_interrupted() {
  if (caught_signal != 0) throw Interrupted();
}

bool wait_for_any(std::initializer_list<pollfd*> watched, int timeout_ms) {
  std::array<pollfd, 12> all{{{interrupt_event, POLLIN, 0}}};
  size_t count = 1;
  for (const pollfd* one : watched) all.at(count++) = *one;
  int ready = 0;
  do {
    ready = poll(all.data(), count, timeout_ms);
    throw_if_interrupted();
  } while (ready < 0 && errno == EINTR);
  count = 1;
  for (pollfd* one : watched) *one = all[count++];
  return checked(ready, "wait") > 0;
}

}  // namespace umpire
