#pragma once

#include "judge/test.hpp"

namespace umpire {

/// The runs of consecutive inputs. In a sweep nearly all return their answer from a reused process, and those take no
/// room here.
class RunList {
 public:
  void add(TestRun run) { runs_.push_back(std::make_unique<TestRun>(std::move(run))); }
  void add_returned_answer() { runs_.emplace_back(); }
  void append(RunList more) { std::move(more.runs_.begin(), more.runs_.end(), std::back_inserter(runs_)); }

  size_t size() const { return runs_.size(); }
  bool empty() const { return runs_.empty(); }
  /// A run that returned its answer lacks its output here; whole() has it.
  const TestRun& operator[](size_t index) const { return runs_[index] ? *runs_[index] : kReturnedAnswer; }
  const TestRun& back() const { return (*this)[size() - 1]; }
  TestRun whole(size_t index, const std::string& answer) const {
    TestRun run = (*this)[index];
    if (!runs_[index]) run.output = answer;
    return run;
  }

 private:
  static inline const TestRun kReturnedAnswer{.call = CallEnd::returned, .had_own_process = false};

  std::vector<std::unique_ptr<TestRun>> runs_;
};

}  // namespace umpire
