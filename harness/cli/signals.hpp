#pragma once

#include "support/stop.hpp"

namespace umpire {

/// Turns SIGINT, SIGTERM and SIGHUP into a stop of the command's request, and SIGPIPE and SIGXFSZ into failed writes.
void catch_signals();
/// The command's.
const StopToken& command_stop();
/// The signal that arrived, or 0.
int stopping_signal();

}  // namespace umpire
