#pragma once

#include "judge/model.hpp"

namespace umpire {

/// What the tests that are made from rules may cost. One of the largest size is made whatever it costs.
struct TestBudget {
  size_t bytes = SIZE_MAX;
  /// Of the model's time: on all the inputs, and on any one.
  double seconds = HUGE_VAL;
  double seconds_each = HUGE_VAL;
};

/// A test that was made from the rules.
struct RuleTest {
  /// Below data/.
  std::string folder;
  std::string input;
  /// The rules allow none that is much larger.
  bool is_full_size = false;
  double model_seconds = 0;
};

/// How far the tests that were made from rules go.
struct RuleTestsReach {
  /// Where the model ran out of time or memory; else empty.
  Message shortfall;
  /// An input of full size came up that an example or an earlier test already has.
  bool repeats_full_size = false;
};

/// Makes hidden tests from the rules: edges, small, random and largest. An input that the model cannot answer in time
/// is left out.
RuleTestsReach make_rule_tests(TestRunner& runner, Model& model, const TestBudget& budget,
                               const std::function<void(const RuleTest&)>& keep);

}  // namespace umpire
