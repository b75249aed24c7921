#pragma once

#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/stop.hpp"

namespace umpire {

/// Tells when a solution or a case is saved, however the editor goes about it.
class FolderWatch {
 public:
  explicit FolderWatch(const std::vector<fs::path>& folders);

  /// Returns once something has been saved since the last call, and the editor has gone quiet.
  void wait_for_save(const StopToken& stop);

 private:
  /// Whether any waiting event concerns a file that matters.
  bool take_events();

  Fd events_;
};

}  // namespace umpire
