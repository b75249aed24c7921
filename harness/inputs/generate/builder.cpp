#include "inputs/generate/builder.hpp"

#include <boost/container/small_vector.hpp>

#include "inputs/check/check.hpp"
#include "inputs/text/call_sequence.hpp"

namespace umpire::inputs {
namespace {

using Paths = boost::container::small_vector<Path, 4>;

constexpr size_t kStepsForAnyInput = 400'000;
constexpr size_t kStepsPerItem = 400;
/// More characters than any script has: the rule does not say which they are.
constexpr Number kAnyCharacter = 100'000;

}  // namespace

const Domain& Slot::domain() const { return stock != nullptr ? stock->places() : builder.domain_of(path); }

InputBuilder::InputBuilder(const Rules& rules)
    : rules_(rules), stages_(stages_of(rules)), preconditions_(rules.methods.size()), texts_(rules.variables.size()) {
  for (const Constraint& constraint : rules.constraints) {
    for (size_t method = 0; method < rules.methods.size() && constraint.runs.empty(); ++method) {
      bool counts = false;
      const auto note = [&](const Expr& part) {
        for (const auto& [counted, variable] : rules.methods[method].counts)
          counts = counts || (part.op == Expr::Op::measure && part.index == variable && !part.operands.empty());
      };
      for (const Expr& term : constraint.terms) term.visit(note);
      if (counts && constraint.loops.size() == 1) preconditions_[method].push_back(&constraint);
    }
  }
}

std::optional<Value> InputBuilder::build(Chooser& chooser) {
  chooser_ = &chooser;
  input_ = {0, std::vector(rules_.variables.size(), Value::unset())};
  sequences_.clear();
  stocks_.clear();
  is_made_.assign(rules_.variables.size(), false);
  failures_ = items_ = 0;
  was_too_large_ = was_too_hard_ = false;
  steps_at_start_ = bounds_.steps();
  bounds_.allow_steps(steps_at_start_ + kStepsForAnyInput);
  try {
    for (const Stage& stage : stages_) {
      Paths roots;
      for (const size_t variable : stage.variables) roots.push_back(Path() / variable);
      bounds_.begin(stage.variables);
      if (stage.variables[0] == rules_.calls && !stage.is_only_lengths)
        std::fill(input_.items.begin() + static_cast<ptrdiff_t>(rules_.calls) + 1, input_.items.end(), Value{});
      if (!fill({roots.data(), roots.size()}, stage.is_only_lengths)) return {};
      for (const size_t variable : stage.variables) is_made_[variable] = !stage.is_only_lengths;
    }
  } catch (const TooHard&) {
    was_too_hard_ = true;
    return {};
  }
  return obeys(rules_, input_) ? std::optional(std::move(input_)) : std::nullopt;
}

bool InputBuilder::fill(std::span<const Path> paths, bool is_only_lengths) {
  Paths arrays;
  for (const Path& path : paths) {
    if (Stock* stock = stock_for(path, Relation::equal)) {
      if (!draw(path, *stock)) return false;
      continue;
    }
    if (!path.at(input_).is_set() && !choose(path)) return false;
    if (rules_.is_array(path)) arrays.push_back(path);
  }
  if (is_only_lengths || arrays.empty()) return true;
  const size_t enclosing = sequences_.size();
  for (const Path& array : arrays) open_sequences(array);
  const bool is_filled = fill_items({arrays.data(), arrays.size()});
  for (; sequences_.size() > enclosing; sequences_.pop_back()) {
    if (!is_filled || !is_arranged_later(sequences_.back())) continue;
    sequences_.back().arrange({arrays.begin(), arrays.end()}, input_);
    bounds_.forget();
  }
  return is_filled;
}

void InputBuilder::open_sequences(const Path& array) {
  const size_t length = array.at(input_).items.size();
  if (rules_.is_text(array)) {
    TextSoFar& text = texts_[array.variable()] = {.left = length};
    text.pattern = bounds_.pattern_of(array, &text.is_stated);
  }
  for (const Constraint& constraint : rules_.constraints) {
    if (constraint.runs.empty()) continue;
    Binding outer;
    const auto is_bound = [&](const Loop& loop) { return outer[loop.position] != Binding::kUnbound; };
    if (!bounds_.match(constraint.runs[0].length, array, outer) ||
        !std::all_of(constraint.loops.begin(), constraint.loops.end(), is_bound) || !bounds_.applies(constraint, outer))
      continue;
    const SequenceSoFar& sequence = sequences_.emplace_back(constraint, outer, rules_, bounds_);
    if (sequence.vertices() > 0) chooser_->expect_graph(constraint, sequence.vertices(), length);
  }
}

bool InputBuilder::fill_items(std::span<const Path> arrays) {
  boost::container::small_vector<std::pair<SequenceSoFar*, const Path*>, 4> here;
  size_t length = 0;
  for (const Path& array : arrays) {
    length = std::max(length, array.at(input_).items.size());
    for (SequenceSoFar& sequence : sequences_) {
      if (!is_arranged_later(sequence) && sequence.runs_along(array)) here.emplace_back(&sequence, &array);
    }
  }
  const size_t enclosing_failures = failures_;
  for (size_t index = 0; index < length; ++index) {
    const size_t items_before = items_;
    const auto fits = [&](const auto& entry) { return entry.first->fits(*entry.second, index); };
    for (size_t failures = 1; !fill_item(arrays, index) || !std::all_of(here.begin(), here.end(), fits); ++failures) {
      const bool is_one_number = arrays.size() == 1 && !rules_.is_array(arrays[0] / index);
      if (was_too_large_ || (is_one_number && (here.empty() || rules_.is_text(arrays[0]))) ||
          !chooser_->tries_again(failures))
        return false;
      if (bounds_.steps() - steps_at_start_ > kStepsForAnyInput + kStepsPerItem * items_) throw TooHard();
      for (const Path& array : arrays) {
        if (Value* item = (array / index).find_in(input_)) *item = Value::unset();
      }
      bounds_.forget();
      items_ = items_before;
      failures_ = enclosing_failures + failures;
    }
    for (const auto& [sequence, array] : here) sequence->keep();
    failures_ = enclosing_failures;
  }
  return true;
}

bool InputBuilder::fill_item(std::span<const Path> arrays, size_t index) {
  Paths items;
  for (const Path& array : arrays) {
    if (index < array.at(input_).items.size()) items.push_back(array / index);
  }
  return fill({items.data(), items.size()});
}

bool InputBuilder::choose(const Path& path) {
  Slot slot{path, input_, failures_, {}, *this};
  for (const SequenceSoFar& sequence : sequences_) {
    for (size_t end = 0; end < 2 && sequence.vertices() > 0; ++end) {
      const size_t level = sequence.constraint().runs[0].length.operands.size() + 1;
      if (sequence.has_as_term(end, path)) slot.edge_end = {end, path[level]};
    }
  }
  const std::optional<Number> chosen = chooser_->choose(slot);
  ++effort_;
  if (!chosen) return false;
  if (!rules_.is_array(path)) {
    path.at(input_).number = *chosen;
    if (path.variable() == rules_.calls) {
      add_call(rules_, static_cast<size_t>(*chosen), input_);
      items_ += rules_.methods[static_cast<size_t>(*chosen)].arguments.size();
    }
    if (TextSoFar& text = texts_[path.variable()]; text.pattern != nullptr) {
      text.state = text.pattern->after(text.state, *chosen);
      --text.left;
    }
    return true;
  }
  was_too_large_ = static_cast<Number>(items_) + *chosen > kMostItems;
  if (was_too_large_) return false;
  const auto length = static_cast<size_t>(*chosen);
  path.at(input_) = {0, std::vector(length, Value::unset())};
  items_ += length;
  effort_ += length / 4;
  bounds_.allow_steps(steps_at_start_ + kStepsForAnyInput + kStepsPerItem * items_);
  return true;
}

/// The items that a rule says this must be among, or with Relation::unequal must not be; null if there are none yet.
Stock* InputBuilder::stock_for(const Path& path, Relation relation) {
  for (const Constraint& constraint : rules_.constraints) {
    if (!constraint.draws_on_array() || constraint.relation != relation || !is_made_[constraint.terms[1].index])
      continue;
    const bool is_part = constraint.kind == Constraint::Kind::part;
    const Path own = is_part ? path.first(path.size() - 1) : path;
    Binding binding;
    if (own.size() == 0 || !bounds_.match(constraint.terms[0], own, binding)) continue;
    const auto is_bound = [&](const Loop& loop) { return binding[loop.position] != Binding::kUnbound; };
    if (!std::all_of(constraint.loops.begin(), constraint.loops.end(), is_bound)) continue;
    const Path source = bounds_.path_of(constraint.terms[1], binding);
    const Value* array = source.find_in(input_);
    if (array == nullptr) continue;
    const bool is_distinct = std::any_of(sequences_.begin(), sequences_.end(), [&](const SequenceSoFar& sequence) {
      const Constraint& other = sequence.constraint();
      return other.kind == Constraint::Kind::distinct && other.terms.size() == 1 && other.runs.size() == 1 &&
             sequence.has_as_term(0, path) && sequence.runs_along(path.first(path.size() - 1));
    });
    using enum Stock::Supply;
    const Stock::Supply supply = is_distinct ? once : is_part ? as_often_as_it_comes : endless;
    const Path owner = supply == endless ? source : path.first(path.size() - 1);
    return &stocks_.try_emplace({&constraint, owner}, *array, supply).first->second;
  }
  return nullptr;
}

bool InputBuilder::draw(const Path& path, Stock& stock) {
  const std::optional<Number> place = chooser_->choose({path, input_, failures_, {}, *this, &stock});
  ++effort_;
  if (!place) return false;
  path.at(input_) = stock.draw(static_cast<size_t>(*place));
  items_ += path.at(input_).items.size();
  was_too_large_ = items_ > kMostItems;
  return !was_too_large_;
}

/// Whether one more call could obey the method's preconditions, with some arguments.
bool InputBuilder::may_call(size_t method) {
  if (preconditions_[method].empty()) return true;
  const size_t call = calls_so_far(rules_, method, input_);
  add_call(rules_, method, input_);
  bool may = true;
  for (const size_t argument : rules_.methods[method].arguments) {
    bounds_.describe(Path() / argument / call, domain_);
    may = may && !domain_.spans.empty();
  }
  for (const Constraint* constraint : preconditions_[method]) {
    Binding binding;
    binding[constraint->loops[0].position] = static_cast<int32_t>(call);
    may = may && bounds_.may_hold(*constraint, binding);
  }
  for_each_variable_of(rules_, method, [&](size_t variable) { input_.items[variable].items.pop_back(); });
  bounds_.forget();
  return may;
}

void InputBuilder::restrict_method() {
  std::vector<Range> allowed;
  for (size_t method = 0; method < rules_.methods.size(); ++method) {
    if (may_call(method)) allowed.push_back(Range::exactly(method));
  }
  domain_ = {.spans = std::move(allowed)};
}

const Domain& InputBuilder::domain_of(const Path& path) {
  if (path.variable() == rules_.calls && !rules_.is_array(path)) {
    restrict_method();
    return domain_;
  }
  bounds_.describe(path, domain_);
  if (const Automaton* pattern = rules_.is_text(path) ? bounds_.pattern_of(path) : nullptr) {
    domain_.admits = [pattern, others = std::move(domain_.admits)](Number length) {
      return pattern->can_finish(0, static_cast<size_t>(length)) && (!others || others(length));
    };
  }
  if (rules_.is_array(path)) return domain_;
  if (rules_.variables[path.variable()].is_text()) restrict_character(texts_[path.variable()]);
  if (const Stock* forbidden = domain_.scale == 1 ? stock_for(path, Relation::unequal) : nullptr)
    domain_.taken.push_back(&forbidden->numbers());
  for (const SequenceSoFar& sequence : sequences_) {
    if (!is_arranged_later(sequence)) sequence.restrict(path, domain_);
  }
  return domain_;
}

void InputBuilder::restrict_character(const TextSoFar& text) {
  if (text.pattern != nullptr) {
    const boost::container::small_vector<Range, 4> wider(domain_.spans.begin(), domain_.spans.end());
    domain_.spans.clear();
    for (size_t i = 0; text.state != Automaton::kDead && i < text.pattern->states()[text.state].edges.size(); ++i) {
      const Automaton::Edge& edge = text.pattern->states()[text.state].edges[i];
      for (const Range& span : wider) {
        const Range both = domain_.part_of(span, {static_cast<Number>(edge.first), static_cast<Number>(edge.last)});
        if (!both.is_empty() && text.pattern->can_finish(edge.to, text.left - 1)) domain_.spans.push_back(both);
      }
    }
  }
  domain_.is_open = domain_.count() > kAnyCharacter;
  if (!domain_.is_open) return;
  const std::vector<Range> all = domain_.spans;
  domain_.keep_within(text.is_stated ? Range{' ', '~'} : Range{'a', 'z'});
  if (domain_.spans.empty()) domain_.spans = {domain_.part_of(all[0], {all[0].least, all[0].least + 25})};
}

}  // namespace umpire::inputs
