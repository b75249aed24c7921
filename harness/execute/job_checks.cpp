#include "execute/job_checks.hpp"

namespace umpire {
namespace {

// Far above any real limit, and far below where arithmetic on them would overflow.
constexpr double kMostSoundSeconds = 1e7;
constexpr uint64_t kMostSoundBytes = uint64_t{1} << 44U;

void require(bool holds, const char* fault) {
  if (!holds) throw std::invalid_argument(fault);
}

void require_seconds(double seconds) {
  require(seconds >= 0 && seconds <= kMostSoundSeconds, "a time is out of range");
}
void require_bytes(uint64_t bytes) { require(bytes <= kMostSoundBytes, "a size is out of range"); }

void require_words(const Strings& words) {
  for (const std::string& word : words) require(word.find('\0') == std::string::npos, "an argument has a zero byte");
}

}  // namespace

void require_sound(const Files& files) {
  for (const auto& [name, content] : files) {
    const bool leaves = name.empty() || name.starts_with('/') || has(split(name, '/'), "..");
    require(!leaves && name.find('\0') == std::string::npos, "a file's name leads out of its folder");
  }
}

void require_sound(const RunLimits& limits) {
  require_seconds(limits.cpu_seconds);
  require_seconds(limits.wall_seconds);
  require_bytes(limits.memory_bytes);
}

void require_sound(const Type& type) {
  require(has({"int", "long", "double", "bool", "string"}, type.scalar) && type.depth <= kDeepestArray,
          "a type is unknown");
}

void require_sound(const Parameter& parameter) { require_words({parameter.name}); }
void require_sound(const Function& function) { require(is_identifier(function.name), "a function's name is not one"); }
void require_sound(const Signature& signature) { require_sound(static_cast<const Function&>(signature)); }

void require_sound(const ProgramSource& program) {
  require(program.source.recipe != nullptr, "a program has no language");
  require_words({program.source.entry_point});
}

void require_sound(const Validation& validation) {
  require_words(validation.arguments);
  require_bytes(validation.output_bytes);
  require(std::count(validation.programs.begin(), validation.programs.end(), nullptr) == 0, "a validator is missing");
  require(!validation.is_dialogue || !validation.programs.empty(), "a dialogue has no validator");
}

void require_sound(const Job& job) {
  require_words(job.arguments);
  require_words({job.language});
  require_bytes(job.output_bytes);
  require_seconds(job.patience_seconds);
  require_seconds(job.longest_seconds);
  require(job.program || !job.cases.empty(), "it has neither a program nor a case");
  require(job.reuse != Reuse::resume || job.validation.is_dialogue, "only a dialogue can be resumed");
}

bool answers(const Outcome& outcome, const Job& job) {
  const auto lacks_spool = [&](const CaseOutcome& test) { return job.spools_output && !test.spooled; };
  if (std::any_of(outcome.cases.begin(), outcome.cases.end(), lacks_spool)) return false;
  if (job.reuse == Reuse::none)
    return outcome.cases.size() <= job.cases.size() && outcome.cases.empty() == job.cases.empty();
  const std::vector<uint8_t>& flags = outcome.returned_answer;
  return flags.size() <= job.cases.size() &&
         static_cast<size_t>(std::count(flags.begin(), flags.end(), 0)) <= outcome.cases.size();
}

}  // namespace umpire
