#pragma once

#include "execute/job.hpp"
#include "execute/sql/connection.hpp"
#include "language/compiler.hpp"
#include "query/database.hpp"
#include "sandbox/peer.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// How a submission's statements ended. The last one's rows are its result.
struct QueryEnding {
  query::Table result;
  /// The server's time and memory over those statements alone, and whether it was killed for them.
  Ending ending;
  std::optional<SqlError> error;
};

/// One MariaDB or MySQL in a box, which holds one database at a time. umpire fills that as the administrator, and runs
/// submissions in an account that can only read it. A failure of the server's own throws JudgeError.
class SqlServer {
 public:
  /// It ends by itself after `life_seconds`, so that one which is left idle does not stay for ever.
  SqlServer(Isolation isolation, Compiler& tools, double life_seconds, const StopToken& stop);

  const EngineRecipe& engine() const { return engine_; }
  /// Whether it is alive, will be for so long, and has not been swollen by an earlier query.
  bool is_good_for(double seconds);

  /// `definitions` are the CREATE TABLE statements. The tables are made only if they are new.
  const query::Schema& use_schema(const std::string& definitions, const StopToken& stop);
  void fill(const query::Database& database, const StopToken& stop);
  /// In a session that remembers nothing of the one before. If they pass a limit, the server is killed.
  QueryEnding run(const Strings& statements, const RunLimits& limits, uint64_t output_bytes, const StopToken& stop);

 private:
  /// What the submission that is running may use, and has.
  struct Watch {
    RunLimits limits;
    double cpu_before = 0;
    Stopwatch clock;
    Ending used;
    double asleep_seconds = 0;
  };

  void connect(const StopToken& stop);
  void administer(const Strings& statements, const StopToken& stop);
  [[noreturn]] void fail(const std::string& cause);
  void keep_watch();
  void measure();
  double cpu_seconds() const;
  uint64_t resident_bytes() const;

  const EngineRecipe& engine_;
  double life_seconds_;
  Stopwatch age_;
  Box box_;
  Peer process_;
  /// Of the request that is using it.
  StopToken stop_;
  std::optional<Watch> watch_;
  std::optional<SqlConnection> administrator_;
  std::optional<SqlConnection> solver_;
  clockid_t cpu_clock_ = 0;
  Fd memory_status_;
  uint64_t bytes_at_rest_ = 0;
  bool is_killed_ = false;
  std::string definitions_;
  query::Schema schema_;
};

}  // namespace umpire
