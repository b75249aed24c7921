#include "remote/worker_registry.hpp"

#include "language/toolchain.hpp"
#include "remote/remote_message.hpp"

namespace umpire {
namespace {

constexpr double kLeasesOfPatience = 4;
constexpr double kUnevenSpeed = 1.5;
constexpr size_t kMostMembers = 4096;

}  // namespace

WorkerRegistry::Member::Member(WorkerInfo heard) : info(std::move(heard)), kind(info.kind()) {
  for (const auto& [language, line] : info.toolchains) {
    std::vector<double> numbers = version_in(line);
    numbers.resize(2);
    series[language] = format_number(numbers[0]) + "." + format_number(numbers[1]);
  }
}

bool WorkerRegistry::Member::may_come_back() const { return silent_seconds <= kLeasesOfPatience * info.lease_seconds; }

/// A language with no tool may be machine code.
bool WorkerRegistry::Member::has(const Recipe& language) const {
  return series.contains(language.id) && (!language.tool.empty() || info.machine == machine_family());
}

Messages WorkerRegistry::check(const WorkerInfo& info) {
  const std::lock_guard lock(mutex_);
  if (const auto known = members_.find(info.id); known != members_.end()) {
    known->second.silent_seconds = 0;
    return {};
  }
  if (members_.size() >= kMostMembers)
    std::erase_if(members_, [](const auto& one) { return !one.second.is_present(); });
  if (members_.size() >= kMostMembers) return {};
  const Member& newcomer = members_.try_emplace(info.id, info).first->second;
  if (!info.is_compatible()) {
    return {say("the worker {} gets no jobs, since it runs umpire {} and this is {}. Install the same version.",
                info.name, info.version, remote_version())};
  }
  Messages warnings = version_warnings(newcomer);
  for (Message& warning : speed_warning()) warnings.push_back(std::move(warning));
  return warnings;
}

Messages WorkerRegistry::version_warnings(const Member& newcomer) {
  Messages warnings;
  for (const auto& [id, other] : members_) {
    for (const auto& [language, series] : newcomer.series) {
      if (!other.series.contains(language) || other.series.at(language) == series || has(warned_of_, language))
        continue;
      warned_of_.push_back(language);
      warnings.push_back(
          say("the worker {} has `{}`, but others have `{}`. So that all are graded alike, one version runs every job "
              "in that language.",
              newcomer.info.name, newcomer.info.toolchains.at(language), other.info.toolchains.at(language)));
    }
  }
  return warnings;
}

Messages WorkerRegistry::speed_warning() {
  const WorkerInfo* fastest = nullptr;
  const WorkerInfo* slowest = nullptr;
  for (const auto& [id, member] : members_) {
    if (!member.is_present() || !member.info.is_compatible()) continue;
    if (fastest == nullptr || member.info.pace_seconds < fastest->pace_seconds) fastest = &member.info;
    if (slowest == nullptr || member.info.pace_seconds > slowest->pace_seconds) slowest = &member.info;
  }
  if (fastest == nullptr || slowest == nullptr) return {};
  const double ratio = slowest->pace_seconds / fastest->pace_seconds;
  if (ratio < kUnevenSpeed || has(warned_of_, "speed")) return {};
  warned_of_.emplace_back("speed");
  return {say("the worker {} is {} times as fast as {}, so a verdict near the time limit may depend on which runs it.",
              fastest->name, fmt::format("{:.1f}", ratio), slowest->name)};
}

void WorkerRegistry::see_off(const std::string& id) {
  const std::lock_guard lock(mutex_);
  if (const auto known = members_.find(id); known != members_.end()) {
    known->second.has_left = true;
    known->second.silent_seconds = 0;
  }
}

void WorkerRegistry::count_roll_call(bool has_server) {
  const std::lock_guard lock(mutex_);
  serverless_seconds_ = has_server ? 0 : serverless_seconds_ + kSecondsPerRollCall;
  for (auto& [id, member] : members_) member.silent_seconds += has_server ? kSecondsPerRollCall : 0;
}

std::vector<WorkerInfo> WorkerRegistry::present() const {
  const std::lock_guard lock(mutex_);
  std::vector<WorkerInfo> cards;
  for (const auto& [id, member] : members_) {
    if (member.is_present()) cards.push_back(member.info);
  }
  std::sort(cards.begin(), cards.end(), [](const auto& one, const auto& other) { return one.name < other.name; });
  return cards;
}

int WorkerRegistry::slots() const {
  const std::lock_guard lock(mutex_);
  int count = 0;
  for (const auto& [id, member] : members_) {
    if (member.is_present() && member.info.is_compatible()) count += member.info.slots;
  }
  return count;
}

Isolation WorkerRegistry::weakest_isolation() const {
  const std::lock_guard lock(mutex_);
  Isolation weakest = Isolation::namespaces;
  for (const auto& [id, member] : members_) weakest = std::max(weakest, member.info.isolation);
  return weakest;
}

bool WorkerRegistry::has_kind(const std::string& kind) const {
  const std::lock_guard lock(mutex_);
  return std::any_of(members_.begin(), members_.end(),
                     [&](const auto& one) { return one.second.is_present() && one.second.kind == kind; });
}

bool WorkerRegistry::has_left_in_order(const std::string& kind) const {
  const std::lock_guard lock(mutex_);
  const Member* last = nullptr;
  for (const auto& [id, member] : members_) {
    if (member.kind == kind && (last == nullptr || member.silent_seconds < last->silent_seconds)) last = &member;
  }
  return last != nullptr && last->has_left;
}

double WorkerRegistry::patience_seconds() const {
  const std::lock_guard lock(mutex_);
  return patience();
}

double WorkerRegistry::patience() const {
  double lease = 1;
  for (const auto& [id, member] : members_) {
    if (member.info.is_compatible() && member.may_come_back()) lease = std::max(lease, member.info.lease_seconds);
  }
  return kLeasesOfPatience * lease;
}

const WorkerRegistry::Member* WorkerRegistry::standard_for(const Recipe& language) const {
  if (const auto settled = standards_.find(language.id); settled != standards_.end()) return &settled->second;
  std::map<std::string, int> slots;
  for (const auto& [id, member] : members_) {
    if (member.has(language)) slots[member.series.at(language.id)] += member.is_present() ? member.info.slots : 0;
  }
  const auto rank = [&](const Member& member) {
    const std::string& line = member.info.toolchains.at(language.id);
    return std::tuple(slots.at(member.series.at(language.id)), version_in(line), line);
  };
  const Member* best = nullptr;
  for (const auto& [id, member] : members_) {
    if (member.has(language) && (best == nullptr || rank(member) > rank(*best))) best = &member;
  }
  return best == nullptr ? nullptr : &standards_.try_emplace(language.id, *best).first->second;
}

std::optional<std::string> WorkerRegistry::toolchain_for(const Recipe& language) const {
  const std::lock_guard lock(mutex_);
  const Member* standard = standard_for(language);
  return standard == nullptr ? std::nullopt : std::optional(standard->info.toolchains.at(language.id));
}

std::optional<std::string> WorkerRegistry::choose(const Languages& languages, const Loads& loads) const {
  const std::lock_guard lock(mutex_);
  if (serverless_seconds_ > patience()) throw JudgeError(say("{} cannot be reached", url_));
  std::map<std::string, int> slots;
  bool had_one = false;
  bool has_hope = false;
  for (const auto& entry : members_) {
    const Member& member = entry.second;
    const auto has_it = [&](const Recipe* language) {
      return member.has(*language) &&
             member.series.at(language->id) == standard_for(*language)->series.at(language->id);
    };
    if (!member.info.is_compatible() || !std::all_of(languages.begin(), languages.end(), has_it)) continue;
    had_one = true;
    has_hope = has_hope || member.may_come_back();
    if (member.is_present()) slots[member.kind] += member.info.slots;
  }
  if (!has_hope) refuse(languages, had_one);
  const auto load = [&](const auto& kind) {
    return ((loads.contains(kind.first) ? loads.at(kind.first) : 0) + 1.0) / kind.second;
  };
  const auto best =
      std::min_element(slots.begin(), slots.end(), [&](const auto& a, const auto& b) { return load(a) < load(b); });
  return best == slots.end() ? std::nullopt : std::optional(best->first);
}

void WorkerRegistry::refuse(const Languages& languages, bool had_one) const {
  Strings names;
  for (const Recipe* language : languages) {
    const Member* standard = standard_for(*language);
    if (standard == nullptr) {
      throw MissingToolchain(say("no worker has {}. Install it on one, and start that again.", language->name),
                             *language);
    }
    const std::string name =
        language->name + (language->version.empty() ? "" : " " + standard->series.at(language->id));
    if (!has(names, name)) names.push_back(name);
  }
  const std::string listed = join(names, ", ");
  throw JudgeError(had_one ? say("no worker with {} answers any more. Start one, and run this again.", listed)
                           : say("no one worker has all of {}. Install them on one, and start that again.", listed));
}

void WorkerRegistry::require_a_worker() const {
  if (slots() == 0)
    throw JudgeError(say("no worker of this version answers. Start one with `umpire worker --nats {}`.", url_));
}

}  // namespace umpire
