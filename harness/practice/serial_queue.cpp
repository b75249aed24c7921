#include "practice/serial_queue.hpp"

namespace umpire {
namespace {

constexpr size_t kMostWaitingTasks = 8;
constexpr size_t kMostRecentEvents = 2000;

}  // namespace

SerialQueue::~SerialQueue() {
  close();
  worker_.join();
}

std::future<void> SerialQueue::add(Activity activity, const std::string& language, Work work) {
  const auto notify = [this, activity](const Event& event) {
    const std::lock_guard lock(mutex_);
    if (recent_.size() == kMostRecentEvents) recent_.pop_front();
    recent_.push_back({activity, event});
    ++news_.events;
    has_news_.notify_all();
  };
  Task task{std::move(activity), {StopToken::stoppable(), language, notify}, std::move(work)};
  std::future<void> outcome = task.outcome.get_future();
  const std::lock_guard lock(mutex_);
  if (is_closed_) {
    task.outcome.set_exception(std::make_exception_ptr(Interrupted()));
    return outcome;
  }
  tasks_.push_back(std::move(task));
  ++news_.changes;
  has_tasks_.notify_one();
  has_news_.notify_all();
  return outcome;
}

void SerialQueue::run(Activity activity, const std::string& language, Work work) {
  require_room();
  add(std::move(activity), language, std::move(work)).get();
}

void SerialQueue::run_instead(Activity activity, const std::string& language, Work work) {
  std::unique_lock lock(replacing_);
  stop([&](const Activity& other) { return other.kind == activity.kind; });
  require_room();
  std::future<void> outcome = add(std::move(activity), language, std::move(work));
  lock.unlock();
  outcome.get();
}

void SerialQueue::require_room() const {
  const std::lock_guard lock(mutex_);
  if (tasks_.size() >= kMostWaitingTasks)
    throw TooBusy(say("You have {} attempts waiting. Let them end, or press Stop.", tasks_.size()));
}

void SerialQueue::stop(const std::function<bool(const Activity&)>& is_chosen) {
  const std::lock_guard lock(mutex_);
  for (auto task = tasks_.begin(); task != tasks_.end();) {
    const bool has_begun = is_working_ && task == tasks_.begin();
    const bool is_stopped = is_chosen(task->activity);
    if (is_stopped && has_begun) task->request.stop.request_stop();
    if (is_stopped && !has_begun) task->outcome.set_exception(std::make_exception_ptr(Interrupted()));
    task = is_stopped && !has_begun ? tasks_.erase(task) : std::next(task);
  }
  ++news_.changes;
  has_news_.notify_all();
}

void SerialQueue::close() {
  std::unique_lock lock(mutex_);
  is_closed_ = true;
  has_tasks_.notify_one();
  lock.unlock();
  stop([](const Activity&) { return true; });
}

std::vector<Activity> SerialQueue::activities() const {
  const std::lock_guard lock(mutex_);
  std::vector<Activity> all;
  all.reserve(tasks_.size());
  for (const Task& task : tasks_) all.push_back(task.activity);
  return all;
}

void SerialQueue::note_change() {
  const std::lock_guard lock(mutex_);
  ++news_.changes;
  has_news_.notify_all();
}

std::vector<SerialQueue::Progress> SerialQueue::watch(Cursor& cursor, double seconds) {
  std::unique_lock lock(mutex_);
  has_news_.wait_for(lock, std::chrono::duration<double>(seconds),
                     [&] { return cursor.events != news_.events || cursor.changes != news_.changes; });
  const auto unread = static_cast<ptrdiff_t>(std::min(news_.events - cursor.events, recent_.size()));
  cursor = news_;
  return {recent_.end() - unread, recent_.end()};
}

void SerialQueue::work_through_tasks() {
  std::unique_lock lock(mutex_);
  while (true) {
    has_tasks_.wait(lock, [&] { return is_closed_ || !tasks_.empty(); });
    if (tasks_.empty()) return;
    Task& task = tasks_.front();
    is_working_ = true;
    lock.unlock();
    std::exception_ptr failure;
    try {
      task.work(task.request);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    failure ? task.outcome.set_exception(failure) : task.outcome.set_value();
    tasks_.pop_front();
    is_working_ = false;
    recent_.clear();
    ++news_.changes;
    has_news_.notify_all();
  }
}

}  // namespace umpire
