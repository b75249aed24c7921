#pragma once

#include <span>

#include "judge/trial.hpp"

namespace umpire {

/// What one process made of some inputs.
struct Served {
  /// For the first few inputs, or all: AC with the output, or RTE where the call threw.
  std::vector<Trial> trials;
  /// The process passed the memory limit at some point.
  bool used_too_much_memory = false;
  /// It wrote to its scratch folder, where a later call could find it.
  bool left_files = false;
};

/// Has one process of a function answer input after input, until it ends or takes long over one.
Served serve_batch(const Solution& solution, Serving serving, std::span<const std::string> inputs,
                   const CaseLimits& limits);

}  // namespace umpire
