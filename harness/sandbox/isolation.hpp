#pragma once

#include <optional>
#include <string>

#include "sandbox/facts.hpp"
#include "support/messages.hpp"

namespace umpire {

std::string name_of(Isolation isolation);

/// Sets up a whole box in this mode. Gives the cause if that fails.
std::optional<std::string> isolation_obstacle(Isolation isolation);
/// How to make a mode available.
Message isolation_remedy(Isolation isolation);

/// The mode for "auto", "namespaces", "landlock" or "none". Throws JudgeError, with causes and
/// remedies, rather than give less than was asked for.
Isolation choose_isolation(const std::string& wanted);

}  // namespace umpire
