#pragma once

#include "practice/active_session.hpp"

namespace umpire {

/// A problem on the home page.
struct ListedProblem {
  /// Stands for its path in a request.
  std::string key;
  fs::path package;
  /// Without its tests.
  Problem outline;
  bool is_built_in = false;
  bool has_hidden_tests = false;
  bool is_tried = false;
  bool is_solved = false;
};

/// A practice session on the home page.
struct ListedSession {
  std::string key;
  /// Its folder, from the home's.
  std::string name;
  Session session;
  /// The score that counts, by problem.
  std::map<std::string, Attempt> best;
};

/// All that the home page lists, and what could not be read.
struct HomeListing {
  std::vector<ListedProblem> problems;
  /// The latest first.
  std::vector<ListedSession> sessions;
  /// About the packages and sessions that could not be read.
  Messages faults;
};

/// A learner's folder: the problems and the sessions that are in it, or up to two levels below. Safe to use from
/// several threads.
class Home {
 public:
  /// `folder` is canonical.
  Home(fs::path folder, Judging judging) : folder_(std::move(folder)), judging_(std::move(judging)) {}

  const fs::path& folder() const { return folder_; }
  fs::path imports_folder() const { return folder_ / "problems"; }
  HomeListing list() const;

  /// The packages that these keys stand for, or a draw of one for each of the levels. Throws UserError.
  Strings packages_named(const Strings& keys) const;
  Strings packages_drawn(const std::vector<int>& levels) const;
  /// Begins a session in a new folder, and returns its key. Throws UserError.
  std::string begin_session(const Strings& packages, double minutes, const std::string& language, const Locale& locale);

  /// Null if there is no such session.
  ActiveSession* active_session(const std::string& key, const Locale& locale);
  /// Calls off all work, now and later.
  void close();

 private:
  struct Places {
    std::vector<fs::path> packages;
    std::vector<fs::path> sessions;
  };

  Places places() const;

  fs::path folder_;
  Judging judging_;
  std::mutex mutex_;
  std::map<std::string, std::unique_ptr<ActiveSession>> sessions_;
  bool is_closed_ = false;
};

std::string key_of_place(const fs::path& folder);

}  // namespace umpire
