#include "inputs/generate/graphs.hpp"

#include <numeric>
#include <set>

namespace umpire::inputs {
namespace {

std::vector<Edge> draw_tree(uint64_t vertices, Shape shape, Random& random) {
  std::vector<Edge> tree;
  for (uint64_t vertex = 1; vertex < vertices; ++vertex) {
    const uint64_t parent = shape == Shape::ascending || shape == Shape::descending ? vertex - 1
                            : shape == Shape::least || shape == Shape::equal        ? 0
                            : shape == Shape::repeated                              ? (vertex - 1) / 2
                            : shape == Shape::greatest || shape == Shape::nearly_equal
                                ? vertex - 1 - random.below(std::min<uint64_t>(vertex, 3))
                                : random.below(vertex);
    tree.push_back({parent, vertex});
  }
  return tree;
}

}  // namespace

std::vector<Edge> draw_graph(uint64_t vertices, size_t edges, bool must_connect, bool must_be_simple, Shape shape,
                             Random& random) {
  const bool has_tree = edges + 1 >= vertices && (must_connect || shape != Shape::uniform);
  std::vector<Edge> graph = has_tree ? draw_tree(vertices, shape, random) : std::vector<Edge>{};
  std::set<Edge> present;
  if (must_be_simple && graph.size() < edges) present.insert(graph.begin(), graph.end());
  // Near to every pair, drawing them by chance would hardly end.
  if (must_be_simple && vertices <= 1 << 16 && vertices * (vertices - 1) <= 4 * edges) {
    std::vector<Edge> absent;
    for (uint64_t one = 0; one < vertices && graph.size() < edges; ++one) {
      for (uint64_t other = one + 1; other < vertices; ++other) {
        if (!present.contains({one, other})) absent.push_back({one, other});
      }
    }
    random.shuffle(absent);
    edges = std::min(edges, graph.size() + absent.size());
    graph.insert(graph.end(), absent.begin(), absent.begin() + static_cast<ptrdiff_t>(edges - graph.size()));
  }
  while (graph.size() < edges) {
    Edge edge = {random.below(vertices), random.below(vertices)};
    std::sort(edge.begin(), edge.end());
    if (!must_be_simple || (edge[0] != edge[1] && present.insert(edge).second)) graph.push_back(edge);
  }
  if (shape == Shape::descending) std::reverse(graph.begin(), graph.end());
  if (shape == Shape::ascending || shape == Shape::descending || shape == Shape::least) return graph;

  std::vector<uint64_t> labels(has_tree ? vertices : 0);
  std::iota(labels.begin(), labels.end(), 0);
  random.shuffle(labels);
  random.shuffle(graph);
  for (Edge& edge : graph) {
    if (has_tree) edge = {labels[edge[0]], labels[edge[1]]};
    if (random.one_in(2)) std::swap(edge[0], edge[1]);
  }
  return graph;
}

}  // namespace umpire::inputs
