#pragma once

#include "task/declaration.hpp"

namespace umpire {

/// `typed("int", 2)` is `int[][]`.
inline Type typed(std::string_view leaf, size_t depth = 0) {
  return array_of(parse_type(leaf).value_or(Type{Type::nothing}), depth);
}

}  // namespace umpire
