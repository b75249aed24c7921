#pragma once

#include <sys/types.h>

#include "support/descriptor.hpp"

namespace umpire {

/// The helper process behind a Box, and the socket to it.
class BoxProcess {
 public:
  BoxProcess();
  BoxProcess(const BoxProcess&) = delete;
  /// Returns once the helper and all that it started are gone.
  ~BoxProcess();

  int socket() const { return socket_.get(); }

 private:
  Fd socket_;
  pid_t pid_ = -1;
};

}  // namespace umpire
