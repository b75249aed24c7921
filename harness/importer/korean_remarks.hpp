#pragma once

// Lists of constraints also hold remarks that rule out no input. Only the forms listed here count as such: a line that
// is wrongly unread costs hidden tests, but one that is wrongly passed over makes wrong ones.

#include <string>

namespace umpire {

/// A clause that says what something stands for. `has_subject` is whether it is about a part of the input by name.
bool only_describes(const std::string& clause, bool has_subject);

/// A sentence that tells the solution what to do, gives an example, or says what may happen.
bool limits_no_input(const std::string& sentence);

/// A sentence that names the parts of the input, or heads the lines about them.
bool only_introduces(const std::string& sentence);

/// A sentence that says what someone in the story does, or how they may move.
bool tells_of_moves(const std::string& sentence);

}  // namespace umpire
