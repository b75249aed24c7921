#pragma once

#include "judge/result.hpp"

namespace umpire {

/// What a contestant may be told of a grade: of a hidden case, only its verdict, time and memory. It is built from a
/// list of what is allowed, so a field that is added to Result stays hidden until it is listed.
class PublicResult {
 public:
  explicit PublicResult(const Result& whole);

  /// For the renderers.
  const Result& shown() const { return shown_; }

 private:
  Result shown_;
};

/// A sample or a person's own case, without what the package keeps for the judges.
CaseResult for_contestants(CaseResult test);

}  // namespace umpire
