#pragma once

#include "judge/test_runner.hpp"

namespace umpire {

/// Says whether an input that is in no test group is a valid one. Safe to use from several threads.
class InputFilter {
 public:
  explicit InputFilter(TestRunner& runner);

  /// Whether it has validators to run, each of which takes a process.
  bool has_validators() const { return !validators_.empty(); }
  /// For an input that is known to obey the rules.
  bool validators_accept(const std::string& input) const;
  /// Throws UserError, which blames the generator, unless the input is valid.
  void require_valid(const std::string& input, const fs::path& generator) const;

 private:
  Test test_with(const std::string& input) const { return {input, "", settings_}; }

  TestRunner& runner_;
  std::vector<fs::path> validators_;
  std::shared_ptr<const CaseSettings> settings_;
};

}  // namespace umpire
