#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// The kinds of large input, in the order of `Look` in the C++ recipe's backwards/maker.hpp.
enum class InputLook : uint8_t { random, ascending, greatest, descending, least, many_tests, chain, mixed };

/// A problem's testlib validator, built so that it prints inputs rather than reads one. The real validator must still
/// be asked about each. Safe to use from several threads.
class BackwardsValidator {
 public:
  struct Order {
    uint64_t seed = 0;
    /// No size is to be above about this.
    uint64_t scale = kLargest;
    /// Unset for a small input, whose values the seed decides. The first few seeds give the boundaries.
    std::optional<InputLook> look;
  };

  struct Made {
    /// Empty if none could be made.
    std::string input;
    /// No size in it can be raised by much.
    bool is_largest = false;
  };

  static constexpr uint64_t kLargest = uint64_t{1} << 62;
  static constexpr size_t kBoundarySeeds = 5;
  static constexpr size_t kMostBytes = 16 * kMiB;

  /// Nothing if the problem has no such validator, or it does not build in this way.
  static std::optional<BackwardsValidator> of(TestRunner& runner);

  /// Valid inputs, which show it such things as the commands' names. It keeps a few short ones.
  void learn_from(const std::string& input);
  /// One for each order.
  std::vector<Made> make(const std::vector<Order>& orders, double seconds = 60) const;

 private:
  BackwardsValidator(TestRunner& runner, Solution program) : runner_(&runner), program_(std::move(program)) {}

  TestRunner* runner_;
  Solution program_;
  Strings known_;
};

}  // namespace umpire
