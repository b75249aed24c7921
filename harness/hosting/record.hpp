#pragma once

// A hosted test as it is kept in its folder. Each participant's work lies beside it, as a practice session's does.

#include "gradebook/roster/roster.hpp"
#include "practice/session.hpp"

namespace umpire {

constexpr size_t kMostParticipants = 500;

/// How far a hosted test has come. It only moves forward.
enum class Phase : uint8_t { waiting, running, ended, review };

std::string name_of(Phase phase);

/// Someone who has joined a hosted test. Whoever has the token acts as them.
struct Participant {
  std::string name;
  /// From the roster.
  std::string id;
  std::string token;
  /// By the host. They keep their number and their work on disk, and count nowhere.
  bool is_removed = false;
};

/// A message from the host to everyone.
struct Announcement {
  double at = 0;
  std::string text;
};

/// What is stored of a hosted test, so that it outlives its server.
struct HostRecord {
  /// With new tokens, and no problems yet.
  static HostRecord fresh(const fs::path& folder);
  static bool is_at(const fs::path& folder);
  /// Throws UserError.
  static HostRecord at(const fs::path& folder);
  /// Returns once it is on disk.
  void save() const;

  Phase phase_at(double time) const;
  /// Of the participant with this index.
  Session session_of(size_t participant, double now) const;
  fs::path gradebook_folder() const { return folder / "gradebook"; }

  fs::path certificate_file() const;
  /// What the other participants may know one as: never by a student number.
  std::string public_name(size_t participant) const;

  /// Throws UserError if the name is unfit or taken, or the test is full.
  void admit(std::string_view name, const std::string& token);
  /// Throws UserError if the name is unfit or taken.
  void rename(size_t participant, std::string_view name);
  /// Follows the roster, keeping the link of everyone who is still on it, and closes the test to all others. Those
  /// who are not on it are dropped, unless the test has begun. Returns what the host should check. Throws UserError.
  Messages enrol(const Roster& roster);

  fs::path folder;
  std::string host_token;
  /// Empty if there is a roster.
  std::string join_token;
  int port = 0;
  std::vector<SessionProblem> problems;
  /// By the problem's digest: those that had to be inferred, so that a restart alone does not change them.
  std::map<std::string, double> time_limits;
  std::string language = "python3";
  /// As planned before the start.
  double minutes = 90;
  /// The part of that which the host added from the page, and which the command line therefore lacks.
  double added_minutes = 0;
  /// In seconds since 1970; 0 before the start.
  double began_at = 0;
  double ends_at = 0;
  bool shows_scoreboard = true;
  bool is_review_open = false;
  std::vector<Announcement> announcements;
  std::vector<Participant> participants;
};

/// Makes the folder's private part, and holds it against a second host until the result is closed. Throws UserError.
Fd claim_host_folder(const fs::path& folder);

}  // namespace umpire
