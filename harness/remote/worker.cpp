#include "remote/worker.hpp"

#include "remote/subjects.hpp"
#include "support/encoding.hpp"
#include "support/thread_pool.hpp"

namespace umpire {
namespace {

constexpr double kSecondsPerTick = 0.2;
constexpr double kExtensionsPerLease = 5;
constexpr double kSecondsBetweenRejoining = 1;
constexpr size_t kRememberedWithdrawals = 1024;
/// Each holds its boxes, and perhaps a runtime that has started.
constexpr size_t kProgramsBeyondSlots = 16;

template <class Value>
RemoteMessage message_of(RemoteMessage::Kind kind, const Value& value) {
  RemoteMessage message{kind};
  message.body = as_json(value, {[&](const std::string& bytes) { return message.enclose(bytes); }});
  return message;
}

RemoteMessage message_saying(RemoteMessage::Kind kind, const Message& words) { return message_of(kind, words); }

}  // namespace

Worker::Worker(const ServerAccess& access, WorkerInfo info, Executor& executor, Cache& cache, Keeping keeping)
    : info_(std::move(info)),
      executor_(executor),
      keeping_(std::move(keeping)),
      link_(access),
      received_(store_, cache, 2 * static_cast<size_t>(info_.slots) + kProgramsBeyondSlots) {
  link_.make_streams();
  link_.make_consumer(kind_, job_subject(kind_, "*.*.*"), info_.lease_seconds);
  for (int slot = 0; slot < info_.slots; ++slot) feeds_.emplace_back(link_, kind_, job_subject(kind_, "*.*.*"));
}

void Worker::run(const StopToken& stop) {
  const Subscriber calls(
      link_, kAllCalls, [this](std::string_view subject, std::string_view data) { hear_call(subject, data); },
      [&] { tick(stop); }, kSecondsPerTick);
  keeping_.log(say("{} takes jobs from {}, {} at a time.", info_.name, link_.url(), info_.slots));
  ThreadPool(info_.slots).for_each(feeds_.size(), [&](size_t slot) {
    serve(*std::next(feeds_.begin(), static_cast<ptrdiff_t>(slot)), stop);
  });
  const std::lock_guard lock(mutex_);
  leave();
  if (!breakage_.empty()) throw JudgeError(breakage_);
}

void Worker::serve(JobFeed& feed, const StopToken& stop) {
  while (!stop.is_stopped() && !has_left_) {
    link_.require_open();
    const std::optional<Delivery> delivery = feed.next();
    if (!delivery) {
      rejoin();
      continue;
    }
    const std::string queue = job_subject(kind_, "");
    if (!delivery->subject().starts_with(queue)) continue;  // Anyone who may publish can reach our inbox.
    std::unique_lock lock(mutex_);
    const auto task = tasks_.insert(
        tasks_.end(), {*delivery, std::string(delivery->subject().substr(queue.size())), clock_.seconds()});
    const bool is_withdrawn = std::count(withdrawn_.begin(), withdrawn_.end(), job_of_ticket(task->ticket)) > 0;
    if (is_withdrawn || has_left_) task->stop.request_stop();
    lock.unlock();
    handle(*task);
    lock.lock();
    delivery->end_lease();
    tasks_.erase(task);
  }
}

/// Whatever is not answered, its sender finds gone from the queue and sends again.
void Worker::handle(Task& task) {
  const auto send = [&](RemoteMessage message) {
    message.worker = info_.name;
    message.ticket = task.ticket;
    link_.announce(reply_subject(task.ticket), sealed(message, store_, {}));
  };
  try {
    send(reply_to(task));
  } catch (const std::exception& error) {
    keeping_.log(say("a reply could not be sent: {}", error.what()));
    const bool may_pass = dynamic_cast<const ServerFault*>(&error) != nullptr;
    // This is short enough to need no file store, and so cannot fail.
    send(message_saying(may_pass ? RemoteMessage::Kind::returned : RemoteMessage::Kind::judge_error,
                        excerpt(error.what(), 200)));
  }
}

RemoteMessage Worker::reply_to(Task& task) {
  // Its sender counts these, and knows whether the job is still wanted.
  if (task.delivery.is_repeated())
    return message_saying(RemoteMessage::Kind::lapsed, say("another worker let its lease run out"));
  RemoteMessage reply;
  try {
    reply = outcome_of(task);
  } catch (const Interrupted&) {
    reply = message_saying(RemoteMessage::Kind::returned, say("it was interrupted"));
  } catch (const ServerFault& error) {
    reply = message_saying(RemoteMessage::Kind::returned, error.message());
  } catch (const FileLacking& error) {
    reply = message_saying(RemoteMessage::Kind::lacks_file, error.message());
  } catch (const UnfitInput& error) {
    reply = message_saying(RemoteMessage::Kind::unfit_input, error.message());
  } catch (const std::exception& error) {
    const auto* known = dynamic_cast<const Error*>(&error);
    keeping_.log(say("a job could not be run: {}", excerpt(error.what(), 300)));
    reply = message_saying(RemoteMessage::Kind::judge_error, known != nullptr ? known->message() : error.what());
  }
  std::unique_lock lock(mutex_);
  check_lease(task, clock_.seconds());
  if (!task.has_lapsed) return reply;
  lock.unlock();
  keeping_.log(say("this worker stood still for longer than its lease, so it gave a job back."));
  return message_saying(RemoteMessage::Kind::lapsed, say("it was interrupted"));
}

RemoteMessage Worker::outcome_of(const Task& task) {
  task.stop.throw_if_stopped();
  const RemoteMessage message = opened(task.delivery.data(), store_, task.stop);
  if (message.kind != RemoteMessage::Kind::job) throw JudgeError("a message in the queue is no job");
  const Job job = received_.job_in(message, task.stop);
  Outcome outcome;
  try {
    outcome = executor_.run(job, task.stop);
  } catch (const JudgeError&) {
    check_machine(job);
    task.stop.throw_if_stopped();
    throw;
  }
  if (outcome.build.compiled) received_.drop(job.programs().at(0));
  return message_of(RemoteMessage::Kind::outcome, outcome);
}

void Worker::check_machine(const Job& job) {
  try {
    for (const ProgramHandle& program : job.programs()) {
      if (info_.toolchains.contains(program->source.recipe->id)) keeping_.check(*program->source.recipe);
    }
  } catch (const JudgeError& error) {
    const std::lock_guard lock(mutex_);
    breakage_ = error.message();
    leave();
  }
}

void Worker::leave() {
  if (!has_left_.exchange(true)) link_.announce(kFarewell, info_.id);
  for (const Task& task : tasks_) task.stop.request_stop();
}

/// A server that was restarted has lost the queue, and does not say so.
void Worker::rejoin() {
  std::unique_lock lock(mutex_);
  if (since_rejoining_.seconds() < kSecondsBetweenRejoining) return;
  since_rejoining_.restart();
  lock.unlock();
  try {
    if (!link_.has_consumer(kind_)) {
      link_.make_streams();
      link_.make_consumer(kind_, job_subject(kind_, "*.*.*"), info_.lease_seconds);
    }
  } catch (const ServerFault& error) {
    if (link_.is_connected()) keeping_.log(error.message());
  }
}

void Worker::hear_call(std::string_view subject, std::string_view data) {
  static const Pattern id(R"(\A\w{1,64}(?:\.\d{1,20})?\z)");
  if (!id.found_in(data)) return;
  if (subject == kRollCall && !has_left_) link_.announce(card_subject(std::string(data)), info_.as_text());
  if (subject != kWithdrawal) return;
  const std::lock_guard lock(mutex_);
  withdrawn_.emplace_back(data);
  if (withdrawn_.size() > kRememberedWithdrawals) withdrawn_.pop_front();
  for (const Task& task : tasks_) {
    if (job_of_ticket(task.ticket) == data) task.stop.request_stop();
  }
}

void Worker::tick(const StopToken& stop) {
  const bool is_connected = link_.is_connected();
  if (std::exchange(was_connected_, is_connected) != is_connected) {
    keeping_.log(is_connected ? say("{} is back.", link_.url())
                              : say("{} cannot be reached. Waiting for it to come back.", link_.url()));
  }
  const std::lock_guard lock(mutex_);
  if (stop.is_stopped()) leave();
  // One reading serves both to check and to extend, or a freeze between the two would go unseen.
  const double now = clock_.seconds();
  for (Task& task : tasks_) {
    check_lease(task, now);
    if (task.has_lapsed) task.stop.request_stop();
    if (task.has_lapsed || now - task.extended_at < info_.lease_seconds / kExtensionsPerLease) continue;
    if (is_connected) task.delivery.extend_lease();
    task.extended_at = now;
  }
}

void Worker::check_lease(Task& task, double now) const {
  if (now - task.extended_at > info_.lease_seconds) task.has_lapsed = true;
}

}  // namespace umpire
