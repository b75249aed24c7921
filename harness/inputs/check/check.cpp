#include "inputs/check/check.hpp"

#include "inputs/check/components.hpp"
#include "inputs/check/evaluator.hpp"
#include "inputs/text/input_text.hpp"
#include "support/encoding.hpp"
#include "value/tree.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kShownValueBytes = 60;

class Checker : public Evaluator {
 public:
  using Evaluator::Evaluator;

  /// Null if there is none. The binding is then where it broke.
  const Constraint* first_broken() {
    for (const Constraint& constraint : rules_.constraints) {
      if (!for_each_place(constraint.loops, at_, [&] { return !applies(constraint, at_) || holds(constraint); }))
        return &constraint;
    }
    return nullptr;
  }

  Message explain(const Constraint& broken) {
    if (broken.kind == Constraint::Kind::connected) return say("vertex {} cannot be reached", number_text(cut_off_));
    const std::vector<Expr> terms(broken.terms.begin(), broken.terms.end() - (broken.is_graph() ? 1 : 0));
    const bool shows_lengths = broken.kind == Constraint::Kind::comparison || broken.kind == Constraint::Kind::member;
    Strings facts;
    for (Binding* binding : {&earlier_, &at_}) {
      for (const Expr& term : terms) {
        if (binding == &at_ || !broken.runs.empty()) list_values(term, shows_lengths, *binding, facts);
      }
    }
    return join(facts, ", ");
  }

 private:
  void list_values(const Expr& expr, bool shows_lengths, Binding& binding, Strings& facts) {
    std::string fact;
    if (expr.is_fold()) {
      const Range value = value_of(expr, binding);
      const char* name = expr.op == Expr::Op::sum ? "sum" : expr.op == Expr::Op::least_of ? "min" : "max";
      fact = name + std::string(std::abs(value.least) < kHuge ? " = " + number_text(value.least) : " of nothing");
    } else if (expr.op == Expr::Op::measure) {
      const Path path = path_of(expr, binding);
      const Value* node = path.find_in(input_);
      if (node == nullptr) return;
      fact = shows_lengths && rules_.is_array(path)
                 ? rules_.measure_name(path) + " = " + std::to_string(node->items.size())
                 : rules_.name_of(path) + " = " + excerpt(json_of(rules_, path, *node), kShownValueBytes);
    } else {
      for (const Expr& operand : expr.operands) list_values(operand, shows_lengths, binding, facts);
    }
    if (!fact.empty() && !has(facts, fact)) facts.push_back(fact);
  }

  bool holds(const Constraint& constraint) {
    using enum Constraint::Kind;
    switch (constraint.kind) {
      case comparison:
      case member:
        return may_hold(constraint, at_);
      case matches: {
        const Value* text = path_of(constraint.terms[0], at_).find_in(input_);
        return text == nullptr || constraint.automaton->matches(*text);
      }
      case texts: {
        Value other = constraint.terms.size() > 1 ? item_of(constraint.terms[1], at_) : Value{};
        for (const Number character : constraint.members) other.items.push_back({character});
        return (item_of(constraint.terms[0], at_) == other) == (constraint.relation == Relation::equal);
      }
      case among: {
        const std::vector<Value>& items = sorted_items_of(constraint.terms[1]);
        return std::binary_search(items.begin(), items.end(), item_of(constraint.terms[0], at_)) ==
               (constraint.relation == Relation::equal);
      }
      case part: {
        const std::vector<Value>& some = sorted_items_of(constraint.terms[0]);
        const std::vector<Value>& all = sorted_items_of(constraint.terms[1]);
        return std::includes(all.begin(), all.end(), some.begin(), some.end());
      }
      case sorted:
        return is_in_order(constraint);
      case tree_shape:
        return is_tree(constraint);
      case connected:
        return is_connected(constraint);
      default:
        return has_no_repeat(constraint);
    }
  }

