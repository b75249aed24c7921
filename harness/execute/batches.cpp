#include "execute/batches.hpp"

#include <fcntl.h>

#include <deque>

#include "execute/early_starts.hpp"
#include "execute/validators.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

/// Loading gets this much on top of the job's patience.
constexpr double kStartUpSeconds = 1;
/// Waking umpire can take as long as two quick cases, and the box should not have to wait for it.
constexpr size_t kMostQueuedCases = 4;

void append_call(const RunJob& job, const Task& function, const JobCase& test, std::string& stream) {
  const bool needs_shape = function.entry().returns.is_array() && job.program->source.recipe->driver.needs_result_shape;
  if (const auto fault = encode_call(function, test.input, needs_shape ? std::string_view(test.answer) : "", stream))
    throw UnfitInput(say(
        "the input does not fit the function's signature: {}. Mend the input, or `function` in umpire.yaml.", *fault));
}

void record_call(const Frame& frame, const Task& function, CaseOutcome& outcome) {
  outcome.call = decode_call_end(frame, function.result(), outcome.output);
  if (outcome.call == CallEnd::returned || outcome.call == CallEnd::returned_wrong_type) outcome.output += '\n';
}

void record_only_call(std::string frames, const CasesJob& job, const Task& function, CaseOutcome& outcome) {
  FrameReader reader(std::move(frames));
  std::optional<Frame> frame = reader.next();
  outcome.call = CallEnd::not_loaded;
  if (frame && frame->kind == FrameKind::loaded) {
    outcome.call = CallEnd::unfinished;
    frame = reader.next();
  }
  if (frame) record_call(*frame, function, outcome);
  if (outcome.output.size() > job.output_bytes && outcome.ending.killed_for == KilledFor::nothing)
    outcome.ending.killed_for = KilledFor::output;
}

CaseOutcome outcome_of(Finished finished, const LoadedProgram& program, const CasesJob& job) {
  CaseOutcome outcome{.read_input = finished.read_input};
  program.record_ending(finished.ending, finished.errors, job.limits, outcome);
  if (const Task* function = job.program->called()) {
    record_only_call(std::move(finished.output), job, *function, outcome);
  } else {
    outcome.output = std::move(finished.output);
  }
  return outcome;
}

/// One case, from when it is put in a box's queue.
class QueuedCase {
 public:
  QueuedCase(const LoadedProgram& program, Box& box, const Launch& launch, const CasesJob& job, const JobCase& test)
      : program_(program), box_(box), job_(job) {
    std::string call;
    RunOptions options{program.channel(), job.output_bytes, {}, job.merges_errors, job.watches_input};
    if (function_ != nullptr) {
      append_call(job, *function_, test, call);
      options.output_bytes = most_frame_bytes(job.output_bytes);
    } else if (job.spools_output) {
      spooled_ = std::make_shared<const Fd>(spool_file());
      options.sink = [file = spooled_->get()](std::string_view bytes) { write_all(file, bytes); };
    }
    run_ = std::make_unique<Run>(box, launch, function_ != nullptr ? call : test.input, std::move(options));
  }

  CaseOutcome finish(const StopToken& stop) {
    CaseOutcome outcome = outcome_of(run_->finish(stop), program_, job_);
    outcome.spooled = spooled_;
    if (auto written = (job_.output_file.empty() ? Files{} : box_.collected_files()).extract(job_.output_file)) {
      outcome.output = std::move(written.mapped());
      if (outcome.output.size() > job_.output_bytes) outcome.ending.killed_for = KilledFor::output;
    }
    return outcome;
  }

 private:
  const LoadedProgram& program_;
  const Box& box_;
  const CasesJob& job_;
  const Task* function_ = job_.program->called();
  std::shared_ptr<const Fd> spooled_;
  std::unique_ptr<Run> run_;
};

