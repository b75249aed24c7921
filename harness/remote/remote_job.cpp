#include "remote/remote_job.hpp"

#include "execute/job_checks.hpp"
#include "execute/job_json.hpp"
#include "remote/subjects.hpp"

namespace umpire {
namespace {

constexpr int kMostLostWorkers = 3;
constexpr size_t kMostSendings = 20;
constexpr double kSecondsBetweenLooks = 1;
constexpr int kMillisecondsAfterReturn = 250;
constexpr auto kWaitForReply = std::chrono::milliseconds(100);
/// A smaller file costs less to send each time than to look up.
constexpr size_t kLargestEnclosure = 8 * kKiB;

Finder finder_in(const RemoteMessage& message) {
  return {[&message](const std::string& name) {
    const std::string* bytes = message.find(name);
    if (bytes == nullptr) throw JudgeError("a worker's reply lacks a file");
    return *bytes;
  }};
}

}  // namespace

RemoteExecutor::RemoteJob::RemoteJob(RemoteExecutor& owner, const Job& job, const StopToken& stop)
    : owner_(owner), job_(job), stop_(stop), last_chance_(owner.last_chance_, std::defer_lock) {
  // A source that is no text needs no tools to be refused.
  for (const ProgramHandle& program : job.programs()) {
    if (program->source.fault.empty()) languages_.push_back(program->source.recipe);
  }
  const std::lock_guard lock(owner.mutex_);
  id_ = owner.id_ + "." + std::to_string(++owner.jobs_sent_);
  owner.mailboxes_[id_];
}

RemoteExecutor::RemoteJob::~RemoteJob() {
  const auto is_open = [](const Try& one) { return !one.is_over; };
  const bool has_open = std::any_of(tries_.begin(), tries_.end(), is_open);
  // A worker that was given up for lost may still be at it.
  if (has_open || tries_.size() > 1) owner_.link_.announce(kWithdrawal, id_);
  for (Try& one : tries_) {
    if (one.is_over) continue;
    end_try(one);
    try {
      if (const auto queued = owner_.link_.stored(Stream::jobs, job_subject(one.kind, one.ticket)))
        owner_.link_.remove(Stream::jobs, queued->number);
    } catch (const ServerFault&) {
      continue;  // It will expire.
    }
  }
  const std::lock_guard lock(owner_.mutex_);
  owner_.mailboxes_.erase(id_);
}

Outcome RemoteExecutor::RemoteJob::run() {
  bool is_failing = false;
  for (Stopwatch since_first_fault;;) {
    stop_.throw_if_stopped();
    owner_.link_.require_open();
    try {
      if (!tries_.empty() && !tries_.back().is_over) look_after_latest_try();
      if (tries_.empty() || tries_.back().is_over) send();
      if (const std::optional<Reply> reply = next_reply()) {
        if (std::optional<Outcome> outcome = read(*reply)) return std::move(*outcome);
      }
      is_failing = false;
    } catch (const ServerFault& fault) {
      // While the connection is down, it is the workers that counts the time.
      if (!std::exchange(is_failing, true) || !owner_.link_.is_connected()) since_first_fault.restart();
      if (since_first_fault.seconds() > owner_.registry_.patience_seconds()) throw;
      if (owner_.link_.is_connected()) owner_.warn(fault.message());
      stop_.wait_for_any({}, static_cast<int>(kWaitForReply.count()));
    }
  }
}

std::optional<RemoteExecutor::Reply> RemoteExecutor::RemoteJob::next_reply() {
  std::unique_lock lock(owner_.mutex_);
  Mailbox& mailbox = owner_.mailboxes_.at(id_);
  if (!mailbox.arrived.wait_for(lock, kWaitForReply, [&] { return !mailbox.replies.empty(); })) return {};
  Reply reply = std::move(mailbox.replies.front());
  mailbox.replies.pop_front();
  return reply;
}

std::optional<std::string> RemoteExecutor::RemoteJob::choose_kind() {
  std::unique_lock lock(owner_.mutex_);
  std::optional<std::string> kind = owner_.registry_.choose(languages_, owner_.loads_);
  lock.unlock();
  if (!kind) owner_.warn(say("the workers that can run a job have gone. Waiting for one to come back."));
  return kind;
}

void RemoteExecutor::RemoteJob::send() {
  if (tries_.size() == kMostSendings)
    throw JudgeError(say("a job was sent {} times with no result: {}", kMostSendings, setback_));
  const std::optional<std::string> kind = choose_kind();
  if (!kind || !owner_.link_.is_connected()) return;
  if (losses_ == kMostLostWorkers - 1 && !last_chance_ && !last_chance_.try_lock()) return;
  Try sending{*kind, id_ + "." + std::to_string(tries_.size() + 1), owner_.store_.era()};
  std::unique_lock lock(owner_.mutex_);
  ++owner_.loads_[sending.kind];
  lock.unlock();
  try {
    RemoteMessage message{.ticket = sending.ticket};
    const auto keep_file = [&](const std::string& bytes) {
      return bytes.size() <= kLargestEnclosure ? message.enclose(bytes) : owner_.store_.put(bytes, stop_);
    };
    message.body =
        as_json(job_, {keep_file, [&](const ProgramHandle& one) { return owner_.programs_.put(one, stop_); }});
    owner_.link_.store(job_subject(sending.kind, sending.ticket), sealed(message, owner_.store_, stop_));
  } catch (...) {
    end_try(sending);
    throw;
  }
  tries_.push_back(std::move(sending));
  since_look_.restart();
}

/// The server may have lost the job, or the connection its reply; and the workers that it waits for may have gone.
void RemoteExecutor::RemoteJob::look_after_latest_try() {
  if (since_look_.seconds() < kSecondsBetweenLooks) return;
  since_look_.restart();
  Try& last = tries_.back();
  const bool has_worker = choose_kind().has_value();
  const std::optional<Stored> queued = owner_.link_.stored(Stream::jobs, job_subject(last.kind, last.ticket));
  if (!queued) {
    std::unique_lock lock(owner_.mutex_);
    Mailbox& mailbox = owner_.mailboxes_.at(id_);
    // A worker replies just before the job leaves the queue.
    if (mailbox.arrived.wait_for(lock, kWaitForReply, [&] { return !mailbox.replies.empty(); })) return;
    lock.unlock();
    setback_ = say("the server lost it");
    end_try(last);
  } else if (has_worker && !owner_.registry_.has_kind(last.kind)) {
    owner_.link_.remove(Stream::jobs, queued->number);
    end_try(last);
    setback_ = say("its worker has stopped");
    if (!owner_.registry_.has_left_in_order(last.kind)) count_loss();
  }
}

std::optional<Outcome> RemoteExecutor::RemoteJob::read(const Reply& reply) {
  const auto answered =
      std::find_if(tries_.begin(), tries_.end(), [&](const Try& one) { return one.ticket == reply.ticket; });
  if (answered == tries_.end()) return {};
  const bool is_awaited = !answered->is_over;
  end_try(*answered);
  try {
    const RemoteMessage message = opened(reply.data, owner_.store_, stop_);
    if (message.kind == RemoteMessage::Kind::outcome) return outcome_in(message);
    if (!is_awaited) return {};
    const auto words = from_json_text<Message>(message.body, finder_in(message));
    if (message.kind == RemoteMessage::Kind::unfit_input) throw UnfitInput(words);
    setback_ = say("the worker {}: {}", message.worker, words);
    if (message.kind == RemoteMessage::Kind::judge_error) throw JudgeError(setback_);
    // A worker that is stopping may for a moment have many idle slots, each of which would return it too.
    if (message.kind == RemoteMessage::Kind::returned) stop_.wait_for_any({}, kMillisecondsAfterReturn);
    if (message.kind == RemoteMessage::Kind::lacks_file) owner_.store_.forget(answered->store_era);
    if (message.kind == RemoteMessage::Kind::lapsed) count_loss();
  } catch (const FileLacking& error) {
    setback_ = error.message();
  }
  return {};
}

Outcome RemoteExecutor::RemoteJob::outcome_in(const RemoteMessage& message) {
  auto outcome = from_json_text<Outcome>(message.body, finder_in(message));
  if (!answers(outcome, job_))
    throw JudgeError(say("the worker {}: {}", message.worker, "its reply does not fit the job"));
  outcome.build.worker = message.worker;
  for (CaseOutcome& test : outcome.cases) {
    test.worker = message.worker;
    if (!test.fault.empty()) test.fault = say("the worker {}: {}", message.worker, test.fault);
  }
  if (const auto* build = job_.as<BuildJob>()) owner_.programs_.note_build(build->program, outcome.build);
  return outcome;
}

void RemoteExecutor::RemoteJob::end_try(Try& ended) {
  const std::lock_guard lock(owner_.mutex_);
  if (!std::exchange(ended.is_over, true)) --owner_.loads_[ended.kind];
}

void RemoteExecutor::RemoteJob::count_loss() {
  if (++losses_ == kMostLostWorkers)
    throw JudgeError(say("{} workers died or froze while they had one job, so it is not sent again.", losses_));
  owner_.warn(say("a worker died or froze while it had a job. The job is sent again."));
}

}  // namespace umpire
