#include "execute/job.hpp"

namespace umpire {
namespace {

bool exited_with(const Ending& ending, std::initializer_list<int> codes) {
  return ending.killed_for == KilledFor::nothing && ending.signal == 0 &&
         std::count(codes.begin(), codes.end(), ending.exit_code) > 0;
}

}  // namespace

bool accepts(Convention convention, const Ending& ending) {
  if (convention == Convention::testlib) return exited_with(ending, {0, kTestlibGivesPoints});
  return exited_with(ending, {convention == Convention::package ? kValidatorAccepts : 0});
}

bool rejects(Convention convention, const Ending& ending) {
  if (convention == Convention::testlib) return exited_with(ending, {1, 2, 4, 8});
  return exited_with(ending, {convention == Convention::package ? kValidatorRejects : 1});
}

std::vector<ProgramHandle> Job::programs() const {
  return std::visit(ByKind{[](const BuildJob& job) { return std::vector{job.program}; },
                           [](const ValidateJob& job) { return job.validation.programs; },
                           [](const RunJob& job) {
                             std::vector<ProgramHandle> all = job.validation.programs;
                             all.insert(all.begin(), job.program);
                             return all;
                           }},
                    kind);
}

}  // namespace umpire
