#include "remote/worker_cache.hpp"

#include "support/digest.hpp"

namespace umpire {
namespace {

/// A short message can name one large file many times over.
constexpr size_t kMostBytesInJob = 2 * kLargestRemoteFile;

}  // namespace

Job WorkerCache::job_in(const RemoteMessage& message, const StopToken& stop) {
  size_t total = 0;
  Finder finder;
  finder.file = [&](const std::string& name) {
    const std::string* enclosed = message.find(name);
    std::string bytes = enclosed != nullptr ? *enclosed : file(name, stop);
    if ((total += bytes.size()) > kMostBytesInJob)
      throw JudgeError(say("a job's files come to more than {} MiB", kMostBytesInJob / kMiB));
    return bytes;
  };
  finder.program = [&](const std::string& name) { return program(name, finder); };
  return from_json_text<Job>(message.body, finder);
}

std::string WorkerCache::file(const std::string& name, const StopToken& stop) {
  const std::string key = Digest().add("a sender's file").add(name).hex();
  if (std::optional<std::string> kept = cache_.get(key)) return std::move(*kept);
  std::string bytes = store_.get(name, stop);
  cache_.put(key, bytes);
  return bytes;
}

ProgramHandle WorkerCache::program(const std::string& name, const Finder& finder) {
  const auto bring_to_front = [&] {
    const auto found =
        std::find_if(programs_.begin(), programs_.end(), [&](const auto& one) { return one.first == name; });
    if (found == programs_.end()) return false;
    programs_.splice(programs_.begin(), programs_, found);
    return true;
  };
  std::unique_lock lock(mutex_);
  if (bring_to_front()) return programs_.front().second;
  lock.unlock();
  auto read = std::make_shared<const ProgramSource>(from_json_text<ProgramSource>(finder.file(name), finder));
  lock.lock();
  if (!bring_to_front()) programs_.emplace_front(name, std::move(read));
  if (programs_.size() > most_programs_) programs_.pop_back();
  return programs_.front().second;
}

void WorkerCache::drop(const ProgramHandle& program) {
  const std::lock_guard lock(mutex_);
  programs_.remove_if([&](const auto& one) { return one.second == program; });
}

}  // namespace umpire
