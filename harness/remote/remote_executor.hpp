#pragma once

#include <condition_variable>
#include <deque>

#include "execute/executor.hpp"
#include "remote/program_names.hpp"
#include "remote/worker_registry.hpp"
#include "support/stopwatch.hpp"

namespace umpire {

/// Sends jobs to workers through a NATS server, and each again until it has an outcome.
class RemoteExecutor : public Executor {
 public:
  /// Both are called from any thread.
  struct Listener {
    std::function<void(const Message&)> warn;
    /// How many jobs the workers can run at once, whenever one is heard from.
    std::function<void(int)> count_slots;
  };

  /// Connects, and gives the workers a moment to answer. Throws JudgeError and UserError.
  RemoteExecutor(const ServerAccess& access, Listener listener, const StopToken& stop);

  Outcome run(const Job& job, const StopToken& stop) override;
  std::optional<std::string> toolchain_stamp(const Recipe& language) const override;

  const WorkerRegistry& registry() const { return registry_; }

 private:
  class RemoteJob;
  struct Reply {
    std::string ticket;
    std::string data;
  };
  struct Mailbox {
    std::deque<Reply> replies;
    std::condition_variable arrived;
  };

  void hear_card(std::string_view text);
  void call_the_roll();
  void hear_reply(std::string_view subject, std::string_view data);
  /// At most once a minute for one text.
  void warn(const Message& warning);

  Listener listener_;
  const std::string id_;
  Link link_;
  FileStore store_{link_};
  ProgramNames programs_{store_};
  WorkerRegistry registry_{link_.url()};

  std::mutex mutex_;
  size_t jobs_sent_ = 0;
  /// By SENDER.JOB: what has been asked for and not yet answered.
  std::map<std::string, Mailbox> mailboxes_;
  WorkerRegistry::Loads loads_;
  std::map<std::string, Stopwatch> warned_;
  /// Held by a job that has one chance left, so that one which kills workers takes no other with it.
  std::mutex last_chance_;
  /// Roll calls since the server last passed anything on. Only for the thread of `cards_`.
  int unanswered_calls_ = 0;

  Subscriber replies_;
  Subscriber farewells_;
  Subscriber cards_;
};

}  // namespace umpire
