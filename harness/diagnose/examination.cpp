#include "diagnose/examination.hpp"

#include <fmt/format.h>

namespace umpire {
namespace {

/// For a probe to start, and to report once its budget is used.
constexpr double kSpareSeconds = 2;
/// The sanitizers and the debugger need several times what the solution does.
constexpr double kSpareMemoryMib = 512;
/// A loop that prints for ever must last until it has been sampled.
constexpr double kLeastOutputMib = 256;

}  // namespace

Message Examination::obstacle() const {
  const std::lock_guard lock(mutex_);
  return obstacle_;
}

std::optional<TestRun> Examination::run(Probe probe, const Test& test, const ProbeBudget& budget) {
  if (!has(probe)) return {};
  const std::optional<Solution>& built =
      builds_.get(std::to_string(static_cast<int>(probe)), [&]() -> std::optional<Solution> {
        ProgramSource program = *graded.solution.program;
        program.probe = probe;
        program.compiled = nullptr;
        try {
          return open.runner.build(std::make_shared<const ProgramSource>(std::move(program)));
        } catch (const JudgeError& error) {
          const std::lock_guard lock(mutex_);
          obstacle_ = error.message();
          return {};
        }
      });
  if (!built || !built->is_built()) return {};
  Test watched = test;
  watched.files[".umpire-budget"] = fmt::format("{} {:.0f}", budget.seconds, budget.memory_mib);
  const CaseLimits& usual = graded.result.limits;
  const CaseLimits limits{budget.seconds + kSpareSeconds, 2 * usual.memory_mib + kSpareMemoryMib,
                          probe == Probe::time ? std::max(usual.output_mib, kLeastOutputMib) : usual.output_mib};
  try {
    return open.runner.run(*built, watched, limits,
                           open.problem.is_interactive ? Output::left_to_interactor : Output::unjudged);
  } catch (const JudgeError&) {
    return {};  // Its tool is not installed.
  }
}

std::optional<Diagnosis> Examination::fault_under(Probe probe, const Test& test, const ProbeBudget& budget) {
  const std::optional<TestRun> ran = run(probe, test, budget);
  return ran && !ran->ending.succeeded() ? fault_in(ran->prints) : std::nullopt;
}

ProbeRecord Examination::record_under(Probe probe, const Test& test, const ProbeBudget& budget) {
  const std::optional<TestRun> ran = run(probe, test, budget);
  return ran ? read_probe_record(ran->prints, source) : ProbeRecord{};
}

}  // namespace umpire
