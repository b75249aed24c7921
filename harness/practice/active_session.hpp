#pragma once

#include <deque>

#include "practice/drafts.hpp"
#include "practice/game.hpp"
#include "practice/practice.hpp"
#include "practice/serial_queue.hpp"
#include "support/semaphore.hpp"

namespace umpire {

/// What problems are graded with.
struct Judging {
  /// A package, prepared for grading. Throws UserError.
  std::function<std::shared_ptr<const Problem>(const std::string& package)> load;
  Executor& executor;
  ThreadPool& pool;
  Cache& cache;
  Isolation isolation;
  /// Enough of it to show, where that is much quicker than `load`. It may be unset.
  std::function<std::shared_ptr<const Problem>(const std::string& package)> preview;

  std::shared_ptr<const Problem> shown(const std::string& package) const { return (preview ? preview : load)(package); }
  std::unique_ptr<OpenProblem> open(const std::string& package, Request request) const {
    return std::make_unique<OpenProblem>(*load(package), executor, pool, cache, std::move(request));
  }
};

/// A solution as it stands in the page.
struct Code {
  std::string problem;
  const Recipe* language = nullptr;
  std::string text;
};

/// What a run on the samples and one's own cases gave. It earns no points.
struct Tried {
  Result result;
  /// Why some of one's own cases were not run.
  Messages faults;
  /// The names of those that had no answer to be compared with.
  Strings unjudged;
};

/// One person's session as a page works on it. Attempts and reviews go through one queue, and runs and games through
/// another, so that trying something never waits for a grade. Safe to use from several threads.
class ActiveSession {
 public:
  struct Setting {
    /// As it stands now.
    std::function<Session()> session;
    PracticeOptions practice;
    /// Told whenever the timeline has changed.
    std::function<void()> on_change = [] {};
    /// Gives the executor for a run, or for an attempt or a review, as that begins. Unset, it is the usual one.
    std::function<Executor&(bool is_run)> executor_for;
    size_t most_attempts = SIZE_MAX;
    /// Shared with the other sessions, if there are any. A review is timed, so it must not spend its time in a queue.
    Semaphore* reviews = nullptr;
  };

  ActiveSession(Judging judging, Setting setting);

  Session session() const { return setting_.session(); }
  /// The one for attempts and reviews.
  SerialQueue& queue() { return queue_; }
  /// Calls off all work, now and later.
  void close();
  /// It may lack its hidden tests. Throws UserError if it is not in the session, or cannot be read.
  std::shared_ptr<const Problem> problem(const std::string& id) const;

  /// These three throw EditConflict. Two pages' changes never cross.
  std::string save(const Code& code, const std::string& base);
  void save_case(const std::string& problem, const OwnCase& edited);
  void remove_case(const std::string& problem, const std::string& name, const std::string& version);

  /// Throws UserError if Run would pass over a case with this input.
  void check_case(const std::string& problem, const std::string& input, const Locale& locale);

  /// Runs the samples and one's own cases, in place of any earlier run. Without `reveals_answers`, neither the model
  /// nor a validator's words tell what the answer to one's own case is.
  Tried run(const Code& code, bool reveals_answers, const Locale& locale);
  /// The last run again, with why it failed. Throws UserError if that was not a failed run of this problem.
  Tried diagnose_run(const std::string& problem, bool reveals_answers, const Locale& locale);
  void stop_run();
  /// They stay ungraded until they are queued again, even after a restart.
  void stop_attempts(const std::string& problem);
  /// Returns the attempt's number once it is on disk, and has it graded. One with the `key` of an earlier attempt is
  /// that attempt again. `then` is the session as it stood when the attempt arrived.
  size_t submit(const Session& then, double arrived_at, const Code& code, const std::string& key, const Locale& locale);
  std::optional<size_t> attempt_with_key(const std::string& key) const;
  /// Has an attempt graded, unless it has been or is about to be.
  void enqueue(size_t number, const Locale& locale);
  /// Queues the attempts that a crash or a judge error left ungraded.
  void grade_the_rest(const Locale& locale);
  void finish();
  /// Of a session that has ended.
  Report review(const Locale& locale);
  /// In daily practice. The next attempt calls it off.
  Result review_attempt(size_t number, const Locale& locale);

  /// Looks for what another process has added to the folder.
  void refresh();
  /// An attempt that has no grade yet is SKIP, or JE if grading it failed.
  std::vector<Attempt> timeline() const;
  /// Why it is JE.
  Message failure_of(size_t attempt) const;

  /// Begins a game by hand, which goes by the `name` that the player chose. Only the latest few are kept.
  Game::Turn begin_game(const std::string& problem, const std::string& name, bool adaptive, const Locale& locale);
  Game::Turn play(const std::string& problem, const std::string& name, const std::string& line, const Locale& locale);

 private:
  struct Known {
    Attempt summary;
    std::string key;
    Message failure;
    bool is_graded = false;
    bool is_queued = false;
  };
  struct Match {
    std::string problem;
    std::string name;
    std::unique_ptr<OpenProblem> open;
    std::unique_ptr<Game> game;
  };

  struct FailedRun {
    std::string problem;
    Tried tried;
    Graded graded;
  };

  Practice practice_for(const Request& request, bool is_run = false) const;
  std::optional<FailedRun> take_failed_run();
  void grade(size_t number, const Request& request);
  void learn(const StoredAttempt& attempt);
  void announce_change();

  Judging judging_;
  Setting setting_;
  /// Held while the folder is changed, and never needed to read what is known.
  std::mutex writing_;
  mutable std::mutex mutex_;
  std::map<size_t, Known> attempts_;
  /// Until it has been diagnosed, or another run starts.
  std::optional<FailedRun> failed_run_;
  /// The latest first. Only tasks touch them.
  std::deque<Match> matches_;
  /// Last, so that their tasks end before the rest goes.
  SerialQueue queue_;
  SerialQueue runs_;
};

}  // namespace umpire
