#include "gradebook/roster/class_list.hpp"

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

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

/// Canvas runs a name's words together, and has at times dropped letters from them.
bool is_spelt_from(const std::string& sender, const std::string& name) {
  static const Pattern beyond_ascii(R"([^\x00-\x7F])");
  const auto is_its_start = [&](const std::string& word) {
    return fold_accents(sender).starts_with(fold_accents(word)) ||
           fold_accents(sender).starts_with(fold_name(beyond_ascii.replace(word, "")));
  };
  if (std::ranges::none_of(words_of(replace_all(name, ",", " ")), is_its_start)) return false;
  std::u32string few = code_points(fold_accents(sender));
  std::u32string many = code_points(fold_accents(name));
  std::sort(few.begin(), few.end());
  std::sort(many.begin(), many.end());
  return std::includes(many.begin(), many.end(), few.begin(), few.end());
}

bool is_numbered_by_site(CourseSite site) { return site == CourseSite::moodle || site == CourseSite::canvas; }

}  // namespace

ClassList::Sender ClassList::sender_of(const Origin& origin) {
  return {origin.site, origin.site == CourseSite::moodle ? origin.assignment : "", origin.account,
          origin.site == CourseSite::none || origin.site == CourseSite::moodle ? origin.student : ""};
}

ClassList::ClassList(const std::vector<Origin>& origins, const Roster& roster) : index_(roster) {
  for (const RosterEntry& entry : roster) students_.push_back({entry.name, 0, {}, entry.id});
  for (const Origin& origin : origins) {
    if (origin.student.empty()) continue;
    Place& place = senders_[sender_of(origin)];
    place.name = origin.student;
    place.has_numbered_repository |= origin.repository > 0;
  }
  std::map<std::pair<CourseSite, std::string>, std::vector<Entry*>> by_assignment;
  for (Entry& entry : senders_) {
    if (entry.first.site != CourseSite::none)
      by_assignment[{entry.first.site, entry.first.assignment}].push_back(&entry);
  }
  for (const auto& [key, senders] : by_assignment)
    place_by_ids(senders, roster.empty() ? CourseSite::none : roster[0].site);
  for (const Closeness closeness : {Closeness::exact, Closeness::respelled, Closeness::partial})
    place_by_names(closeness);
  refuse_rounded_ids(roster);
  doubt_unknown_groups(roster);
  find_loose_ends(roster);
  place_the_rest();
  tell_namesakes_apart(students_);
  for (const Origin& origin : origins) {
    if (const auto member = origin.group.empty() ? std::nullopt : student_of(origin))
      students_[*member].group = origin.group;
  }
  write_remarks(roster);
}

/// A roster's ids may be the school's, or those of another assignment. The names show whether they are the site's.
void ClassList::place_by_ids(const std::vector<Entry*>& senders, CourseSite roster_site) {
  const CourseSite site = senders[0]->first.site;
  size_t found = 0;
  size_t agreeing = 0;
  size_t contradicting = 0;
  for (const Entry* entry : senders) {
    const std::optional<size_t> row = index_.with_account(site, entry->first.account);
    const std::vector<size_t> named = index_.named(entry->second.name, Closeness::respelled);
    found += row ? 1 : 0;
    if (!named.empty()) ++(row && std::binary_search(named.begin(), named.end(), *row) ? agreeing : contradicting);
  }
  const bool is_own_sheet = site == roster_site;
  const bool is_unopposed =
      contradicting == 0 && (is_own_sheet ? found > 0 : site == CourseSite::canvas && found == senders.size());
  const bool ids_fit =
      !is_numbered_by_site(site) || (is_own_sheet && site == CourseSite::canvas) ||
      ((is_own_sheet || roster_site == CourseSite::none) && (agreeing > contradicting || is_unopposed));
  if (!ids_fit) return;
  for (Entry* entry : senders) {
    Place& place = entry->second;
    place.student = index_.with_account(site, entry->first.account);
    place.is_by_id = place.student.has_value();
    place.ids_decide = is_own_sheet;
  }
}

