#include "inputs/generate/domain.hpp"

namespace umpire::inputs {

void Taken::add(Number tick) {
  Number last = tick;
  if (const auto above = last_by_first_.find(tick + 1); above != last_by_first_.end()) {
    last = above->second;
    last_by_first_.erase(above);
  }
  const auto after = last_by_first_.upper_bound(tick);
  if (after != last_by_first_.begin() && std::prev(after)->second >= tick - 1) {
    std::prev(after)->second = std::max(last, std::prev(after)->second);
  } else {
    last_by_first_.emplace_hint(after, tick, last);
  }
}

Number Taken::next_free(Number tick, int direction) const {
  auto run = last_by_first_.upper_bound(tick);
  if (run == last_by_first_.begin() || (--run)->second < tick) return tick;
  return direction > 0 ? run->second + 1 : run->first - 1;
}

Range Domain::part_of(const Range& span, const Range& allowed) const {
  const Range both = span & allowed;
  if (step == 1 || both.is_empty()) return both;
  return {span.least + std::ceil((both.least - span.least) / step) * step,
          span.least + std::floor((both.most - span.least) / step) * step};
}

void Domain::keep_within(const Range& allowed) {
  for (Range& span : spans) span = part_of(span, allowed);
  std::erase_if(spans, [](const Range& span) { return span.is_empty(); });
}

Number Domain::count() const {
  Number total = 0;
  for (const Range& span : spans) total += (span.most - span.least) / step + 1;
  return total;
}

Number Domain::tick_at(Number rank) const {
  for (const Range& span : spans) {
    const Number size = (span.most - span.least) / step + 1;
    if (rank < size) return span.least + std::max(rank, 0.0L) * step;
    rank -= size;
  }
  return spans.back().most;
}

Number Domain::rank_of(Number tick) const {
  Number rank = 0;
  for (const Range& span : spans) {
    if (tick <= span.most) return tick <= span.least ? rank : rank + std::ceil((tick - span.least) / step);
    rank += (span.most - span.least) / step + 1;
  }
  return rank - 1;
}

std::optional<Number> Domain::scan(Number tick, int direction, Number farthest) const {
  for (const Number start = tick;;) {
    if (spans.empty() || (direction > 0 ? tick > spans.back().most : tick < spans.front().least)) return {};
    if (step != 1 || spans.size() > 1 || tick < spans[0].least || tick > spans[0].most) {
      const Number rank = rank_of(tick);
      tick = tick_at(direction < 0 && tick_at(rank) > tick ? rank - 1 : rank);
    }
    if (std::abs(tick - start) > farthest) return {};
    const Number before = tick;
    for (const Taken* used : taken) tick = used->next_free(tick, direction);
    if (tick != before) continue;
    if (!admits || admits(value_of(tick))) return tick;
    tick += direction;
  }
}

std::optional<Number> Domain::nearest(Number tick) const {
  if (spans.empty()) return {};
  tick = std::clamp(tick, spans.front().least, spans.back().most);
  const int inwards = tick > 0 ? -1 : 1;
  // Each way in turn, ever farther: one of them may be long and barren.
  for (Number reach = 0;; reach = 16 * reach + 16) {
    const std::optional<Number> inner = scan(tick, inwards, reach);
    if (inner == tick) return value_of(tick);
    const std::optional<Number> outer = scan(tick - inwards, -inwards, inner ? std::abs(*inner - tick) - 2 : reach);
    if (outer || inner) return value_of(outer ? *outer : *inner);
    if (reach > spans.back().most - spans.front().least) return {};
  }
}

std::optional<Number> Domain::simplest_after(const std::optional<Number>& value) const {
  const Number tick = value ? tick_of(*value) : 0;
  const std::optional<Number> up = scan(value ? std::abs(tick) + 1 : 0, 1);
  const Number from = tick > 0 ? -tick : tick - 1;
  const std::optional<Number> down = scan(from, -1, up ? *up + from - 1 : kHuge);
  if (!up && !down) return {};
  return value_of(down ? *down : *up);
}

}  // namespace umpire::inputs
