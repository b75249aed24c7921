#pragma once

#include <functional>

namespace umpire {

/// Acts when it is destroyed, however that comes about.
class ScopeExit {
 public:
  explicit ScopeExit(std::function<void()> act) : act_(std::move(act)) {}
  ScopeExit(const ScopeExit&) = delete;
  ~ScopeExit() { act_(); }

 private:
  std::function<void()> act_;
};

}  // namespace umpire
