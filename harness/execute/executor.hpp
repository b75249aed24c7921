#pragma once

#include "execute/job.hpp"
#include "support/stop.hpp"

namespace umpire {

/// The one way to build a program or run an input. It reports facts, never verdicts.
class Executor {
 public:
  virtual ~Executor() = default;

  /// Safe to call from several threads. Throws Interrupted once `stop` is set, JudgeError (MissingToolchain among them)
  /// if the job cannot be carried out, and UnfitInput.
  virtual Outcome run(const Job& job, const StopToken& stop) = 0;
  /// Changes whenever the tools that would build the language do. Nothing if there are none.
  virtual std::optional<std::string> toolchain_stamp(const Recipe& language) const = 0;
};

}  // namespace umpire
