#pragma once

#include "inputs/generate/random.hpp"
#include "inputs/generate/styles.hpp"

namespace umpire::inputs {

using Edge = std::array<uint64_t, 2>;

/// Edges on the vertices from 0. Where they must connect, the shape makes the tree within them a path, a star or
/// something between. If no more simple ones exist, there are fewer than asked for.
std::vector<Edge> draw_graph(uint64_t vertices, size_t edges, bool must_connect, bool must_be_simple, Shape shape,
                             Random& random);

}  // namespace umpire::inputs
