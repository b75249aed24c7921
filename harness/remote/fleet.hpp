#pragma once

#include <mutex>
#include <set>

#include "language/recipe.hpp"
#include "remote/worker_card.hpp"
#include "support/messages.hpp"

namespace umpire {

/// What a job needs of a worker.
struct JobNeeds {
  /// The program's first, if there is one.
  std::vector<const Recipe*> languages;
  /// The one that built the program; or empty.
  std::string toolchain;
};

/// The workers that a sender has heard from, and which kind of them a job should go to. Time passes only by roll
/// calls, so a sender that was suspended does not think that all have gone. Safe to use from several threads.
class Fleet {
 public:
  static constexpr double kSecondsPerRollCall = 0.5;

  /// For each kind, how many jobs it has in hand.
  using Loads = std::map<std::string, int>;

  explicit Fleet(std::string url) : url_(std::move(url)) {}

  /// Gives any warnings that this worker calls for, each only once.
  Messages hear(const WorkerCard& card);
  /// Nobody is held to be silent for a call that did not go out.
  void count_roll_call(bool is_connected);

  /// Those heard from within their lease, by name. Some may be of another version.
  std::vector<WorkerCard> present() const;
  int slots() const;
  bool has_kind(const std::string& kind) const;
  /// Those that any worker has had for the language.
  std::set<std::string> toolchains_for(const Recipe& language) const;
  /// How long to bear with a server, or with workers that have gone: four leases.
  double patience_seconds() const;

  /// The least loaded of those that can run the job. Nothing while a worker that could may yet come back. Throws
  /// JudgeError once there is no hope, and MissingToolchain if no worker ever had one of the languages.
  std::optional<WorkerCard> choose(const JobNeeds& needs, const Loads& loads) const;
  /// Throws JudgeError if none of this version is present.
  void require_a_worker() const;

 private:
  struct Member {
    WorkerCard card;
    std::string kind = card.kind();
    double silent_seconds = 0;

    bool is_present() const { return silent_seconds <= card.lease_seconds + 2 * kSecondsPerRollCall; }
    bool has(const Recipe* language) const;
  };

  Messages speed_warning();
  [[noreturn]] void refuse(const JobNeeds& needs, bool had_one) const;

  std::string url_;
  mutable std::mutex mutex_;
  /// By id.
  std::map<std::string, Member> members_;
  double disconnected_seconds_ = 0;
  bool has_warned_of_speed_ = false;
};

}  // namespace umpire