void await_batch(Box& box, int answers, const BatchJob& job, const StopToken& stop) {
  const int interval_ms = static_cast<int>(std::clamp(job.patience_seconds * 200, 5.0, 100.0));
  uint64_t answered = 0;
  const Stopwatch clock;
  Stopwatch silence;
  for (pollfd ended{box.ending_descriptor(), POLLIN, 0}; !stop.wait_for_any({&ended}, interval_ms);) {
    const bool has_answered = std::exchange(answered, size_of(answers)) != answered;
    if (has_answered) silence.restart();
    // A program that writes without end is never silent.
    if (silence.seconds() > job.patience_seconds + (answered == 0 ? kStartUpSeconds : 0) ||
        clock.seconds() > kStartUpSeconds + job.patience_seconds * static_cast<double>(job.cases.size() + 1) ||
        (has_answered && job.is_overdue(clock.seconds())))
      box.kill(KilledFor::no_longer_needed);
  }
  box.collect_ending();
}

/// Takes each case's outcome from `run`, until the job is overdue.
template <class RunCase>
Outcome run_and_validate(const JobPrograms& programs, const CasesJob& job, const StopToken& stop, const RunCase& run) {
  const Stopwatch clock;
  Outcome outcome;
  for (const JobCase& test : job.cases) {
    CaseOutcome& ran = outcome.cases.emplace_back(run(outcome.cases.size()));
    if (ran.ending.succeeded() && (ran.call == CallEnd::none || ran.call == CallEnd::returned))
      run_validators(programs, job.validation, test, ran, stop);
    if (job.is_overdue(clock.seconds())) break;
  }
  return outcome;
}

}  // namespace

Outcome run_batch_apart(const JobPrograms& programs, const CasesJob& job, const StopToken& stop) {
  const Task* function = job.program->called();
  if (function != nullptr && job.program->source.recipe->driver.starts_early) {
    return run_and_validate(programs, job, stop, [&](size_t index) {
      std::string call;
      append_call(job, *function, job.cases[index], call);
      return outcome_of(call_early_starter(*programs.program, job, call, programs.has_spare_core, stop),
                        *programs.program, job);
    });
  }
  const Launch launch = programs.program->launch(job);
  // A validator would run beside the next case, on a core that -j has not granted.
  const size_t most_queued = programs.validators.empty() ? kMostQueuedCases : 1;
  LoadedProgram::Lease lease(*programs.program);
  std::deque<QueuedCase> queue;
  Outcome outcome = run_and_validate(programs, job, stop, [&](size_t index) {
    for (size_t next = index + queue.size(); queue.size() < most_queued && next < job.cases.size(); ++next)
      queue.emplace_back(*programs.program, lease.box(), launch, job, job.cases[next]);
    CaseOutcome ran = queue.front().finish(stop);
    queue.pop_front();
    return ran;
  });
  lease.box().cancel_queued();
  return outcome;
}

Outcome run_batch_together(const JobPrograms& programs, const BatchJob& job, const StopToken& stop) {
  static const Fd discard(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
  const Task& function = *job.program->called();
  std::string calls;
  for (const JobCase& test : job.cases) append_call(job, function, test, calls);
  Launch launch = programs.program->launch(job);
  launch.limits.cpu_seconds *= static_cast<double>(job.cases.size());
  launch.limits.wall_seconds *= static_cast<double>(job.cases.size());

  Outcome outcome;
  // A file rather than a pipe, so that no answer has to wake us.
  const Fd answers = memory_file();
  {
    LoadedProgram::Lease lease(*programs.program);
    lease.box().start(launch, arrange_streams(Channel::aside, sealed_file(calls).get(), answers.get(), discard.get()));
    await_batch(lease.box(), answers.get(), job, stop);
    outcome.batch_ending = lease.box().final_ending();
  }
  FrameReader reader(read_whole(answers.get()));
  if (const auto first = reader.next(); !first || first->kind != FrameKind::loaded) return outcome;
  CaseOutcome answered;
  for (const JobCase& test : job.cases) {
    const std::optional<Frame> frame = reader.next();
    if (!frame) break;
    answered.output.clear();
    record_call(*frame, function, answered);
    if (answered.call == CallEnd::garbled || answered.output.size() > job.output_bytes) break;
    // A validator for each of a million right answers would take longer than all the rest.
    if (outcome.returned_answer.emplace_back(answered.call == CallEnd::returned && answered.output == test.answer))
      continue;
    if (answered.call == CallEnd::returned) run_validators(programs, job.validation, test, answered, stop);
    outcome.cases.push_back(std::exchange(answered, {}));
  }
  return outcome;
}

}  // namespace umpire
