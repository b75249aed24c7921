#pragma once

#include <optional>

#include "support/files.hpp"
#include "support/text.hpp"

namespace umpire {

struct RosterEntry {
  std::string name;
  std::string id;
  /// Folded: the name either way round, the id, user names and so on.
  Strings keys;
};

using Roster = std::vector<RosterEntry>;

/// Throws UserError.
Roster read_roster(const fs::path& file);
Roster parse_roster(std::string_view text);

/// The one entry that a name and id from a download stand for.
std::optional<size_t> find_in_roster(const Roster& roster, const std::string& name, const std::string& id);

}  // namespace umpire
