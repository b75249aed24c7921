#pragma once

#include "diagnose/author_source.hpp"

namespace umpire {

/// A subscript that is out of range.
struct BadIndex {
  Subscript written;
  std::string length;
  std::string index;
};

/// What a probe printed to standard error. The solution could have printed it too, so none of it is trusted.
struct ProbeRecord {
  /// The author's lines on a stack, the innermost first, and the time or the memory that went there.
  struct Sample {
    double weight = 0;
    std::vector<SourceLine> stack;
  };

  /// Where it failed.
  std::optional<SourceLine> at;
  /// Empty if the runtime's own words are to be read.
  std::string error;
  std::vector<std::pair<std::string, std::string>> values;
  std::vector<BadIndex> bad_indexes;
  /// Of calls; and the most that are allowed. 0 if not known.
  size_t depth = 0;
  size_t limit = 0;
  std::vector<Sample> samples;
  /// Of all the samples, printed or not.
  double total = 0;
};

/// Of several failures it keeps the last, since the others were caught.
ProbeRecord read_probe_record(std::string_view errors, const AuthorSource& source);

}  // namespace umpire
