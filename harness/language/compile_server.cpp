#include "language/compile_server.hpp"

#include <cstring>

#include "support/stopwatch.hpp"

namespace umpire {
namespace {

constexpr int kMostBuilds = 200;
constexpr size_t kLargestReply = 16 * kMiB;
constexpr double kEndlessSeconds = 1e7;
constexpr int kWaitMilliseconds = 100;
constexpr std::string_view kFilesFolder = "files/";

Launch without_end(Launch launch) {
  launch.limits.cpu_seconds = launch.limits.wall_seconds = kEndlessSeconds;
  launch.watch_milliseconds = 100;  // It is idle for most of its life.
  return launch;
}

/// Each way, a message is its size and then a bundle.
std::string framed(const Files& files) {
  const std::string bundle = pack(files);
  const uint64_t size = bundle.size();
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + bundle;
}

bool is_whole_message(std::string_view bytes) {
  uint64_t size = 0;
  if (bytes.size() < sizeof size) return false;
  std::memcpy(&size, bytes.data(), sizeof size);
  return size == bytes.size() - sizeof size;
}

}  // namespace

CompileServer::CompileServer(Isolation isolation, const Confinement& confinement, const Files& helpers, Launch launch)
    : box_(isolation, confinement, pack(helpers)), peer_(box_, without_end(std::move(launch)), Channel::aside) {}

std::optional<CompileServer::Reply> CompileServer::compile(const Strings& arguments, const Files& files, double seconds,
                                                           const StopToken& stop) {
  ++builds_;
  Files request = in_folder(kFilesFolder, files);
  request["arguments"] = join(arguments, std::string(1, '\0'));
  peer_.tell(framed(request));

  std::string heard;
  const Outlet::Sink keep = [&](std::string_view bytes) { heard += bytes; };
  for (const Stopwatch clock; !is_whole_message(heard); peer_.wait(keep, kWaitMilliseconds, stop)) {
    if (peer_.has_ended() || clock.seconds() > seconds || heard.size() > kLargestReply) return {};
  }
  Reply reply;
  for (auto& [name, content] : unpack(std::string_view(heard).substr(sizeof(uint64_t)))) {
    if (name.starts_with(kFilesFolder))
      reply.made[name.substr(kFilesFolder.size())] = std::move(content);
    else if (name == "messages")
      reply.messages = std::move(content);
    else if (name == "compiled")
      reply.has_compiled = true;
  }
  return reply;
}

bool CompileServer::is_worn() const { return builds_ >= kMostBuilds; }

}  // namespace umpire
