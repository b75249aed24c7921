#pragma once

#include <functional>
#include <string>

#include "support/descriptor.hpp"
#include "support/stop.hpp"

namespace umpire {

/// Keeps the start and the end of a stream of any length.
class Clip {
 public:
  explicit Clip(size_t half = 4096) : half_(half) {}
  void add(std::string_view bytes);
  /// Says how much was left out of the middle.
  std::string text() const;

 private:
  size_t half_;
  std::string head_;
  std::string tail_;
  uint64_t total_ = 0;
};

/// A pipe that a confined process writes to and we read.
class Outlet {
 public:
  using Sink = std::function<void(std::string_view)>;

  Outlet();
  int far_end() const { return pipe_.write_end.get(); }
  /// Call once the process has its copy.
  void close_far_end() { pipe_.write_end.close(); }
  bool is_open() const { return static_cast<bool>(pipe_.read_end); }
  pollfd watch() const { return {pipe_.read_end.get(), POLLIN, 0}; }

  /// Passes on one piece of what is waiting. False if there was nothing.
  bool read(const Sink& sink);
  /// Passes on what a process that has ended left in the pipe.
  void drain(const Sink& sink);

 private:
  Pipe pipe_;
};

/// /dev/null, open for reading.
int empty_input();

}  // namespace umpire
