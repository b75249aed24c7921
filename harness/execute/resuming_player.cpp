#include "execute/resuming_player.hpp"

#include "sandbox/machine.hpp"
#include "support/stopwatch.hpp"
#include "support/thread_pool.hpp"

namespace umpire {
namespace {

/// Pausing, and copying the process to go on, take about half of this.
constexpr double kWorthPausingSeconds = 0.004;
constexpr int kSilenceMilliseconds = 100;
/// What the kernel spends on a process besides its pages and their tables.
constexpr uint64_t kKernelBytes = 128 * kKiB;
/// The kernel goes through all that are held each time that the box listens for a call.
constexpr size_t kMostCopies = 512;

KeptCopies::Bounds bounds_for(const RunLimits& limits) {
  // Each core may have a player, and together they must leave the user tasks and memory to spare.
  const Ceilings& ceilings = Ceilings::inherited();
  const auto players = static_cast<uint64_t>(available_cores());
  const uint64_t copies = std::min(std::min(kSpareTasks, ceilings.tasks) / 2 / players, ceilings.open_files / 2);
  return {std::clamp<size_t>(copies, 1, kMostCopies),
          std::min(limits.memory_bytes + 256 * kMiB, ceilings.machine_memory_bytes / 2 / players)};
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

ResumingPlayer::ResumingPlayer(std::unique_ptr<Box> box, Launch launch, uint64_t most_turn_bytes, ReplyTree& tree)
    : box_(std::move(box)),
      launch_(std::move(launch)),
      most_turn_bytes_(most_turn_bytes),
      tree_(tree),
      copies_(bounds_for(launch_.limits)) {
  if (!box_->can_copy()) throw CannotResume(Resuming::not_on_this_machine);
}

bool ResumingPlayer::join_game(const Point& point, const StopToken& stop) {
  const KeptCopies::Way way = copies_.way_to(point);
  start_from(origin_ = way.copy);
  unsaved_seconds_ = 0;
  for (const Point* step : way.steps) {
    point_ = step->parent;
    if (!take_turn(step->told, stop) || !agrees_with(step->turn)) return false;
  }
  point_ = &point;
  return true;
}

const Turn* ResumingPlayer::answer(std::string_view told, const StopToken& stop) {
  if (!take_turn(told, stop)) return nullptr;
  if (point_ != nullptr) point_ = tree_.add(*point_, told, turn_);
  // Another player may have got there first.
  if (point_ != nullptr && !agrees_with(point_->turn)) point_ = nullptr;
  return &turn_;
}

void ResumingPlayer::leave_game() {
  box_->kill(KilledFor::no_longer_needed);
  box_->collect_ending();
  if (box_->pause().id != 0) box_->forget(box_->pause().id);
  process_.reset();
}

void ResumingPlayer::start_from(int copy) {
  launch_.origin = copy;
  process_ = std::make_unique<Peer>(*box_, launch_, Channel::aside);
}

bool ResumingPlayer::take_turn(std::string_view told, const StopToken& stop) {
  if (point_ != nullptr && unsaved_seconds_ >= kWorthPausingSeconds &&
      copies_.is_worth_keeping(*point_, unsaved_seconds_) && !process_->has_ended())
    pause(stop);
  const Stopwatch clock;
  told.empty() && point_ != &tree_.root() ? process_->hang_up() : process_->tell(told);
  const bool was_heard = listen(stop);
  unsaved_seconds_ += turn_.seconds = clock.seconds();
  return was_heard;
}

/// False if a limit fell just here for one of the two, which shows nothing about chance.
bool ResumingPlayer::agrees_with(const Turn& earlier) const {
  if (turn_.was_cut_short() || earlier.was_cut_short()) return false;
  if (turn_.frames != earlier.frames) throw CannotResume(Resuming::is_random);
  return true;
}

void ResumingPlayer::pause(const StopToken& stop) {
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
      copies_.keep(*point_, {pause.id, origin_, pause.own_bytes + kKernelBytes, unsaved_seconds_});
  for (const int copy : dropped) box_->forget(copy);
  origin_ = copies_.way_to(*point_).copy;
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
    while (const std::optional<Frame> frame = reader.next()) {
      if (frame->kind == FrameKind::chance) throw CannotResume(Resuming::uses_chance);
      waits = frame->kind == FrameKind::loaded || frame->kind == FrameKind::question;
    }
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
