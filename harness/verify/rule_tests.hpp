#pragma once

#include "judge/model.hpp"

namespace umpire {

/// Keeps tests that are made from rules smaller than the problem would allow.
struct TestBounds {
  size_t most_items = SIZE_MAX;
  double model_seconds = HUGE_VAL;
};

/// Makes hidden tests from the rules: edges, small, random and largest. An input that the model cannot answer in time
/// is left out, which the result then says. `keep` is given each one's folder and text.
Message make_rule_tests(TestRunner& runner, Model& model, const TestBounds& bounds,
                        const std::function<void(const std::string&, const std::string&)>& keep);

}  // namespace umpire
