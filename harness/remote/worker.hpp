#pragma once

#include <deque>

#include "execute/executor.hpp"
#include "remote/worker_cache.hpp"
#include "remote/worker_card.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Takes jobs from its kind's queue, has an executor run them, and replies.
class Worker {
 public:
  /// Both are called from any thread.
  struct Keeping {
    std::function<void(const Message&)> log;
    /// Throws JudgeError if a language has stopped working here.
    std::function<void(const Recipe&)> check;
  };

  /// Connects and joins the queue. Throws JudgeError and UserError.
  Worker(const ServerAccess& access, WorkerInfo info, Executor& executor, Cache& cache, Keeping keeping);

  /// Until it is stopped, when it returns the jobs that it has. Throws JudgeError if the server sends it away, or if
  /// this machine has broken: a worker that fails fast would otherwise take, and fail, most of the jobs.
  void run(const StopToken& stop);

 private:
  /// A job in hand.
  struct Task {
    Delivery delivery;
    std::string ticket;
    /// By `clock_`.
    double extended_at = 0;
    StopToken stop = StopToken::stoppable();
    /// The worker stood still for longer than the lease, so the job's times mean nothing.
    bool has_lapsed = false;
  };

  void serve(JobFeed& feed, const StopToken& stop);
  void handle(Task& task);
  RemoteMessage reply_to(Task& task);
  RemoteMessage outcome_of(const Task& task);
  void check_machine(const Job& job);
  /// Tells the senders, once, and gives back every job. Needs the lock.
  void leave();
  void rejoin();
  void hear_call(std::string_view subject, std::string_view data);
  void tick(const StopToken& stop);
  /// Needs the lock.
  void check_lease(Task& task, double now) const;

  const WorkerInfo info_;
  const std::string kind_ = info_.kind();
  Executor& executor_;
  Keeping keeping_;
  Link link_;
  FileStore store_{link_};
  WorkerCache received_;
  std::list<JobFeed> feeds_;

  const Stopwatch clock_;
  std::mutex mutex_;
  std::list<Task> tasks_;
  /// A withdrawal can overtake its job.
  std::deque<std::string> withdrawn_;
  Stopwatch since_rejoining_;
  bool was_connected_ = true;
  std::atomic<bool> has_left_ = false;
  Message breakage_;
};

}  // namespace umpire
