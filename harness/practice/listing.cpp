#include "practice/listing.hpp"

#include <set>

#include "practice/daily.hpp"
#include "practice/draw.hpp"
#include "problem/load.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr int kDeepestPlace = 2;

ListedSession list_session(Session session, const fs::path& home, History& history) {
  const fs::path name = session.folder == home ? home.filename() : session.folder.lexically_relative(home);
  ListedSession listed{decode_name(name.string()), std::move(session)};
  for (const Attempt& attempt : add_to_history(history, listed.session)) {
    if (attempt.counts) listed.best[attempt.problem] = attempt;
  }
  return listed;
}

}  // namespace

HomePlaces places_in(const fs::path& home) {
  HomePlaces found;
  std::set<fs::path> seen;
  for (const fs::path& package : built_in_problems()) seen.insert(found.packages.emplace_back(fs::canonical(package)));
  const std::function<void(const fs::path&, int)> search = [&](const fs::path& folder, int depth) {
    const bool is_one = is_package(folder);
    if ((is_one || Session::is_at(folder)) && seen.insert(fs::canonical(folder)).second) {
      if (is_one) found.packages.push_back(fs::canonical(folder));
      if (Session::is_at(folder)) found.sessions.push_back(fs::canonical(folder));
    }
    if (depth == kDeepestPlace || (depth > 0 && is_one)) return;
    try {
      for (const fs::path& entry : list_folder(folder)) {
        if (is_folder(entry)) search(entry, depth + 1);
      }
    } catch (const UserError&) {
      if (depth == 0) throw;  // A folder further down that is closed to the learner is none of theirs.
    }
  };
  search(home, 0);
  return found;
}

ListedProblem list_package(const fs::path& package) {
  return {package, load_outline(package), has_inputs(package / "data/secret")};
}

HomeListing list_places(const HomePlaces& places, const fs::path& home) {
  HomeListing listing;
  const auto unless_faulty = [&](const auto& list_one) {
    try {
      list_one();
    } catch (const UserError& error) {
      listing.faults.push_back(error.message());
    }
  };
  for (const fs::path& folder : places.sessions) {
    unless_faulty([&] {
      if (Session session = Session::at(folder); session.is_timed())
        listing.sessions.push_back(list_session(std::move(session), home, listing.history));
    });
  }
  std::sort(listing.sessions.begin(), listing.sessions.end(),
            [](const ListedSession& a, const ListedSession& b) { return a.session.began_at > b.session.began_at; });
  for (const fs::path& folder : daily_folders())
    unless_faulty([&] { add_to_history(listing.history, Session::at(folder)); });
  for (const fs::path& package : places.packages)
    unless_faulty([&] { listing.problems.push_back(list_package(package)); });
  return listing;
}

}  // namespace umpire
