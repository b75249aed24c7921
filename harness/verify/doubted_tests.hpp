#pragma once

// Which of the tests that were made from rules can be trusted.

#include "judge/answer_checker.hpp"

namespace umpire {

/// Why a test that was made from the rules is to be left out; empty if it stays.
Message reason_to_leave_out(const Problem& problem, const AnswerCheck& check);

/// Whether the accepted solutions differ so often that the inputs are mostly invalid. Where they do agree, it is then
/// likely to be by chance.
bool is_agreement_by_chance(const Problem& problem, size_t disputed, size_t made);

}  // namespace umpire
