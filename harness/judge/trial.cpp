#include "judge/trial.hpp"

#include "judge/validation.hpp"
#include "language/values.hpp"
#include "sandbox/dialogue.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kEvidenceBytes = 2000;
constexpr size_t kLastWordsBytes = 300;
constexpr double kLimitForAnswers = 60;

Launch solution_launch(const Solution& solution, const Test& test, const CaseLimits& limits) {
  Launch launch = solution.runner->launch(sandbox_limits(limits), test.settings->arguments);
  launch.files.insert(test.files.begin(), test.files.end());
  if (solution.signature && solution.signature->returns.depth > 0 &&
      solution.runner->program().recipe->needs_result_shape && !test.answer.empty()) {
    launch.files[".umpire-shape"] = shape_of(test.answer);
  }
  return launch;
}

/// The line of a crash's report that says most: the last one that is not part of a stack trace.
std::string last_words(const std::string& prints) {
  static const Pattern trace_line(R"(\A(?:\s+at |\s+\.\.\. \d+ more|Node\.js v|\s*[{}]?\s*\z))");
  const Strings lines = lines_of(prints);
  const auto found =
      std::find_if(lines.rbegin(), lines.rend(), [](const std::string& line) { return !trace_line.found_in(line); });
  return found == lines.rend() ? "" : excerpt(trim(*found), kLastWordsBytes);
}

Trial trial_of_run(const Solution& solution, const Ending& ending, std::string errors, const CaseLimits& limits) {
  const Program& program = solution.runner->program();
  const bool said_out_of_memory = !ending.succeeded() && program.recipe->out_of_memory.found_in(errors);
  Ruling ruling = rule_on_run(ending, limits, program.recipe->memory_overhead_mib, said_out_of_memory);
  const std::optional<Complaint> complaint = solution.signature ? driver_complaint(ending, errors) : std::nullopt;
  if (complaint && solution.signature) {
    errors = trim_end(errors.substr(0, errors.rfind("umpire-driver:")));
    ruling = {complaint->code == "nothing_returned" ? Verdict::WA : Verdict::CE,
              explain_complaint(*complaint, *program.recipe, *solution.signature)};
  }
  Trial trial{std::move(ruling), "", program.in_author_terms(errors), ending};
  const std::string cause = trial.ruling.verdict == Verdict::RTE ? last_words(trial.prints) : "";
  if (!cause.empty()) trial.ruling.message += ": " + cause;
  return trial;
}

Trial play(Judge& judge, const Solution& solution, const Test& test, const CaseLimits& limits,
           const Files& earlier_feedback) {
  Runner& validator = judge.tool(judge.problem().output_validators.at(0));
  Runner::Lease jury_box(validator);
  Runner::Lease solution_box(*solution.runner);
  Party jury(jury_box.box(),
             validator_launch(judge, validator, test, earlier_feedback, sandbox_limits(limits).wall_seconds),
             Channel::standard);
  Party contestant(solution_box.box(), solution_launch(solution, test, limits), solution.runner->channel());
  DialogueFacts facts = converse(contestant, jury, static_cast<uint64_t>(limits.output_mib * kMiB), kValidatorAccepts);
  Trial trial = trial_of_run(solution, contestant.ending(), contestant.errors(), limits);
  trial.output = std::move(facts.transcript);
  trial.feedback = jury_box.box().collected_files();
  trial.ruling = rule_on_both(trial.ruling, validator_ruling(jury.ending(), trial.feedback, jury.errors()),
                              facts.jury_ended_first);
  return trial;
}

Trial run_pass(Judge& judge, const Solution& solution, const Test& test, const CaseLimits& limits,
               const Files& earlier_feedback) {
  if (judge.problem().is_interactive) return play(judge, solution, test, limits, earlier_feedback);
  Trial trial = execute(solution, test, limits);
  trial.feedback = earlier_feedback;
  if (trial.passed()) validate_output(judge, test, solution.signature.has_value(), trial);
  return trial;
}

