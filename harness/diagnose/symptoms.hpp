#pragma once

#include "judge/diagnosis.hpp"
#include "language/recipe.hpp"

namespace umpire {

/// One of the things that go wrong in any language.
struct Cause {
  std::string name;
  Diagnosis::Kind kind = Diagnosis::Kind::other;
  Message sentence;
};

/// Throws JudgeError for a name that is not known.
const Cause& cause_named(const std::string& name);

/// What a language's tools say, and what it means. It is read from the recipe's symptoms.yaml.
struct Symptoms {
  /// A message that shows a cause.
  struct Fault {
    const Cause* cause = nullptr;
    /// The groups `index` and `length` are those of a subscript, where it has them.
    Pattern when;
    /// If set, the line must match it too.
    std::optional<Pattern> on_line;
    /// With fewer calls on the stack, it is something else.
    double least_depth = 0;
  };

  /// A way to read or write that is slow, and the usual faster one.
  struct SlowCall {
    Pattern call;
    /// If not, it prints.
    bool reads = false;
    /// What the source must have, if set; and what it must not.
    std::optional<Pattern> only;
    Pattern unless;
    std::string instead;
  };

  /// Its groups are the file, the line and the text, in that order or by those names.
  Pattern compile_error;
  /// The file and the line that led the compiler into a library.
  Pattern compile_place;
  /// The file and the line of a frame in a stack trace, which has the innermost first.
  Pattern trace_place;
  /// What its runtime says when an exception ends a thread, and the program goes on.
  Pattern dead_thread;
  /// What a source must have for a whole number in it to wrap round, or to be rounded.
  Pattern may_wrap;
  Pattern may_round;
  /// The first that matches counts.
  std::vector<Fault> faults;
  std::vector<SlowCall> slow_calls;
};

const Symptoms& symptoms_of(const Recipe& language);

}  // namespace umpire
