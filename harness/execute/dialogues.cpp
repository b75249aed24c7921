#include "execute/dialogues.hpp"

#include <deque>

#include "execute/conversation.hpp"
#include "execute/validators.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

using Process = LoadedProgram::Process;

/// A process that plays many games is held to the job's patience instead.
constexpr double kEndlessSeconds = 1e7;
/// The one under way, and one for the boxes to start as soon as it is over.
constexpr size_t kMostQueuedGames = 2;

/// One game, from when its two programs are put in their boxes' queues.
class QueuedGame {
 public:
  QueuedGame(const JobPrograms& programs, const CasesJob& job, const JobCase& test, Box& jury_box, Box& player_box)
      : program_(*programs.program),
        validator_(*programs.validators.at(0)),
        job_(job),
        test_(test),
        jury_(jury_box, validator_launch(validator_, job.validation, test, job.validation.feedback),
              validator_.channel(), true),
        player_(player_box, program_.launch(job), program_.channel(), true) {}

  CaseOutcome play(const StopToken& stop) {
    for (Peer* side : {&jury_, &player_}) side->box().turn_to_next();
    const Task* function = job_.program->called();
    FrameReader frames;
    const auto interpreter = function == nullptr
                                 ? nullptr
                                 : std::make_unique<Interpreter>(*function, frames, result_shape(job_, test_), false);
    Conversation conversation(player_, jury_, interpreter.get(), job_.output_bytes, stop);
    conversation.run_to_end(validator_.convention(), job_.limits.wall_seconds);
    CaseOutcome outcome;
    program_.record_ending(player_.ending(), player_.errors(), job_.limits, outcome);
    record_validator(validator_, job_.validation, jury_.box(), jury_.errors(), outcome);
    record_game(conversation.transcript(), conversation.validator_ended_first(), interpreter.get(), outcome);
    return outcome;
  }

 private:
  LoadedProgram& program_;
  LoadedProgram& validator_;
  const CasesJob& job_;
  const JobCase& test_;
  Peer jury_;
  Peer player_;
};

}  // namespace

std::string_view result_shape(const RunJob& job, const JobCase& test) {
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
  const bool rejected = outcome.validators[0].has_rejected() && outcome.validator_ended_first;
  if (outcome.fault.empty() && !rejected) outcome.fault = interpreter->fault();
}

Outcome run_dialogues_apart(const JobPrograms& programs, const CasesJob& job, const StopToken& stop) {
  const Stopwatch clock;
  LoadedProgram::Lease jury(*programs.validators.at(0));
  LoadedProgram::Lease player(*programs.program);
  std::deque<QueuedGame> queue;
  Outcome outcome;
  for (size_t next = 0; outcome.cases.size() < job.cases.size(); queue.pop_front()) {
    if (next > 0 && job.is_overdue(clock.seconds())) break;
    while (queue.size() < kMostQueuedGames && next < job.cases.size())
      queue.emplace_back(programs, job, job.cases[next++], jury.box(), player.box());
    outcome.cases.push_back(queue.front().play(stop));
  }
  for (Box* box : {&jury.box(), &player.box()}) box->cancel_queued();
  return outcome;
}

Outcome run_dialogues_together(const JobPrograms& programs, const BatchJob& job, const StopToken& stop) {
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
    Process jury(validator, validator_launch(validator, job.validation, test, {}));
    player->peer.forget_errors();
    Interpreter interpreter(*job.program->called(), player->frames, result_shape(job, test), is_loaded);
    Conversation conversation(player->peer, jury.peer, &interpreter, job.output_bytes, stop);
    if (!conversation.run_one_of_many(job.patience_seconds) || interpreter.end() == CallEnd::garbled) return outcome;
    is_loaded = interpreter.end() != CallEnd::not_loaded;
    outcome.returned_answer.push_back(false);
    CaseOutcome& played = outcome.cases.emplace_back();
    played.errors = player->peer.errors();
    record_validator(validator, job.validation, jury.lease.box(), jury.peer.errors(), played);
    record_game(conversation.transcript(), conversation.validator_ended_first(), &interpreter, played);
    if (player->peer.has_ended() || !is_loaded) return outcome;
  }
  programs.program->waiting().put(std::move(player));
  return outcome;
}

CaseOutcome run_persons_dialogue(LoadedProgram& validator, const ValidateJob& job, const StopToken& stop) {
  const JobCase& test = job.test;
  const Launch launch = validator_launch(validator, job.validation, test, {});
  const std::string game = history_of(launch);
  const std::string history = game + job.output;
  std::unique_ptr<Process> jury = validator.waiting().take();
  if (!jury || !history.starts_with(jury->history)) {
    jury = std::make_unique<Process>(validator, launch);
    jury->history = game;
  }
  jury->peer.tell(std::string_view(history).substr(jury->history.size()));
  jury->history = history;
  CaseOutcome outcome{.output = jury->heard += jury->peer.listen(stop)};
  if (jury->peer.has_ended()) {
    record_validator(validator, job.validation, jury->lease.box(), jury->peer.errors(), outcome);
  } else {
    validator.waiting().put(std::move(jury));
  }
  return outcome;
}

}  // namespace umpire
