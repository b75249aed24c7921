#include "practice/game.hpp"

#include "judge/generators.hpp"
#include "judge/validation.hpp"
#include "support/messages.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

constexpr double kLongestGameSeconds = 86400;

std::string protocol_line(const Problem& problem, std::string_view typed) {
  std::string line(trim(typed));
  if (!problem.signature || problem.signature->callbacks.empty()) return line;
  return line.starts_with('?') || line.starts_with('!')
             ? line.substr(0, 1) + " " + std::string(trim(std::string_view(line).substr(1)))
             : "? " + line;
}

}  // namespace

Test choose_game(Judge& judge, bool adaptive) {
  const Problem& problem = judge.problem();
  if (!problem.is_interactive)
    throw UserError(say("{}: is not interactive, so there is no game to play. Try `umpire show`.", problem.id));
  if (!adaptive && !problem.sweep.random.empty())
    return test_from(problem, generate_input(judge, problem.sweep.random, {}, unpredictable_number() >> 33));
  std::vector<const Case*> choices;
  for (const Case& test : problem.cases) {
    // The first group that has any is the easiest.
    if (contains(test.name, "adaptive") == adaptive && (choices.empty() || choices[0]->group == test.group))
      choices.push_back(&test);
  }
  if (choices.empty()) throw UserError(say("{}: it has no such case. Give one with --input.", problem.id));
  return test_of(*choices[unpredictable_number() % choices.size()]);
}

Game::Turn Game::open() {
  jury_.reset();
  Runner& validator = judge_.tool(judge_.problem().output_validators.at(0));
  jury_ =
      std::make_unique<Party>(lease_.emplace(validator).box(),
                              validator_launch(judge_, validator, test_, {}, kLongestGameSeconds), Channel::standard);
  jury_->tell(told_);
  Turn turn = listen();
  heard_ = turn.reply;
  return turn;
}

Game::Turn Game::play(std::string_view typed) {
  const std::string line = protocol_line(judge_.problem(), typed) + "\n";
  jury_->tell(line);
  Turn turn = listen();
  if (turn.ruling && turn.ruling->verdict == Verdict::WA) {
    // The judge's own message may give the secret away; the one for the team does not.
    const Files feedback = jury_->box().collected_files();
    if (feedback.contains("teammessage.txt") || line.starts_with('?')) {
      rewind();
      return {"", feedback.contains("teammessage.txt") ? std::string(trim(feedback.at("teammessage.txt")))
                                                       : say("the judge does not take that question")};
    }
  }
  told_ += line;
  heard_ += turn.reply;
  return turn;
}

void Game::rewind() {
  const std::string heard_before = heard_;
  if (open().reply != heard_before)
    throw JudgeError("the validator does not play the same game twice, so a mistake cannot be taken back");
}

Game::Turn Game::listen() {
  Turn turn;
  const Outlet::Sink keep = [&](std::string_view bytes) { turn.reply += bytes; };
  // It may have written just before it began to wait, so one more quiet round follows.
  for (bool was_waiting = false, is_done = false; !is_done;) {
    const bool moved = Party::exchange({*jury_, &keep}, {*jury_, nullptr}, 5);
    is_done = !moved && (was_waiting || jury_->has_ended());
    was_waiting = !moved && jury_->is_starved();
  }
  if (!jury_->has_ended()) return turn;
  const Trial trial{{}, "", "", {}, jury_->box().collected_files()};
  turn.ruling = validator_ruling(jury_->ending(), trial.feedback, jury_->errors());
  turn.metrics = trial.metrics();
  return turn;
}

}  // namespace umpire