void ClassList::place_by_names(Closeness closeness) {
  // Two accounts in one assignment are never one person, even if the roster has only one such name.
  using Claim = std::tuple<CourseSite, std::string, size_t>;
  std::set<Claim> settled;
  std::set<size_t> taken;
  for (const auto& [sender, place] : senders_) {
    if (!place.student) continue;
    taken.insert(*place.student);
    if (sender.site != CourseSite::none) settled.insert({sender.site, sender.assignment, *place.student});
  }
  std::map<Claim, std::vector<Entry*>> claims;
  for (Entry& entry : senders_) {
    const Sender& sender = entry.first;
    Place& place = entry.second;
    if (place.student || place.ids_decide || !place.doubles.empty()) continue;
    std::vector<size_t> rows = index_.named(place.name, closeness);
    std::erase_if(rows, [&](size_t row) { return settled.contains({sender.site, sender.assignment, row}); });
    // A loose fit to someone who has sent work already could as well be a stranger.
    if (rows.size() == 1 &&
        (closeness != Closeness::partial || sender.site != CourseSite::none || !taken.contains(rows[0]))) {
      claims[{sender.site, sender.assignment, rows[0]}].push_back(&entry);
    } else {
      place.doubles = rows;
    }
  }
  for (const auto& [claim, claimants] : claims) {
    const bool may_be_one = std::get<CourseSite>(claim) == CourseSite::none && closeness != Closeness::partial;
    for (Entry* entry : claimants) {
      Place& place = entry->second;
      place.is_partial = closeness == Closeness::partial;
      if (claimants.size() == 1 || may_be_one) {
        place.student = std::get<size_t>(claim);
      } else {
        place.doubles = {std::get<size_t>(claim)};
      }
    }
  }
}

/// Only where the lost digits are needed: names may do to place everyone.
void ClassList::refuse_rounded_ids(const Roster& roster) const {
  static const Pattern long_number(R"(\d{7,})");
  const auto rounded =
      std::find_if(roster.begin(), roster.end(), [](const RosterEntry& one) { return is_rounded_id(one.id); });
  if (rounded == roster.end()) return;
  for (const auto& [sender, place] : senders_) {
    if (place.student || !long_number.found_in(place.name)) continue;
    throw UserError(
        say("--roster: a spreadsheet has rounded its ids, as in `{}`, so `{}` cannot be found in it. Export it again, "
            "or format that column as text before saving.",
            rounded->id, place.name));
  }
}

/// For a group assignment a site packs one upload a group, under the group's name, and does not say who is in it.
void ClassList::doubt_unknown_groups(const Roster& roster) {
  std::string group;
  bool is_anyone_placed = false;
  for (const auto& [sender, place] : senders_) is_anyone_placed |= sender.site == CourseSite::moodle && place.student;
  for (const auto& [sender, place] : senders_) {
    const bool is_named = place.name != sender.account && place.name != "anon";
    const bool has_others_name = sender.site == CourseSite::canvas && is_named && place.student &&
                                 !is_spelt_from(place.name, roster[*place.student].name);
    if (has_others_name || (sender.site == CourseSite::moodle && !is_anyone_placed)) group = place.name;
  }
  for (size_t row = 0; row < roster.size() && !group.empty(); ++row) {
    absent_senders_[row] = "`" + group +
                           "` seems to be a group, and they may be in one. In a --policy file, list each group's "
                           "members under `groups`; or if it is one student, say so under `answers`";
  }
}

void ClassList::find_loose_ends(const Roster& roster) {
  const bool fits_sheet =
      std::any_of(senders_.begin(), senders_.end(), [](const Entry& one) { return one.second.ids_decide; });
  std::vector<size_t> without_login;
  for (size_t row = 0; row < roster.size(); ++row) {
    if (fits_sheet && roster[row].has_handed_in)
      absent_senders_[row] =
          "the worksheet says that they handed in, but the download has no work of theirs. Download it again, or give "
          "a score under `scores` in a --policy file";
    if (roster[row].logins.empty()) without_login.push_back(row);
  }
  for (auto& [sender, place] : senders_) {
    if (place.student) absent_senders_.erase(*place.student);
    // An account that was never linked to the roster.
    if (!place.student && place.doubles.empty() && sender.site == CourseSite::classroom) place.doubles = without_login;
    if (!place.student && place.doubles.empty() && !place.ids_decide) place.doubles = index_.resembling(place.name);
    // The number may be the end of such an account's login.
    if (place.student && place.has_numbered_repository) doubles_[*place.student] = without_login;
  }
}

