#pragma once

// The calls of a class, as they lie among the variables of an input.

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// Calls `visit(variable)` for each variable that has an item for each call of this method.
template <class Visit>
void for_each_variable_of(const Rules& rules, size_t method, const Visit& visit) {
  const MethodVariables& own = rules.methods[method];
  const size_t first = own.arguments.empty() ? own.counts.at(method) : own.arguments[0];
  for (size_t variable = first; variable < own.counts.at(method); ++variable) visit(variable);
  for (const auto& [counted, variable] : own.counts) visit(variable);
}

/// How many calls of the method the input has so far.
inline size_t calls_so_far(const Rules& rules, size_t method, const Value& input) {
  return input.items[rules.methods[method].counts.at(method)].items.size();
}

/// Gives the method's variables one more item: the counts their values, and the arguments none yet.
inline void add_call(const Rules& rules, size_t method, Value& input) {
  for_each_variable_of(rules, method, [&](size_t variable) {
    if (rules.variables[variable].scalar != Scalar::call_count) input.items[variable].items.push_back(Value::unset());
  });
  for (const auto& [counted, variable] : rules.methods[method].counts)
    input.items[variable].items.push_back({static_cast<Number>(calls_so_far(rules, counted, input))});
}

}  // namespace umpire::inputs
