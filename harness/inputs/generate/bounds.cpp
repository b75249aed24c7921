#include "inputs/generate/bounds.hpp"

#include <utility>

namespace umpire::inputs {
namespace {

using Sort = Constraint::Kind;

constexpr size_t kFarthestLookAhead = 7;
constexpr size_t kFarthestShave = 3;
constexpr Number kLongestLength = 1e9;
constexpr Number kWidestCountedRow = 24;
constexpr Range kTicksOfAnyType = {INT64_MIN, INT64_MAX};

bool has_any_step(const Path& path) {
  for (size_t level = 1; level < path.size(); ++level) {
    if (path[level] == Path::kAny) return true;
  }
  return false;
}

Range ticks_within(const Range& range, const Domain& units) {
  if (units.scale == 1) return range;
  const Number least = units.tick_of(std::max(range.least, -1e30L));
  const Number most = units.tick_of(std::min(range.most, 1e30L));
  return {least + (units.value_of(least) < range.least ? 1 : 0), most - (units.value_of(most) > range.most ? 1 : 0)};
}

}  // namespace

Bounds::Bounds(const Rules& rules, const Value& input)
    : Evaluator(rules, input), is_being_made_(rules.variables.size()) {
  for (const Variable& variable : rules.variables) uses_.emplace_back(variable.depth + 1);
  for (const Constraint& constraint : rules.constraints) {
    const auto note = [&](const Expr& part) {
      if (part.op == Expr::Op::measure) uses_[part.index][part.operands.size()].push_back({&constraint, &part});
    };
    if (constraint.kind == Sort::comparison || constraint.kind == Sort::member) {
      for (const Expr& term : constraint.terms) term.visit(note);
    }
    if (constraint.kind == Sort::matches) note(constraint.terms[0]);
    if (constraint.kind == Sort::distinct && constraint.runs.size() == 1) note(constraint.runs[0].length);
  }
  pending_.reserve(kFarthestLookAhead + 1);  // References to its items are held while it grows.
}

void Bounds::begin(const std::vector<size_t>& variables) {
  forget();
  pending_.clear();
  is_in_haste_ = false;
  std::fill(is_being_made_.begin(), is_being_made_.end(), false);
  for (const size_t variable : variables) is_being_made_[variable] = true;
}

bool Bounds::is_real(const Path& path) const {
  return rules_.variables[path.variable()].scalar == Scalar::real && !rules_.is_array(path);
}

bool Bounds::match(const Expr& measure, const Path& path, Binding& binding) {
  if (measure.op != Expr::Op::measure || measure.index != path.variable() || measure.operands.size() + 1 != path.size())
    return false;
  for (size_t level = 1; level < path.size(); ++level) {
    const Expr& index = measure.operands[level - 1];
    const int32_t step = path[level];
    if (index.op != Expr::Op::position) {
      const Range place = value_of(index, binding);
      if (!place.is_exact() || place.least != step) return false;
      continue;
    }
    const bool has_offset = index.constant != 0;
    if (step == Path::kAny && (has_offset || binding[index.index] != Binding::kUnbound)) return false;
    const int32_t place = has_offset ? step - static_cast<int32_t>(index.constant) : step;
    if (place < 0 || (binding[index.index] != Binding::kUnbound && binding[index.index] != place)) return false;
    binding[index.index] = place;
  }
  return true;
}

/// A position that the part in hand does not fix is given only places that are sure to exist.
template <class Visit>
void Bounds::bind_loops(const Constraint& constraint, size_t first, Binding& binding, const Visit& visit) {
  if (first == constraint.loops.size()) {
    if (applies(constraint, binding)) visit(binding);
    return;
  }
  const Loop& loop = constraint.loops[first];
  int32_t& place = binding[loop.position];
  if (place != Binding::kUnbound) {
    if (constraint.guards.empty() || place < value_of(loop.length, binding).least)
      bind_loops(constraint, first + 1, binding, visit);
    return;
  }
  const Number length = value_of(loop.length, binding).least;
  const Value* array = path_of(loop.length, binding).find_in(input_);
  const bool is_made = !is_in_haste_ && array != nullptr && !array->items.empty() && array->items[0].is_set();
  for (int32_t next = 0; next < (is_made ? length : std::min(length, 1.0L)); ++next) {
    place = next;
    bind_loops(constraint, first + 1, binding, visit);
  }
  place = Binding::kUnbound;
}

template <class Visit>
void Bounds::for_each_instance(const Use& use, const Path& path, const Visit& visit) {
  Binding binding;
  if (match(*use.measure, path, binding)) bind_loops(*use.constraint, 0, binding, visit);
}

Range Bounds::guess_at(const Path& path) {
  if (steps() > most_steps_) throw TooHard();
  is_provisional_ = is_provisional_ || is_being_made_[path.variable()];
  for (const Pending& one : pending_) {
    if (one.path == path) return one.range;
  }
  const Range anything = {rules_.is_array(path) ? 0 : -kHuge, kHuge};
  if (pending_.size() >= kFarthestLookAhead) return anything;
  const Range range = range_of(path, nullptr);
  // It may never come to exist, so its having no value says nothing.
  return range.is_empty() ? anything : range;
}

void Bounds::narrow_directly(const Use& use, Binding& binding, Range& range) {
  const Constraint& constraint = *use.constraint;
  if (constraint.kind == Sort::member) {
    range = range & Range{constraint.members.front(), constraint.members.back()};
    return;
  }
  const bool is_left = use.measure == constraint.terms.data();
  const Expr& other = constraint.terms[is_left ? 1 : 0];
  Range bound = value_of(other, binding);
  const bool is_strict = constraint.relation == Relation::less;
  if (use.measure->is_real) {
    if (is_strict && std::abs(bound.least) < kHuge)
      bound.least = std::nextafter(static_cast<double>(bound.least), HUGE_VAL);
    if (is_strict && std::abs(bound.most) < kHuge)
      bound.most = std::nextafter(static_cast<double>(bound.most), -HUGE_VAL);
  } else if (other.is_real) {
    bound = is_strict ? Range{std::floor(bound.least) + 1, std::ceil(bound.most) - 1}
                      : Range{std::ceil(bound.least), std::floor(bound.most)};
  } else if (is_strict) {
    bound = {bound.least + 1, bound.most - 1};
  }
  if (is_left || constraint.relation == Relation::equal) range.most = std::min(range.most, bound.most);
  if (!is_left || constraint.relation == Relation::equal) range.least = std::max(range.least, bound.least);
}

/// At most how many different values it can have.
Number Bounds::variety_of(const Path& path) {
  if (pending_.size() >= kFarthestLookAhead || is_real(path)) return kHuge;
  const Range range = range_of(path, nullptr);
  if (!rules_.is_array(path)) {
    Number variety = std::max(range.most - range.least + 1, 0.0L);
    for (const Use& use : uses_of(path)) {
      Binding binding;
      if (use.constraint->kind == Sort::member && use.measure == use.constraint->terms.data() &&
          use.constraint->guards.empty() && match(*use.measure, path, binding))
        variety = std::min<Number>(variety, use.constraint->members.size());
    }
    const Path text = path.first(path.size() - 1);
    const Automaton* pattern = path.size() > 1 && rules_.is_text(text) ? pattern_of(text) : nullptr;
    return pattern != nullptr ? std::min<Number>(variety, pattern->alphabet_size()) : variety;
  }
  if (range.most > kWidestCountedRow) return kHuge;
  Number total = 0;
  Number of_this_length = 1;
  for (size_t length = 0; length <= range.most && total < 1e30L; ++length) {
    if (length >= range.least) total += of_this_length;
    if (length < range.most) of_this_length = std::min(of_this_length * variety_of(path / length), kHuge);
  }
  return total < 1e30L ? total : kHuge;
}

void Bounds::narrow_length(const Path& path, Range& range) {
  if (const Automaton* pattern = rules_.is_text(path) ? pattern_of(path) : nullptr) {
    const bool is_endless = pattern->longest() == Regex::kEndless;
    range = range & Range{static_cast<Number>(pattern->shortest()), is_endless ? kHuge : pattern->longest()};
  }
  if (!may_shave_ahead_ || pending_.size() >= kFarthestLookAhead) return;
  if (range_of(path / Path::kAny, nullptr).is_empty()) range.most = std::min(range.most, 0.0L);
  for (const Use& use : uses_of(path)) {
    if (use.constraint->kind != Sort::distinct) continue;
    for_each_instance(use, path, [&](Binding& binding) {
      Number variety = 1;
      binding[use.constraint->runs[0].position] = Path::kAny;
      for (const Expr& term : use.constraint->terms)
        variety =
            std::min(kHuge, variety * (term.op == Expr::Op::measure ? variety_of(path_of(term, binding)) : kHuge));
      range.most = std::min(range.most, variety);
    });
  }
}

/// By the rules that bound it in so many words. The others are put in `indirect`, if that is given.
Range Bounds::range_of(const Path& path, std::vector<Instance>* indirect) {
  const bool was_in_haste = std::exchange(is_in_haste_, !pending_.empty());
  const bool is_truth = rules_.variables[path.variable()].scalar == Scalar::truth;
  pending_.push_back({path, rules_.is_array(path) ? Range{0, kHuge} : is_truth ? Range{0, 1} : Range{}});
  Range& range = pending_.back().range;
  std::vector<Instance> own;
  if (indirect == nullptr && may_shave_ahead_ && pending_.size() <= kFarthestShave && !has_any_step(path) &&
      !is_real(path))
    indirect = &own;
  for (const Use& use : uses_of(path)) {
    const Constraint& constraint = *use.constraint;
    if (constraint.kind != Sort::comparison && constraint.kind != Sort::member) continue;
    const bool is_direct = constraint.relation != Relation::unequal &&
                           (use.measure == &constraint.terms.front() || use.measure == &constraint.terms.back());
    if (!is_direct && indirect == nullptr) continue;
    for_each_instance(use, path, [&](Binding& binding) {
      if (is_direct) narrow_directly(use, binding, range);
      if (indirect != nullptr && (!is_direct || constraint.kind == Sort::member))
        indirect->push_back({&constraint, binding});
    });
  }
  if (rules_.is_array(path)) narrow_length(path, range);
  Range found = range;
  if (!own.empty() && !found.is_empty()) {
    const Range finite = found & kTicksOfAnyType;
    const Range shaved = shave(own, finite, {});
    found = {shaved.least == finite.least ? found.least : shaved.least,
             shaved.most == finite.most ? found.most : shaved.most};
  }
  pending_.pop_back();
  is_in_haste_ = was_in_haste;
  return found;
}

bool Bounds::may_all_hold(std::vector<Instance>& instances, const Range& supposed) {
  pending_.back().range = supposed;
  return std::all_of(instances.begin(), instances.end(),
                     [&](Instance& one) { return may_hold(*one.constraint, one.binding); });
}

/// Cuts off each end of the range as far as interval arithmetic shows that nothing there can do.
Range Bounds::shave(std::vector<Instance>& instances, Range ticks, const Domain& units) {
  const auto may_hold_between = [&](Number one, Number other) {
    return may_all_hold(instances, {units.value_of(std::min(one, other)), units.value_of(std::max(one, other))});
  };
  for (const int outwards : {1, -1}) {
    Number& end = outwards > 0 ? ticks.most : ticks.least;
    if (ticks.is_empty() || may_hold_between(end, end)) continue;
    Number possible = outwards > 0 ? ticks.least : ticks.most;
    if (!may_hold_between(possible, end)) return {1, 0};
    Number hopeless = end;
    // When a sum is used up, the first try settles it.
    for (Number middle = possible + outwards; std::abs(hopeless - possible) > 1;
         middle = std::floor(possible / 2 + hopeless / 2))
      (may_hold_between(middle, end) ? possible : hopeless) = middle;
    end = possible;
  }
  return ticks;
}

/// `x % 100 == 0` is a step, where looking for such values one by one would be slow.
void Bounds::take_step(Domain& domain, Range& ticks) {
  for (auto one = filters_.begin(); one != filters_.end() && domain.scale == 1; ++one) {
    const Constraint& constraint = *one->constraint;
    if (constraint.kind != Sort::comparison || constraint.relation != Relation::equal) continue;
    const size_t side = constraint.terms[0].op == Expr::Op::remainder ? 0 : 1;
    const Expr& term = constraint.terms[side];
    if (term.op != Expr::Op::remainder || term.is_real || term.operands[0].op != Expr::Op::measure ||
        path_of(term.operands[0], one->binding) != pending_.back().path)
      continue;
    const Range divisor = value_of(term.operands[1], one->binding);
    const Range rest = value_of(constraint.terms[1 - side], one->binding);
    if (!divisor.is_exact() || !rest.is_exact() || divisor.least < 1) continue;
    const auto short_of_next = [&](Number gap) {
      return calculate(Expr::Op::remainder, false, Range::exactly(gap), divisor).least;
    };
    const bool is_possible = rest.least >= 0 && rest.least < divisor.least && rest.least == std::floor(rest.least);
    domain.step = divisor.least;
    ticks = is_possible ? Range{ticks.least + short_of_next(rest.least - ticks.least),
                                ticks.most - short_of_next(ticks.most - rest.least)}
                        : Range{1, 0};
    filters_.erase(one);
    return;
  }
}

void Bounds::describe(const Path& path, Domain& domain) {
  const Variable& variable = rules_.variables[path.variable()];
  pending_.clear();
  filters_.clear();
  // Looking far ahead is worth its cost only for what there is little of.
  may_shave_ahead_ = path.size() <= 2 && (path.size() == 1 || path[1] == 0 || variable.test_levels > 0);
  const Range range = range_of(path, &filters_);
  domain.scale = is_real(path) ? rules_.real_steps : 1;
  domain.step = 1;
  domain.spans.clear();
  domain.taken.clear();
  domain.admits = nullptr;
  const Range of_type = rules_.is_array(path) ? Range{0, kLongestLength}
                        : variable.is_text()  ? Range{1, kLastCharacter}
                                              : Range{variable.least, variable.most};
  const Range unshaved = ticks_within(range, domain) & of_type;
  pending_.push_back({path, range});
  Range ticks = filters_.empty() ? unshaved : shave(filters_, unshaved, domain);
  domain.is_open =
      (range.least <= -kHuge && ticks.least == unshaved.least) || (range.most >= kHuge && ticks.most == unshaved.most);
  domain.is_shared = ticks.most < unshaved.most;
  pending_.back().range = range;
  domain.is_dense = is_real(path) && range.least < range.most;
  if (!ticks.is_empty()) take_step(domain, ticks);
  if (ticks.is_empty()) return;

  const auto listed = std::find_if(filters_.begin(), filters_.end(), [&](Instance& one) {
    const Expr& term = one.constraint->terms[0];
    return one.constraint->kind == Sort::member && term.op == Expr::Op::measure && path_of(term, one.binding) == path;
  });
  if (listed == filters_.end()) domain.spans.push_back(ticks);
  if (listed != filters_.end()) domain.is_dense = false;
  for (size_t i = 0; listed != filters_.end() && i < listed->constraint->members.size(); ++i) {
    const Number tick = domain.tick_of(listed->constraint->members[i]);
    if (domain.value_of(tick) == listed->constraint->members[i] && tick >= ticks.least && tick <= ticks.most &&
        std::fmod(tick - ticks.least, domain.step) == 0)
      domain.spans.push_back(Range::exactly(tick));
  }
  if (filters_.empty()) return;
  domain.admits = [this](Number value) { return may_all_hold(filters_, Range::exactly(value)); };
}

const Automaton* Bounds::pattern_of(const Path& text, bool* is_stated) {
  std::vector<const Automaton*> patterns;
  for (const Use& use : uses_of(text)) {
    if (use.constraint->kind != Sort::matches) continue;
    for_each_instance(use, text, [&](Binding&) {
      patterns.push_back(use.constraint->automaton.get());
      if (is_stated != nullptr && !use.constraint->is_implied) *is_stated = true;
    });
  }
  if (patterns.size() < 2) return patterns.empty() ? nullptr : patterns[0];
  std::optional<Automaton>& product = products_[patterns];
  if (product) return &*product;
  product = *patterns[0];
  try {
    for (size_t i = 1; i < patterns.size(); ++i) product = Automaton(*product, *patterns[i]);
  } catch (const Mistake&) {
    return &*product;  // The patterns that were left out still reject what breaks them.
  }
  return &*product;
}

}  // namespace umpire::inputs
