#include "inputs/generate/sequences.hpp"

#include "value/tree.hpp"

namespace umpire::inputs {
namespace {

uint64_t mixed_into(uint64_t hash, uint64_t more) {
  hash = (hash ^ more) * 0x9E3779B97F4A7C15;
  return (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9 + 1;
}

uint64_t hash_of(const std::vector<Value>& items) {
  uint64_t hash = items.size();
  for (const Value& item : items) {
    const auto rounded = static_cast<double>(item.number);
    hash = mixed_into(hash, std::bit_cast<uint64_t>(rounded + 0.0));
    hash = mixed_into(hash, std::bit_cast<uint64_t>(static_cast<double>(item.number - rounded)));
    hash = mixed_into(hash, hash_of(item.items));
  }
  return hash;
}

bool is_whole(const Value& value) {
  return value.is_set() && std::all_of(value.items.begin(), value.items.end(), is_whole);
}

}  // namespace

SequenceSoFar::SequenceSoFar(const Constraint& constraint, const Binding& outer, const Rules& rules, Bounds& bounds)
    : constraint_(&constraint), outer_(outer), rules_(&rules), bounds_(&bounds) {
  if (!constraint.is_graph()) return;
  const Range vertices = bounds.value_of(constraint.terms[2], outer_);
  spare_edges_ = bounds.value_of(constraint.runs[0].length, outer_).least - (vertices.least - 1);
  const bool must_connect = constraint.kind == Constraint::Kind::connected;
  if (!vertices.is_exact() || vertices.least < 1 || (must_connect && spare_edges_ < 0)) return;
  vertices_ = vertices.least;
  if (must_connect) components_ = Components(static_cast<size_t>(vertices_));
}

bool SequenceSoFar::has_as_term(size_t term, const Path& path) const {
  Binding binding = outer_;
  return bounds_->match(constraint_->terms[term], path, binding);
}

bool SequenceSoFar::runs_along(const Path& array) const {
  Binding binding = outer_;
  return bounds_->match(constraint_->runs.back().length, array, binding);
}

bool SequenceSoFar::is_of_numbers() const {
  const Expr& term = constraint_->terms[0];
  return constraint_->terms.size() == 1 && term.op == Expr::Op::measure && !rules_->is_array(term);
}

/// The next node is the nearest of those ancestors, or the leftmost below the last node on its right.
void SequenceSoFar::restrict_depth(Binding& binding, Domain& domain) const {
  const Loop& run = constraint_->runs[0];
  const Number spare = bounds_->value_of(run.length, binding).least - binding[run.position] - ancestors_.size();
  const Number last = previous_ ? previous_->number : 0;
  const Range allowed = domain.spans.empty() ? Range{1, 0} : domain.spans[0];
  domain.spans = {{last + 1, last + spare}};
  if (!ancestors_.empty()) domain.spans.insert(domain.spans.begin(), Range::exactly(ancestors_.back()));
  domain.keep_within(allowed);
}

void SequenceSoFar::restrict(const Path& path, Domain& domain) const {
  Binding binding = outer_;
  if (!is_of_numbers() || !bounds_->match(constraint_->terms[0], path, binding)) return;
  if (constraint_->kind == Constraint::Kind::distinct) return domain.taken.push_back(&taken_);

  if (constraint_->kind == Constraint::Kind::tree_shape) return restrict_depth(binding, domain);
  const bool ascends = constraint_->relation < Relation::equal;
  Range allowed;
  if (previous_) (ascends ? allowed.least : allowed.most) = domain.tick_of(previous_->number);
  if (constraint_->relation == (ascends ? Relation::less : Relation::greater) && domain.scale == 1) {
    // Those that follow need room.
    const Loop& run = constraint_->runs[0];
    const Number following = bounds_->value_of(run.length, binding).least - binding[run.position] - 1;
    binding[run.position] = Path::kAny;
    const Range of_any = bounds_->value_of(constraint_->terms[0], binding);
    (ascends ? allowed.most : allowed.least) = ascends ? of_any.most - following : of_any.least + following;
  }
  domain.keep_within(allowed);
}

std::pair<size_t, size_t> SequenceSoFar::ends() const {
  const auto end = [&](size_t i) {
    return static_cast<size_t>(std::clamp(item_[i].number - constraint_->first_vertex, 0.0L, vertices_ - 1));
  };
  return {end(0), end(1)};
}

bool SequenceSoFar::fits(const Path& array, size_t index) {
  Binding binding = outer_;
  bounds_->match(constraint_->runs.back().length, array, binding);
  binding[constraint_->runs.back().position] = static_cast<int32_t>(index);
  item_.clear();
  for (size_t i = 0; i < (constraint_->is_graph() ? 2 : constraint_->terms.size()); ++i)
    item_.push_back(bounds_->item_of(constraint_->terms[i], binding));
  if (!std::all_of(item_.begin(), item_.end(), is_whole)) {
    item_.clear();  // Part of it is made later, so only the last check of the input can tell.
    return true;
  }
  if (constraint_->kind == Constraint::Kind::sorted)
    return !previous_ || are_in_order(*previous_, constraint_->relation, item_[0]);
  if (constraint_->kind == Constraint::Kind::connected)
    return vertices_ == 0 || spare_edges_ > 0 ||
           components_.root_of(ends().first) != components_.root_of(ends().second);
  if (constraint_->is_graph()) std::sort(item_.begin(), item_.end());
  return is_of_numbers() || !hashes_.contains(hash_of(item_));
}

void SequenceSoFar::keep() {
  if (item_.empty()) return;
  if (constraint_->kind == Constraint::Kind::sorted) {
    previous_ = std::move(item_[0]);
  } else if (constraint_->kind == Constraint::Kind::tree_shape) {
    const Number last = previous_ ? previous_->number : 0;
    if (item_[0].number < last) ancestors_.pop_back();
    for (size_t below = 1; last + below < item_[0].number; ++below) ancestors_.push_back(last + below);
    previous_ = std::move(item_[0]);
  } else if (constraint_->kind == Constraint::Kind::connected) {
    if (vertices_ > 0 && !components_.join(ends().first, ends().second)) --spare_edges_;
  } else if (is_of_numbers()) {
    taken_.add(constraint_->terms[0].is_real ? std::round(item_[0].number * rules_->real_steps) : item_[0].number);
  } else {
    hashes_.insert(hash_of(item_));
  }
}

void SequenceSoFar::make_depths(Value& input) const {
  Binding binding = outer_;
  std::vector<Value>& nodes = bounds_->path_of(constraint_->runs[0].length, binding).at(input).items;
  std::vector<size_t> labels(nodes.size());
  std::ranges::transform(nodes, labels.begin(), [](const Value& node) { return static_cast<size_t>(node.number); });
  std::ranges::transform(depths_by_labels(labels), nodes.begin(),
                         [](size_t depth) { return Value{static_cast<Number>(depth)}; });
}

void SequenceSoFar::arrange(const std::vector<Path>& arrays, Value& input) const {
  if (constraint_->kind == Constraint::Kind::tree_shape) return make_depths(input);
  std::vector<Value> keys;
  Binding binding = outer_;
  bounds_->for_each_place(constraint_->runs, binding, [&] {
    keys.push_back(bounds_->item_of(constraint_->terms[0], binding));
    return true;
  });
  std::vector<size_t> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](size_t one, size_t other) {
    return constraint_->relation < Relation::equal ? keys[one] < keys[other] : keys[other] < keys[one];
  });
  for (const Path& array : arrays) {
    std::vector<Value>& items = array.at(input).items;
    if (items.size() != order.size()) continue;
    std::vector<Value> unsorted = std::exchange(items, {});
    for (const size_t index : order) items.push_back(std::move(unsorted[index]));
  }
}

}  // namespace umpire::inputs
