#pragma once

// What is decided before a run of the validator, and what the run tells.

#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "shapes.hpp"

namespace backwards {

/// A field is one place in the validator that reads. Any beyond these share the last number.
constexpr size_t kMostFields = 192;
/// A bound that is this high is no bound on a count: nobody has said how large it may be.
constexpr Int kOpenBound = 1'000'000'000;

template <class Item>
using PerField = std::array<Item, kMostFields>;
using FieldSet = std::bitset<kMostFields>;

/// What a field's numbers stand for. A token has three fields.
enum class Part : uint8_t { number, alternative, length, character, rounds };

/// What is known of a field from the known inputs and from trial runs.
struct FieldFacts {
  /// The counts that say how often it is read.
  FieldSet counts;
  /// It says how often another field is read.
  bool is_count = false;
  /// It is a count, a length, or a number that stands beside those, such as a graph's number of vertices.
  bool is_size = false;
  /// Its bounds, and the bounds of another field, change with other fields.
  bool has_moving_bounds = false;
  bool moves_bounds = false;
  /// Its values in the known inputs, in order; and apart, those that each input has exactly once, as a maze has its
  /// start.
  std::vector<Int> known;
  std::vector<Int> once;
  std::vector<std::string> known_tokens;
};

/// What is known of a validator.
struct Facts {
  PerField<FieldFacts> fields;
  /// Where an input ends with a line such as "0 0": that line, and the field that starts to read it.
  std::string last_line;
  size_t last_line_reader = kMostFields;
};

/// All the choices of one run.
struct Plan {
  PerField<Way> ways;
  uint64_t seed = 0;
};

/// What a run saw of one field.
struct FieldTrace {
  int64_t reads = 0;
  /// The greatest value and the greatest bound, less the origin.
  Int reached = 0;
  Int room = 0;
  /// Of its first read.
  Int least = 0;
  Int most = 0;
  int64_t first_step = 0;
  /// The step at which it had last been read when the first `ensure` failed.
  int64_t step_at_failure = 0;
};

/// How a run ended.
enum class End : uint8_t {
  /// It crashed, hung, or quit.
  broken,
  /// An `ensure` failed just after a size had been read.
  refused_size,
  too_long,
  finished,
};

/// What came of one run.
struct Trace {
  End end = End::broken;
  /// A run goes on after an `ensure` has failed, so that one run finds all the lines to choose again.
  int64_t failures = 0;
  /// The number of values chosen.
  int64_t steps = 0;
  int64_t lines = 0;
  size_t bytes = 0;
  bool numbers_tests = false;
  PerField<FieldTrace> fields;

  bool is_valid() const { return end == End::finished && failures == 0; }
};

}  // namespace backwards
