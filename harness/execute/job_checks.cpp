#include "execute/job_checks.hpp"

#include <algorithm>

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

void require_runnable(const RunJob& job) {
  require_words(job.arguments);
  require_bytes(job.output_bytes);
  require_seconds(job.longest_seconds);
  require(!job.cases.empty(), "it has no case");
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
  require(type.parts.size() == (type.is_array() ? 1 : 0) && type.depth() <= kDeepestArray, "a type is unknown");
}

void require_sound(const Parameter& parameter) { require_words({parameter.name}); }
void require_sound(const Signature& signature) {
  require(is_identifier(signature.name), "a function's name is not one");
}

void require_sound(const FunctionTask& task) {
  require_sound(task.signature);
  require(task.changed.value_or(0) < task.signature.parameters.size(), "a parameter is missing");
}

void require_sound(const ProgramSource& program) {
  require(program.source.recipe != nullptr, "a program has no language");
  require_words({program.source.entry_point});
}

void require_sound(const Validation& validation) {
  require_words(validation.arguments);
  require_words({validation.language});
  require_bytes(validation.output_bytes);
  require(std::count(validation.programs.begin(), validation.programs.end(), nullptr) == 0, "a validator is missing");
  require(!validation.is_dialogue || !validation.programs.empty(), "a dialogue has no validator");
}

void require_sound(const CasesJob& job) {
  require_runnable(job);
  require_words({job.language});
}

void require_sound(const BatchJob& job) {
  require_runnable(job);
  require_seconds(job.patience_seconds);
  require(job.reuse == Reuse::reload || (job.reuse == Reuse::resume && job.validation.is_dialogue),
          "only a dialogue can be resumed");
}

void require_sound(const Job& job) { require(std::ranges::count(job.programs(), nullptr) == 0, "it lacks a program"); }

bool answers(const Outcome& outcome, const Job& job) {
  const std::vector<CaseOutcome>& cases = outcome.cases;
  const std::vector<uint8_t>& flags = outcome.returned_answer;
  const auto is_spooled = [](const CaseOutcome& test) { return test.spooled != nullptr; };
  return std::visit(
      ByKind{[&](const BuildJob&) { return cases.empty(); }, [&](const ValidateJob&) { return cases.size() == 1; },
             [&](const CasesJob& own) {
               return !cases.empty() && cases.size() <= own.cases.size() &&
                      (!own.spools_output || std::ranges::all_of(cases, is_spooled));
             },
             [&](const BatchJob& own) {
               return flags.size() <= own.cases.size() &&
                      static_cast<size_t>(std::ranges::count(flags, 0)) <= cases.size();
             }},
      job.kind);
}

}  // namespace umpire
