#include "gradebook/roster/group_work.hpp"

#include "support/encoding.hpp"

namespace umpire {
namespace {

/// Rows of the roster, by the group's name.
using Members = std::map<std::string, std::set<size_t>>;

/// Sites drop or replace signs in a name. Where that makes two groups alike, only the very name will do.
Members::const_iterator group_named(const Members& members, const std::string& name) {
  for (const auto key :
       {+[](std::string_view text) { return join(words_of(replace_all(text, "_", " ")), " "); }, fold_name}) {
    const auto fits = [&](const auto& group) { return key(group.first) == key(name); };
    if (std::ranges::count_if(members, fits) == 1) return std::ranges::find_if(members, fits);
  }
  return members.end();
}

Members members_by_group(const Roster& roster, const Policy& policy) {
  Members members;
  for (size_t row = 0; row < roster.size(); ++row) members[roster[row].group].insert(row);
  const ClassList list({}, policy.groups.empty() ? Roster{} : roster);
  for (const Yaml& group : policy.groups) {
    if (const auto sheets = group_named(members, group.key()); sheets != members.end()) members.erase(sheets);
  }
  for (const Yaml& group : policy.groups) {
    if (roster.empty()) group.fail(say("lists students, so the class list is needed. Give it with --roster."));
    for (const Yaml& name : group.items()) members[group.key()].insert(student_meant_by(name, list));
  }
  members.erase("");
  return members;
}

/// As the path would have been, had the member sent the file.
Origin origin_for(Origin origin, const RosterEntry& member) {
  origin.group = origin.student;
  origin.student = member.name;
  if (origin.site == member.site) {
    origin.account = member.account;
    // Each member gets feedback of their own, since a page shows their own adjustments.
    origin.site_name = member.name + "_" + member.account + "_assignsubmission_file/";
  } else {
    origin.site = CourseSite::none;
    origin.account.clear();
    origin.student = member.id + " " + member.name;
  }
  return origin;
}

}  // namespace

void share_group_work(const Roster& roster, const Policy& policy, std::vector<WorkFile>& files) {
  const Members members = members_by_group(roster, policy);
  if (members.empty()) return;
  const RosterIndex index(roster);
  std::map<std::string, Members::const_iterator> known;
  for (WorkFile& file : std::exchange(files, {})) {
    const auto [entry, is_new] = known.try_emplace(file.origin.student);
    const auto group = is_new ? entry->second = group_named(members, file.origin.student) : entry->second;
    if (group == members.end() || !index.named(file.origin.student, Closeness::exact).empty()) {
      files.push_back(std::move(file));
      continue;
    }
    if (file.origin.site == CourseSite::canvas) file.arrival.is_marked_late = file.origin.is_late;
    for (const size_t row : group->second) files.emplace_back(file).origin = origin_for(file.origin, roster[row]);
  }
}

}  // namespace umpire
