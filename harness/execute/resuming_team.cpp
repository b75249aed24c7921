#include "execute/resuming_team.hpp"

#include "support/stopwatch.hpp"

namespace umpire {
namespace {

constexpr uint64_t kMostTreeBytes = 64 * kMiB;
/// Less thinking than this is sooner done again than waited for.
constexpr double kTriflingSeconds = 0.002;
constexpr std::chrono::milliseconds kLongestIdle(5);

double seconds_from_start(const ReplyTree::Point& point) {
  double seconds = 0;
  for (const ReplyTree::Point* step = &point; step != nullptr; step = step->parent) seconds += step->turn.seconds;
  return seconds;
}

}  // namespace

ResumingTeam::ResumingTeam(std::string history, Recruit recruit)
    : history_(std::move(history)), recruit_(std::move(recruit)), tree_(kMostTreeBytes) {}

std::unique_ptr<ResumingTeam::Loan> ResumingTeam::borrow(const Point& point, std::string_view told) {
  const std::lock_guard lock(mutex_);
  auto chosen = members_.end();
  double its_seconds = seconds_from_start(point);
  double least_seconds = its_seconds;
  for (auto member = members_.begin(); member != members_.end(); ++member) {
    // Every player must think the first thought for itself, and may as well do so now.
    const bool is_first_thought = point.parent == nullptr || point.parent->parent == nullptr;
    if (member->busy_from == &point && member->told == told && !is_first_thought) return nullptr;
    const double seconds = member->player->seconds_to_reach(point);
    least_seconds = std::min(least_seconds, seconds);
    if (member->busy_from != nullptr || (chosen != members_.end() && seconds >= its_seconds)) continue;
    chosen = member;
    its_seconds = seconds;
  }
  // Thinking is repeated only once as much time has been lost to waiting, so neither can cost more than the other.
  if (const double repeated = its_seconds - least_seconds; repeated > kTriflingSeconds) {
    if (repeated > idle_seconds_) return nullptr;
    idle_seconds_ -= repeated;
  }
  if (chosen == members_.end()) chosen = members_.insert(chosen, {recruit_(tree_)});
  chosen->busy_from = &point;
  chosen->told = told;
  return std::make_unique<Loan>(*this, chosen);
}

void ResumingTeam::idle() {
  std::unique_lock lock(mutex_);
  const Stopwatch clock;
  given_back_.wait_for(lock, kLongestIdle);
  idle_seconds_ += clock.seconds();
}

ResumingPlayer& ResumingTeam::Loan::player() const { return *member_->player; }

void ResumingTeam::Loan::give_back() {
  player().leave_game();
  const std::lock_guard lock(team_.mutex_);
  member_->busy_from = nullptr;
  is_back_ = true;
  team_.given_back_.notify_all();
}

ResumingTeam::Loan::~Loan() {
  if (is_back_) return;
  const std::lock_guard lock(team_.mutex_);
  team_.members_.erase(member_);
}

}  // namespace umpire
