#pragma once

// What is in a learner's folder, or up to two levels below, and what they have done.

#include "practice/history.hpp"

namespace umpire {

/// Each is canonical. The built-in problems come first.
struct HomePlaces {
  std::vector<fs::path> packages;
  std::vector<fs::path> sessions;
};

HomePlaces places_in(const fs::path& home);

/// A package that is built in, or in the folder.
struct ListedProblem {
  fs::path package;
  /// Without its tests.
  Problem outline;
  bool has_hidden_tests = false;
};

ListedProblem list_package(const fs::path& package);

/// A timed session.
struct ListedSession {
  /// Its folder, from the home's.
  std::string name;
  Session session;
  /// The score that counts, by problem.
  std::map<std::string, Attempt> best;
};

struct HomeListing {
  std::vector<ListedProblem> problems;
  /// The latest first.
  std::vector<ListedSession> sessions;
  /// Of those sessions, and of daily practice.
  History history;
  /// About the packages and sessions that could not be read.
  Messages faults;
};

HomeListing list_places(const HomePlaces& places, const fs::path& home);

}  // namespace umpire
