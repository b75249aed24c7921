#pragma once

// Jobs and outcomes as JSON. It holds only the names of programs, and of texts that are long or not UTF-8.

#include <functional>

#include "execute/job.hpp"

namespace umpire {

/// Each takes what does not go into the JSON, and gives the name by which a `Finder` will get it back.
struct Keeper {
  std::function<std::string(const std::string& bytes)> file;
  std::function<std::string(const ProgramHandle& program)> program;
};

/// Gives back a file or a program that the JSON names by its digest.
struct Finder {
  std::function<std::string(const std::string& name)> file;
  std::function<ProgramHandle(const std::string& name)> program;
};

/// For a Job, a ProgramSource, an Outcome or a Message.
template <class Value>
std::string as_json(const Value& value, const Keeper& keeper);

/// The text may be a stranger's. This throws JudgeError unless it is a value that is safe to use, and passes on what
/// the finder throws.
template <class Value>
Value from_json_text(const std::string& text, const Finder& finder);

}  // namespace umpire
