#include "practice/session.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "report/json.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"
#include "support/random.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

using Record = nlohmann::ordered_json;

constexpr int kSessionFormat = 1;
constexpr size_t kLargestKeptSource = 16 * kMiB;

fs::path records_in(const fs::path& folder) { return folder / ".umpire"; }
fs::path session_file(const fs::path& folder) { return records_in(folder) / "session.json"; }
fs::path attempt_folder(const fs::path& folder, size_t number) {
  return records_in(folder) / "attempts" / std::to_string(number);
}

/// An empty file, since nothing that is written is ever changed.
fs::path mark_file(const fs::path& attempt, AttemptMark mark) {
  return attempt / (mark == AttemptMark::stopped ? "stopped" : "refuted");
}

template <class Read>
void read_record(const fs::path& file, Read read) {
  try {
    read(Record::parse(read_text(file)));
  } catch (const Record::exception& error) {
    throw UserError(
        say("{}: is damaged ({}). Restore it from a backup, or start a new session; your solutions are untouched.",
            file.string(), error.what()));
  }
}

void save_session(const Session& session) {
  Record record = {{"format", kSessionFormat},     {"began_at", session.began_at}, {"minutes", session.minutes},
                   {"language", session.language}, {"locale", session.locale},     {"problems", Record::array()}};
  if (session.ended_at) record["ended_at"] = *session.ended_at;
  for (const SessionProblem& problem : session.problems) {
    record["problems"].push_back(
        {{"id", problem.id}, {"package", problem.package}, {"relative_package", problem.relative_package}});
  }
  write_file(session_file(session.folder), record.dump(2, ' ', false, Record::error_handler_t::replace) + "\n", true);
}

Session load_session(const fs::path& folder) {
  Session session{folder};
  read_record(session_file(folder), [&](const Record& record) {
    if (record.at("format").get<int>() > kSessionFormat)
      throw UserError(say("{}: it was written by a later umpire. Upgrade to read it.", session_file(folder).string()));
    session.began_at = record.at("began_at");
    session.minutes = record.at("minutes");
    session.language = record.at("language");
    session.locale = record.at("locale");
    if (record.contains("ended_at")) session.ended_at = record.at("ended_at").get<double>();
    for (const Record& problem : record.at("problems"))
      session.problems.push_back({problem.at("id"), problem.at("package"), problem.at("relative_package")});
  });
  return session;
}

StoredAttempt load_attempt(const fs::path& folder, size_t number) {
  StoredAttempt attempt{number};
  read_record(folder / "attempt.json", [&](const Record& record) {
    attempt.problem = record.at("problem");
    attempt.seconds = record.at("seconds");
    attempt.is_late = record.at("late");
    attempt.key = record.value("key", "");
    attempt.source = folder / fs::path(record.at("file").get<std::string>()).filename();
  });
  if (is_file(folder / "result.json")) attempt.result = result_from_json(read_file(folder / "result.json"));
  attempt.is_refuted = is_file(mark_file(folder, AttemptMark::refuted));
  return attempt;
}

}  // namespace

