#include "hosting/enrolment.hpp"

#include <set>

#include "support/pattern.hpp"

namespace umpire {
namespace {

struct Alike {
  std::vector<size_t> participants;
  std::vector<size_t> rows;
};

/// Without what was added to tell namesakes apart.
std::string bare_name(const std::string& name, const std::string& id) {
  static const Pattern number(R"((?: \(\d{1,3}\))?(?: #\d+)?\z)");
  return number.replace(replace_all(name, " (" + id + ")", ""), "");
}

}  // namespace

std::map<size_t, size_t> rows_of_participants(const std::vector<Participant>& participants, const Roster& roster) {
  std::map<size_t, size_t> found;
  std::set<size_t> taken;
  using Key = std::function<std::string(const std::string& name, const std::string& id)>;
  const auto sorted_by = [&](const Key& key, bool takes_all) {
    std::map<std::string, Alike> sorted;
    for (size_t i = 0; i < participants.size(); ++i) {
      if (takes_all || !found.contains(i))
        sorted[key(participants[i].name, participants[i].id)].participants.push_back(i);
    }
    for (size_t row = 0; row < roster.size(); ++row) {
      if (takes_all || !taken.contains(row)) sorted[key(roster[row].name, roster[row].id)].rows.push_back(row);
    }
    sorted.erase("");
    return sorted;
  };
  const auto pair_off = [&](const std::map<std::string, Alike>& sorted, size_t most) {
    for (const auto& [key, alike] : sorted) {
      if (alike.rows.size() != alike.participants.size() || alike.rows.size() > most) continue;
      for (size_t i = 0; i < alike.rows.size(); ++i) {
        if (!found.contains(alike.participants[i]) && taken.insert(alike.rows[i]).second)
          found[alike.participants[i]] = alike.rows[i];
      }
    }
  };
  // Rows that are alike in everything can only go by their order, and only if there are as many as before.
  pair_off(sorted_by([](const auto& name, const auto& id) { return bare_name(name, id) + "\n" + id; }, true), SIZE_MAX);
  // A corrected name follows its id, and a corrected id its name. An id that several people have tells nothing.
  pair_off(sorted_by([](const auto&, const auto& id) { return id; }, true), 1);
  std::map<std::string, Alike> namesakes = sorted_by(bare_name, false);
  pair_off(namesakes, 1);
  pair_off(sorted_by([](const auto& name, const auto&) { return name; }, false), 1);
  for (const auto& [name, alike] : namesakes = sorted_by(bare_name, false)) {
    if (alike.participants.empty() || alike.rows.empty()) continue;
    Strings known;
    for (const size_t i : alike.participants) known.push_back(participants[i].name);
    throw UserError(
        say("--roster: it is not clear which {} has which link. Write those who have one as before: {}. Give the "
            "others names of their own.",
            name, join(known, "; ")));
  }
  return found;
}

}  // namespace umpire
