#include "practice/home.hpp"

#include <fmt/chrono.h>

#include "practice/daily.hpp"
#include "practice/draw.hpp"
#include "practice/workspace.hpp"
#include "problem/load.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr size_t kMostProblemsInASession = 20;

fs::path new_dated_folder(const fs::path& parent) {
  const std::string stamp = fmt::format("{:%Y-%m-%d-%H%M}", fmt::localtime(std::time(nullptr)));
  fs::create_directories(parent);
  fs::path folder = parent / stamp;
  for (int copy = 2; !fs::create_directory(folder); ++copy) folder = parent / fmt::format("{}-{}", stamp, copy);
  return fs::canonical(folder);
}

}  // namespace

fs::path Home::package_with_key(const std::string& key) const {
  for (const fs::path& package : places_in(folder_).packages) {
    if (key_of_package(package) == key) return package;
  }
  return {};
}

Strings Home::packages_drawn(const std::vector<int>& levels) const {
  return draw_problems(places_in(folder_).packages, levels, unpredictable_number());
}

fs::path Home::set_aside(const fs::path& package) const {
  if (package.parent_path() != imports_folder())
    throw UserError(say("Only a problem that was added here can be removed here."));
  fs::path place = new_dated_folder(imports_folder() / ".removed") / package.filename();
  fs::rename(package, place);
  return place;
}

std::vector<fs::path> Home::session_folders() const {
  std::vector<fs::path> folders = daily_folders();
  for (fs::path& folder : places_in(folder_).sessions) folders.push_back(std::move(folder));
  return folders;
}

std::vector<std::pair<Session, std::string>> Home::sessions_with(const std::string& problem_key) const {
  std::vector<std::pair<Session, std::string>> found;
  for (const fs::path& folder : session_folders()) {
    try {
      const Session session = Session::at(folder);
      for (const SessionProblem& problem : session.problems) {
        if (key_of_problem(session, problem) == problem_key) found.emplace_back(session, problem.id);
      }
    } catch (const UserError&) {
      continue;  // The listing tells of it.
    }
  }
  std::ranges::sort(found, std::greater(), [](const auto& one) { return one.first.began_at; });
  return found;
}

Session Home::open_problem(const std::string& problem_key, const std::function<std::string()>& package,
                           const std::string& language, const Locale& locale) const {
  std::vector<fs::path> abandoned;
  for (const auto& [session, id] : sessions_with(problem_key)) {
    if (!session.is_timed() || session.ended_at) continue;
    if (session.seconds_left() > 0) return session;
    if (abandoned.empty()) abandoned = solutions_of(session, session.problem_named(id));
  }
  const bool is_new = !Session::is_at(daily_folder(problem_key));
  Session daily = daily_session(
      problem_key, [&] { return *judging_.shown(package()); }, language, locale);
  // The code of a test whose time ran out comes along.
  if (is_new && !abandoned.empty())
    write_file(daily.folder / daily.problems.at(0).id / abandoned[0].filename(), read_file(abandoned[0]));
  return daily;
}

void Home::grade_again(const std::string& problem_key, const Locale& locale) {
  for (const auto& [session, id] : sessions_with(problem_key)) {
    for (const StoredAttempt& attempt : session.attempts()) {
      if (attempt.problem == id) session.forget_result(attempt);
    }
    if (ActiveSession* active = active_session(key_of_place(session.folder), locale)) {
      active->refresh();
      active->grade_the_rest(locale);
    }
  }
}

std::string Home::begin_session(const Strings& packages, double minutes, const std::string& language,
                                const Locale& locale) {
  if (packages.empty() || packages.size() > kMostProblemsInASession)
    throw UserError(say("A test has from 1 to {} problems.", kMostProblemsInASession));
  const std::vector<Problem> problems =
      load_problems(packages, [&](const std::string& package) { return *judging_.load(package); });
  Session session{new_dated_folder(folder_ / "sessions"), minutes, language, locale.id()};
  for (const Problem& problem : problems) set_out_problem(session, problem, "", locale);
  session.begin();
  return key_of_place(session.folder);
}

ActiveSession* Home::active_session(const std::string& key, const Locale& locale) {
  const std::lock_guard lock(mutex_);
  if (is_closed_) throw Interrupted();
  if (sessions_.contains(key)) return sessions_.at(key).get();
  for (const fs::path& folder : session_folders()) {
    if (key_of_place(folder) != key) continue;
    const auto session = [folder] { return Session::at(folder); };
    ActiveSession& opened =
        *sessions_.emplace(key, std::make_unique<ActiveSession>(judging_, ActiveSession::Setting{session}))
             .first->second;
    opened.grade_the_rest(locale);
    return &opened;
  }
  return nullptr;
}

void Home::close() {
  const std::lock_guard lock(mutex_);
  is_closed_ = true;
  for (const auto& [key, opened] : sessions_) opened->close();
}

}  // namespace umpire
