#pragma once

#include "practice/active_session.hpp"
#include "practice/listing.hpp"

namespace umpire {

/// A learner's folder while a page works on it, with the sessions that are open. Safe to use from several threads.
class Home {
 public:
  /// `folder` is canonical.
  Home(fs::path folder, Judging judging) : folder_(std::move(folder)), judging_(std::move(judging)) {}

  const fs::path& folder() const { return folder_; }
  fs::path imports_folder() const { return folder_ / "problems"; }
  HomeListing list() const { return list_places(places_in(folder_), folder_); }

  /// Empty if none of its packages has this key.
  fs::path package_with_key(const std::string& key) const;
  /// One for each of the levels. Throws UserError.
  Strings packages_drawn(const std::vector<int>& levels) const;
  /// Moves a package of the imports folder to `.removed` there, and gives its new place. Throws UserError for any
  /// other.
  fs::path set_aside(const fs::path& package) const;

  /// Begins a session in a new folder, and returns its key. Throws UserError.
  std::string begin_session(const Strings& packages, double minutes, const std::string& language, const Locale& locale);
  /// Where work on the problem goes on: in a timed test that is running, since that must not be given away, or else in
  /// its daily session. `package` is called only if that has to be begun. Throws UserError.
  Session open_problem(const std::string& problem_key, const std::function<std::string()>& package,
                       const std::string& language, const Locale& locale) const;
  /// Has the attempts at a problem graded again, after its package was replaced.
  void grade_again(const std::string& problem_key, const Locale& locale);

  /// Null if there is no such session.
  ActiveSession* active_session(const std::string& key, const Locale& locale);
  /// Calls off all work, now and later.
  void close();

 private:
  /// The daily ones first.
  std::vector<fs::path> session_folders() const;
  /// Those that have the problem, the latest first, each with the problem's id there.
  std::vector<std::pair<Session, std::string>> sessions_with(const std::string& problem_key) const;

  fs::path folder_;
  Judging judging_;
  std::mutex mutex_;
  std::map<std::string, std::unique_ptr<ActiveSession>> sessions_;
  bool is_closed_ = false;
};

}  // namespace umpire
