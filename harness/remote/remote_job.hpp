#pragma once

#include "remote/remote_executor.hpp"
#include "remote/remote_message.hpp"

namespace umpire {

/// One job, from its first sending until it has an outcome or is withdrawn.
class RemoteExecutor::RemoteJob {
 public:
  RemoteJob(RemoteExecutor& owner, const Job& job, const StopToken& stop);
  RemoteJob(const RemoteJob&) = delete;
  /// Withdraws whatever a worker may still have, or get.
  ~RemoteJob();

  Outcome run();

 private:
  /// One sending.
  struct Try {
    std::string kind;
    std::string ticket;
    size_t store_era = 0;
    /// Nothing more is to come of it.
    bool is_over = false;
  };

  std::optional<Reply> next_reply();
  std::optional<std::string> choose_kind();
  void send();
  void look_after_latest_try();
  std::optional<Outcome> read(const Reply& reply);
  Outcome outcome_in(const RemoteMessage& message);
  void end_try(Try& ended);
  void count_loss();

  RemoteExecutor& owner_;
  const Job& job_;
  const StopToken& stop_;
  /// The program's first, if there is one.
  std::vector<const Recipe*> languages_;
  std::string id_;
  std::vector<Try> tries_;
  int losses_ = 0;
  /// Why the latest try came to nothing.
  Message setback_;
  Stopwatch since_look_;
  std::unique_lock<std::mutex> last_chance_;
};

}  // namespace umpire
