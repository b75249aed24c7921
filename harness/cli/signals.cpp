#include "cli/signals.hpp"

#include <cerrno>
#include <csignal>

namespace umpire {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<int> caught_signal = 0;

void note_signal(int number) {
  const int saved = errno;
  caught_signal = number;
  command_stop().request_stop();
  errno = saved;
}

}  // namespace

const StopToken& command_stop() {
  // Never destroyed, since a signal may come as the process exits.
  static const StopToken& stop = *new StopToken(StopToken::stoppable());
  return stop;
}

void catch_signals() {
  command_stop();
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // Respects nohup.
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
}

int stopping_signal() { return caught_signal; }

}  // namespace umpire
