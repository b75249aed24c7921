#pragma once

#include <condition_variable>

#include "execute/sql/server.hpp"
#include "language/builder.hpp"

namespace umpire {

/// Runs SQL submissions. Its servers keep nothing of a query, so all submissions share them. Safe to use from several
/// threads.
class QueryRunner {
 public:
  QueryRunner(Isolation isolation, Builder& builder) : isolation_(isolation), builder_(builder) {}

  /// Why it cannot be run, as FILE:LINE: WHAT; else empty. Throws JudgeError if that is the server's lack.
  Message check(const ProgramSource& program, const StopToken& stop);
  /// The output of each case is its result, as a table's text.
  Outcome run(const CasesJob& job, const StopToken& stop);

 private:
  /// Throws what `work` throws, and the server is then not used again.
  void with_server(const Recipe& language, double seconds, const StopToken& stop,
                   const std::function<void(SqlServer&)>& work);

  Isolation isolation_;
  Builder& builder_;
  std::mutex mutex_;
  std::condition_variable freed_;
  std::vector<std::unique_ptr<SqlServer>> idle_;
  size_t busy_ = 0;
};

}  // namespace umpire
