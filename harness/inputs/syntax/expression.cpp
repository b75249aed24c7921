// The small operations on what rules.hpp declares.

#include "inputs/syntax/rules.hpp"
#include "support/encoding.hpp"

namespace umpire::inputs {

Expr Expr::outer(size_t count) const {
  return {Op::measure, 0, index, {operands.begin(), operands.begin() + static_cast<ptrdiff_t>(count)}};
}

void Expr::visit(const std::function<void(const Expr&)>& visitor) const {
  visitor(*this);
  for (const Expr& operand : operands) operand.visit(visitor);
}

uint32_t Expr::free_positions() const {
  uint32_t bits = op == Op::position ? 1U << index : 0;
  for (const Expr& operand : operands) bits |= operand.free_positions();
  return is_fold() ? bits & ~(1U << index) : bits;
}

Expr operation(Expr::Op op, std::vector<Expr> operands) {
  const bool is_real = std::any_of(operands.begin(), operands.end(), [](const Expr& one) { return one.is_real; });
  return {op, 0, 0, std::move(operands), is_real};
}

Expr comparison(Expr left, Relation relation, Expr right) {
  if (relation > Relation::unequal) return comparison(std::move(right), mirrored(relation), std::move(left));
  const auto op = static_cast<Expr::Op>(static_cast<int>(Expr::Op::less) + static_cast<int>(relation));
  return {op, 0, 0, {std::move(left), std::move(right)}};
}

const Variable* Rules::variable_named(std::string_view name) const {
  const auto found =
      std::find_if(variables.begin(), variables.end(), [&](const Variable& one) { return one.name == name; });
  if (found != variables.end()) return &*found;
  return name.ends_with(".val") ? variable_named(name.substr(0, name.rfind('.'))) : nullptr;
}

std::string Rules::name_of(const Path& path) const {
  std::string name = variables[path.variable()].name;
  for (size_t level = 1; level < path.size(); ++level)
    name +=
        "[" + (path[level] == Path::kAny ? std::string(1, "ijk"[(level - 1) % 3]) : std::to_string(path[level])) + "]";
  return name;
}

std::string Rules::measure_name(const Path& path) const {
  return is_array(path) ? "len(" + name_of(path) + ")" : name_of(path);
}

Message point_at(const Written& rule, const Message& what, size_t offset) {
  constexpr size_t kShownBytes = 300;
  const auto shown = [](std::string_view text) {
    return replace_all(replace_all(printable(excerpt(text, kShownBytes)), "\n", " "), "\t", " ");
  };
  const size_t column = display_width(shown(std::string_view(rule.text).substr(0, offset)));
  return rule.origin + ": " + what + ".\n    " + shown(rule.text) + "\n    " + std::string(column, ' ') + "^";
}

}  // namespace umpire::inputs
