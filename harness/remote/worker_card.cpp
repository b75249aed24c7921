#include "remote/worker_card.hpp"

#include <sys/utsname.h>

#include <ctime>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "remote/remote_message.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/json_depth.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestCard = 16'384;

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

/// Sorting branches and reads memory as solutions do. The best try is the least disturbed.
double measure_pace() {
  std::vector<uint32_t> numbers(100'000);
  std::iota(numbers.begin(), numbers.end(), 0);
  std::mt19937 random(static_cast<uint32_t>(unpredictable_number()));
  double best = 1e9;
  for (int round = 0; round < 5; ++round) {
    const double began = thread_seconds();
    std::shuffle(numbers.begin(), numbers.end(), random);
    std::sort(numbers.begin(), numbers.end());
    best = std::min(best, thread_seconds() - began);
  }
  return best;
}

utsname system_names() {
  utsname names{};
  uname(&names);
  return names;
}

}  // namespace

std::string machine_family() {
  const utsname names = system_names();
  return std::data(names.machine);
}

WorkerInfo WorkerInfo::for_this_machine(const std::string& name) {
  const utsname names = system_names();
  return {.id = unpredictable_token(),
          .name = name.empty() ? std::data(names.nodename) : name,
          .version = remote_version(),
          .machine = machine_family(),
          .pace_seconds = measure_pace()};
}

std::string WorkerInfo::kind() const {
  return Digest().add_all({version, machine, format_number(lease_seconds)}).add_files(toolchains).hex().substr(0, 16);
}

bool WorkerInfo::is_compatible() const { return version == remote_version(); }

std::string WorkerInfo::as_text() const {
  const nlohmann::json info = {{"id", id},
                               {"name", name},
                               {"version", version},
                               {"machine", machine},
                               {"has_namespaces", isolation == Isolation::namespaces},
                               {"slots", slots},
                               {"lease_seconds", lease_seconds},
                               {"pace_seconds", pace_seconds},
                               {"toolchains", toolchains}};
  return info.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<WorkerInfo> WorkerInfo::from_text(std::string_view text) {
  if (text.size() > kLargestCard || json_depth(text) > 8) return {};
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    const auto words = [&](const char* key) { return excerpt(json.at(key).get<std::string>(), 100); };
    WorkerInfo info{words("id"), words("name"), words("version")};
    if (!info.is_compatible()) return info;
    info.machine = words("machine");
    info.isolation = json.at("has_namespaces").get<bool>() ? Isolation::namespaces : Isolation::landlock;
    info.slots = static_cast<int>(std::clamp(json.at("slots").get<double>(), 1.0, 256.0));
    info.lease_seconds = std::clamp(json.at("lease_seconds").get<double>(), 1.0, 3600.0);
    info.pace_seconds = std::max(json.at("pace_seconds").get<double>(), 1e-6);
    json.at("toolchains").get_to(info.toolchains);
    return info;
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

}  // namespace umpire
