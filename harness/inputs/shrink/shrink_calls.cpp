// The pass that takes calls away from a class's input.

#include <bit>

#include "inputs/shrink/shrinking.hpp"
#include "inputs/text/call_sequence.hpp"

namespace umpire::inputs {
namespace {

/// With at most this many calls, every two are tried together, since a push may be able to go only with its pop.
constexpr size_t kFewCalls = 16;

/// The calls from `first` up to `end` go, and the one at `also`; the constructor's number at `lowered` goes down by 1.
struct CallCut {
  size_t first = 0;
  size_t end = 0;
  std::optional<size_t> also;
  std::optional<size_t> lowered;
};

Value without_calls(const Rules& rules, const Value& input, const CallCut& cut) {
  Value rest{0, {input.items.begin(), input.items.begin() + static_cast<ptrdiff_t>(rules.calls)}};
  rest.items.resize(input.items.size());
  if (cut.lowered) --rest.items[*cut.lowered].number;
  std::vector<size_t> counts(rules.methods.size());
  const std::vector<Value>& calls = input.items[rules.calls].items;
  for (size_t place = 0; place < calls.size(); ++place) {
    const auto method = static_cast<size_t>(calls[place].number);
    const size_t call = counts[method]++;
    if ((place >= cut.first && place < cut.end) || place == cut.also) continue;
    rest.items[rules.calls].items.push_back(calls[place]);
    for_each_variable_of(rules, method, [&](size_t variable) {
      rest.items[variable].items.push_back(input.items[variable].items[call]);
    });
  }
  return rest;
}

std::vector<CallCut> call_cuts(const Rules& rules, size_t calls, size_t longest_span) {
  std::vector<CallCut> cuts;
  for (size_t span = std::min(longest_span, std::bit_ceil(calls)); span > 0; span /= 2) {
    for (size_t first = 0; first < calls; first += span) cuts.push_back({first, first + span});
  }
  for (size_t one = 0; one < calls && calls <= kFewCalls; ++one) {
    for (size_t other = one + 1; other < calls; ++other) cuts.push_back({one, one + 1, other});
  }
  // A smaller capacity is reached with fewer calls.
  for (const size_t argument : rules.arguments) {
    const Variable& variable = rules.variables[argument];
    for (size_t one = 0; one < calls && variable.depth == 0 && variable.scalar == Scalar::integer; ++one)
      cuts.push_back({one, one + 1, {}, argument});
  }
  return cuts;
}

}  // namespace

void delete_calls(Shrinking& shrinking) {
  const Rules& rules = shrinking.rules();
  for (size_t longest_span = SIZE_MAX; !rules.methods.empty();) {
    const std::vector<CallCut> cuts = call_cuts(rules, shrinking.best().items[rules.calls].items.size(), longest_span);
    const std::optional<size_t> found = shrinking.try_in_turn(
        0, cuts.size(), [&](size_t i) { return without_calls(rules, shrinking.best(), cuts[i]); });
    if (!found) return;
    longest_span = cuts[*found].end - cuts[*found].first;
  }
}

}  // namespace umpire::inputs
