#include "judge/batch_server.hpp"

#include <fcntl.h>

#include "language/values.hpp"
#include "sandbox/run.hpp"
#include "support/interrupt.hpp"

namespace umpire {
namespace {

constexpr double kStartUpSeconds = 1;

/// Half the time limit without an answer is suspicious; the input is then judged by itself.
void await_batch(Box& box, int answers, const CaseLimits& limits) {
  const int interval_ms = static_cast<int>(std::clamp(limits.time_seconds * 100, 5.0, 100.0));
  uint64_t answered = 0;
  Stopwatch silence;
  for (pollfd ended{box.ending_descriptor(), POLLIN, 0}; !wait_for_any({&ended}, interval_ms);) {
    if (std::exchange(answered, size_of(answers)) != answered) silence.restart();
    if (silence.seconds() >
        (answered == 0 ? std::min(kStartUpSeconds, limits.time_seconds / 4) : 0) + limits.time_seconds / 2)
      box.kill(KilledFor::no_longer_needed);
  }
  box.collect_ending();
}

Trial trial_of_line(std::string_view line, bool is_string) {
  if (line == "\x15") return {{Verdict::RTE, ""}};
  const std::optional<std::string> text = is_string ? unquoted(line) : std::nullopt;
  Trial trial;
  trial.output.assign(text ? *text : line).push_back('\n');
  return trial;
}

}  // namespace

Served serve_batch(const Solution& solution, Serving serving, std::span<const std::string> inputs,
                   const CaseLimits& limits) {
  static const Fd discard(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
  std::string all_input;
  for (const std::string& input : inputs) all_input += input;
  RunLimits batch_limits = sandbox_limits(limits);
  batch_limits.cpu_seconds *= static_cast<double>(inputs.size());
  batch_limits.wall_seconds *= static_cast<double>(inputs.size());
  Launch launch = solution.runner->launch(batch_limits, {}, serving);
  if (launch.files.empty()) launch.collect = ".";

  // A file rather than a pipe, so that no answer has to wake us.
  const Fd answers = memory_file();
  Runner::Lease lease(*solution.runner);
  lease.box().start(launch,
                    arrange_streams(Channel::aside, sealed_file(all_input).get(), answers.get(), discard.get()));
  await_batch(lease.box(), answers.get(), limits);

  Served served;
  served.used_too_much_memory = lease.box().final_ending().peak_memory_bytes > launch.limits.memory_bytes;
  served.left_files = lease.box().collected_bundle() >= 0;
  served.trials.reserve(inputs.size());
  const std::string text = read_whole(answers.get());
  const bool is_string = solution.signature && solution.signature->returns.is_string();
  for (size_t start = 0, end = text.find('\n'); end != std::string::npos && served.trials.size() < inputs.size();
       end = text.find('\n', start)) {
    if (static_cast<double>(end - start) > limits.output_mib * kMiB) break;
    served.trials.push_back(trial_of_line(std::string_view(text).substr(start, end - start), is_string));
    start = end + 1;
  }
  return served;
}

}  // namespace umpire
