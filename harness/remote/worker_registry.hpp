#pragma once

#include <mutex>

#include "language/recipe.hpp"
#include "remote/worker_card.hpp"
#include "support/messages.hpp"

namespace umpire {

/// The workers that a sender has heard from, and which kind of them a job should go to. Time passes only by roll
/// calls, so a sender that was suspended does not think that all have gone. Safe to use from several threads.
class WorkerRegistry {
 public:
  static constexpr double kSecondsPerRollCall = 0.5;

  using Languages = std::vector<const Recipe*>;
  /// For each kind, how many jobs it has in hand.
  using Loads = std::map<std::string, int>;

  explicit WorkerRegistry(std::string url) : url_(std::move(url)) {}

  /// Gives any warnings that this worker calls for, each only once.
  Messages check(const WorkerInfo& info);
  /// The worker with this id has said that it is stopping.
  void see_off(const std::string& id);
  /// Nobody is held to be silent while the server is.
  void count_roll_call(bool has_server);

  /// Those heard from within their lease, by name. Some may be of another version.
  std::vector<WorkerInfo> present() const;
  /// How many jobs they can run at once.
  int slots() const;
  Isolation weakest_isolation() const;
  bool has_kind(const std::string& kind) const;
  /// Whether the last of them to be heard from said that it was stopping.
  bool has_left_in_order(const std::string& kind) const;
  /// How long to bear with a server: four leases.
  double patience_seconds() const;

  /// One version of a language grades everyone, since what one accepts another may not. It is the one that most slots
  /// have when this is first asked, to two numbers. Nothing if no worker has had the language.
  std::optional<std::string> toolchain_for(const Recipe& language) const;
  /// The least loaded kind that has those versions. Nothing while a worker that had them may yet come back. Throws
  /// JudgeError once there is no hope, and MissingToolchain if no worker ever had one of the languages.
  std::optional<std::string> choose(const Languages& languages, const Loads& loads) const;
  /// Throws JudgeError if none of this version is present.
  void require_a_worker() const;

 private:
  struct Member {
    explicit Member(WorkerInfo heard);

    bool is_present() const { return !has_left && silent_seconds <= info.lease_seconds + 2 * kSecondsPerRollCall; }
    bool may_come_back() const;
    bool has(const Recipe& language) const;

    WorkerInfo info;
    std::string kind;
    /// By a recipe's id: "3.11".
    std::map<std::string, std::string> series;
    double silent_seconds = 0;
    bool has_left = false;
  };

  const Member* standard_for(const Recipe& language) const;
  double patience() const;
  Messages speed_warning();
  Messages version_warnings(const Member& newcomer);
  [[noreturn]] void refuse(const Languages& languages, bool had_one) const;

  std::string url_;
  mutable std::mutex mutex_;
  /// By id.
  std::map<std::string, Member> members_;
  /// By a recipe's id: a worker that has the version which is used.
  mutable std::map<std::string, Member> standards_;
  double serverless_seconds_ = 0;
  /// "speed", and the ids of languages.
  Strings warned_of_;
};

}  // namespace umpire
