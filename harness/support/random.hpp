#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace umpire {

/// `count` distinct numbers below `total` (all of them, if there are no more), in ascending order.
/// A seed gives the same numbers on every machine.
std::vector<size_t> choose_distinct(size_t count, size_t total, uint64_t seed);

/// 64 bits from the kernel.
uint64_t unpredictable_number();
/// 128 such bits, in hexadecimal.
std::string unpredictable_token();

}  // namespace umpire
