#pragma once

// What a probe's samples say of where the time or the memory went.

#include <functional>

#include "diagnose/probe_record.hpp"
#include "diagnose/symptoms.hpp"

namespace umpire {

/// The few with a large share, the largest first.
std::vector<CostlyLine> costly_lines(const ProbeRecord& record);

/// The innermost loop that it was in for nearly all the time. Nothing for a recursion, where the loop may only wait.
std::optional<SourceLoop> busy_loop(const ProbeRecord& record, const AuthorSource& source);

/// How many values a run had to read, and to print.
struct Traffic {
  size_t read = 0;
  size_t printed = 0;
};

/// What to use in place of slow reading or writing, if most of the time goes there; else none.
Strings faster_calls(const ProbeRecord& record, const Symptoms& symptoms, const AuthorSource& source,
                     const Traffic& traffic);

}  // namespace umpire
