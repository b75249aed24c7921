#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <list>
#include <thread>

#include "judge/request.hpp"
#include "support/errors.hpp"

namespace umpire {

/// What a task is, for those who watch.
struct Activity {
  /// "run", "submit", "review", "play" or "import".
  std::string kind;
  std::string problem;
  size_t attempt = 0;
};

/// More work was asked for than one person may have waiting.
struct TooBusy : UserError {
  using UserError::UserError;
};

/// One person's tasks, done one at a time and in order, and the events that they send. Safe to use from several
/// threads.
class SerialQueue {
 public:
  using Work = std::function<void(const Request&)>;
  struct Progress {
    Activity activity;
    Event event;
  };
  /// How far a watcher has read.
  struct Cursor {
    size_t events = 0;
    size_t changes = 0;
  };

  SerialQueue() : worker_([this] { work_through_tasks(); }) {}
  /// Calls off what is left.
  ~SerialQueue();

  /// The future throws what the work threw, or Interrupted if it was called off.
  std::future<void> add(Activity activity, const std::string& language, Work work);
  /// Adds the work and waits for it. Throws TooBusy.
  void run(Activity activity, const std::string& language, Work work);
  /// The same, after calling off the tasks of its kind. Of several that come at once, one is left.
  void run_instead(Activity activity, const std::string& language, Work work);
  void require_room() const;
  /// Calls off those of the present tasks that are chosen. One that has not begun is gone at once.
  void stop(const std::function<bool(const Activity&)>& is_chosen);
  /// Calls off all tasks, now and later.
  void close();
  /// The one under way comes first.
  std::vector<Activity> activities() const;

  /// Wakes the watchers, since something that they show has changed.
  void note_change();
  /// The events past the cursor. If there is no news it waits for some, for at most `seconds`. Only the events of the
  /// task under way are kept for a watcher who comes late.
  std::vector<Progress> watch(Cursor& cursor, double seconds);

 private:
  struct Task {
    Activity activity;
    Request request;
    Work work;
    std::promise<void> outcome;
  };

  void work_through_tasks();

  std::mutex replacing_;
  mutable std::mutex mutex_;
  std::condition_variable has_tasks_;
  std::condition_variable has_news_;
  std::list<Task> tasks_;
  /// On the first of them.
  bool is_working_ = false;
  bool is_closed_ = false;
  /// The last of the `news_.events` that there have been.
  std::deque<Progress> recent_;
  Cursor news_;
  std::thread worker_;
};

}  // namespace umpire
