#include "sandbox/isolation.hpp"

#include "sandbox/run.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"

namespace umpire {

std::string name_of(Isolation isolation) {
  return isolation == Isolation::namespaces ? "namespaces" : isolation == Isolation::landlock ? "landlock" : "none";
}

std::optional<std::string> isolation_obstacle(Isolation isolation) {
  try {
    Confinement confinement;
    confinement.readable = {"/bin/true"};
    Box box(isolation, confinement, "");
    Launch launch;
    launch.arguments = {"/bin/true"};
    launch.limits = {10, 30, 256 * kMiB};
    const Finished finished = run_to_end(box, launch, "");
    if (finished.ending.succeeded()) return {};
    return "a trial program " + describe(finished.ending).english() + " " + finished.errors;
  } catch (const JudgeError& error) {
    return error.what();
  }
}

Message isolation_remedy(Isolation isolation) {
  if (isolation == Isolation::landlock)
    return say("It needs Linux 5.13 or later with `landlock` in the lsm= boot option.");
  return say(
      "It needs Linux 5.12 or later and unprivileged user namespaces: see the sysctls user.max_user_namespaces "
      "and kernel.apparmor_restrict_unprivileged_userns.");
}

Isolation choose_isolation(const std::string& wanted) {
  if (wanted == "none") return Isolation::none;
  Message obstacles;
  for (const Isolation isolation : {Isolation::namespaces, Isolation::landlock}) {
    if (wanted != "auto" && wanted != name_of(isolation)) continue;
    const auto obstacle = isolation_obstacle(isolation);
    if (!obstacle) return isolation;
    obstacles += fmt::format("\n  {}: {}. ", name_of(isolation), *obstacle) + isolation_remedy(isolation);
  }
  throw JudgeError(say("submissions cannot be confined on this machine, so none was run.") + obstacles + "\n" +
                   say("For code that you trust, `--isolation none` runs it unconfined."));
}

}  // namespace umpire
