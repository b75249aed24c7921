#include "gradebook/class_list.hpp"

#include <set>

namespace umpire {
namespace {

/// Adds an id, or failing that a number, to names that are shared.
void tell_namesakes_apart(std::vector<Student>& students) {
  std::map<std::string, size_t> uses;
  for (const Student& student : students) ++uses[student.name];
  std::set<std::string> taken;
  for (Student& student : students) {
    const std::string name =
        uses[student.name] > 1 && !student.id.empty() ? student.name + " (" + student.id + ")" : student.name;
    student.name = name;
    for (int number = 2; !taken.insert(student.name).second; ++number)
      student.name = name + " (" + std::to_string(number) + ")";
  }
}

}  // namespace

ClassList::ClassList(const std::vector<Origin>& origins, const Roster& roster) {
  for (const RosterEntry& entry : roster) students_.push_back({entry.name, 0, {}, entry.id});
  using Sender = std::pair<std::string, std::string>;
  std::map<Sender, size_t> places;
  for (const Origin& origin : origins) {
    if (!origin.student.empty()) places.try_emplace({origin.student, origin.student_id});
  }
  // Two accounts of a course site are never one person, even if the roster has one such name.
  std::map<size_t, std::string> claimed_by_account;
  for (auto& [sender, place] : places) {
    const auto& [name, id] = sender;
    const std::optional<size_t> listed = find_in_roster(roster, name, id);
    const bool is_free = listed && (id.empty() || claimed_by_account.try_emplace(*listed, id).first->second == id);
    place = listed && is_free ? *listed : students_.size();
    if (!is_free) students_.push_back({name, 0, {}, id});
  }
  tell_namesakes_apart(students_);
  for (const Origin& origin : origins)
    student_by_file_.push_back(origin.student.empty() ? ""
                                                      : students_[places.at({origin.student, origin.student_id})].name);
  for (size_t i = roster.size(); !roster.empty() && i < students_.size(); ++i) {
    remarks_.push_back(
        {"not_on_roster", students_[i].name, "", {}, "matches no one row of the roster; graded all the same"});
  }
}

}  // namespace umpire
