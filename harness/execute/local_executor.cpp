#include "execute/local_executor.hpp"

#include "execute/batches.hpp"
#include "execute/dialogues.hpp"
#include "execute/resumed_games.hpp"
#include "execute/validators.hpp"
#include "sandbox/view.hpp"

namespace umpire {

static Outcome with_checked_dialogues(const JobPrograms& programs, const RunJob& job, Outcome outcome,
                                      const StopToken& stop) {
  for (size_t i = 0; i < outcome.cases.size(); ++i)
    check_dialogue(programs, job.validation, job.cases[i], outcome.cases[i], stop);
  return outcome;
}

Outcome LocalExecutor::run(const Job& job, const StopToken& stop) {
  stop.throw_if_stopped();
  if (!has_mode_) throw JudgeError("programs cannot be confined on this machine");
  std::unique_lock queue(turnstile_);
  std::unique_lock alone(machine_, std::defer_lock);
  std::shared_lock beside_others(machine_, std::defer_lock);
  const auto* cases = job.as<CasesJob>();
  cases != nullptr && cases->runs_alone ? alone.lock() : beside_others.lock();
  queue.unlock();
  const std::shared_ptr<void> running = job_token_;
  return std::visit([&](const auto& kind) { return this->carry_out(kind, stop); }, job.kind);
}

JobPrograms LocalExecutor::load(const ProgramHandle& program, const Validation& validation, const StopToken& stop) {
  JobPrograms programs{program ? &loaded(program, stop) : nullptr};
  programs.has_spare_core = 2 * (job_token_.use_count() - 1) <= cores_;
  for (const ProgramHandle& validator : validation.programs) programs.validators.push_back(&loaded(validator, stop));
  return programs;
}

Outcome LocalExecutor::carry_out_query(const CasesJob& job, const StopToken& stop) {
  if (const Message error = build(job.program, stop).report.error; !error.empty())
    throw JudgeError("a program that does not build was to be run: " + error);
  const JobPrograms programs = load(nullptr, job.validation, stop);
  Outcome outcome = queries_.run(job, stop);
  for (size_t i = 0; i < outcome.cases.size(); ++i) {
    if (outcome.cases[i].ending.succeeded())
      run_validators(programs, job.validation, job.cases[i], outcome.cases[i], stop);
  }
  return outcome;
}

Outcome LocalExecutor::carry_out(const CasesJob& job, const StopToken& stop) {
  if (job.program->source.recipe->is_query()) return carry_out_query(job, stop);
  const JobPrograms programs = load(job.program, job.validation, stop);
  if (!job.validation.is_dialogue) return run_batch_apart(programs, job, stop);
  return with_checked_dialogues(programs, job, run_dialogues_apart(programs, job, stop), stop);
}

Outcome LocalExecutor::carry_out(const BatchJob& job, const StopToken& stop) {
  if (job.program->called() == nullptr) throw JudgeError("only a function can serve many cases");
  const JobPrograms programs = load(job.program, job.validation, stop);
  if (!job.validation.is_dialogue) return run_batch_together(programs, job, stop);
  const auto play = job.reuse == Reuse::resume ? run_dialogues_resumed : run_dialogues_together;
  return with_checked_dialogues(programs, job, play(programs, job, stop), stop);
}

Outcome LocalExecutor::carry_out(const ValidateJob& job, const StopToken& stop) {
  const JobPrograms programs = load(nullptr, job.validation, stop);
  const bool is_dialogue = job.validation.is_dialogue;
  CaseOutcome outcome =
      is_dialogue ? run_persons_dialogue(*programs.validators.at(0), job, stop) : CaseOutcome{.output = job.output};
  (is_dialogue ? check_dialogue : run_validators)(programs, job.validation, job.test, outcome, stop);
  return {.cases = {std::move(outcome)}};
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
    if (program && recipe.is_query()) {
      report.error = queries_.check(*source, stop);
      report.compiles = report.error.empty();
      program.reset();
    }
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
