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
Letter letter_of(Letter::Kind kind, const Value& value) {
  Letter letter{kind};
  letter.body = as_json(value, {[&](const std::string& bytes) { return letter.enclose(bytes); }});
  return letter;
}

Letter letter_saying(Letter::Kind kind, const Message& words) { return letter_of(kind, words); }

}  // namespace

Worker::Worker(const ServerAccess& access, WorkerCard card, Executor& executor, Cache& cache, Keeping keeping)
    : card_(std::move(card)),
      executor_(executor),
      keeping_(std::move(keeping)),
      link_(access),
      stock_(shelf_, cache, 2 * static_cast<size_t>(card_.slots) + kProgramsBeyondSlots) {
  link_.make_streams();
  link_.make_consumer(kind_, job_subject(kind_, "*.*.*"), card_.lease_seconds);
  for (int slot = 0; slot < card_.slots; ++slot) feeds_.emplace_back(link_, kind_, job_subject(kind_, "*.*.*"));
}

void Worker::run(const StopToken& stop) {
  const Subscriber calls(
      link_, kAllCalls, [this](std::string_view subject, std::string_view data) { hear_call(subject, data); },
      [&] { tick(stop); }, kSecondsPerTick);
  keeping_.log(say("{} takes jobs from {}, {} at a time.", card_.name, link_.url(), card_.slots));
  ThreadPool(card_.slots).for_each(feeds_.size(), [&](size_t slot) {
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
  const auto send = [&](Letter letter) {
    letter.worker = card_.name;
    letter.ticket = task.ticket;
    link_.announce(reply_subject(task.ticket), sealed(letter, shelf_, {}));
  };
  try {
    send(reply_to(task));
  } catch (const std::exception& error) {
    keeping_.log(say("a reply could not be sent: {}", error.what()));
    const bool may_pass = dynamic_cast<const ServerFault*>(&error) != nullptr;
    // This is short enough to need no shelf, and so cannot fail.
    send(letter_saying(may_pass ? Letter::Kind::returned : Letter::Kind::judge_error, excerpt(error.what(), 200)));
  }
}

Letter Worker::reply_to(Task& task) {
  // Its sender counts these, and knows whether the job is still wanted.
  if (task.delivery.is_repeated())
    return letter_saying(Letter::Kind::lapsed, say("another worker let its lease run out"));
  Letter reply;
  try {
    reply = outcome_of(task);
  } catch (const Interrupted&) {
    reply = letter_saying(Letter::Kind::returned, say("it was interrupted"));
  } catch (const ServerFault& error) {
    reply = letter_saying(Letter::Kind::returned, error.message());
  } catch (const FileLacking& error) {
    reply = letter_saying(Letter::Kind::lacks_file, error.message());
  } catch (const UnfitInput& error) {
    reply = letter_saying(Letter::Kind::unfit_input, error.message());
  } catch (const std::exception& error) {
    const auto* known = dynamic_cast<const Error*>(&error);
    keeping_.log(say("a job could not be run: {}", excerpt(error.what(), 300)));
    reply = letter_saying(Letter::Kind::judge_error, known != nullptr ? known->message() : error.what());
  }
  std::unique_lock lock(mutex_);
  check_lease(task, clock_.seconds());
  if (!task.has_lapsed) return reply;
  lock.unlock();
  keeping_.log(say("this worker stood still for longer than its lease, so it gave a job back."));
  return letter_saying(Letter::Kind::lapsed, say("it was interrupted"));
}

Letter Worker::outcome_of(const Task& task) {
  task.stop.throw_if_stopped();
  const Letter letter = opened(task.delivery.data(), shelf_, task.stop);
  if (letter.kind != Letter::Kind::job) throw JudgeError("a message in the queue is no job");
  const Job job = stock_.job_in(letter, task.stop);
  Outcome outcome;
  try {
    outcome = executor_.run(job, task.stop);
  } catch (const JudgeError&) {
    check_machine(job);
    task.stop.throw_if_stopped();
    throw;
  }
  if (outcome.build.compiled) stock_.drop(job.program);
  return letter_of(Letter::Kind::outcome, outcome);
}

void Worker::check_machine(const Job& job) {
  std::vector<ProgramHandle> programs = job.validation.programs;
  if (job.program) programs.push_back(job.program);
  try {
    for (const ProgramHandle& program : programs) {
      if (card_.toolchains.contains(program->source.recipe->id)) keeping_.check(*program->source.recipe);
    }
  } catch (const JudgeError& error) {
    const std::lock_guard lock(mutex_);
    breakage_ = error.message();
    leave();
  }
}

void Worker::leave() {
  if (!has_left_.exchange(true)) link_.announce(kFarewell, card_.id);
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
      link_.make_consumer(kind_, job_subject(kind_, "*.*.*"), card_.lease_seconds);
    }
  } catch (const ServerFault& error) {
    if (link_.is_connected()) keeping_.log(error.message());
  }
}

void Worker::hear_call(std::string_view subject, std::string_view data) {
  static const Pattern id(R"(\A\w{1,64}(?:\.\d{1,20})?\z)");
  if (!id.found_in(data)) return;
  if (subject == kRollCall && !has_left_) link_.announce(card_subject(std::string(data)), card_.as_text());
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
    if (task.has_lapsed || now - task.extended_at < card_.lease_seconds / kExtensionsPerLease) continue;
    if (is_connected) task.delivery.extend_lease();
    task.extended_at = now;
  }
}

void Worker::check_lease(Task& task, double now) const {
  if (now - task.extended_at > card_.lease_seconds) task.has_lapsed = true;
}

}  // namespace umpire
