#pragma once

#include "sandbox/wire.hpp"

namespace umpire::box {

/// A path that confined programs may read, or a link on the way to one.
struct Shown {
  std::string path;
  std::string link_target;
};

/// The confinement that a box keeps between runs. Constructing it confines this process.
struct Cell {
  explicit Cell(wire::Message set_up);
  Cell(const Cell&) = delete;
  ~Cell();

  wire::Header settings;
  /// Holds program/ and scratch/. Empty with namespaces, where they are at the root.
  std::string folder;
  uint64_t most_stack_bytes = 0;
  Fd scratch;
  Fd proc;
  /// Each child applies this Landlock ruleset to itself.
  Fd ruleset;
  /// Neither a PID namespace nor Landlock keeps signals in, so each child loads a filter that does.
  bool needs_signal_filter = false;
  /// Hears of the calls that the seccomp filter refers to us.
  Fd listener;
  /// Processes can be paused and copied. The box then rules on every signal itself.
  bool can_copy = false;

 private:
  void confine(const wire::Message& set_up);
  void load_filter(int usual, int for_copying);
  void remove_folder() const;
};

}  // namespace umpire::box
