#include "execute/resuming_player.hpp"

#include <thread>

#include "sandbox/machine.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

/// Pausing, and copying the process to go on, take about half of this.
constexpr double kWorthPausingSeconds = 0.004;
constexpr int kSilenceMilliseconds = 100;
/// What the kernel spends on a process besides its pages and their tables.
constexpr uint64_t kKernelBytes = 128 * kKiB;

ReplyTree::Bounds bounds_for(const RunLimits& limits) {
  // Each core may have a player, and together they must leave the user tasks to spare.
  const uint64_t tasks = std::min(kSpareTasks, Ceilings::inherited().tasks) / 2;
  return {std::clamp<size_t>(tasks / std::max(1U, std::thread::hardware_concurrency()), 1, 256),
          limits.memory_bytes + 256 * kMiB, 64 * kMiB};
}

Resuming cause_of(PauseObstacle obstacle) {
  switch (obstacle) {
    case PauseObstacle::threads:
      return Resuming::has_threads;
    case PauseObstacle::files:
    case PauseObstacle::shared_memory:
      return Resuming::has_files;
    case PauseObstacle::none:
    case PauseObstacle::other:
      break;
  }
  return Resuming::failed;
}

}  // namespace

ResumingPlayer::ResumingPlayer(std::unique_ptr<Box> box, Launch launch, uint64_t most_turn_bytes)
    : box_(std::move(box)),
      launch_(std::move(launch)),
      most_turn_bytes_(most_turn_bytes),
      tree_(bounds_for(launch_.limits)) {
  if (!box_->can_copy()) throw CannotResume(Resuming::not_on_this_machine);
}

void ResumingPlayer::begin_game() {
  point_ = &tree_.root();
  if (!process_) return;
  box_->kill(KilledFor::no_longer_needed);
  box_->collect_ending();
  if (box_->pause().id != 0) box_->forget(box_->pause().id);
  process_.reset();
}

const Turn* ResumingPlayer::answer(std::string_view told, const StopToken& stop) {
  if (!process_) {
    if (const auto known = point_->next.find(told); known != point_->next.end()) return &(point_ = known->second)->turn;
    if (!catch_up(stop)) return nullptr;
  }
  if (!take_turn(point_, told, stop)) return nullptr;
  if (point_ != nullptr) point_ = tree_.add(*point_, told, turn_);
  return &turn_;
}

void ResumingPlayer::start_from(int copy) {
  launch_.origin = copy;
  process_ = std::make_unique<Peer>(*box_, launch_, Channel::aside);
}

/// Brings a process to where the game is.
bool ResumingPlayer::catch_up(const StopToken& stop) {
  std::vector<ReplyTree::Point*> way;
  ReplyTree::Point* start = point_;
  for (; start->copy == 0 && start->parent != nullptr; start = start->parent) way.push_back(start);
  start_from(origin_ = start->copy);
  unsaved_seconds_ = 0;
  for (auto step = way.rbegin(); step != way.rend(); ++step) {
    if (!take_turn((*step)->parent, (*step)->told, stop)) return false;
    // The time limit may fall just here, and is then for a process of its own to show.
    if (turn_.ending && turn_.ending->killed_for != KilledFor::nothing) return false;
    if (turn_.frames != (*step)->turn.frames) throw CannotResume(Resuming::is_random);
  }
  return true;
}

bool ResumingPlayer::take_turn(ReplyTree::Point* point, std::string_view told, const StopToken& stop) {
  if (point != nullptr && unsaved_seconds_ >= kWorthPausingSeconds && tree_.is_worth_keeping(unsaved_seconds_) &&
      !process_->has_ended())
    pause_at(*point, stop);
  const Stopwatch clock;
  told.empty() && point != &tree_.root() ? process_->hang_up() : process_->tell(told);
  const bool was_heard = listen(stop);
  unsaved_seconds_ += clock.seconds();
  return was_heard;
}

void ResumingPlayer::pause_at(ReplyTree::Point& point, const StopToken& stop) {
  std::string order;
  append_frame(FrameKind::pause, "", order);
  process_->tell(order);
  const Outlet::Sink refuse = [](std::string_view) { throw CannotResume(Resuming::failed); };
  while (!process_->has_ended()) {
    if (!process_->wait(refuse, kSilenceMilliseconds, stop) && process_->is_starved())
      throw CannotResume(Resuming::failed);
  }
  const Pause pause = box_->pause();
  // It has just met a limit, and listen() will find it so.
  if (pause.id == 0 && process_->ending().killed_for != KilledFor::nothing) return;
  if (pause.id == 0) throw CannotResume(cause_of(pause.obstacle));
  start_from(pause.id);
  // Only now, since the new copy may be the one to go.
  const std::vector<int> dropped =
      tree_.keep(point, {pause.id, origin_, pause.own_bytes + kKernelBytes, unsaved_seconds_});
  for (const int copy : dropped) box_->forget(copy);
  const ReplyTree::Point* nearest = &point;
  while (nearest->copy == 0 && nearest->parent != nullptr) nearest = nearest->parent;
  origin_ = nearest->copy;
  unsaved_seconds_ = 0;
}

/// Fills in `turn_`. False if the process does anything but ask, or end by itself or at a limit.
bool ResumingPlayer::listen(const StopToken& stop) {
  turn_ = {};
  FrameReader reader;
  bool waits = false;
  const Outlet::Sink keep = [&](std::string_view bytes) {
    turn_.frames += bytes;
    reader.add(bytes);
    while (const std::optional<Frame> frame = reader.next())
      waits = frame->kind == FrameKind::loaded || frame->kind == FrameKind::question;
  };
  for (bool was_starved = false; !waits && !process_->has_ended();) {
    // It may have written just before it began to wait, so only a second silence counts.
    const bool is_starved = !process_->wait(keep, kSilenceMilliseconds, stop) && process_->is_starved();
    if ((std::exchange(was_starved, is_starved) && is_starved) || turn_.frames.size() > most_turn_bytes_) return false;
  }
  if (!process_->has_ended()) return true;
  if (box_->pause().id != 0 || box_->pause().origin_was_lost || box_->pause().obstacle != PauseObstacle::none)
    throw CannotResume(Resuming::failed);
  process_->wait(keep, 0, stop);
  turn_.ending = process_->ending();
  if (!turn_.ending->succeeded()) turn_.errors = process_->errors();
  return !turn_.ending->killed_from_outside && turn_.ending->killed_for != KilledFor::stopped;
}

}  // namespace umpire
