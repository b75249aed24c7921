#include "support/stop.hpp"

#include <sys/eventfd.h>

#include <array>

#include "support/errors.hpp"

namespace umpire {

StopToken StopToken::stoppable() {
  StopToken token;
  token.state_ = std::make_shared<State>();
  token.state_->event = Fd(checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "make an event"));
  return token;
}

void StopToken::request_stop() const {
  state_->is_stopped = true;
  eventfd_write(state_->event.get(), 1);
}

void StopToken::throw_if_stopped() const {
  if (is_stopped()) throw Interrupted();
}

bool StopToken::wait_for_any(std::initializer_list<pollfd*> watched, int timeout_ms) const {
  std::array<pollfd, 12> all{{{state_ ? state_->event.get() : -1, POLLIN, 0}}};
  size_t count = 1;
  for (const pollfd* one : watched) all.at(count++) = *one;
  int ready = 0;
  do {
    ready = poll(all.data(), count, timeout_ms);
    throw_if_stopped();
  } while (ready < 0 && errno == EINTR);
  count = 1;
  for (pollfd* one : watched) *one = all[count++];
  return checked(ready, "wait") > 0;
}

}  // namespace umpire
