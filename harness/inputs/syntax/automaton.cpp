#include "inputs/syntax/automaton.hpp"

#include <boost/range/adaptor/reversed.hpp>
#include <map>
#include <set>
#include <unordered_map>

namespace umpire::inputs {
namespace {

constexpr size_t kMostStates = 5000;
constexpr size_t kMostSteps = 5'000'000;

void require_small(bool is_small) {
  if (!is_small)
    throw Mistake(say("the pattern is too intricate. Use * or + in place of large counts, and bound len() instead"), 0);
}

/// Thompson's construction.
class Nfa {
 public:
  using Set = std::vector<size_t>;
  static constexpr size_t kEnd = 0;

  explicit Nfa(const Regex& regex) : nodes_(1) { start_ = add(regex, kEnd); }

  Set start() { return closure({start_}); }
  const std::vector<Automaton::Edge>& edges(size_t node) const { return nodes_[node].edges; }

  Set closure(Set pending) {
    std::set<size_t> reached;
    while (!pending.empty()) {
      require_small(++steps_ < kMostSteps);
      const size_t node = pending.back();
      pending.pop_back();
      if (reached.insert(node).second)
        pending.insert(pending.end(), nodes_[node].free.begin(), nodes_[node].free.end());
    }
    std::erase_if(reached, [&](size_t node) { return node != kEnd && nodes_[node].edges.empty(); });
    return {reached.begin(), reached.end()};
  }

 private:
  struct Node {
    std::vector<Automaton::Edge> edges;
    Set free;
  };

