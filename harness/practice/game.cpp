#include "practice/game.hpp"

#include "support/random.hpp"
#include "sweep/generators.hpp"

namespace umpire {
namespace {

std::string protocol_line(const Problem& problem, std::string_view typed) {
  std::string line(trim(typed));
  if (problem.task.callbacks().empty()) return line;
  return line.starts_with('?') || line.starts_with('!')
             ? line.substr(0, 1) + " " + std::string(trim(std::string_view(line).substr(1)))
             : "? " + line;
}

}  // namespace

Test choose_game(TestRunner& runner, bool adaptive) {
  const Problem& problem = runner.problem();
  if (!problem.is_interactive)
    throw UserError(say("{}: is not interactive, so there is no game to play. Try `umpire show`.", problem.id));
  if (!adaptive && !problem.sweep.random.empty())
    return test_from(problem, generate_input(runner, problem.sweep.random_for(unpredictable_number()), {},
                                             unpredictable_number() >> 33));
  std::vector<const Case*> choices;
  for (const Case& test : problem.cases) {
    // The first group that has any is the easiest.
    if (is_adaptive(test) == adaptive && (choices.empty() || choices[0]->group == test.group)) choices.push_back(&test);
  }
  if (choices.empty()) throw UserError(say("{}: it has no such case. Give one with --input.", problem.id));
  return test_of(*choices[unpredictable_number() % choices.size()]);
}

Game::Turn Game::play(std::string_view typed) {
  const std::string line = protocol_line(runner_.problem(), typed) + "\n";
  const TestRun run = runner_.converse(test_, told_ + line);
  // The judge's own message may give the secret away; the one for the team does not.
  const auto for_team = run.feedback.find("teammessage.txt");
  if (run.ruling.verdict != Verdict::WA || (for_team == run.feedback.end() && !line.starts_with('?'))) {
    told_ += line;
    return go_on(run);
  }
  if (runner_.converse(test_, told_).output != heard_)
    throw JudgeError("the validator does not play the same game twice, so a mistake cannot be taken back");
  return {"", for_team != run.feedback.end() ? Message(trim(for_team->second))
                                             : say("the judge does not take that question")};
}

Game::Turn Game::go_on(const TestRun& run) {
  Turn turn{run.output.substr(std::min(heard_.size(), run.output.size())), {}, {}, run.metrics()};
  heard_ = run.output;
  if (run.ruling.verdict != Verdict::SKIP) turn.ruling = run.ruling;
  return turn;
}

}  // namespace umpire
