#pragma once

// The inputs of a sweep, for a problem that has rules and no program to make them.

#include "support/thread_pool.hpp"
#include "sweep/input_filter.hpp"
#include "sweep/input_list.hpp"

namespace umpire {

/// Throws UserError unless some input meets the rules, and there are few enough to list.
void require_listable(const Problem& problem);
bool can_be_listed(const Problem& problem);

/// Whether listing them all takes so little time that a sample is best drawn from the list.
bool is_quickly_listed(const Problem& problem);

/// Every input that the rules allow. Throws UserError if they turn out to be too many.
InputList list_by_rules(const Problem& problem, const Request& request);

/// At most `count` different inputs that the validators accept too: boundaries, then ones of growing size.
InputList sample_by_rules(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, size_t count, uint64_t seed);

/// Those of the inputs that the validators accept. Throws UserError if there are none.
InputList keep_accepted(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, const InputList& inputs);

}  // namespace umpire
