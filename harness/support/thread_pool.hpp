#pragma once

#include <atomic>
#include <functional>

namespace umpire {

int available_cores();

/// Shares `-j N` among nested parallel loops: a loop takes on another thread whenever fewer than N
/// are working, so the last submission of a class gets the cores that the others have left.
class ThreadPool {
 public:
  /// Does one piece of work; false when there was none left.
  using Step = std::function<bool()>;

  /// 0 means one job for each core.
  explicit ThreadPool(int jobs);
  int jobs() const { return jobs_; }
  /// Loops that are under way take on the new threads too.
  void grow_to(int jobs);

  /// Each thread calls `make_step` once, for state of its own, and then its step until that returns
  /// false. The first exception stops all threads and is rethrown here.
  void run(const std::function<Step()>& make_step);
  void for_each(size_t count, const std::function<void(size_t)>& work);
  /// The lowest index for which `test` holds, or `count`. All before it have been tested; later ones may have been.
  size_t first_where(size_t count, const std::function<bool(size_t)>& test);

 private:
  class Loop;
  std::atomic<int> jobs_;
  std::atomic<int> idle_;
};

}  // namespace umpire