/// Senders of one name are one student, unless an assignment has two accounts of that name.
void ClassList::place_the_rest() {
  std::map<std::string, std::vector<Entry*>> by_name;
  for (Entry& entry : senders_) {
    if (!entry.second.student) by_name[entry.second.name].push_back(&entry);
  }
  for (const auto& [name, namesakes] : by_name) {
    std::set<std::pair<CourseSite, std::string>> assignments;
    for (const Entry* entry : namesakes) assignments.insert({entry->first.site, entry->first.assignment});
    const bool is_one = assignments.size() == namesakes.size();
    std::map<std::string, size_t> by_account;
    for (Entry* entry : namesakes) {
      const Sender& sender = entry->first;
      const auto [known, is_new] = by_account.try_emplace(is_one ? "" : sender.account, students_.size());
      if (is_new) students_.push_back({name});
      Student& student = students_[known->second];
      if (student.id.empty() && is_numbered_by_site(sender.site)) student.id = sender.account;
      entry->second.student = known->second;
      if (!entry->second.doubles.empty()) doubles_[known->second] = entry->second.doubles;
    }
    if (is_one || assignments.size() == 1) continue;
    for (const Entry* entry : namesakes) {
      const size_t student = entry->second.student.value_or(0);
      for (const Entry* other : namesakes) {
        const size_t twin = other->second.student.value_or(0);
        const bool is_elsewhere =
            other->first.site != entry->first.site || other->first.assignment != entry->first.assignment;
        if (is_elsewhere && twin != student && entry->second.doubles.empty()) doubles_[student].push_back(twin);
      }
    }
  }
}

void ClassList::write_remarks(const Roster& roster) {
  const std::string remedy = ". If they are one person, say so under `answers` in a --policy file";
  for (size_t i = roster.size(); i < students_.size(); ++i) {
    Strings doubles;
    for (const size_t other : doubles_of(i)) doubles.push_back(students_[other].name);
    if (roster.empty() && doubles.empty()) continue;
    remarks_.push_back({roster.empty() ? "namesake" : "not_on_roster",
                        students_[i].name,
                        "",
                        {},
                        doubles.empty() ? "matches no one row of the roster; graded all the same. To give the work to "
                                          "one who is on it, say so under `answers` in a --policy file"
                                        : "graded apart, but may be " + excerpt(join(doubles, " or "), 300) + remedy});
  }
  bool has_moodle = false;
  bool fits_sheet = false;
  for (const auto& [sender, place] : senders_) {
    has_moodle = has_moodle || sender.site == CourseSite::moodle;
    fits_sheet = fits_sheet || place.ids_decide;
    if (!place.student || *place.student >= roster.size()) continue;
    const auto doubt = [&, student = *place.student](const std::string& text) {
      remarks_.push_back({"loose_name", students_[student].name, "", {}, text});
    };
    if (place.is_partial) doubt("the work of `" + place.name + "` is taken for theirs, since no other name fits");
    if (place.has_numbered_repository)
      doubt("a repository with a number after `" + place.name + "` is taken for theirs; their best work counts");
  }
  if (has_moodle && !fits_sheet && !roster.empty() && roster[0].site == CourseSite::moodle) {
    remarks_.push_back({"other_sheet",
                        "",
                        "",
                        {},
                        "the worksheet's participant numbers are not the download's, so it is another assignment's. "
                        "Students were matched by name, and its times were not used"});
  }
}

std::optional<size_t> ClassList::student_of(const Origin& origin) const {
  const auto found = senders_.find(sender_of(origin));
  return found == senders_.end() || origin.student.empty() ? std::nullopt : found->second.student;
}

bool ClassList::is_on_own_sheet(const Origin& origin) const {
  const auto found = senders_.find(sender_of(origin));
  return found != senders_.end() && found->second.is_by_id && found->second.ids_decide;
}

std::vector<size_t> ClassList::doubles_of(size_t student) const {
  return doubles_.contains(student) ? doubles_.at(student) : std::vector<size_t>{};
}

std::vector<size_t> ClassList::called(const std::string& name) const {
  std::set<size_t> found;
  for (size_t i = 0; i < students_.size(); ++i) {
    if (students_[i].name == name) return {i};
    if (students_[i].id == name) found.insert(i);
  }
  if (const auto row = index_.with_account(CourseSite::canvas, name)) found.insert(*row);
  for (const Closeness closeness : {Closeness::exact, Closeness::respelled}) {
    if (!found.empty()) break;
    const std::vector<size_t> rows = index_.named(name, closeness);
    found.insert(rows.begin(), rows.end());
  }
  if (!found.empty()) return {found.begin(), found.end()};
  for (const auto& [sender, place] : senders_) {
    if (place.student && (sender.account == name || fold_name(place.name) == fold_name(name)))
      found.insert(*place.student);
  }
  return {found.begin(), found.end()};
}

size_t ClassList::add(const std::string& name) {
  students_.push_back({name});
  return students_.size() - 1;
}

}  // namespace umpire
