#include "execute/dialogues.hpp"

#include "execute/conversation.hpp"
#include "execute/validators.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

using Process = LoadedProgram::Process;

/// A process that plays many games is held to the job's patience instead.
constexpr double kEndlessSeconds = 1e7;

CaseOutcome run_dialogue_case(const JobPrograms& programs, const Job& job, const JobCase& test, const StopToken& stop) {
  LoadedProgram& validator = *programs.validators.at(0);
  Process jury(validator, validator_launch(validator, job, test, job.validation.feedback));
  Process player(*programs.program, programs.program->launch(job));
  const Signature* function = job.program->function();
  const auto interpreter =
      function == nullptr ? nullptr
                          : std::make_unique<Interpreter>(*function, player.frames, result_shape(job, test), false);
  Conversation conversation(player.peer, jury.peer, interpreter.get(), job.output_bytes, stop);
  conversation.run_to_end();
  CaseOutcome outcome;
  programs.program->record_ending(player.peer.ending(), player.peer.errors(), job.limits, outcome);
  record_validator(validator, job, jury.lease.box(), jury.peer.errors(), outcome);
  record_game(conversation.transcript(), conversation.validator_ended_first(), interpreter.get(), outcome);
  return outcome;
}

}  // namespace

std::string_view result_shape(const Job& job, const JobCase& test) {
  return job.program->source.recipe->driver.needs_result_shape ? std::string_view(test.answer) : "";
}

void record_game(std::string transcript, bool validator_ended_first, const Interpreter* interpreter,
                 CaseOutcome& outcome) {
  outcome.output = std::move(transcript);
  outcome.validator_ended_first = validator_ended_first;
  if (interpreter == nullptr) return;
  outcome.call = interpreter->end();
  if (outcome.call == CallEnd::returned_wrong_type) outcome.output += "> ! " + interpreter->result() + "\n";
  // A validator may well say something of another type as it rejects a question.
  const bool rejected = outcome.validators[0].ending.exit_code == kValidatorRejects && outcome.validator_ended_first;
  if (outcome.fault.empty() && !rejected) outcome.fault = interpreter->fault();
}

Outcome run_dialogues_apart(const JobPrograms& programs, const Job& job, const StopToken& stop) {
  const Stopwatch clock;
  Outcome outcome;
  for (const JobCase& test : job.cases) {
    outcome.cases.push_back(run_dialogue_case(programs, job, test, stop));
    if (job.is_overdue(clock.seconds())) break;
  }
  return outcome;
}

Outcome run_dialogues_together(const JobPrograms& programs, const Job& job, const StopToken& stop) {
  LoadedProgram& validator = *programs.validators.at(0);
  Launch launch = programs.program->launch(job);
  launch.limits.cpu_seconds = launch.limits.wall_seconds = kEndlessSeconds;
  const std::string history = history_of(launch);
  std::unique_ptr<Process> player = programs.program->waiting().take();
  bool is_loaded = player && player->history == history;
  if (!is_loaded) player = std::make_unique<Process>(*programs.program, launch);
  player->history = history;

  Outcome outcome;
  for (const JobCase& test : job.cases) {
    Process jury(validator, validator_launch(validator, job, test, {}));
    player->peer.forget_errors();
    Interpreter interpreter(*job.program->function(), player->frames, result_shape(job, test), is_loaded);
    Conversation conversation(player->peer, jury.peer, &interpreter, job.output_bytes, stop);
    if (!conversation.run_one_of_many(job.patience_seconds) || interpreter.end() == CallEnd::garbled) return outcome;
    is_loaded = interpreter.end() != CallEnd::not_loaded;
    outcome.returned_answer.push_back(false);
    CaseOutcome& played = outcome.cases.emplace_back();
    played.errors = player->peer.errors();
    record_validator(validator, job, jury.lease.box(), jury.peer.errors(), played);
    record_game(conversation.transcript(), conversation.validator_ended_first(), &interpreter, played);
    if (player->peer.has_ended() || !is_loaded) return outcome;
  }
  programs.program->waiting().put(std::move(player));
  return outcome;
}

CaseOutcome run_persons_dialogue(LoadedProgram& validator, const Job& job, const JobCase& test, const StopToken& stop) {
  const Launch launch = validator_launch(validator, job, test, {});
  const std::string game = history_of(launch);
  const std::string history = game + test.output;
  std::unique_ptr<Process> jury = validator.waiting().take();
  if (!jury || !history.starts_with(jury->history)) {
    jury = std::make_unique<Process>(validator, launch);
    jury->history = game;
  }
  jury->peer.tell(std::string_view(history).substr(jury->history.size()));
  jury->history = history;
  CaseOutcome outcome{.output = jury->heard += jury->peer.listen(stop)};
  if (jury->peer.has_ended()) {
    record_validator(validator, job, jury->lease.box(), jury->peer.errors(), outcome);
  } else {
    validator.waiting().put(std::move(jury));
  }
  return outcome;
}

}  // namespace umpire
