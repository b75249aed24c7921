#pragma once

// What `serve` and `host` share.

#include "cli/machine.hpp"
#include "practice/active_session.hpp"
#include "support/http.hpp"

namespace umpire {

void declare_port_flag(CLI::App& app, std::optional<int>& port);

/// Listens on the port that was `given`, or else on the `usual` one, or any if that is taken. Throws UserError.
HttpListener listen_on(const std::string& address, std::optional<int> given, int usual);

/// It reads a package anew for each use, as a command would.
Judging judging_on(Machine& machine);

void tell_of_fault(const Message& fault);

}  // namespace umpire
