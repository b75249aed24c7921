#pragma once

#include "hosting/fair_queue.hpp"
#include "hosting/record.hpp"
#include "practice/active_session.hpp"

namespace umpire {

/// The test is not at a point where that can be done.
struct WrongPhase : UserError {
  using UserError::UserError;
};

using LoadedProblems = std::map<std::string, std::shared_ptr<const Problem>>;

/// One timed test for many people. A change is on disk before anyone sees it. Safe to use from several threads.
class HostedTest {
 public:
  /// `problems` are by id, prepared for grading, and have time limits. `judging.pool` says how many jobs run at once.
  HostedTest(HostRecord record, LoadedProblems problems, const Judging& judging, Locale locale);
  ~HostedTest() { close(); }

  /// Queues what an earlier run left ungraded. Returns how many attempts are graded again because their problem's
  /// package has changed.
  size_t resume();
  /// Calls off all work, now and later.
  void close();

  std::shared_ptr<const HostRecord> record() const;
  Phase phase() const { return record()->phase_at(seconds_since_1970()); }
  const Problem& problem(const std::string& id) const { return *problems_.at(id); }
  Isolation isolation() const { return judging_.isolation; }
  /// Grows whenever the scoreboard may have changed.
  size_t version() const { return version_; }

  // The host's. These throw WrongPhase.
  void start();
  /// After the end, this reopens the test for that long.
  void extend(double minutes);
  /// Takes time back, unless that would end the test.
  void shorten(double minutes);
  void end();
  void open_review();
  void announce(const std::string& text);
  void show_scoreboard(bool is_shown);
  void retry_failures();
  /// These two throw UserError where there is a roster, which is the place for such a change.
  void rename(size_t participant, const std::string& name);
  void remove(size_t participant);

  /// Returns the new participant's token. The same `key` again gives the same token, unless it is empty. Throws
  /// UserError.
  std::string join(const std::string& name, const std::string& key);
  /// Throws std::out_of_range.
  ActiveSession& active_session(size_t participant) const;
  /// Empty for one who was removed.
  std::vector<std::vector<Attempt>> timelines() const;
  /// As ActiveSession::submit(). Throws WrongPhase.
  size_t submit(size_t participant, const Code& code, const std::string& key, const Locale& locale);
  /// The grade with what is hidden still in it. For an attempt that could not be graded it is a judge error.
  std::optional<Result> whole_result(size_t participant, size_t attempt) const;

  /// Whether the test is over and no attempt waits for a grade. After the end, this queues those that were stopped.
  bool settle();

 private:
  struct Seat {
    Seat(HostedTest& test, size_t participant);

    FairQueue::Place for_runs;
    FairQueue::Place for_attempts;
    /// A place is for one thread.
    ThreadPool one_thread{1};
    ActiveSession active;
  };

  void change(const std::function<void(HostRecord&, Phase, double now)>& edit);
  void tell_everyone();
  std::vector<ActiveSession*> sessions() const;

  LoadedProblems problems_;
  /// The ids of the problems, by package.
  std::map<std::string, std::string> ids_;
  Judging judging_;
  Locale locale_;
  FairQueue queue_;
  Semaphore reviews_;
  std::atomic<size_t> version_ = 1;
  /// Attempts that came in time and are not yet on disk.
  std::atomic<size_t> arriving_ = 0;
  /// Held while a change is saved, so that readers never wait for the disk.
  std::mutex changing_;
  bool is_closed_ = false;
  mutable std::mutex mutex_;
  std::shared_ptr<const HostRecord> record_;
  std::vector<std::unique_ptr<Seat>> seats_;
};

}  // namespace umpire
