#include "inputs/check/check.hpp"
#include "inputs/generate/enumerator.hpp"
#include "inputs/shrink/shrinking.hpp"
#include "inputs/text/input_text.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kMostItemsMade = 3'000'000;
constexpr size_t kMostWholeCopies = 25;
constexpr size_t kBatchBytes = 1 << 20;
constexpr size_t kMostListed = 20'000;

/// Chooses what is wished for, or the nearest that the rules allow.
struct Guide : Chooser {
  Guide(const Rules& rules_given, const Value& wish_given) : rules(rules_given), wish(wish_given) {}

  std::optional<Number> choose(const Slot& slot) override {
    const Value* node = slot.path.find_in(wish);
    const Number wished = node == nullptr             ? 0
                          : rules.is_array(slot.path) ? static_cast<Number>(node->items.size())
                                                      : node->number;
    const Domain& domain = slot.domain();
    const bool is_free_character =
        domain.is_open && !rules.is_array(slot.path) && rules.variables[slot.path.variable()].is_text();
    return is_free_character && wished > ' ' ? wished : domain.nearest(domain.tick_of(wished));
  }
  bool lets_sort() const override { return true; }

  const Rules& rules;
  const Value& wish;
};

void add_bulk(const Variable& variable, size_t level, const Value& value, Bulk& bulk) {
  ++bulk.items;
  if (level == variable.depth && !variable.is_text()) bulk.magnitude = std::max(bulk.magnitude, std::abs(value.number));
  for (const Value& item : value.items) add_bulk(variable, level + 1, item, bulk);
}

bool fits_its_type(const Variable& variable, size_t level, const Value& value) {
  if (level == variable.depth)
    return variable.scalar == Scalar::real || (value.number >= variable.least && value.number <= variable.most);
  return std::all_of(value.items.begin(), value.items.end(),
                     [&](const Value& item) { return fits_its_type(variable, level + 1, item); });
}

/// No pass can leap from one family of failures to another, but the smallest inputs are few enough to try.
void look_below(Shrinking& shrinking) {
  size_t listed = 0;
  std::vector<Value> smaller;
  std::unordered_set<std::string> known;
  const size_t wanted = 24 * shrinking.width();
  const size_t items = bulk_of(shrinking.rules(), shrinking.best()).items;
  for (size_t step = 0; step < 40 && items < 40; ++step) {
    Enumerator enumerator(shrinking.rules(), Reach::of_step(step));
    for (std::optional<Value> next;
         smaller.size() < wanted && ++listed < kMostListed && (next = enumerator.next(kMostListed));) {
      if (is_smaller(shrinking.rules(), *next, shrinking.best()) &&
          known.insert(text_of(shrinking.rules(), *next)).second)
        smaller.push_back(std::move(*next));
    }
  }
  std::sort(smaller.begin(), smaller.end(),
            [&](const Value& one, const Value& other) { return is_smaller(shrinking.rules(), one, other); });
  shrinking.try_in_turn(0, smaller.size(), [&](size_t i) { return smaller[i]; });
}

}  // namespace

Bulk bulk_of(const Rules& rules, const Value& input) {
  Bulk bulk;
  for (size_t i = 0; i < rules.variables.size(); ++i) {
    const Scalar scalar = rules.variables[i].scalar;
    if (scalar == Scalar::node_depth || scalar == Scalar::call_count) continue;
    add_bulk(rules.variables[i], 0, input.items[i], bulk);
    bulk.items -= rules.variables[i].depth > 0 ? 1 : 0;
  }
  return bulk;
}

bool is_smaller(const Rules& rules, const Value& one, const Value& other) {
  const size_t items = bulk_of(rules, one).items;
  if (const size_t others = bulk_of(rules, other).items; items != others) return items < others;
  const std::vector<Path> first = scalars_of(rules, one);
  const std::vector<Path> second = scalars_of(rules, other);
  if (first.size() != second.size()) return first.size() < second.size();
  for (size_t i = 0; i < first.size(); ++i) {
    const Number a = first[i].at(one).number;
    if (const Number b = second[i].at(other).number; a != b) return is_nearer_zero(a, b);
  }
  return false;
}

Shrinking::Shrinking(const Rules& rules, Value failing, const Oracle& oracle)
    : rules_(rules), oracle_(oracle), builder_(rules) {
  adopt(std::move(failing));
  most_items_made_ = kMostItemsMade + kMostWholeCopies * items_;
}

void Shrinking::adopt(Value input) {
  best_ = std::move(input);
  items_ = bulk_of(rules_, best_).items;
  scalars_ = scalars_of(rules_, best_);
  ++improvements_;
}

bool Shrinking::is_spent() const { return tried_ >= oracle_.budget || items_made_ >= most_items_made_; }

std::optional<Value> nearest_valid(const Rules& rules, InputBuilder& builder, Value wish) {
  // Only the builder keeps a class's arguments in step with its calls.
  bool fits = rules.methods.empty();
  for (size_t i = 0; i < rules.variables.size(); ++i)
    fits = fits && fits_its_type(rules.variables[i], 0, wish.items[i]);
  if (fits && obeys(rules, wish)) return wish;
  Guide guide(rules, wish);
  return builder.build(guide);
}

std::optional<size_t> Shrinking::try_in_turn(size_t first, size_t end,
                                             const std::function<std::optional<Value>(size_t)>& make) {
  for (size_t next = first; next < end && !is_spent();) {
    Strings texts;
    std::vector<std::pair<size_t, Value>> offered;
    std::unordered_set<size_t> in_batch;
    for (size_t bytes = 0; next < end && texts.size() < 4 * oracle_.width && bytes < kBatchBytes && !is_spent();
         ++next) {
      std::optional<Value> input = make(next);
      if (!input) continue;
      items_made_ += 10 + items_ / 4 + bulk_of(rules_, *input).items;
      input = nearest_valid(rules_, builder_, std::move(*input));
      if (!input || !is_smaller(rules_, *input, best_)) continue;
      std::string text = text_of(rules_, *input);
      const size_t hash = std::hash<std::string>()(text);
      if (passed_.contains(hash) || !in_batch.insert(hash).second) continue;
      bytes += text.size() + 8 * items_;
      texts.push_back(std::move(text));
      offered.emplace_back(next, std::move(*input));
    }
    const std::optional<size_t> failing = texts.empty() ? std::nullopt : oracle_.first_failing(texts);
    for (size_t i = 0; i < failing.value_or(texts.size()); ++i) passed_.insert(std::hash<std::string>()(texts[i]));
    tried_ += failing ? *failing + 1 : texts.size();
    if (!failing) continue;
    adopt(std::move(offered[*failing].second));
    return offered[*failing].first;
  }
  return {};
}

Shrunk shrink(const Rules& rules, Value failing, const Oracle& oracle) {
  using Pass = void (*)(Shrinking&);
  // A tier is reached only when those before it, which are cheaper or likelier to help, find nothing.
  const std::vector<std::vector<Pass>> tiers = {{delete_calls, delete_items, contract_edges},
                                                {clear_values, rescale_values, halve_values, lower_characters},
                                                {look_below, lower_values},
                                                {merge_items, reorder_items},
                                                {lower_pairs}};
  Shrinking shrinking(rules, std::move(failing), oracle);
  for (size_t tier = 0; tier < tiers.size() && !shrinking.is_spent();) {
    const size_t before = shrinking.improvements();
    for (const Pass pass : tiers[tier]) pass(shrinking);
    tier = shrinking.improvements() == before ? tier + 1 : 0;
  }
  return {shrinking.best(), !shrinking.is_spent()};
}

}  // namespace umpire::inputs
