#pragma once

#include "query/conditions.hpp"
#include "query/database.hpp"

namespace umpire::query {

/// The values from which one column is filled. All are valid for it, and none is NULL.
struct ValuePool {
  /// The examples' values, or where there are none, plain ones.
  Cells usual;
  /// Those that the queries compare it with, and their neighbours on both sides. The likelier come more than once.
  Cells critical;
};

ValuePool value_pool(const Column& column, const Cells& examples, const Conditions& conditions);

/// The numbers of days by which two dates are worth being apart.
std::vector<int> critical_spans(const Conditions& conditions);

/// Another value like this one, `steps` away; for a column whose values must all differ. It may be invalid.
std::optional<Cell> value_beyond(const Column& column, const Cell& value, int steps);

}  // namespace umpire::query
