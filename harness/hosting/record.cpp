#include "hosting/record.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <nlohmann/json.hpp>

#include "gradebook/roster/class_list.hpp"
#include "hosting/enrolment.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"
#include "support/random.hpp"

namespace umpire {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SessionProblem, id, package, relative_package)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Participant, name, id, token, is_removed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Announcement, at, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HostRecord, host_token, join_token, port, problems, time_limits, language, minutes,
                                   began_at, ends_at, shows_scoreboard, is_review_open, announcements, participants)

namespace {

constexpr int kHostFormat = 1;
constexpr size_t kLongestName = 40;

fs::path private_part(const fs::path& folder) { return folder / ".umpire-host"; }
fs::path host_file(const fs::path& folder) { return private_part(folder) / "test.json"; }

void add_participant(HostRecord& record, Participant person) {
  if (record.participants.size() >= kMostParticipants)
    throw UserError(say("A test takes at most {} participants.", kMostParticipants));
  record.participants.push_back(std::move(person));
}

/// `owner` may have it already.
std::string free_name(const HostRecord& record, std::string_view name, const Participant* owner) {
  static const Pattern unfit(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}])");
  std::string tidy = join(words_of(decode_name(name)), " ");
  const std::string key = fold_name(tidy);
  if (key.empty() || code_points(tidy).size() > kLongestName || unfit.found_in(tidy))
    throw UserError(say("Give a name of up to {} characters, with a letter or a digit in it.", kLongestName));
  for (const Participant& other : record.participants) {
    if (&other != owner && !other.is_removed && fold_name(other.name) == key)
      throw UserError(
          say("{} has joined already. If that is you, ask the host for your link; if not, add something to your name.",
              other.name));
  }
  return tidy;
}

}  // namespace

std::string name_of(Phase phase) {
  return std::array{"waiting", "running", "ended", "review"}.at(static_cast<size_t>(phase));
}

HostRecord HostRecord::fresh(const fs::path& folder) { return {folder, unpredictable_token(), unpredictable_token()}; }

bool HostRecord::is_at(const fs::path& folder) { return is_file(host_file(folder)); }

HostRecord HostRecord::at(const fs::path& folder) {
  const std::string file = host_file(folder).string();
  try {
    const nlohmann::json stored = nlohmann::json::parse(read_text(file));
    if (stored.at("format").get<int>() > kHostFormat)
      throw UserError(say("{}: it was written by a later umpire. Upgrade to read it.", file));
    HostRecord record = stored.get<HostRecord>();
    record.folder = folder;
    record.added_minutes = stored.value("added_minutes", 0.0);
    return record;
  } catch (const nlohmann::json::exception& error) {
    throw UserError(say("{}: is damaged ({}). Restore it from a backup; the attempts beside it are untouched.", file,
                        error.what()));
  }
}

void HostRecord::save() const {
  nlohmann::json stored = *this;
  stored["format"] = kHostFormat;
  stored["added_minutes"] = added_minutes;
  write_file(host_file(folder), stored.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n", true);
}

Phase HostRecord::phase_at(double time) const {
  return is_review_open   ? Phase::review
         : began_at == 0  ? Phase::waiting
         : time < ends_at ? Phase::running
                          : Phase::ended;
}

Session HostRecord::session_of(size_t participant, double now) const {
  Session session{private_part(folder) / "participants" / std::to_string(participant + 1),
                  began_at == 0 ? minutes : (ends_at - began_at) / 60,
                  language,
                  "",
                  problems,
                  began_at};
  if (phase_at(now) > Phase::running) session.ended_at = ends_at;
  return session;
}

fs::path HostRecord::certificate_file() const { return private_part(folder) / "tls.pem"; }

std::string HostRecord::public_name(size_t participant) const {
  const Participant& person = participants.at(participant);
  const std::string number = fmt::format("#{}", participant + 1);
  if (person.id.empty()) return person.name;
  return person.name == person.id ? number : replace_all(person.name, "(" + person.id + ")", number);
}

void HostRecord::admit(std::string_view name, const std::string& token) {
  add_participant(*this, {free_name(*this, name, nullptr), "", token});
}

void HostRecord::rename(size_t participant, std::string_view name) {
  participants.at(participant).name = free_name(*this, name, &participants.at(participant));
}

Messages HostRecord::enrol(const Roster& roster) {
  Messages warnings;
  join_token.clear();
  const std::vector<Student> students = ClassList({}, roster).students();
  std::vector<bool> is_listed(participants.size());
  std::vector<bool> is_known(students.size());
  for (const auto& [i, row] : rows_of_participants(participants, roster)) {
    Participant& person = participants[i];
    is_listed[i] = is_known[row] = true;
    if (person.name != students[row].name || person.id != students[row].id)
      warnings.push_back(say("the link and the work of {} now belong to {}", trim(person.name + " " + person.id),
                             trim(students[row].name + " " + students[row].id)));
    person = {students[row].name, students[row].id, person.token};
  }
  Strings unlisted;
  std::vector<Participant> kept;
  for (size_t i = 0; i < participants.size(); ++i) {
    Participant person = participants[i];
    // The gradebook tells people apart by name.
    const auto is_namesake = [&](const Student& student) { return student.name == person.name; };
    if (!is_listed[i] && std::any_of(students.begin(), students.end(), is_namesake))
      person.name += fmt::format(" #{}", i + 1);
    if (!is_listed[i] && !person.is_removed) unlisted.push_back(person.name);
    if (is_listed[i] || began_at > 0) kept.push_back(std::move(person));
  }
  participants = std::move(kept);
  for (size_t row = 0; row < students.size(); ++row) {
    if (!is_known[row]) add_participant(*this, {students[row].name, students[row].id, unpredictable_token()});
  }
  if (unlisted.empty()) return warnings;
  warnings.push_back(
      began_at > 0 ? say("these are not on the roster, but stay since the test has begun: {}", join(unlisted, ", "))
                   : say("these are not on the roster, so their links no longer work: {}", join(unlisted, ", ")));
  return warnings;
}

Fd claim_host_folder(const fs::path& folder) {
  fs::create_directories(private_part(folder));
  fs::permissions(private_part(folder), fs::perms::owner_all);
  Fd claim(open(private_part(folder).c_str(), O_RDONLY | O_CLOEXEC));
  if (!claim || flock(claim.get(), LOCK_EX | LOCK_NB) != 0) {
    throw UserError(errno == EWOULDBLOCK
                        ? say("{}: another umpire is hosting this test. Stop it first.", folder.string())
                        : say("{}: {}. Check the path and its permissions.", folder.string(), error_text()));
  }
  return claim;
}

}  // namespace umpire
