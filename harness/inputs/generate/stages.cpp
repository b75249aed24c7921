// The order in which the variables of an input are made.

#include "inputs/generate/builder.hpp"

namespace umpire::inputs {
namespace {

bool is_single(const Variable& variable) { return variable.depth == variable.test_levels; }

/// Those outside any sum or the like.
void list_measures(const Expr& expr, std::vector<const Expr*>& measures) {
  if (expr.is_fold()) return;
  if (expr.op == Expr::Op::measure) measures.push_back(&expr);
  for (const Expr& operand : expr.operands) list_measures(operand, measures);
}

/// Sizes come first. A single value comes before the arrays if it bounds their items; otherwise after them, where it
/// has to fit in with whatever they came to. A sorted array comes before others, which its sorting would upset, and so
/// does one that they draw on.
std::vector<int> turns_of(const Rules& rules) {
  std::vector<int> turns;
  for (const Variable& variable : rules.variables) turns.push_back(variable.is_size ? 0 : is_single(variable) ? 4 : 3);
  const auto advance = [&](size_t variable, int turn) { turns[variable] = std::min(turns[variable], turn); };
  for (const Constraint& constraint : rules.constraints) {
    std::vector<const Expr*> measures;
    for (const Expr& term : constraint.terms) {
      if (!constraint.draws_on_array()) list_measures(term, measures);
    }
    const bool has_item = std::any_of(measures.begin(), measures.end(), [&](const Expr* measure) {
      return !is_single(rules.variables[measure->index]) && !rules.is_array(*measure);
    });
    for (const Expr* measure : measures) {
      if (has_item && is_single(rules.variables[measure->index])) advance(measure->index, 1);
    }
    if (constraint.kind == Constraint::Kind::sorted) advance(constraint.terms[0].index, 2);
    if (constraint.draws_on_array()) advance(constraint.terms[1].index, 2);
  }
  return turns;
}

}  // namespace

std::vector<InputBuilder::Stage> InputBuilder::stages_of(const Rules& rules) {
  Components together(rules.variables.size());
  for (const Constraint& constraint : rules.constraints) {
    for (const Expr& term : constraint.runs.empty() ? std::vector<Expr>{} : constraint.terms) {
      term.visit([&](const Expr& part) {
        if (part.op == Expr::Op::measure && (part.free_positions() >> constraint.runs[0].position & 1) != 0)
          together.join(part.index, constraint.runs[0].length.index);
      });
    }
  }
  const std::vector<int> turns = turns_of(rules);
  std::vector<Stage> stages;
  std::vector<bool> is_staged(turns.size());
  for (int turn = 0; turn <= 4; ++turn) {
    for (size_t variable = 0; turn == 1 && variable < turns.size(); ++variable) {
      if (!is_staged[variable] && rules.variables[variable].depth > 0) stages.push_back({{variable}, true});
    }
    for (size_t variable = 0; variable < turns.size(); ++variable) {
      if (turns[variable] != turn || is_staged[variable]) continue;
      Stage& stage = stages.emplace_back();
      for (size_t other = 0; other < turns.size(); ++other) {
        if (together.root_of(other) != together.root_of(variable)) continue;
        stage.variables.push_back(other);
        is_staged[other] = true;
      }
    }
  }
  // The calls come after the constructor's arguments, and decide how many arguments each method gets.
  const auto part_of = [&](const Stage& stage) {
    return stage.variables[0] < rules.calls ? 0 : stage.variables[0] == rules.calls ? 1 : 2;
  };
  std::stable_sort(stages.begin(), stages.end(),
                   [&](const Stage& one, const Stage& other) { return part_of(one) < part_of(other); });
  return stages;
}

}  // namespace umpire::inputs
