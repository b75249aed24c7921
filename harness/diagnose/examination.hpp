#pragma once

#include <mutex>

#include "diagnose/fault.hpp"
#include "diagnose/probe_record.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// What a probe that samples may use before it reports. It watches the memory, unless that is 0.
struct ProbeBudget {
  double seconds = 0;
  double memory_mib = 0;
};

/// Builds one graded solution again with probes, and runs it. Safe to use from several threads.
class Examination {
 public:
  Examination(OpenProblem& open_problem, const Graded& grade)
      : open(open_problem),
        graded(grade),
        source(grade.solution.program->source, grade.solution.build.facts.moves_lines),
        symptoms(symptoms_of(language())) {}

  const Recipe& language() const { return *graded.solution.program->source.recipe; }
  bool has(Probe probe) const { return language().probes.contains(probe); }

  /// Nothing if the language has no such probe, or this machine lacks its tools.
  std::optional<TestRun> run(Probe probe, const Test& test, const ProbeBudget& budget);
  std::optional<Diagnosis> fault_under(Probe probe, const Test& test, const ProbeBudget& budget);
  ProbeRecord record_under(Probe probe, const Test& test, const ProbeBudget& budget);
  std::optional<Diagnosis> fault_in(const std::string& errors) const {
    return fault_in_errors(errors, symptoms, source);
  }

  /// Why a probe could not be built on this machine; empty if each that was wanted could.
  Message obstacle() const;

  OpenProblem& open;
  const Graded& graded;
  const AuthorSource source;
  const Symptoms& symptoms;

 private:
  OncePerKey<std::optional<Solution>> builds_;
  mutable std::mutex mutex_;
  Message obstacle_;
};

}  // namespace umpire
