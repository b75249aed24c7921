#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace umpire {

/// Things that are costly to make, kept between uses. Safe to use from several threads.
template <class Item>
class IdlePool {
 public:
  /// Null if there is none.
  std::unique_ptr<Item> take() {
    const std::lock_guard lock(mutex_);
    if (items_.empty()) return nullptr;
    std::unique_ptr<Item> item = std::move(items_.back());
    items_.pop_back();
    return item;
  }
  void put(std::unique_ptr<Item> item) {
    const std::lock_guard lock(mutex_);
    items_.push_back(std::move(item));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Item>> items_;
};

}  // namespace umpire
