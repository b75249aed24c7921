#pragma once

// Changes a plan until every `ensure` holds: by choosing the lines that fail again, or by giving a field another shape.

#include <cmath>
#include <optional>

#include "runner.hpp"

namespace backwards {

/// A plan, and what came of it.
struct Attempt {
  Plan plan;
  Trace trace;
  /// Only of a valid one.
  std::string text;
};

/// When to give up.
struct Allowance {
  int64_t work = 0;
  double seconds = 0;

  static Allowance from_now(const Runner& runner, int64_t work, double seconds) {
    return {runner.work() + work, runner.seconds() + seconds};
  }
  bool is_left(const Runner& runner) const { return runner.work() < work && runner.seconds() < seconds; }
};

/// Any shape but that of a size.
inline Way any_way(Dice& dice) {
  using S = Shape;
  const S shape = dice.among({S::uniform, S::least, S::greatest, S::extreme, S::low, S::low, S::high, S::few, S::mostly,
                              S::multiple, S::ascending, S::descending, S::distinct, S::distinct, S::counting,
                              S::earlier, S::above_last, S::below_last});
  switch (shape) {
    case S::few:
    case S::multiple:
      return {shape, dice.among<int64_t>({2, 2, 3, 5, 10})};
    case S::mostly:
    case S::counting:
      return {shape, dice.below(2)};
    case S::extreme:
      return {shape, dice.below(3)};
    default:
      return {shape, dice.among<int64_t>({1, 3, 10, 100, 10'000, 1'000'000})};
  }
}

/// The shapes of two fields that are the ends of edges.
enum class Graph : uint8_t { tree, path, star, dense };

inline void shape_as_graph(Graph graph, Way& near_end, Way& far_end) {
  far_end = {graph == Graph::dense ? Shape::pair_end : Shape::counting, 1};
  near_end = graph == Graph::dense  ? Way{Shape::pair_start}
             : graph == Graph::star ? Way{Shape::least}
                                    : Way{Shape::earlier, graph == Graph::path ? 0 : kTop};
}

class Repairer {
 public:
  Repairer(Runner& runner, Dice& dice, size_t most_bytes) : runner_(runner), dice_(dice), most_bytes_(most_bytes) {}

  Attempt attempt(const Plan& plan) {
    Attempt made{plan, runner_.run(plan, {most_bytes_}), {}};
    if (made.trace.is_valid()) made.text = runner_.text();
    return made;
  }

  /// The best that it reached, valid or not. No size is set lower than in `floor`, if that is given.
  Attempt repaired(const Plan& plan, const Allowance& allowance, const Trace* floor = nullptr) {
    Attempt best = attempt(plan);
    bool redraws_help = true;
    while (!best.trace.is_valid() && allowance.is_left(runner_) &&
           (floor == nullptr || best.trace.end != End::too_long)) {
      const bool are_few = best.trace.failures * 16 <= best.trace.steps || best.trace.steps > kManySteps;
      if (best.trace.failures > 0 && ((redraws_help && are_few) || dice_.one_in(8))) {
        Attempt again = attempt(best.plan);
        redraws_help =
            cost_of(again.trace) < 0.9 * cost_of(best.trace) || (again.trace.failures < 4 && dice_.one_in(2));
        best = std::move(again);
        continue;
      }
      Attempt other = attempt(changed(best, floor));
      if (cost_of(other.trace) >= 0.8 * cost_of(best.trace) ||
          (floor != nullptr && other.trace.is_valid() && other.trace.steps < floor->steps))
        continue;
      best = std::move(other);
      redraws_help = true;
    }
    return best;
  }

 private:
  /// Beyond this, a search among the shapes costs more than choosing lines again.
  static constexpr int64_t kManySteps = 100'000;

  /// The share of its values that fail; and more, the sooner it stopped.
  double cost_of(const Trace& trace) const {
    const double share = static_cast<double>(trace.failures) / static_cast<double>(trace.steps + 1);
    if (trace.end == End::finished) return share;
    double cost = 1e60;
    for (size_t field = 0; field < runner_.field_count(); ++field) cost /= trace.fields[field].reads > 0 ? 2 : 1;
    return cost * (trace.end == End::refused_size ? 1 : 1 + std::min(share, 0.9));
  }

  /// Those that were read, the last before the first failure first.
  std::vector<size_t> suspects_in(const Trace& trace) const {
    const auto step = [&](size_t field) {
      return trace.failures > 0 ? trace.fields[field].step_at_failure : trace.fields[field].first_step;
    };
    std::map<int64_t, size_t> by_step;
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      if (step(field) > 0 && trace.fields[field].room > 0) by_step[-step(field)] = field;
    }
    std::vector<size_t> suspects;
    suspects.reserve(by_step.size());
    for (const auto& entry : by_step) suspects.push_back(entry.second);
    return suspects;
  }

  Plan changed(const Attempt& failed, const Trace* floor) {
    Plan plan = failed.plan;
    plan.seed = dice_.roll();
    const std::vector<size_t> suspects = suspects_in(failed.trace);
    for (int64_t changes = dice_.among({1, 1, 1, 2, 2, 3}); changes > 0 && !suspects.empty(); --changes) {
      size_t rank = 0;
      while (!dice_.one_in(3)) ++rank;
      const size_t field = suspects[rank % suspects.size()];
      if (runner_.facts.fields[field].is_size) {
        change_size(field, suspects, failed.trace, floor, plan.ways[field]);
      } else {
        change_shape(field, suspects, plan);
      }
    }
    return plan;
  }

  void change_size(size_t field, const std::vector<size_t>& suspects, const Trace& trace, const Trace* floor,
                   Way& way) {
    const FieldFacts& facts = runner_.facts.fields[field];
    const auto now = static_cast<int64_t>(std::min<Int>(trace.fields[field].reached, kTop / 2));
    const size_t other = suspects[dice_.below(suspects.size())];
    const bool can_tie = trace.fields[other].first_step < trace.fields[field].first_step;
    if (can_tie && dice_.one_in(2)) {
      way = {Shape::tied, dice_.among({0, 0, 0, -1, -1, 1}), other};
    } else if (dice_.one_in(2) && !facts.is_count && !facts.moves_bounds && runner_.part_of(field) == Part::number) {
      way = any_way(dice_);
      way.is_among_known = dice_.one_in(2);
    } else if (floor == nullptr && dice_.one_in(8) && runner_.part_of(field) == Part::number) {
      way = {dice_.among({Shape::uniform, Shape::greatest}), 0, 0, true};
    } else {
      const auto lowest =
          floor == nullptr ? 0 : static_cast<int64_t>(std::min<Int>(floor->fields[field].reached, kTop));
      way = {Shape::sized, std::max(lowest, dice_.among({now - 1, now - 1, now - 1 - dice_.below(8), now + 1, now / 2,
                                                         now / 2, now / 10, 2 * now + 1}))};
    }
  }

  void change_shape(size_t field, const std::vector<size_t>& suspects, Plan& plan) {
    Way& way = plan.ways[field];
    const bool may_end_edges =
        field > 0 && !runner_.facts.fields[field - 1].is_size && runner_.part_of(field) == Part::number;
    if (may_end_edges && dice_.one_in(4)) {
      shape_as_graph(dice_.among({Graph::tree, Graph::tree, Graph::path, Graph::dense}), plan.ways[field - 1], way);
    } else if (dice_.one_in(4)) {
      way = {dice_.one_in(2) ? way.shape : Shape::uniform, way.amount, way.other, !way.is_among_known};
    } else if (dice_.one_in(10)) {
      way = {Shape::tied, dice_.among({0, -1, 1}), suspects[dice_.below(suspects.size())]};
    } else {
      const bool is_among_known = way.is_among_known;
      way = any_way(dice_);
      way.is_among_known = is_among_known;
    }
  }

  Runner& runner_;
  Dice& dice_;
  size_t most_bytes_;
};

}  // namespace backwards
