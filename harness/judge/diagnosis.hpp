#pragma once

#include "problem/verdict.hpp"
#include "support/text.hpp"

namespace umpire {

/// The worst that a solution did on some inputs of about one size.
struct Timing {
  size_t items = 0;
  /// Of the number that is farthest from zero.
  double magnitude = 0;
  double cpu_ms = 0;
  uint64_t memory_kib = 0;
  Verdict verdict = Verdict::AC;
};

/// A line of a solution, as its author wrote it.
struct SourceLine {
  std::string file;
  /// From 1; 0 for no line.
  size_t number = 0;
  std::string code;
};

/// A line, and its part of the time or the memory.
struct CostlyLine {
  SourceLine line;
  double share = 0;
};

/// Why a solution failed. It is no part of the grade.
struct Diagnosis {
  enum class Kind : uint8_t {
    index,
    key,
    null,
    divide,
    overflow,
    uninitialised,
    recursion,
    input,
    format,
    hang,
    growth,
    memory,
    other,
  };

  Kind kind = Kind::other;
  Message message;
  SourceLine line;
  /// What the runtime, the sanitizer or the compiler called it.
  std::string error;
  /// By name, in the order of the line.
  std::vector<std::pair<std::string, std::string>> values;
  /// An excerpt, unless the result shows this input elsewhere.
  std::string input;
  /// Time grows as about n to this power.
  std::optional<double> exponent;
  /// What that rests on, with n for the items.
  std::vector<Timing> timings;
  /// The costliest first.
  std::vector<CostlyLine> costly_lines;
  /// It tells of no hidden test, so a contestant may see it.
  bool is_public = false;
};

std::string name_of(Diagnosis::Kind kind);
/// `other` for a name that is not known.
Diagnosis::Kind diagnosis_kind_named(std::string_view name);

}  // namespace umpire