double seconds_since_1970() {
  return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

bool Session::is_at(const fs::path& folder) { return is_file(session_file(folder)); }

Session Session::at(const fs::path& folder) { return load_session(folder); }

Session Session::around(const fs::path& folder) {
  for (fs::path place = folder;; place = place.parent_path()) {
    if (is_at(place)) return load_session(place);
    if (place == place.parent_path())
      throw UserError(
          say("{}: there is no practice session here. Go to its folder, or run `umpire practice start DIR`.",
              folder.string()));
  }
}

void Session::begin() {
  began_at = seconds_since_1970();
  save_session(*this);
}

void Session::end() {
  if (!is_timed()) throw UserError(say("This problem has no clock, so there is nothing to finish."));
  if (ended_at) return;
  ended_at = seconds_since_1970();
  save_session(*this);
}

double Session::seconds_used() const { return std::max(0.0, ended_at.value_or(seconds_since_1970()) - began_at); }

std::string Session::package_of(const SessionProblem& problem) const {
  if (problem.package.empty()) return (resource("testcases") / problem.id).string();
  return problem.relative_package.empty() || fs::exists(problem.package) ||
                 !fs::exists(folder / problem.relative_package)
             ? problem.package
             : (folder / problem.relative_package).string();
}

const SessionProblem& Session::problem_named(const std::string& id) const {
  for (const SessionProblem& problem : problems) {
    if (problem.id == id) return problem;
  }
  throw UserError(say("{}: is not in this session.", id));
}

std::vector<size_t> Session::attempt_numbers() const {
  std::vector<size_t> numbers;
  for (const fs::path& entry : list_folder(records_in(folder) / "attempts")) {
    const double number = parse_number(entry.filename().string()).value_or(0);
    if (number >= 1 && number < 1e9) numbers.push_back(static_cast<size_t>(number));
  }
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

StoredAttempt Session::attempt(size_t number) const { return load_attempt(attempt_folder(folder, number), number); }

std::vector<StoredAttempt> Session::attempts() const {
  std::vector<StoredAttempt> found;
  for (const size_t number : attempt_numbers()) found.push_back(attempt(number));
  return found;
}

StoredAttempt Session::record_attempt(const std::string& problem, const fs::path& source) const {
  const double now = seconds_since_1970();
  return record_attempt({problem, source.filename().string(), read_file(source, kLargestKeptSource), now});
}

StoredAttempt Session::record_attempt(const NewAttempt& attempt) const {
  const double seconds = std::max(0.0, attempt.arrived_at - began_at);
  const fs::path draft = records_in(folder) / "attempts" / (".draft-" + std::to_string(unpredictable_number()));
  Record record = {{"problem", attempt.problem},
                   {"seconds", seconds},
                   {"late", ended_at || (is_timed() && seconds > minutes * 60)},
                   {"file", attempt.file_name}};
  if (!attempt.key.empty()) record["key"] = attempt.key;
  write_file(draft / attempt.file_name, attempt.content, true);
  write_file(draft / "attempt.json", record.dump(2, ' ', false, Record::error_handler_t::replace) + "\n", true);
  // Renaming onto a number that is taken fails, so two submits at once get one each.
  size_t number = list_folder(draft.parent_path()).size() + 1;
  for (; rename(draft.c_str(), attempt_folder(folder, number).c_str()) != 0; ++number) {
    if (errno != ENOTEMPTY && errno != EEXIST) checked(-1, "keep the attempt in " + draft.parent_path().string());
  }
  fsync(Fd(open(draft.parent_path().c_str(), O_RDONLY | O_CLOEXEC)).get());
  return load_attempt(attempt_folder(folder, number), number);
}

void Session::record_result(const StoredAttempt& attempt, const PublicResult& result, const Locale& reader) const {
  write_file(attempt_folder(folder, attempt.number) / "result.json", result_as_json(result.shown(), reader) + "\n",
             true);
}

bool Session::has_result(size_t attempt) const { return is_file(attempt_folder(folder, attempt) / "result.json"); }

void Session::mark(size_t attempt, AttemptMark mark) const {
  write_file(mark_file(attempt_folder(folder, attempt), mark), "");
}

bool Session::is_marked(size_t attempt, AttemptMark mark) const {
  return is_file(mark_file(attempt_folder(folder, attempt), mark));
}

void Session::forget_result(const StoredAttempt& attempt) const {
  fs::remove(mark_file(attempt_folder(folder, attempt.number), AttemptMark::refuted));
  fs::remove(review_file());
  fs::remove(attempt.review_file());
  fs::remove(attempt_folder(folder, attempt.number) / "result.json");
}

fs::path Session::review_file() const { return records_in(folder) / "review.json"; }

}  // namespace umpire