  const std::vector<Value>& sorted_items_of(const Expr& array) {
    const auto [entry, is_new] = sorted_items_.try_emplace(path_of(array, at_));
    if (is_new) {
      entry->second = item_of(array, at_).items;
      std::sort(entry->second.begin(), entry->second.end());
    }
    return entry->second;
  }

  bool is_in_order(const Constraint& constraint) {
    std::optional<Value> previous;
    return for_each_place(constraint.runs, at_, [&] {
      Value item = item_of(constraint.terms[0], at_);
      if (previous && !are_in_order(*previous, constraint.relation, item)) return false;
      previous = std::move(item);
      earlier_ = at_;
      return true;
    });
  }

  bool is_tree(const Constraint& constraint) {
    std::vector<size_t> depths;
    const Value nodes = item_of(constraint.runs[0].length, at_);
    for (const Value& depth : nodes.items) depths.push_back(static_cast<size_t>(depth.number));
    return depths_by_labels(depths) == depths;
  }

  /// An edge is the same both ways.
  Value key_of(const Constraint& constraint) {
    if (constraint.terms.size() == 1) return item_of(constraint.terms[0], at_);
    Value key;
    for (size_t i = 0; i < (constraint.is_graph() ? 2 : constraint.terms.size()); ++i)
      key.items.push_back(item_of(constraint.terms[i], at_));
    if (constraint.is_graph()) std::sort(key.items.begin(), key.items.end());
    return key;
  }

  bool has_no_repeat(const Constraint& constraint) {
    std::vector<Value> keys;
    for_each_place(constraint.runs, at_, [&] {
      keys.push_back(key_of(constraint));
      return true;
    });
    std::sort(keys.begin(), keys.end());
    const auto repeated = std::adjacent_find(keys.begin(), keys.end());
    if (repeated == keys.end()) return true;
    bool has_seen_it = false;
    return for_each_place(constraint.runs, at_, [&] {
      if (key_of(constraint) != *repeated) return true;
      if (std::exchange(has_seen_it, true)) return false;
      earlier_ = at_;
      return true;
    });
  }

  /// The constraints before it have seen that every end is a vertex, and that there are edges enough.
  bool is_connected(const Constraint& constraint) {
    Components components(static_cast<size_t>(value_of(constraint.terms[2], at_).least));
    const auto end = [&](size_t i) {
      return static_cast<size_t>(value_of(constraint.terms[i], at_).least - constraint.first_vertex);
    };
    for_each_place(constraint.runs, at_, [&] {
      components.join(end(0), end(1));
      return true;
    });
    for (size_t vertex = 0; vertex < components.size(); ++vertex) {
      cut_off_ = static_cast<Number>(vertex) + constraint.first_vertex;
      if (components.root_of(vertex) != 0) return false;
    }
    return true;
  }

  Binding at_;
  /// The item that the one at `at_` repeats, or should have come before.
  Binding earlier_;
  Number cut_off_ = 0;
  std::map<Path, std::vector<Value>> sorted_items_;
};

}  // namespace

bool obeys(const Rules& rules, const Value& input) { return Checker(rules, input).first_broken() == nullptr; }

std::optional<Message> fault_in(const Rules& rules, std::string_view text) {
  Value input;
  if (std::optional<Message> misfit = read_input(rules, text, input)) return misfit;
  Checker checker(rules, input);
  const Constraint* broken = checker.first_broken();
  if (broken == nullptr) return {};
  const std::string& rule = rules.written[broken->rule].text;
  const Message facts = checker.explain(*broken);
  return (broken->is_implied ? say("it breaks what the rule `{}` takes for granted", rule)
                             : say("it breaks the rule `{}`", rule)) +
         (facts.empty() ? "" : " (" + facts + ")");
}

std::optional<Message> fault_in_result(const Rules& rules, std::string_view text, std::string_view answer) {
  if (!rules.with_result) return {};
  return fault_in(*rules.with_result, with_final_newline(std::string(text)) + std::string(answer));
}

}  // namespace umpire::inputs
