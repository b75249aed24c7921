#pragma once

#include "judge/model.hpp"

namespace umpire {

/// Says whether an input that is in no test group is a valid one. Safe to use from several threads.
class InputFilter {
 public:
  InputFilter(TestRunner& runner, Model& model);

  /// Whether it runs validators, or the model for a rule on `result`. Each takes a process.
  bool runs_programs() const { return !validators_.empty() || runner_.problem().has_result_rules(); }
  /// For an input that is known to obey the other rules.
  bool accepts(const std::string& input) const;
  /// Throws UserError, which blames the generator, unless the input is valid.
  void require_valid(const std::string& input, const fs::path& generator) const;

 private:
  Test test_with(const std::string& input) const { return {input, "", settings_}; }

  bool has_allowed_result(const std::string& input) const;

  TestRunner& runner_;
  Model& model_;
  std::vector<fs::path> validators_;
  std::shared_ptr<const CaseSettings> settings_;
};

}  // namespace umpire
