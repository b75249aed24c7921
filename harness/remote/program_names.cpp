#include "remote/program_names.hpp"

#include "execute/job_json.hpp"

namespace umpire {

ProgramNames::Known& ProgramNames::known(const ProgramHandle& program) {
  const std::lock_guard lock(mutex_);
  const auto [place, is_new] = known_.try_emplace(program);
  if (is_new) std::erase_if(known_, [](const auto& entry) { return entry.first.expired(); });
  return place->second;
}

std::string ProgramNames::put(const ProgramHandle& program, const StopToken& stop) {
  Known& entry = known(program);
  const std::lock_guard lock(entry.mutex);
  const size_t era = store_.era();
  if (!entry.name.empty() && entry.era == era) return entry.name;
  ProgramSource sent = *program;
  sent.compiled = entry.compiled;
  const auto keep = [&](const std::string& bytes) { return store_.put(bytes, stop); };
  entry.name = keep(as_json(sent, {keep}));
  entry.era = era;
  return entry.name;
}

void ProgramNames::note_build(const ProgramHandle& program, BuildReport& report) {
  Known& entry = known(program);
  const std::lock_guard lock(entry.mutex);
  entry.compiled = std::exchange(report.compiled, nullptr);
  entry.name.clear();
}

}  // namespace umpire
