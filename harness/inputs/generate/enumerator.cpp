#include "inputs/generate/enumerator.hpp"

#include <random>

namespace umpire::inputs {
namespace {

constexpr size_t kWalks = 2000;
constexpr size_t kSurveyEffort = 2'000'000;
constexpr Number kPlainlyTooMany = 1e13L;

/// Knuth's estimate: the product of the choices along a random walk is, on average, the number of leaves.
struct Walker : Chooser {
  std::optional<Number> choose(const Slot& slot) override {
    const Domain& domain = slot.domain();
    if (domain.is_open || domain.is_dense) open = slot.path;
    is_dense = domain.is_dense;
    const Number count = domain.count();
    choices *= count;
    if (count == 0 || open || choices > kPlainlyTooMany) return {};
    const Number tick = domain.tick_at(engine() % static_cast<uint64_t>(count));
    const std::optional<Number> value = domain.nearest(tick);
    return value == domain.value_of(tick) ? value : std::nullopt;
  }

  std::mt19937_64 engine{1};
  Number choices = 1;
  std::optional<Path> open;
  bool is_dense = false;
};

}  // namespace

Reach Reach::of_step(size_t step) {
  const auto grown = [](size_t by) { return static_cast<size_t>(std::min(std::pow(1.25, by) * 2 - 2, 1e18)); };
  const size_t lengths = (step + 3) / 2;
  const size_t values = step == 0 ? 1 : step / 2 + 2;
  return {std::max(lengths, grown(lengths)), std::max(values, grown(values))};
}

std::optional<Number> Enumerator::choose(const Slot& slot) {
  if (depth_ < settled_) return choices_[depth_++].value;
  const Domain& domain = slot.domain();
  was_cut_ = was_cut_ || domain.is_open || domain.is_dense;
  if (depth_ == choices_.size()) {
    const std::optional<Number> first = domain.simplest_after({});
    if (!first) return {};
    choices_.push_back({*first});
  }
  Choice& choice = choices_[depth_++];
  choice.next = domain.simplest_after(choice.value);
  const bool is_at_reach = choice.rank + 1 >= (rules_.is_size(slot.path) ? reach_.lengths : reach_.values);
  was_cut_ = was_cut_ || (is_at_reach && choice.next);
  if (is_at_reach) choice.next.reset();
  return choice.value;
}

std::optional<Value> Enumerator::next(size_t patience) {
  for (const size_t start = builder_.effort(); !is_done_ && builder_.effort() - start < patience;) {
    depth_ = 0;
    std::optional<Value> input = builder_.build(*this);
    was_cut_ = was_cut_ || builder_.gave_up();
    while (!choices_.empty() && !choices_.back().next) choices_.pop_back();
    is_done_ = choices_.empty();
    if (!is_done_) {
      Choice& last = choices_.back();
      last = {last.next.value_or(0), {}, last.rank + 1};
      settled_ = choices_.size() - 1;
    }
    if (input) return input;
  }
  return {};
}

Survey survey(const Rules& rules) {
  InputBuilder builder(rules);
  Walker walker;
  Number total = 0;
  size_t walks = 0;
  for (; walks < kWalks && builder.effort() < kSurveyEffort; ++walks) {
    walker.choices = 1;
    if (builder.build(walker)) total += walker.choices;
    if (walker.open) return {kHuge, rules.measure_name(walker.open->generic()), walker.is_dense};
    if (walker.choices > kPlainlyTooMany || builder.was_too_large()) return {kHuge};
  }
  return {total / walks};
}

}  // namespace umpire::inputs
