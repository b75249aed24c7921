#include "inputs/generate/scatter.hpp"

#include <set>

#include "inputs/check/check.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kMostRare = 8;

/// By variable: the values that a rule such as `count(a[i] == 0) == 1` counts.
std::map<size_t, std::set<Number>> counted_values(const Rules& rules) {
  std::map<size_t, std::set<Number>> counted;
  const auto note = [&](const Expr& part) {
    if (part.op != Expr::Op::sum || part.operands[1].op != Expr::Op::equal) return;
    const Expr& item = part.operands[1].operands[0];
    const Expr& value = part.operands[1].operands[1];
    if (item.op == Expr::Op::measure && !rules.is_array(item) && value.op == Expr::Op::constant &&
        rules.variables[item.index].test_levels == 0)
      counted[item.index].insert(value.constant);
  };
  for (const Constraint& constraint : rules.constraints) {
    for (const Expr& term : constraint.terms) term.visit(note);
  }
  return counted;
}

void list_cells(Value& value, size_t depth, std::vector<Number*>& cells) {
  if (depth == 0) cells.push_back(&value.number);
  for (Value& item : value.items) list_cells(item, depth - 1, cells);
}

}  // namespace

void scatter_rare_values(const Rules& rules, Value& input, Random& random) {
  std::vector<std::pair<Number*, Number*>> swaps;
  for (const auto& [variable, values] : counted_values(rules)) {
    std::vector<Number*> cells;
    list_cells(input.items[variable], rules.variables[variable].depth, cells);
    for (const Number value : values) {
      std::vector<Number*> places;
      std::copy_if(cells.begin(), cells.end(), std::back_inserter(places),
                   [&](const Number* cell) { return *cell == value; });
      if (places.size() > kMostRare) continue;
      for (Number* place : places)
        std::swap(*place, *swaps.emplace_back(place, cells[random.below(cells.size())]).second);
    }
  }
  if (swaps.empty() || obeys(rules, input)) return;
  for (; !swaps.empty(); swaps.pop_back()) std::swap(*swaps.back().first, *swaps.back().second);
}

}  // namespace umpire::inputs
