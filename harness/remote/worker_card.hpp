#pragma once

#include <map>
#include <optional>

#include "sandbox/facts.hpp"
#include "support/text.hpp"

namespace umpire {

constexpr double kUsualLeaseSeconds = 15;

/// What a worker says of itself at a roll call.
struct WorkerInfo {
  /// New each time that it starts.
  std::string id;
  std::string name;
  std::string version;
  /// The processor's family.
  std::string machine;
  Isolation isolation = Isolation::namespaces;
  int slots = 1;
  double lease_seconds = kUsualLeaseSeconds;
  /// How long a fixed piece of computing takes there.
  double pace_seconds = 1;
  /// By a recipe's id: what its tool says of itself.
  std::map<std::string, std::string> toolchains;

  /// A info for this process, yet without slots or toolchains.
  static WorkerInfo for_this_machine(const std::string& name);

  /// Workers of one kind can stand in for each other, and share a queue.
  std::string kind() const;
  bool is_compatible() const;
  std::string as_text() const;
  /// Nothing if it is no info. Of another version's, only the id, the name and the version are read.
  static std::optional<WorkerInfo> from_text(std::string_view text);
};

/// As `machine` has it.
std::string machine_family();

}  // namespace umpire
