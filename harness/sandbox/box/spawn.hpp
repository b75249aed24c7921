#pragma once

#include <sys/resource.h>

#include "sandbox/box/cell.hpp"

namespace umpire::box {

/// A confined process, which leads a process group that neither it nor its children can leave.
class Child {
 public:
  /// Throws JudgeError if the program cannot be started.
  Child(const Cell& cell, const wire::Message& request);
  Child(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  /// Readable once it has ended.
  int pidfd() const { return pidfd_.get(); }
  void kill() const;
  /// Kills whatever is left of the group, waits for all of it, and gives the leader's wait status.
  int reap(rusage& usage);

 private:
  uint64_t passkey_;
  pid_t pid_ = -1;
  Fd pidfd_;
};

}  // namespace umpire::box
