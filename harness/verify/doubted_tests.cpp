#include "verify/doubted_tests.hpp"

namespace umpire {

Message reason_to_leave_out(const Problem& problem, const AnswerCheck& check) {
  if (!check.doubt().empty()) return check.doubt();
  // The site accepted that solution, so its own tests have nothing so heavy.
  if (problem.is_imported() && !check.overrun.empty()) return check.overrun;
  return problem.unread.empty() || check.is_confirmed ? "" : say("no second solution answers it");
}

bool is_agreement_by_chance(const Problem& problem, size_t disputed, size_t made) {
  return !problem.unread.empty() && 2 * disputed > made;
}

}  // namespace umpire
