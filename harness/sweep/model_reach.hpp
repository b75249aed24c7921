#pragma once

#include "inputs/shrink/shrink.hpp"
#include "judge/model.hpp"

namespace umpire {

/// Learns which inputs are too large for the model, which may be a brute force: by their items, by their values, or
/// only by both together.
class ModelReach {
 public:
  bool covers(const inputs::Bulk& bulk) const;
  void note_answer(const inputs::Bulk& bulk);
  void note_overrun(const inputs::Bulk& bulk);
  /// Where the model gave out, and how far it got; empty if it never did.
  Message describe() const;

 private:
  /// The most of each that it has answered, though perhaps not in one input.
  inputs::Bulk answered_;
  std::vector<inputs::Bulk> ceilings_;
  /// The least magnitude that was too much by itself.
  Number too_great_ = inputs::kHuge;
  size_t overruns_ = 0;
  std::optional<inputs::Bulk> least_overrun_;
};

/// Throws ModelFailure, unless the model's failure is an overrun or the input may break an unread constraint.
void require_excuse(const Problem& problem, const Model::Checked& model, const std::string& input, const TestRun& run);

}  // namespace umpire
