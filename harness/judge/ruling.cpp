#include "judge/ruling.hpp"

#include "sandbox/run.hpp"
#include "support/errors.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kMostMetrics = 32;

double wall_limit(const CaseLimits& limits) { return std::max(2.0, limits.patience) * limits.time_seconds + 1; }

std::optional<double> number_in(const Files& feedback, const std::string& name) {
  if (!feedback.contains(name)) return {};
  const std::optional<double> number = parse_number(trim(feedback.at(name)));
  if (!number) throw JudgeError("the validator's " + name + " does not hold a number");
  return number;
}

}  // namespace

RunLimits sandbox_limits(const CaseLimits& limits) {
  const double seconds = limits.time_seconds;
  return {std::max(seconds + std::min(seconds / 2, 2.0), seconds * limits.patience), wall_limit(limits),
          static_cast<uint64_t>(limits.memory_mib * kMiB)};
}

Ruling rule_on_run(const Ending& ending, const CaseLimits& limits, double overhead_mib, bool said_out_of_memory) {
  const auto too_slow = [&] {
    return Ruling{Verdict::TLE, say("used more than {} s of CPU time", format_number(limits.time_seconds))};
  };
  const auto too_large = [&] {
    return Ruling{Verdict::MLE, say("needed more than {} MiB of memory", format_number(limits.memory_mib))};
  };
  switch (ending.killed_for) {
    case KilledFor::cpu:
      return too_slow();
    case KilledFor::wall:
      return {Verdict::TLE, say("had not ended after {} s of wall time; it was asleep or waiting",
                                format_number(wall_limit(limits)))};
    case KilledFor::deadlock:
      return {Verdict::TLE,
              say("it waits for the judge while the judge waits for it; flush the output after each line")};
    case KilledFor::memory:
      return too_large();
    case KilledFor::output:
      return {Verdict::OLE, say("wrote more than {} MiB of output", format_number(limits.output_mib))};
    case KilledFor::scratch:
      return {Verdict::OLE, describe(ending)};
    case KilledFor::threads:
      return {Verdict::RTE, describe(ending)};
    case KilledFor::stopped:
      return {Verdict::JE, describe(ending)};
    case KilledFor::no_longer_needed:
      return {};
    case KilledFor::nothing:
      break;
  }
  if (ending.cpu_seconds > limits.time_seconds) return too_slow();
  if (static_cast<double>(ending.peak_memory_bytes) > (limits.memory_mib + overhead_mib) * kMiB) return too_large();
  if (ending.succeeded()) return {};
  return said_out_of_memory || ending.impossible_allocation ? too_large() : Ruling{Verdict::RTE, describe(ending)};
}

Ruling rule_on_validator(const Ending& ending, const std::string& message) {
  const bool exited = ending.killed_for == KilledFor::nothing && ending.signal == 0;
  if (exited && ending.exit_code == kValidatorAccepts) return {Verdict::AC, message};
  if (exited && ending.exit_code == kValidatorRejects)
    return {Verdict::WA, message.empty() ? say("the validator rejected the output") : message};
  return {Verdict::JE, "the validator " + describe(ending) + "; it must exit with 42 or 43." +
                           (message.empty() ? "" : " " + message)};
}

Ruling rule_on_both(const Ruling& run, const Ruling& validator, bool validator_ended_first) {
  const bool validator_decides =
      validator.verdict == Verdict::JE || (validator.verdict == Verdict::WA && validator_ended_first);
  return validator_decides || run.verdict == Verdict::AC ? validator : run;
}

double accepted_score(const Problem& problem, double max_score, const Files& feedback) {
  if (!problem.is_scoring) return max_score;
  const std::optional<double> score = number_in(feedback, "score.txt");
  if (problem.has_legacy_scoring) {
    if (problem.validator_scores && !score) throw JudgeError("the validator accepted without writing score.txt");
    return problem.validator_scores || !problem.is_legacy() ? score.value_or(max_score) : max_score;
  }
  const std::optional<double> multiplier = number_in(feedback, "score_multiplier.txt");
  if (max_score == 0) return 0;
  if (score && multiplier) throw JudgeError("the validator wrote both score.txt and score_multiplier.txt");
  if (!score && max_score == kUnbounded)
    throw JudgeError("the case's score is unbounded, so the validator must write score.txt");
  const double earned = score.value_or(max_score * multiplier.value_or(1));
  if (earned < 0 || earned > max_score * (1 + 1e-9)) {
    throw JudgeError("the validator gave " + format_number(earned) + " points for a case worth " +
                     format_number(max_score));
  }
  return earned;
}

Metrics parse_metrics(std::string_view text) {
  Metrics metrics;
  for (const std::string& line : lines_of(text)) {
    const Strings words = words_of(line);
    const std::optional<double> value = words.size() == 2 ? parse_number(words[1]) : std::nullopt;
    if (value && is_identifier(words[0]) && metrics.size() < kMostMetrics) metrics[words[0]] = *value;
  }
  return metrics;
}

}  // namespace umpire