  size_t add(Node node) {
    require_small(nodes_.size() < 8 * kMostStates);
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  /// Gives the node from which `regex` leads to `next`.
  size_t add(const Regex& regex, size_t next) {
    Node node;
    for (const auto& [first, last] : regex.ranges) node.edges.push_back({first, last, next});
    if (regex.kind == Regex::Kind::choice) {
      for (const Regex& part : regex.parts) node.free.push_back(add(part, next));
    } else if (regex.kind == Regex::Kind::sequence) {
      for (const Regex& part : boost::adaptors::reverse(regex.parts)) next = add(part, next);
      node.free = {next};
    } else if (regex.kind == Regex::Kind::repeat) {
      node.free = {add_repeat(regex, next)};
    }
    return add(std::move(node));
  }

  size_t add_repeat(const Regex& regex, size_t end) {
    size_t next = end;
    if (regex.most == Regex::kEndless) {
      next = add(Node{});
      const size_t body = add(regex.parts[0], next);
      nodes_[next].free = {body, end};
    } else {
      for (size_t i = regex.least; i < regex.most; ++i) next = add(Node{{}, {add(regex.parts[0], next), end}});
    }
    for (size_t i = 0; i < regex.least; ++i) next = add(regex.parts[0], next);
    return next;
  }

  std::vector<Node> nodes_;
  size_t start_ = 0;
  size_t steps_ = 0;
};

/// Makes a state for each key that can be reached. `expand(key, number_of)` gives a key's state.
template <class Key, class Expand>
std::vector<Automaton::State> explore(const Key& start, Expand expand) {
  std::vector<Key> keys = {start};
  std::map<Key, size_t> numbers = {{start, 0}};
  const auto number_of = [&](const Key& key) {
    const auto [entry, is_new] = numbers.emplace(key, keys.size());
    if (is_new) keys.push_back(key);
    require_small(keys.size() <= kMostStates);
    return entry->second;
  };
  std::vector<Automaton::State> states;
  while (states.size() < keys.size()) states.push_back(expand(Key(keys[states.size()]), number_of));
  return states;
}

}  // namespace

Automaton::Automaton(const Regex& regex) {
  Regex uncounted = regex;
  // `[a-z]{1,100000}` would take a state for each count.
  if (regex.kind == Regex::Kind::repeat && regex.parts[0].kind == Regex::Kind::characters) {
    shortest_ = std::exchange(uncounted.least, 0);
    longest_ = std::exchange(uncounted.most, Regex::kEndless);
  }
  Nfa nfa(uncounted);
  states_ = explore(nfa.start(), [&](const Nfa::Set& nodes, const auto& number_of) {
    State state{{}, !nodes.empty() && nodes[0] == Nfa::kEnd};
    std::map<char32_t, Nfa::Set> targets;
    for (const size_t node : nodes) {
      for (const Edge& edge : nfa.edges(node)) targets.insert({{edge.first, {}}, {edge.last + 1, {}}});
    }
    for (const size_t node : nodes) {
      for (const Edge& edge : nfa.edges(node)) {
        for (auto cut = targets.find(edge.first); cut->first <= edge.last; ++cut) cut->second.push_back(edge.to);
      }
    }
    for (auto cut = targets.begin(); cut != targets.end(); ++cut) {
      if (!cut->second.empty())
        state.edges.push_back({cut->first, std::next(cut)->first - 1, number_of(nfa.closure(cut->second))});
    }
    return state;
  });
  measure_lengths();
}

Automaton::Automaton(const Automaton& one, const Automaton& other)
    : shortest_(std::max(one.shortest_, other.shortest_)), longest_(std::min(one.longest_, other.longest_)) {
  using Pair = std::pair<size_t, size_t>;
  states_ = explore(Pair(0, 0), [&](const Pair& pair, const auto& number_of) {
    State state{{}, one.states_[pair.first].accepts && other.states_[pair.second].accepts};
    for (const Edge& a : one.states_[pair.first].edges) {
      for (const Edge& b : other.states_[pair.second].edges) {
        if (a.first <= b.last && b.first <= a.last)
          state.edges.push_back({std::max(a.first, b.first), std::min(a.last, b.last), number_of(Pair(a.to, b.to))});
      }
    }
    return state;
  });
  measure_lengths();
}

void Automaton::measure_lengths() {
  std::vector<bool> row(states_.size());
  for (size_t state = 0; state < states_.size(); ++state) row[state] = states_[state].accepts;
  std::unordered_map<std::vector<bool>, size_t> seen;
  while (seen.emplace(row, finishes_.size()).second) {
    require_small(finishes_.size() <= 2 * kMostStates);
    const std::vector<bool>& last = finishes_.emplace_back(row);
    for (size_t state = 0; state < states_.size(); ++state) {
      const std::vector<Edge>& edges = states_[state].edges;
      row[state] = std::any_of(edges.begin(), edges.end(), [&](const Edge& edge) { return last[edge.to]; });
    }
  }
  cycle_start_ = seen[row];
  size_t first = finishes_.size();
  size_t last = 0;
  for (size_t count = 0; count < finishes_.size(); ++count) {
    if (!finishes_[count][0]) continue;
    first = std::min(first, count);
    last = count >= cycle_start_ ? Regex::kEndless : count;
  }
  shortest_ = std::max(shortest_, first);
  longest_ = std::min(longest_, last);
}

size_t Automaton::after(size_t state, Number character) const {
  if (state == kDead) return kDead;
  const std::vector<Edge>& edges = states_[state].edges;
  const auto code = static_cast<char32_t>(character);
  const auto edge = std::partition_point(edges.begin(), edges.end(), [&](const Edge& one) { return one.last < code; });
  return edge != edges.end() && edge->first <= code ? edge->to : kDead;
}

bool Automaton::matches(const Value& text) const {
  size_t state = 0;
  for (const Value& character : text.items) state = after(state, character.number);
  return state != kDead && states_[state].accepts && text.items.size() >= shortest_ && text.items.size() <= longest_;
}

bool Automaton::can_finish(size_t state, size_t count) const {
  if (count >= finishes_.size()) count = cycle_start_ + (count - cycle_start_) % (finishes_.size() - cycle_start_);
  return finishes_[count][state];
}

size_t Automaton::alphabet_size() const {
  std::set<std::pair<char32_t, char32_t>> ranges;
  for (const State& state : states_) {
    for (const Edge& edge : state.edges) ranges.emplace(edge.first, edge.last);
  }
  size_t size = 0;
  char32_t next = 0;
  for (const auto& [first, last] : ranges) {
    if (last >= next) size += last + 1 - std::max(first, next);
    next = std::max<char32_t>(next, last + 1);
  }
  return size;
}

}  // namespace umpire::inputs
