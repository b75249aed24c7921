#pragma once

// The variables of a function or a class, and what the names in its rules stand for.

#include "inputs/syntax/rules.hpp"

namespace umpire::inputs {

/// Rules that have the task's variables, and ask only what their types do.
Rules variables_of(const Task& task);

/// Reads one rule. For a class, a parameter's name stands for that of every method that has it, so one clause may
/// become several; `pop: RULE` is for one method, and may use `count(push)`, which adds a variable. Throws Mistake.
std::vector<Clause> clauses_for(const std::string& rule, Rules& rules);

}  // namespace umpire::inputs
