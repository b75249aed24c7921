#include "value/tree.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include "support/text.hpp"

namespace umpire {
namespace {

constexpr size_t kNoNode = SIZE_MAX;
constexpr size_t kMostDrawnNodes = 31;
constexpr size_t kMostDrawnLevels = 10;
constexpr size_t kWidestDrawing = 100;

/// Each node's two children, by index.
struct Links {
  size_t root = kNoNode;
  std::vector<std::array<size_t, 2>> children;
};

Links links_by_labels(const std::vector<size_t>& labels) {
  const auto rank = [&](size_t node) { return std::pair(labels[node], -std::countr_zero(node + 1)); };
  Links links{kNoNode, {labels.size(), {kNoNode, kNoNode}}};
  std::vector<size_t> right_edge;
  for (size_t node = 0; node < labels.size(); ++node) {
    for (; !right_edge.empty() && rank(node) < rank(right_edge.back()); right_edge.pop_back())
      links.children[node][0] = right_edge.back();
    (right_edge.empty() ? links.root : links.children[right_edge.back()][1]) = node;
    right_edge.push_back(node);
  }
  return links;
}

/// Calls `visit(node, depth)` from left to right.
template <class Visit>
void walk_in_order(const Links& links, const Visit& visit) {
  std::vector<std::pair<size_t, size_t>> above;
  for (size_t node = links.root, depth = 1; node != kNoNode || !above.empty(); ++depth) {
    if (node != kNoNode) {
      above.emplace_back(node, depth);
      node = links.children[node][0];
      continue;
    }
    std::tie(node, depth) = above.back();
    above.pop_back();
    visit(node, depth);
    node = links.children[node][1];
  }
}

}  // namespace

std::vector<size_t> depths_by_labels(const std::vector<size_t>& labels) {
  std::vector<size_t> depths;
  walk_in_order(links_by_labels(labels), [&](size_t /*node*/, size_t depth) { depths.push_back(depth); });
  return depths;
}

std::optional<Tree> Tree::parse(std::string_view level_order) {
  level_order = trim(level_order);
  if (!level_order.starts_with('[') || !level_order.ends_with(']')) return {};
  const std::string_view inside = trim(level_order.substr(1, level_order.size() - 2));
  std::vector<int64_t> values;
  Links links;
  size_t place = 0;
  for (const std::string& item : inside.empty() ? Strings{} : split(inside, ',')) {
    const std::string_view word = trim(item);
    if (word != "null") {
      const auto [end, error] = std::from_chars(word.begin(), word.end(), values.emplace_back());
      const bool has_parent = place == 0 || (place - 1) / 2 < links.children.size();
      if (error != std::errc() || end != word.end() || !has_parent) return {};
      (place == 0 ? links.root : links.children[(place - 1) / 2].at((place - 1) % 2)) = links.children.size();
      links.children.push_back({kNoNode, kNoNode});
    }
    ++place;
  }
  Tree tree;
  walk_in_order(links, [&](size_t node, size_t depth) {
    tree.values.push_back(values[node]);
    tree.depths.push_back(depth);
  });
  return tree;
}

std::string Tree::level_order() const {
  const Links links = links_by_labels(depths);
  std::vector<size_t> order = {links.root};
  for (size_t next = 0; next < order.size(); ++next) {
    if (order[next] != kNoNode) std::ranges::copy(links.children[order[next]], std::back_inserter(order));
  }
  while (!order.empty() && order.back() == kNoNode) order.pop_back();
  std::string text;
  for (const size_t node : order)
    text += (text.empty() ? "" : ",") + (node == kNoNode ? "null" : std::to_string(values[node]));
  return "[" + text + "]";
}

std::string Tree::drawing() const {
  if (values.size() < 2 || values.size() > kMostDrawnNodes || std::ranges::max(depths) > kMostDrawnLevels) return "";
  // Each node has columns of its own, so no two can meet.
  std::vector<size_t> middles;
  std::vector<Strings> rows(2 * std::ranges::max(depths) - 1, Strings(kWidestDrawing, " "));
  for (size_t node = 0, column = 0; node < values.size(); ++node, ++column) {
    const std::string label = std::to_string(values[node]);
    if (column + label.size() > kWidestDrawing) return "";
    middles.push_back(column + label.size() / 2);
    for (const char digit : label) rows[2 * depths[node] - 2][column++] = {digit};
  }
  const Links links = links_by_labels(depths);
  for (size_t node = 0; node < values.size(); ++node) {
    const auto [left, right] = links.children[node];
    if (left == kNoNode && right == kNoNode) continue;
    Strings& row = rows[2 * depths[node] - 1];
    const size_t first = middles[left == kNoNode ? node : left];
    const size_t last = middles[right == kNoNode ? node : right];
    for (size_t column = first; column <= last; ++column)
      row[column] = column == first ? "┌" : column == last ? "┐" : "─";
    row[middles[node]] = left == kNoNode ? "└" : right == kNoNode ? "┘" : "┴";
  }
  std::string text;
  for (const Strings& row : rows) text += std::string(trim_end(join(row, ""))) + "\n";
  return text;
}

}  // namespace umpire
