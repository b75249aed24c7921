#pragma once

#include <functional>
#include <variant>

#include "problem/verdict.hpp"
#include "support/stop.hpp"

namespace umpire {

/// A case of a submission has been run, or skipped. It tells nothing that a contestant may not see but its name.
struct CaseFinished {
  std::string submission;
  std::string name;
  Verdict verdict = Verdict::SKIP;
  size_t done = 0;
  size_t total = 0;
};

/// `seconds_left` is negative while unknown.
struct SweepAdvanced {
  bool is_sample = false;
  size_t done = 0;
  size_t total = 0;
  double seconds_left = -1;
};

/// The inputs of a sweep, or a package's tests, are being made. `total` may be an estimate.
struct InputsPrepared {
  size_t done = 0;
  size_t total = 0;
};

/// A search has tried more inputs.
struct SearchAdvanced {
  size_t tried = 0;
  double seconds = 0;
  double allowed_seconds = 0;
};

/// Sent once, so that a person can stop and ask for a sample instead.
struct SweepWillBeLong {
  size_t inputs = 0;
  double seconds = 0;
};

/// One more of many submissions has its grade. `seconds_left` is negative while unknown.
struct SubmissionFinished {
  size_t done = 0;
  size_t total = 0;
  double seconds_left = -1;
};

/// One more mutant of a model has been graded.
struct MutantFinished {
  size_t done = 0;
  size_t total = 0;
};

/// For a problem that states none.
struct TimeLimitChosen {
  std::string problem;
  double seconds = 0;
  bool is_inferred = false;
};

/// How the work is going. Displays listen; nothing below the command line prints.
using Event = std::variant<CaseFinished, SweepAdvanced, InputsPrepared, SearchAdvanced, SweepWillBeLong,
                           SubmissionFinished, MutantFinished, TimeLimitChosen>;

/// What belongs to one person's piece of work. One process may serve many at once.
struct Request {
  StopToken stop;
  /// "ko" or "en": what validators are asked to speak. All other text is translated when it is rendered.
  std::string language = "en";
  /// Called from any thread.
  std::function<void(const Event&)> notify = [](const Event&) {};
};

}  // namespace umpire
