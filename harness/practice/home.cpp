#include "practice/home.hpp"

#include <fmt/chrono.h>

#include "practice/draw.hpp"
#include "practice/workspace.hpp"
#include "problem/load.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr int kDeepestPlace = 2;
constexpr size_t kMostProblemsInASession = 20;

ListedSession list_session(const fs::path& folder, const fs::path& home, std::map<fs::path, bool>& is_solved) {
  const std::string name = (folder == home ? folder.filename() : folder.lexically_relative(home)).string();
  ListedSession listed{key_of_place(folder), decode_name(name), Session::at(folder)};
  std::vector<Attempt> attempts;
  for (const StoredAttempt& stored : listed.session.attempts()) {
    if (!stored.result) continue;
    attempts.push_back(summary_of(stored, *stored.result));
    const std::string package = listed.session.package_of(listed.session.problem_named(stored.problem));
    is_solved[fs::weakly_canonical(package)] |= stored.result->verdict == Verdict::AC;
  }
  mark_those_that_count(attempts);
  for (const Attempt& attempt : attempts) {
    if (attempt.counts) listed.best[attempt.problem] = attempt;
  }
  return listed;
}

fs::path new_session_folder(const fs::path& parent) {
  const std::string stamp = fmt::format("{:%Y-%m-%d-%H%M}", fmt::localtime(std::time(nullptr)));
  fs::create_directories(parent);
  fs::path folder = parent / stamp;
  for (int copy = 2; !fs::create_directory(folder); ++copy) folder = parent / fmt::format("{}-{}", stamp, copy);
  return fs::canonical(folder);
}

}  // namespace

std::string key_of_place(const fs::path& folder) { return digest_of(folder.string()).substr(0, 12); }

Home::Places Home::places() const {
  Places found;
  for (const fs::path& package : built_in_problems()) found.packages.push_back(fs::canonical(package));
  const auto add = [](std::vector<fs::path>& list, const fs::path& folder) {
    const fs::path real = fs::canonical(folder);
    if (std::find(list.begin(), list.end(), real) == list.end()) list.push_back(real);
  };
  const std::function<void(const fs::path&, int)> search = [&](const fs::path& folder, int depth) {
    if (is_package(folder)) add(found.packages, folder);
    if (Session::is_at(folder)) add(found.sessions, folder);
    if (depth == kDeepestPlace || (depth > 0 && is_package(folder))) return;
    try {
      for (const fs::path& entry : list_folder(folder)) {
        if (is_folder(entry)) search(entry, depth + 1);
      }
    } catch (const UserError&) {
      if (depth == 0) throw;  // A folder further down that is closed to the learner is none of theirs.
    }
  };
  search(folder_, 0);
  return found;
}

HomeListing Home::list() const {
  HomeListing listing;
  const auto unless_faulty = [&](const auto& list_one) {
    try {
      list_one();
    } catch (const UserError& error) {
      listing.faults.push_back(error.message());
    }
  };
  const Places found = places();
  std::map<fs::path, bool> is_solved;
  for (const fs::path& folder : found.sessions)
    unless_faulty([&] { listing.sessions.push_back(list_session(folder, folder_, is_solved)); });
  std::sort(listing.sessions.begin(), listing.sessions.end(),
            [](const ListedSession& a, const ListedSession& b) { return a.session.began_at > b.session.began_at; });
  for (const fs::path& package : found.packages) {
    unless_faulty([&] {
      const bool is_tried = is_solved.contains(package);
      listing.problems.push_back({key_of_place(package), package, load_outline(package), is_built_in(package),
                                  has_inputs(package / "data/secret"), is_tried, is_tried && is_solved.at(package)});
    });
  }
  return listing;
}

Strings Home::packages_named(const Strings& keys) const {
  const std::vector<fs::path> all = places().packages;
  Strings packages;
  for (const std::string& key : keys) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const auto& one) { return key_of_place(one) == key; });
    if (found == all.end()) throw UserError(say("One of these problems is no longer there. Reload the page."));
    packages.push_back(found->string());
  }
  return packages;
}

Strings Home::packages_drawn(const std::vector<int>& levels) const {
  return draw_problems(places().packages, levels, unpredictable_number());
}

std::string Home::begin_session(const Strings& packages, double minutes, const std::string& language,
                                const Locale& locale) {
  if (packages.empty() || packages.size() > kMostProblemsInASession)
    throw UserError(say("A test has from 1 to {} problems.", kMostProblemsInASession));
  const std::vector<Problem> problems =
      load_problems(packages, [&](const std::string& package) { return *judging_.load(package); });
  Session session{new_session_folder(folder_ / "sessions"), minutes, language, locale.id()};
  for (const Problem& problem : problems) set_out_problem(session, problem, "", locale);
  session.begin();
  return key_of_place(session.folder);
}

ActiveSession* Home::active_session(const std::string& key, const Locale& locale) {
  const std::lock_guard lock(mutex_);
  if (is_closed_) throw Interrupted();
  if (sessions_.contains(key)) return sessions_.at(key).get();
  for (const fs::path& folder : places().sessions) {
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
