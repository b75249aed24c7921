#include "support/random.hpp"

#include <sys/random.h>

#include <random>

#include "support/errors.hpp"

namespace umpire {

std::vector<size_t> choose_distinct(size_t count, size_t total, uint64_t seed) {
  std::mt19937_64 engine(seed);  // The standard fixes the engine's output, but no distribution's.
  std::vector<size_t> chosen;
  for (size_t index = 0; index < total && chosen.size() < count; ++index) {
    if (engine() % (total - index) < count - chosen.size()) chosen.push_back(index);
  }
  return chosen;
}

uint64_t unpredictable_number() {
  uint64_t number = 0;
  checked(getrandom(&number, sizeof number, 0), "get random bytes");
  return number;
}

std::string unpredictable_token() {
  return fmt::format("{:016x}{:016x}", unpredictable_number(), unpredictable_number());
}

}  // namespace umpire
