#pragma once

#include <sys/resource.h>

#include "sandbox/box/copies.hpp"

namespace umpire::box {

/// A confined process, which leads a process group that neither it nor its children can leave.
class Child {
 public:
  /// Starts the request's program, or with `arrival` lets that copy go on. Throws JudgeError if it cannot.
  Child(const Cell& cell, const wire::Message& request, const std::optional<Arrival>& arrival);
  Child(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  /// Readable once it has ended.
  int pidfd() const { return pidfd_.get(); }
  void kill() const;
  /// Kills whatever is left of the group, waits for all of it, and gives the leader's wait status.
  int reap(rusage& usage);
  /// Leaves it to another owner.
  void release() { pid_ = -1; }

 private:
  void start(const Cell& cell, const wire::Message& request);
  void adopt(const Cell& cell, const wire::Message& request, const Arrival& arrival);

  uint64_t passkey_;
  pid_t pid_ = -1;
  Fd pidfd_;
};

}  // namespace umpire::box
