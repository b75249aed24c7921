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

std::string Home::open_daily(const std::string& problem_key, const std::function<std::string()>& package,
                             const std::string& language, const Locale& locale) const {
  return key_of_place(daily_session(
                          problem_key, [&] { return *judging_.shown(package()); }, language, locale)
                          .folder);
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
  std::vector<fs::path> folders = daily_folders();
  for (fs::path& folder : places_in(folder_).sessions) folders.push_back(std::move(folder));
  for (const fs::path& folder : folders) {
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
