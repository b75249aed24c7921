// The passes that take items away, or move them.

#include <bit>
#include <boost/range/adaptor/reversed.hpp>

#include "inputs/generate/generator.hpp"
#include "inputs/shrink/axes.hpp"
#include "inputs/shrink/shrinking.hpp"

namespace umpire::inputs {
namespace {

/// The passes that try every place with every other are for inputs of at most this many values.
constexpr size_t kFewScalars = 60;
/// An axis of no array, such as a number of vertices, may be vast.
constexpr size_t kMostCutsOfASize = 32;

struct Cut {
  size_t count = 0;
  size_t axis = 0;
  size_t first = 0;
  bool renumbers = false;
};

/// Those of at most `span` places, which start at its multiples.
std::vector<Cut> cuts_of(const std::vector<Axis>& axes, size_t span) {
  std::vector<Cut> cuts;
  for (size_t index = 0; index < axes.size(); ++index) {
    const Axis& axis = axes[index];
    if (axis.is_fixed || axis.length <= span / 2) continue;
    for (size_t first = 0; first < axis.length && (!axis.arrays.empty() || first / span < kMostCutsOfASize);
         first += span) {
      const size_t count = std::min(span, axis.length - first);
      if (!axis.pointers.empty()) cuts.push_back({count, index, first, true});
      if (!axis.arrays.empty() || first == 0) cuts.push_back({count, index, first, false});
    }
  }
  return cuts;
}

Value after_cut(const Axis& axis, const Cut& cut, Value input) {
  for (size_t i = 0; cut.renumbers && i < axis.pointers.size(); ++i) {
    Number& number = axis.pointers[i].first.at(input).number;
    const Number beyond = number - axis.pointers[i].second - static_cast<Number>(cut.first);
    if (beyond >= 0) number -= std::min<Number>(beyond + 1, cut.count);
  }
  axis.cut(cut.first, cut.count, input);
  return input;
}

struct Graph {
  const Axis* edges = nullptr;
  const Axis* vertices = nullptr;
  size_t vertex_count = 0;
  /// Counted from 0.
  std::vector<std::pair<size_t, size_t>> ends;
};

std::vector<Graph> graphs_of(const Rules& rules, const Value& input, const std::vector<Axis>& axes) {
  std::vector<Graph> graphs;
  std::map<Path, const Axis*> axis_of;
  for (const Axis& axis : axes) {
    for (const auto* paths : {&axis.arrays, &axis.sizes}) {
      for (size_t i = 0; !axis.is_fixed && i < paths->size(); ++i) axis_of[(*paths)[i]] = &axis;
    }
  }
  Evaluator evaluator(rules, input);
  for (const Constraint& constraint : rules.constraints) {
    if (constraint.kind != Constraint::Kind::connected || constraint.terms[2].op != Expr::Op::measure) continue;
    Binding at;
    const auto end = [&](size_t i) {
      return static_cast<size_t>(evaluator.value_of(constraint.terms[i], at).least - constraint.first_vertex);
    };
    evaluator.for_each_place(constraint.loops, at, [&] {
      Graph graph{axis_of[evaluator.path_of(constraint.runs[0].length, at)],
                  axis_of[evaluator.path_of(constraint.terms[2], at)],
                  static_cast<size_t>(evaluator.value_of(constraint.terms[2], at).least)};
      evaluator.for_each_place(constraint.runs, at, [&] {
        graph.ends.emplace_back(end(0), end(1));
        return true;
      });
      if (graph.edges != nullptr && graph.vertices != nullptr) graphs.push_back(std::move(graph));
      return true;
    });
  }
  return graphs;
}

/// The ends of each of these edges become one vertex, so the graph stays connected.
Value contracted(const Graph& graph, size_t first, size_t count, Value input) {
  Components merged(graph.vertex_count);
  for (size_t i = first; i < std::min(first + count, graph.ends.size()); ++i)
    merged.join(graph.ends[i].first, graph.ends[i].second);
  std::vector<bool> is_vertex_gone;
  std::vector<size_t> labels;
  size_t kept = 0;
  for (size_t vertex = 0; vertex < graph.vertex_count; ++vertex) {
    is_vertex_gone.push_back(merged.root_of(vertex) != vertex);
    labels.push_back(is_vertex_gone.back() ? labels[merged.root_of(vertex)] : kept++);
  }
  std::vector<bool> is_edge_gone;
  std::set<std::pair<size_t, size_t>> left;
  for (const auto& [one, other] : graph.ends)
    is_edge_gone.push_back(labels[one] == labels[other] ||
                           !left.insert(std::minmax(labels[one], labels[other])).second);
  for (const auto& [path, first_number] : graph.vertices->pointers) {
    Number& number = path.at(input).number;
    if (number >= first_number && number - first_number < labels.size())
      number = first_number + labels[static_cast<size_t>(number - first_number)];
  }
  // In a tree both are on one axis, and their lengths tell them apart.
  const bool is_one_axis = graph.edges == graph.vertices;
  graph.vertices->shorten_sizes(graph.vertex_count - kept, input);
  if (!is_one_axis) graph.edges->shorten_sizes(graph.ends.size() - left.size(), input);
  graph.edges->erase(is_edge_gone, input, [&](size_t length) { return length == graph.ends.size(); });
  graph.vertices->erase(is_vertex_gone, input, [&](size_t length) { return length == graph.vertex_count; });
  return input;
}

}  // namespace

void delete_items(Shrinking& shrinking) {
  std::vector<Axis> axes = axes_of(shrinking.rules(), shrinking.best());
  size_t longest = 0;
  for (const Axis& axis : axes) longest = std::max(longest, axis.length);
  // All spans go in one list, so that few batches are needed.
  for (Cut from{std::bit_ceil(longest)};;) {
    std::vector<std::pair<size_t, Cut>> cuts;
    size_t span = from.count;
    for (; span > 0 && cuts.size() < 8 * shrinking.width(); span /= 2) {
      for (const Cut& cut : cuts_of(axes, span)) {
        if (span < from.count || std::pair(cut.axis, cut.first) >= std::pair(from.axis, from.first))
          cuts.emplace_back(span, cut);
      }
    }
    const std::optional<size_t> found = shrinking.try_in_turn(0, cuts.size(), [&](size_t i) {
      return after_cut(axes[cuts[i].second.axis], cuts[i].second, shrinking.best());
    });
    if (shrinking.is_spent() || (!found && span == 0)) return;
    from = found ? Cut{cuts[*found].first, cuts[*found].second.axis, cuts[*found].second.first} : Cut{span};
    if (found) axes = axes_of(shrinking.rules(), shrinking.best());
  }
}

void contract_edges(Shrinking& shrinking) {
  const std::vector<Constraint>& constraints = shrinking.rules().constraints;
  bool has_improved = std::any_of(constraints.begin(), constraints.end(),
                                  [](const Constraint& one) { return one.kind == Constraint::Kind::connected; });
  for (size_t longest_span = SIZE_MAX; has_improved;) {
    const std::vector<Axis> axes = axes_of(shrinking.rules(), shrinking.best());
    const std::vector<Graph> graphs = graphs_of(shrinking.rules(), shrinking.best(), axes);
    std::vector<Cut> cuts;
    for (size_t index = 0; index < graphs.size(); ++index) {
      const size_t edges = graphs[index].ends.size();
      for (size_t span = std::min(longest_span, std::bit_floor(edges)); span > 0; span /= 2) {
        for (size_t first = 0; first < edges; first += span) cuts.push_back({span, index, first});
      }
    }
    const std::optional<size_t> found = shrinking.try_in_turn(0, cuts.size(), [&](size_t i) {
      return contracted(graphs[cuts[i].axis], cuts[i].first, cuts[i].count, shrinking.best());
    });
    has_improved = found.has_value();
    if (found) longest_span = cuts[*found].count;
  }
}

/// An item goes, and another makes up for it: its neighbour takes it in or goes to an extreme, or a total goes down.
void merge_items(Shrinking& shrinking) {
  const Rules& rules = shrinking.rules();
  if (shrinking.scalars().size() > 10 * kFewScalars) return;
  std::vector<Path> totals;
  for (const Path& path : shrinking.scalars()) {
    const Variable& variable = rules.variables[path.variable()];
    if (variable.depth == variable.test_levels && !variable.is_size && shrinking.scalars().size() <= kFewScalars)
      totals.push_back(path);
  }
  const std::vector<Axis> axes = axes_of(rules, shrinking.best());
  std::vector<Cut> cuts = cuts_of(axes, 1);
  std::erase_if(cuts, [&](const Cut& cut) { return cut.renumbers || axes[cut.axis].arrays.empty(); });
  constexpr size_t kNeighbourWays = 3;
  const size_t ways = kNeighbourWays + 2 * totals.size();
  shrinking.try_in_turn(0, cuts.size() * ways, [&](size_t index) -> std::optional<Value> {
    const Cut& cut = cuts[index / ways];
    const size_t way = index % ways;
    Value input = shrinking.best();
    for (const Path& array : axes[cut.axis].arrays) {
      std::vector<Value>& items = array.at(input).items;
      if (cut.first >= items.size() || rules.is_text(array) ||
          rules.variables[array.variable()].scalar == Scalar::node_depth)
        continue;
      if (way >= kNeighbourWays) {
        totals[(way - kNeighbourWays) / 2].at(input).number -= way % 2 == 0 ? 1 : std::trunc(items[cut.first].number);
        break;
      }
      if (cut.first == 0 || (way > 0 && rules.is_size(array / 0))) return {};
      Value& before = items[cut.first - 1];
      const Number extreme = std::abs(before.number) > kOpenMagnitude ? INT64_MAX : kOpenMagnitude;
      before.number = way == 0 ? before.number + items[cut.first].number : way == 1 ? extreme : -extreme;
      before.items.insert(before.items.end(), items[cut.first].items.begin(), items[cut.first].items.end());
    }
    return after_cut(axes[cut.axis], cut, std::move(input));
  });
}

void reorder_items(Shrinking& shrinking) {
  if (shrinking.scalars().size() > kFewScalars) return;
  for (bool has_improved = true; has_improved;) {
    const std::vector<Axis> axes = axes_of(shrinking.rules(), shrinking.best());
    std::vector<std::array<size_t, 3>> swaps;
    for (size_t index = 0; index < axes.size(); ++index) {
      const size_t length = axes[index].arrays.empty() && axes[index].length > kFewScalars ? 0 : axes[index].length;
      for (size_t one = 0; one < length; ++one) {
        for (size_t other = one + 1; other < std::min(length, one + 3 + shrinking.width() / 4); ++other)
          swaps.push_back({index, one, other});
      }
    }
    enum Way : uint8_t { kSwap, kRelabel, kMoveBack, kWays };
    const auto reordered = [&](size_t index) -> std::optional<Value> {
      const auto [place, one, other] = swaps[index / kWays];
      const Axis& axis = axes[place];
      const size_t way = index % kWays;
      if (way == kRelabel && axis.pointers.empty()) return {};
      Value input = shrinking.best();
      for (size_t i = 0; way == kRelabel && i < axis.pointers.size(); ++i) {
        const auto& [path, first] = axis.pointers[i];
        Number& number = path.at(input).number;
        number = number == first + one ? first + other : number == first + other ? first + one : number;
      }
      for (const Path& array : boost::adaptors::reverse(axis.arrays)) {
        std::vector<Value>& items = array.at(input).items;
        if (other >= items.size() || (way == kRelabel && items.size() != axis.length)) continue;
        if (way != kMoveBack) std::swap(items[one], items[other]);
        for (size_t i = one; way == kMoveBack && i < other; ++i) std::swap(items[i], items[i + 1]);
      }
      return input;
    };
    has_improved = shrinking.try_in_turn(0, kWays * swaps.size(), reordered).has_value();
  }
}

}  // namespace umpire::inputs
