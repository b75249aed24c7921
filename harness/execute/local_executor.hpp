#pragma once

#include <set>
#include <shared_mutex>

#include "execute/executor.hpp"
#include "execute/loaded_program.hpp"
#include "execute/sql/query_runner.hpp"
#include "language/builder.hpp"
#include "support/thread_pool.hpp"

namespace umpire {

/// Runs jobs in this machine's sandbox.
class LocalExecutor : public Executor {
 public:
  /// With no mode, not even `none`, it refuses every job.
  LocalExecutor(std::optional<Isolation> isolation, Cache& cache)
      : has_mode_(isolation.has_value()),
        isolation_(isolation.value_or(Isolation::none)),
        builder_(isolation_, cache) {}

  Outcome run(const Job& job, const StopToken& stop) override;
  std::optional<std::string> toolchain_stamp(const Recipe& language) const override {
    return umpire::toolchain_stamp(language);
  }

  Isolation isolation() const { return isolation_; }
  Builder& builder() { return builder_; }
  /// A sandbox shows whole folders. This throws UserError, now or when a toolchain is first used, rather than let a
  /// solution see into this one.
  void keep_hidden(const fs::path& folder);

 private:
  struct Built {
    BuildReport report;
    /// Null if it did not build, or is a query.
    std::unique_ptr<LoadedProgram> program;
  };
  struct Entry {
    std::weak_ptr<const ProgramSource> source;
    OncePerKey<Built> built;
  };

  const Built& build(const ProgramHandle& source, const StopToken& stop);
  LoadedProgram& loaded(const ProgramHandle& source, const StopToken& stop);
  /// `program` may be null.
  JobPrograms load(const ProgramHandle& program, const Validation& validation, const StopToken& stop);
  Outcome carry_out(const BuildJob& job, const StopToken& stop) { return {build(job.program, stop).report}; }
  Outcome carry_out(const CasesJob& job, const StopToken& stop);
  Outcome carry_out_query(const CasesJob& job, const StopToken& stop);
  Outcome carry_out(const BatchJob& job, const StopToken& stop);
  Outcome carry_out(const ValidateJob& job, const StopToken& stop);
  void refuse_if_exposed(const Strings& readable);

  bool has_mode_;
  Isolation isolation_;
  Builder builder_;
  QueryRunner queries_{isolation_, builder_};
  std::mutex mutex_;
  std::map<const ProgramSource*, std::unique_ptr<Entry>> entries_;
  std::set<fs::path> hidden_;
  /// Keeps a stream of jobs from starving one that waits to run alone.
  std::mutex turnstile_;
  std::shared_mutex machine_;
  const long cores_ = available_cores();
  /// Each running job holds a copy.
  const std::shared_ptr<void> job_token_ = std::make_shared<char>();
};

}  // namespace umpire