Trial run_passes(Judge& judge, const Solution& solution, const Test& test, const CaseLimits& limits) {
  Trial trial = run_pass(judge, solution, test, limits, {});
  for (int pass = 2; judge.problem().is_multi_pass() && trial.passed() && trial.feedback.contains("nextpass.in");
       ++pass) {
    if (pass > judge.problem().limits.passes)
      return {{Verdict::JE, "the validator asks for more passes than validation_passes allows"}};
    const Test next{std::move(trial.feedback.extract("nextpass.in").mapped()), test.answer, test.settings, test.files};
    Trial later = run_pass(judge, solution, next, limits, trial.feedback);
    later.output = with_final_newline(excerpt(trial.output, kEvidenceBytes)) + "---\n" + later.output;
    later.ending.cpu_seconds = std::max(later.ending.cpu_seconds, trial.ending.cpu_seconds);
    later.ending.wall_seconds = std::max(later.ending.wall_seconds, trial.ending.wall_seconds);
    later.ending.peak_memory_bytes = std::max(later.ending.peak_memory_bytes, trial.ending.peak_memory_bytes);
    if (!later.passed()) later.ruling.message = "pass " + std::to_string(pass) + ": " + later.ruling.message;
    trial = std::move(later);
  }
  return trial;
}

}  // namespace

Test test_of(const Case& stored) {
  return {stored.input.text(), stored.answer.text(), stored.settings,
          stored.files.empty() ? Files{} : read_files(stored.files)};
}

Test test_from(const Problem& problem, std::string input, std::string answer) {
  static const auto no_settings = std::make_shared<const CaseSettings>();
  return {std::move(input), std::move(answer), problem.cases.empty() ? no_settings : problem.cases.back().settings, {}};
}

Metrics Trial::metrics() const {
  const auto file = feedback.find("metrics.txt");
  return file == feedback.end() ? Metrics{} : parse_metrics(file->second);
}

Trial execute(const Solution& solution, const Test& test, const CaseLimits& limits) {
  Runner::Lease lease(*solution.runner);
  Finished finished = run_to_end(lease.box(), solution_launch(solution, test, limits), test.input,
                                 {solution.runner->channel(), static_cast<uint64_t>(limits.output_mib * kMiB)});
  Trial trial = trial_of_run(solution, finished.ending, std::move(finished.errors), limits);
  trial.output = std::move(finished.output);
  return trial;
}

Trial run_trial(Judge& judge, const Solution& solution, const Test& test, const CaseLimits& limits) {
  auto machine = judge.court().share_machine();
  Trial trial = run_passes(judge, solution, test, limits);
  machine.unlock();
  if (trial.ruling.verdict != Verdict::TLE || trial.ending.killed_for != KilledFor::nothing) return trial;
  const auto alone = judge.court().clear_machine();
  return run_passes(judge, solution, test, limits);
}

std::string model_answer(Judge& judge, const Test& test) {
  if (judge.problem().is_dialogue()) return "";
  CaseLimits limits = judge.stated_limits();
  limits.time_seconds = std::max(limits.time_seconds, kLimitForAnswers);
  Trial trial = execute(judge.model(), test, limits);
  if (trial.passed()) return std::move(trial.output);
  throw UserError(judge.model_reference()->path.string() + ": the model solution " + trial.ruling.message +
                  " on the input `" + excerpt(trim(test.input), 200) +
                  "`. Mend the model, or have the input validator reject this input.");
}

Evidence evidence_of(const Problem& problem, const Test& test, const Trial& trial) {
  Evidence evidence{excerpt(test.input, kEvidenceBytes),
                    problem.is_dialogue() ? "" : excerpt(test.answer, kEvidenceBytes)};
  if (problem.is_interactive) {
    evidence.dialogue = valid_utf8(trial.output);
  } else {
    evidence.actual = excerpt(trial.output, kEvidenceBytes);
  }
  evidence.prints = valid_utf8(trial.prints);
  return evidence;
}

}  // namespace umpire
