#pragma once

#include "execute/job.hpp"
#include "remote/file_store.hpp"

namespace umpire {

/// Puts a sender's programs on the file store, each once, together with what the first worker compiled of it. Safe to
/// use from several threads.
class ProgramNames {
 public:
  explicit ProgramNames(FileStore& store) : store_(store) {}

  /// Its name on the file store.
  std::string put(const ProgramHandle& program, const StopToken& stop);
  /// Takes the compiled files out of the report.
  void note_build(const ProgramHandle& program, BuildReport& report);

 private:
  struct Known {
    std::mutex mutex;
    std::shared_ptr<const CompiledFiles> compiled;
    /// Empty until it is on the file store.
    std::string name;
    size_t era = 0;
  };

  /// It lasts as long as the program.
  Known& known(const ProgramHandle& program);

  FileStore& store_;
  std::mutex mutex_;
  std::map<std::weak_ptr<const ProgramSource>, Known, std::owner_less<>> known_;
};

}  // namespace umpire
