#include "remote/remote_executor.hpp"

#include "remote/remote_job.hpp"
#include "remote/subjects.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr int kRollCallMilliseconds = 250;
constexpr int kMostWaitsForAWorker = 12;
constexpr int kMostUnansweredCalls = 10;
constexpr size_t kMostUnreadReplies = 16;
constexpr double kSecondsBetweenWarnings = 60;

}  // namespace

RemoteExecutor::RemoteExecutor(const ServerAccess& access, Listener listener, const StopToken& stop)
    : listener_(std::move(listener)),
      id_(unpredictable_token()),
      link_(access),
      replies_(link_, reply_subject(id_ + ".*.*"),
               [this](std::string_view subject, std::string_view data) { hear_reply(subject, data); }),
      farewells_(link_, kFarewell,
                 [this](std::string_view, std::string_view worker) { registry_.see_off(std::string(worker)); }),
      cards_(
          link_, card_subject(id_), [this](std::string_view, std::string_view text) { hear_card(text); },
          [this] { call_the_roll(); }, WorkerRegistry::kSecondsPerRollCall) {
  link_.make_streams();
  // Workers may be starting just now. Once one has answered, the others get as long again.
  for (int waits = 0; waits < kMostWaitsForAWorker && registry_.slots() == 0; ++waits)
    stop.wait_for_any({}, waits == 0 ? kRollCallMilliseconds / 10 : kRollCallMilliseconds);
  stop.wait_for_any({}, kRollCallMilliseconds);
}

Outcome RemoteExecutor::run(const Job& job, const StopToken& stop) { return RemoteJob(*this, job, stop).run(); }

std::optional<std::string> RemoteExecutor::toolchain_stamp(const Recipe& language) const {
  return registry_.toolchain_for(language);
}

void RemoteExecutor::hear_card(std::string_view text) {
  unanswered_calls_ = 0;
  const std::optional<WorkerInfo> info = WorkerInfo::from_text(text);
  if (!info) return;
  for (const Message& warning : registry_.check(*info)) warn(warning);
  listener_.count_slots(registry_.slots());
}

void RemoteExecutor::call_the_roll() {
  // A server that has frozen keeps its connections, so it is given something to pass back to us.
  const int unanswered = unanswered_calls_++;
  if (!link_.is_connected() || unanswered > kMostUnansweredCalls)
    warn(say("{} cannot be reached. Waiting for it to come back.", link_.url()));
  registry_.count_roll_call(unanswered == 0);
  link_.announce(card_subject(id_), "");
  link_.announce(kRollCall, id_);
}

void RemoteExecutor::hear_reply(std::string_view subject, std::string_view data) {
  const std::string_view ticket = subject.substr(reply_subject("").size());
  const std::lock_guard lock(mutex_);
  const auto found = mailboxes_.find(job_of_ticket(ticket));
  // The job has had its outcome, or was withdrawn.
  if (found == mailboxes_.end() || found->second.replies.size() >= kMostUnreadReplies) return;
  found->second.replies.push_back({std::string(ticket), std::string(data)});
  found->second.arrived.notify_one();
}

void RemoteExecutor::warn(const Message& warning) {
  std::unique_lock lock(mutex_);
  const auto [last, is_new] = warned_.try_emplace(warning.english());
  if (!is_new && last->second.seconds() < kSecondsBetweenWarnings) return;
  last->second.restart();
  lock.unlock();
  listener_.warn(warning);
}

}  // namespace umpire
