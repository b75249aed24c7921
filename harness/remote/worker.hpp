#pragma once

#include <deque>

#include "execute/executor.hpp"
#include "remote/worker_card.hpp"
#include "remote/worker_stock.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Takes jobs from its kind's queue, has an executor run them, and replies.
class Worker {
 public:
  using Log = std::function<void(const Message&)>;

  /// Connects and joins the queue. `log` is called from any thread. Throws JudgeError and UserError.
  Worker(const ServerAccess& access, WorkerCard card, Executor& executor, Cache& cache, Log log);

  /// Until it is stopped, when it returns the jobs that it has. Throws JudgeError if the server sends it away.
  void run(const StopToken& stop);

 private:
  /// A job in hand.
  struct Task {
    Delivery delivery;
    std::string ticket;
    StopToken stop = StopToken::stoppable();
    Stopwatch since_extension;
    /// The worker stood still for longer than the lease, so the job's times mean nothing.
    bool has_lapsed = false;
  };

  void serve(JobFeed& feed, const StopToken& stop);
  void handle(Task& task);
  Letter reply_to(Task& task);
  Letter outcome_of(const Task& task);
  void rejoin();
  void hear_call(std::string_view subject, std::string_view data);
  void tick(const StopToken& stop);
  /// Needs the lock.
  void check_lease(Task& task) const;

  const WorkerCard card_;
  const std::string kind_ = card_.kind();
  Executor& executor_;
  Log log_;
  Link link_;
  FileShelf shelf_{link_};
  WorkerStock stock_;
  std::list<JobFeed> feeds_;

  std::mutex mutex_;
  std::list<Task> tasks_;
  /// A withdrawal can overtake its job.
  std::deque<std::string> withdrawn_;
  Stopwatch since_rejoining_;
  bool was_connected_ = true;
};

}  // namespace umpire
