#include "execute/local_executor.hpp"

#include "execute/batches.hpp"
#include "execute/dialogues.hpp"
#include "execute/resumed_games.hpp"
#include "execute/validators.hpp"
#include "sandbox/view.hpp"

namespace umpire {

Outcome LocalExecutor::run(const Job& job, const StopToken& stop) {
  stop.throw_if_stopped();
  if (!has_mode_) throw JudgeError("programs cannot be confined on this machine");
  std::unique_lock queue(turnstile_);
  std::unique_lock alone(machine_, std::defer_lock);
  std::shared_lock beside_others(machine_, std::defer_lock);
  job.runs_alone ? alone.lock() : beside_others.lock();
  queue.unlock();
  const std::shared_ptr<void> running = job_token_;
  return job.cases.empty() ? Outcome{build(job.program, stop).report} : run_cases(job, stop);
}

Outcome LocalExecutor::run_cases(const Job& job, const StopToken& stop) {
  JobPrograms programs{job.program ? &loaded(job.program, stop) : nullptr};
  programs.has_spare_core = 2 * (job_token_.use_count() - 1) <= cores_;
  for (const ProgramHandle& validator : job.validation.programs)
    programs.validators.push_back(&loaded(validator, stop));
  Outcome outcome = run_loaded(programs, job, stop);
  for (size_t i = 0; i < outcome.cases.size() && job.validation.is_dialogue; ++i)
    check_dialogue(programs, job, job.cases[i], outcome.cases[i], stop);
  return outcome;
}

Outcome LocalExecutor::run_loaded(const JobPrograms& programs, const Job& job, const StopToken& stop) {
  const bool is_dialogue = job.validation.is_dialogue;
  if (job.reuse != Reuse::none) {
    if (!job.program || job.program->function() == nullptr) throw JudgeError("only a function can serve many cases");
    if (job.reuse == Reuse::resume) return run_dialogues_resumed(programs, job, stop);
    return is_dialogue ? run_dialogues_together(programs, job, stop) : run_batch_together(programs, job, stop);
  }
  if (job.program) return is_dialogue ? run_dialogues_apart(programs, job, stop) : run_batch_apart(programs, job, stop);
  Outcome outcome;
  for (const JobCase& test : job.cases) {
    outcome.cases.push_back(is_dialogue ? run_persons_dialogue(*programs.validators.at(0), job, test, stop)
                                        : CaseOutcome{.output = test.output});
    if (!is_dialogue) run_validators(programs, job, test, outcome.cases.back(), stop);
  }
  return outcome;
}

const LocalExecutor::Built& LocalExecutor::build(const ProgramHandle& source, const StopToken& stop) {
  std::vector<std::unique_ptr<Entry>> unused;
  std::unique_lock lock(mutex_);
  auto found = entries_.find(source.get());
  if (found == entries_.end() || found->second->source.expired()) {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
      if (entry->second->source.expired()) unused.push_back(std::move(entry->second));
      entry = entry->second ? std::next(entry) : entries_.erase(entry);
    }
    found = entries_.emplace(source.get(), std::make_unique<Entry>()).first;
    found->second->source = source;
  }
  Entry& entry = *found->second;
  lock.unlock();
  unused.clear();  // Ending their boxes takes a moment, so not under the lock.
  return entry.built.get("", [&] {
    const Recipe& recipe = *source->source.recipe;
    if (!source->is_tool && source->source.fault.empty()) {
      refuse_if_exposed(builder_.compiler(recipe).tools().readable_to_compile());
      refuse_if_exposed(builder_.compiler(recipe).tools().readable_to_run());
    }
    auto [report, program] = builder_.build(*source, stop);
    return Built{std::move(report),
                 program ? std::make_unique<LoadedProgram>(isolation_, std::move(*program)) : nullptr};
  });
}

LoadedProgram& LocalExecutor::loaded(const ProgramHandle& source, const StopToken& stop) {
  const Built& built = build(source, stop);
  if (!built.program) throw JudgeError("a program that does not build was to be run: " + built.report.error);
  return *built.program;
}

void LocalExecutor::keep_hidden(const fs::path& folder) {
  std::unique_lock lock(mutex_);
  hidden_.insert(folder);
  lock.unlock();
  try {
    refuse_if_exposed(system_libraries());
  } catch (const UserError&) {
    lock.lock();
    hidden_.erase(folder);
    throw;
  }
}

void LocalExecutor::refuse_if_exposed(const Strings& readable) {
  if (isolation_ == Isolation::none) return;
  static OncePerKey<std::map<std::string, std::string>> views;
  const auto& view = views.get(join(readable, "\n"), [&] { return resolve_view(readable); });
  const std::lock_guard lock(mutex_);
  for (const fs::path& folder : hidden_) {
    for (const auto& [path, link_target] : view) {
      if (link_target.empty() && is_within(folder, path))
        throw UserError(
            say("{}: it lies in {}, which submissions may read. Move the package elsewhere.", folder.string(), path));
    }
  }
}

}  // namespace umpire
