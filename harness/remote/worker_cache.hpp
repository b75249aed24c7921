#pragma once

#include <list>

#include "execute/job_json.hpp"
#include "remote/remote_message.hpp"
#include "support/cache.hpp"

namespace umpire {

/// What a worker keeps between jobs: files on disk, and the latest programs, which stay built for as long as they are
/// held. Safe to use from several threads.
class WorkerCache {
 public:
  WorkerCache(FileStore& store, Cache& cache, size_t most_programs)
      : store_(store), cache_(cache), most_programs_(most_programs) {}

  /// Fetches what is neither enclosed nor kept. Throws FileLacking, ServerFault and JudgeError.
  Job job_in(const RemoteMessage& message, const StopToken& stop);
  /// For one that will come back under another name, with its compiled files.
  void drop(const ProgramHandle& program);

 private:
  std::string file(const std::string& name, const StopToken& stop);
  ProgramHandle program(const std::string& name, const Finder& finder);

  FileStore& store_;
  Cache& cache_;
  size_t most_programs_;
  std::mutex mutex_;
  /// The latest first.
  std::list<std::pair<std::string, ProgramHandle>> programs_;
};

}  // namespace umpire
