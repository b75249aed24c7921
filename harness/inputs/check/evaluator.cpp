#include "inputs/check/evaluator.hpp"

#include <utility>

namespace umpire::inputs {
namespace {

Range fold_of_nothing(Expr::Op op) {
  return Range::exactly(op == Expr::Op::sum ? 0 : op == Expr::Op::least_of ? kHuge : -kHuge);
}

}  // namespace

Path Evaluator::path_of(const Expr& measure, Binding& binding) {
  Path path = Path() / measure.index;
  for (const Expr& index : measure.operands) {
    const Range place = value_of(index, binding);
    const bool is_known = place.is_exact() && place.least >= 0 && place.least < Path::kAny;
    path.push(is_known ? static_cast<int32_t>(static_cast<double>(place.least)) : Path::kAny);
  }
  return path;
}

Range Evaluator::value_of(const Expr& expr, Binding& binding) {
  if (expr.op == Expr::Op::constant) return Range::exactly(expr.constant);
  if (expr.op == Expr::Op::position) {
    const int32_t place = binding[expr.index];
    return place == Path::kAny || place < 0 ? Range{expr.constant, kHuge} : Range::exactly(place + expr.constant);
  }
  ++steps_;
  if (expr.op == Expr::Op::measure) {
    const Path path = path_of(expr, binding);
    const Value* node = path.find_in(input_);
    if (node == nullptr || !node->is_set()) return guess_at(path);
    return Range::exactly(rules_.is_array(expr) ? static_cast<Number>(node->items.size()) : node->number);
  }
  if (expr.is_fold()) return fold(expr, binding);
  const Range left = value_of(expr.operands[0], binding);
  return calculate(expr.op, expr.is_real, left, expr.operands.size() > 1 ? value_of(expr.operands[1], binding) : left);
}

Range Evaluator::fold_typical(const Expr& expr, const Range& count, Binding& binding) {
  const Range nothing = fold_of_nothing(expr.op);
  if (count.most < 1) return nothing;
  const int32_t before = std::exchange(binding[expr.index], Path::kAny);
  const Range term = value_of(expr.operands[1], binding);
  binding[expr.index] = before;
  if (term.is_empty() && count.least < 1) return nothing;
  if (expr.op == Expr::Op::sum) return calculate(Expr::Op::multiply, false, count & Range{0, kHuge}, term);
  return count.least >= 1 ? term : Range{std::min(term.least, nothing.least), std::max(term.most, nothing.most)};
}

Range Evaluator::fold(const Expr& expr, Binding& binding) {
  const Range count = value_of(expr.operands[0], binding);
  const Value* array = path_of(expr.operands[0], binding).find_in(input_);
  if (is_in_haste_ || array == nullptr || !array->is_set()) return fold_typical(expr, count, binding);

  const auto [entry, is_new] = partial_folds_.try_emplace(&expr);
  PartialFold& partial = entry->second;
  if (is_new) partial.positions = expr.free_positions();
  bool is_stale = is_new;
  for (size_t index = 0; partial.positions >> index != 0 && index + 1 < kPositions; ++index)
    is_stale = is_stale || ((partial.positions >> index & 1) != 0 && partial.binding[index] != binding[index]);
  if (is_stale) partial = {partial.positions, binding, 0, fold_of_nothing(expr.op)};

  const int32_t before = binding[expr.index];
  const bool was_provisional = std::exchange(is_provisional_, false);
  Range result = partial.so_far;
  while (partial.done < count.least && !is_provisional_) {
    binding[expr.index] = partial.done;
    result = calculate(expr.op, expr.is_real, result, value_of(expr.operands[1], binding));
    if (is_provisional_) {
      result = calculate(expr.op, expr.is_real, result,
                         fold_typical(expr, Range::exactly(count.least - partial.done - 1), binding));
    } else {
      partial.so_far = result;
      ++partial.done;
    }
  }
  binding[expr.index] = before;
  is_provisional_ = is_provisional_ || was_provisional;
  return result;
}

Value Evaluator::item_of(const Expr& expr, Binding& binding) {
  if (expr.op != Expr::Op::measure) return {value_of(expr, binding).least};
  const Value* node = path_of(expr, binding).find_in(input_);
  return node != nullptr ? *node : Value{};
}

bool Evaluator::applies(const Constraint& constraint, Binding& binding) {
  return std::all_of(constraint.guards.begin(), constraint.guards.end(), [&](const auto& guard) {
    const Range index = value_of(guard.first, binding);
    return !index.is_empty() && index.least >= 0 && index.most < value_of(guard.second, binding).least;
  });
}

bool Evaluator::may_hold(const Constraint& constraint, Binding& binding) {
  const Range left = value_of(constraint.terms[0], binding);
  if (constraint.kind == Constraint::Kind::comparison)
    return may_relate(left, constraint.relation, value_of(constraint.terms[1], binding));
  const auto member = std::lower_bound(constraint.members.begin(), constraint.members.end(), left.least);
  return member != constraint.members.end() && *member <= left.most;
}

}  // namespace umpire::inputs
