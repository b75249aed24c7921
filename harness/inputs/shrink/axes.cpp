#include "inputs/shrink/axes.hpp"

#include <boost/range/adaptor/reversed.hpp>
#include <map>

#include "inputs/check/components.hpp"
#include "inputs/check/evaluator.hpp"

namespace umpire::inputs {
namespace {

/// The measure in `n`, `n - 1` or `len(a) + 1`; else null.
const Expr* measure_in(const Expr& expr) {
  const bool has_offset =
      (expr.op == Expr::Op::add || expr.op == Expr::Op::subtract) && expr.operands[1].op == Expr::Op::constant;
  const Expr& inner = has_offset ? expr.operands[0] : expr;
  return inner.op == Expr::Op::measure ? &inner : nullptr;
}

class AxisFinder {
 public:
  AxisFinder(const Rules& rules, const Value& input) : rules_(rules), input_(input), evaluator_(rules, input) {
    for (size_t i = 0; i < rules.variables.size(); ++i) {
      if (i < rules.calls) list_sizes(Path() / i, input.items[i]);
      // Calls are taken out whole, by a pass of their own.
      for (size_t call = 0; i > rules.calls && call < input.items[i].items.size(); ++call)
        list_sizes(Path() / i / call, input.items[i].items[call]);
    }
    tied_ = Components(paths_.size());
  }

  std::vector<Axis> find() {
    std::vector<size_t> fixed;
    for_each_pair(true, [&](const Constraint&, const std::optional<Path>& left, const std::optional<Path>& right) {
      const std::optional<size_t> one = number_of(left);
      const std::optional<size_t> other = number_of(right);
      if (one && other) tied_.join(*one, *other);
      if ((one && !right) || (other && !left)) fixed.push_back(one.value_or(other.value_or(0)));
    });
    std::vector<Axis> axes(paths_.size());
    for (const size_t number : fixed) axes[tied_.root_of(number)].is_fixed = true;
    for (size_t number = 0; number < paths_.size(); ++number) {
      const Path& path = paths_[number];
      Axis& axis = axes[tied_.root_of(number)];
      (rules_.is_array(path) ? axis.arrays : axis.sizes).push_back(path);
      const Value& value = path.at(input_);
      axis.length =
          std::max({axis.length, value.items.size(), static_cast<size_t>(std::clamp(value.number, 0.0L, 1e18L))});
    }
    add_pointers(axes);
    std::erase_if(axes, [](const Axis& axis) { return axis.arrays.empty() && axis.sizes.empty(); });
    return axes;
  }

 private:
  void list_sizes(const Path& path, const Value& value) {
    if (!rules_.is_size(path)) return;
    paths_.push_back(path);
    for (size_t i = 0; i < value.items.size(); ++i) list_sizes(path / i, value.items[i]);
  }

  std::optional<size_t> number_of(const std::optional<Path>& path) const {
    const auto found = path ? std::lower_bound(paths_.begin(), paths_.end(), *path) : paths_.end();
    return found != paths_.end() && *found == path ? std::optional<size_t>(found - paths_.begin()) : std::nullopt;
  }

  /// For each place of each equality, or else of each upper bound, between measures and constants. A constant has no
  /// path.
  template <class Visit>
  void for_each_pair(bool of_equalities, const Visit& visit) {
    for (const Constraint& constraint : rules_.constraints) {
      const auto is_plain = [](const Expr& term) {
        return measure_in(term) != nullptr || term.op == Expr::Op::constant;
      };
      if (constraint.kind != Constraint::Kind::comparison || constraint.relation == Relation::unequal ||
          (constraint.relation == Relation::equal) != of_equalities || !is_plain(constraint.terms[0]) ||
          !is_plain(constraint.terms[1]))
        continue;
      if (!of_equalities && (measure_in(constraint.terms[0]) == nullptr || measure_in(constraint.terms[1]) == nullptr))
        continue;
      Binding binding;
      const auto path_in = [&](const Expr& term) {
        return measure_in(term) != nullptr ? std::optional(evaluator_.path_of(*measure_in(term), binding))
                                           : std::nullopt;
      };
      evaluator_.for_each_place(constraint.loops, binding, [&] {
        if (evaluator_.applies(constraint, binding))
          visit(constraint, path_in(constraint.terms[0]), path_in(constraint.terms[1]));
        return true;
      });
    }
  }

  /// The second time round finds the `u` of `u < v <= n`.
  void add_pointers(std::vector<Axis>& axes) {
    std::map<Path, std::pair<size_t, Number>> pointers;
    for (int round = 0; round < 2; ++round) {
      for_each_pair(false, [&](const Constraint& constraint, const std::optional<Path>& left,
                               const std::optional<Path>& right) {
        if (!left || !right || rules_.is_size(*left) || left->find_in(input_) == nullptr || constraint.terms[0].is_real)
          return;
        const bool counts_from_one =
            constraint.relation == Relation::at_most && constraint.terms[1].op == Expr::Op::measure;
        if (const std::optional<size_t> size = number_of(right))
          pointers.try_emplace(*left, tied_.root_of(*size), counts_from_one ? 1 : 0);
        if (const auto bound = pointers.find(*right); bound != pointers.end())
          pointers.try_emplace(*left, bound->second);
      });
    }
    for (const auto& [path, target] : pointers) axes[target.first].pointers.emplace_back(path, target.second);
  }

  const Rules& rules_;
  const Value& input_;
  Evaluator evaluator_;
  /// Ascending.
  std::vector<Path> paths_;
  Components tied_;
};

}  // namespace

void Axis::erase(const std::vector<bool>& is_gone, Value& input, const std::function<bool(size_t)>& applies) const {
  // Rows before the array that holds them, which may be on this axis too.
  for (const Path& array : boost::adaptors::reverse(arrays)) {
    Value* node = array.find_in(input);
    if (node == nullptr || !applies(node->items.size())) continue;
    size_t kept = 0;
    for (size_t i = 0; i < node->items.size(); ++i) {
      if (i >= is_gone.size() || !is_gone[i]) std::swap(node->items[kept++], node->items[i]);
    }
    node->items.resize(kept);
  }
}

void Axis::shorten_sizes(size_t count, Value& input) const {
  for (const Path& size : sizes) size.at(input).number -= static_cast<Number>(count);
}

void Axis::cut(size_t first, size_t count, Value& input) const {
  shorten_sizes(count, input);
  for (const Path& array : boost::adaptors::reverse(arrays)) {
    std::vector<Value>& items = array.at(input).items;
    // One that is shorter than the rest loses as many, from as near as it can.
    const size_t end = std::min(first + count, items.size());
    items.erase(items.begin() + static_cast<ptrdiff_t>(end - std::min(end, count)),
                items.begin() + static_cast<ptrdiff_t>(end));
  }
}

std::vector<Axis> axes_of(const Rules& rules, const Value& input) { return AxisFinder(rules, input).find(); }

}  // namespace umpire::inputs
