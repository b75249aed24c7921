#pragma once

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <functional>
#include <stdexcept>

#include "run.hpp"

namespace backwards {

/// Runs the validator again and again, each time in a copy of this process, so that its globals start anew.
class Runner {
 public:
  /// Whether it accepted what it read from the run.
  using Validator = std::function<bool(ValidatorRun&)>;

  explicit Runner(Validator validator) : validator_(std::move(validator)) {
    void* memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    shared_ = static_cast<Shared*>(memory);
  }
  Runner(const Runner&) = delete;
  ~Runner() { munmap(shared_, sizeof(Shared)); }

  Trace run(const Plan& plan, const RunOptions& options) {
    shared_->trace = {};
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a copy of the validator");
    if (child == 0) become_validator(plan, options);
    rusage usage{};
    wait4(child, nullptr, 0, &usage);
    seconds_ += static_cast<double>(usage.ru_utime.tv_sec) + 1e-6 * static_cast<double>(usage.ru_utime.tv_usec);
    work_ += kWorkOfARun + shared_->trace.steps;
    return shared_->trace;
  }

  /// Of the last run.
  std::string text() const { return {shared_->text.data(), shared_->trace.bytes}; }
  size_t field_count() const { return shared_->field_count; }
  Part part_of(size_t field) const { return shared_->parts[field]; }
  /// Effort is counted in values chosen, so that a seed gives the same input on any machine. The seconds only guard
  /// against a validator that computes much.
  int64_t work() const { return work_; }
  double seconds() const { return seconds_; }

  Facts facts;

 private:
  static constexpr int64_t kWorkOfARun = 2000;
  static constexpr rlim_t kMostMemory = rlim_t{768} << 20;

  [[noreturn]] void become_validator(const Plan& plan, const RunOptions& options) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    const rlimit memory{kMostMemory, kMostMemory};
    setrlimit(RLIMIT_DATA, &memory);
    ValidatorRun run(*shared_, facts, plan, options);
    try {
      run.end(validator_(run) ? End::finished : End::broken);
    } catch (...) {
      run.end(End::broken);
    }
  }

  Validator validator_;
  Shared* shared_;
  int64_t work_ = 0;
  double seconds_ = 0;
};

}  // namespace backwards
