#include "remote/fleet.hpp"

#include "language/toolchain.hpp"
#include "remote/letter.hpp"

namespace umpire {
namespace {

constexpr double kLeasesOfPatience = 4;
constexpr double kUnevenSpeed = 1.5;
constexpr size_t kMostMembers = 4096;

}  // namespace

/// A language with no tool may be machine code.
bool Fleet::Member::has(const Recipe* language) const {
  return card.toolchains.contains(language->id) && (!language->tool.empty() || card.machine == machine_family());
}

Messages Fleet::hear(const WorkerCard& card) {
  const std::lock_guard lock(mutex_);
  if (members_.size() >= kMostMembers)
    std::erase_if(members_, [](const auto& one) { return !one.second.is_present(); });
  if (members_.size() >= kMostMembers && !members_.contains(card.id)) return {};
  if (!members_.insert_or_assign(card.id, Member{card}).second) return {};
  if (card.is_compatible()) return speed_warning();
  return {say("the worker {} gets no jobs, since it runs umpire {} and this is {}. Install the same version.",
              card.name, card.version, remote_version())};
}

Messages Fleet::speed_warning() {
  const WorkerCard* fastest = nullptr;
  const WorkerCard* slowest = nullptr;
  for (const auto& [id, member] : members_) {
    if (!member.is_present() || !member.card.is_compatible()) continue;
    if (fastest == nullptr || member.card.pace_seconds < fastest->pace_seconds) fastest = &member.card;
    if (slowest == nullptr || member.card.pace_seconds > slowest->pace_seconds) slowest = &member.card;
  }
  if (fastest == nullptr || slowest == nullptr) return {};
  const double ratio = slowest->pace_seconds / fastest->pace_seconds;
  if (ratio < kUnevenSpeed || std::exchange(has_warned_of_speed_, true)) return {};
  return {say("the worker {} is {} times as fast as {}, so a verdict near the time limit may depend on which runs it.",
              fastest->name, fmt::format("{:.1f}", ratio), slowest->name)};
}

void Fleet::count_roll_call(bool is_connected) {
  const std::lock_guard lock(mutex_);
  disconnected_seconds_ = is_connected ? 0 : disconnected_seconds_ + kSecondsPerRollCall;
  for (auto& [id, member] : members_) member.silent_seconds += is_connected ? kSecondsPerRollCall : 0;
}

std::vector<WorkerCard> Fleet::present() const {
  const std::lock_guard lock(mutex_);
  std::vector<WorkerCard> cards;
  for (const auto& [id, member] : members_) {
    if (member.is_present()) cards.push_back(member.card);
  }
  std::sort(cards.begin(), cards.end(), [](const auto& one, const auto& other) { return one.name < other.name; });
  return cards;
}

int Fleet::slots() const {
  const std::lock_guard lock(mutex_);
  int count = 0;
  for (const auto& [id, member] : members_)
    count += member.is_present() && member.card.is_compatible() ? member.card.slots : 0;
  return count;
}

bool Fleet::has_kind(const std::string& kind) const {
  const std::lock_guard lock(mutex_);
  return std::any_of(members_.begin(), members_.end(),
                     [&](const auto& one) { return one.second.is_present() && one.second.kind == kind; });
}

std::set<std::string> Fleet::toolchains_for(const Recipe& language) const {
  const std::lock_guard lock(mutex_);
  std::set<std::string> toolchains;
  for (const auto& [id, member] : members_) {
    if (member.has(&language)) toolchains.insert(member.card.toolchains.at(language.id));
  }
  return toolchains;
}

double Fleet::patience_seconds() const {
  const std::lock_guard lock(mutex_);
  double lease = 1;
  for (const auto& [id, member] : members_)
    lease = std::max(lease, member.card.is_compatible() ? member.card.lease_seconds : 0);
  return kLeasesOfPatience * lease;
}

std::optional<WorkerCard> Fleet::choose(const JobNeeds& needs, const Loads& loads) const {
  const double patience = patience_seconds();
  const std::lock_guard lock(mutex_);
  if (disconnected_seconds_ > patience) throw JudgeError(say("{} cannot be reached", url_));
  std::map<std::string, std::pair<const WorkerCard*, int>> kinds;
  bool had_one = false;
  bool has_hope = false;
  for (const auto& entry : members_) {
    const Member& member = entry.second;
    const auto has_it = [&](const Recipe* language) { return member.has(language); };
    if (!member.card.is_compatible() || !std::all_of(needs.languages.begin(), needs.languages.end(), has_it)) continue;
    had_one = true;
    has_hope = has_hope || member.silent_seconds <= patience;
    if (member.is_present()) kinds.try_emplace(member.kind, &member.card, 0).first->second.second += member.card.slots;
  }
  if (!has_hope) refuse(needs, had_one);
  // What one compiler has accepted, another may not.
  const auto rank = [&](const auto& kind) {
    const auto& [card, slots] = kind.second;
    const bool is_other = !needs.toolchain.empty() && card->toolchains.at(needs.languages[0]->id) != needs.toolchain;
    return std::pair(is_other, ((loads.contains(kind.first) ? loads.at(kind.first) : 0) + 1.0) / slots);
  };
  const auto best =
      std::min_element(kinds.begin(), kinds.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  return best == kinds.end() ? std::nullopt : std::optional(*best->second.first);
}

void Fleet::refuse(const JobNeeds& needs, bool had_one) const {
  std::set<std::string> names;
  for (const Recipe* language : needs.languages) {
    names.insert(language->name);
    const auto has_it = [&](const auto& one) { return one.second.has(language); };
    if (std::none_of(members_.begin(), members_.end(), has_it)) {
      throw MissingToolchain(say("no worker has {}. Install it on one, and start that again.", language->name),
                             *language);
    }
  }
  const std::string listed = join({names.begin(), names.end()}, ", ");
  throw JudgeError(had_one ? say("no worker with {} answers any more. Start one, and run this again.", listed)
                           : say("no one worker has all of {}. Install them on one, and start that again.", listed));
}

void Fleet::require_a_worker() const {
  if (slots() == 0)
    throw JudgeError(say("no worker of this version answers. Start one with `umpire worker --nats {}`.", url_));
}

}  // namespace umpire
