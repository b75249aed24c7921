#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace umpire {

/// Computes each key's value once, however many threads ask. A computation that throws is tried again.
template <class Value>
class OncePerKey {
 public:
  template <class Compute>
  const Value& get(const std::string& key, Compute compute) {
    std::unique_lock table_lock(mutex_);
    Slot& slot = slots_[key];
    table_lock.unlock();
    const std::lock_guard slot_lock(slot.mutex);
    if (!slot.value) slot.value.emplace(compute());
    return *slot.value;
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Value> value;
  };
  std::mutex mutex_;
  std::map<std::string, Slot> slots_;
};

}  // namespace umpire
