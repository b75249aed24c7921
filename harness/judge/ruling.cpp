#include "judge/ruling.hpp"

#include <fmt/format.h>

#include "judge/open_answers.hpp"
#include "judge/query_results.hpp"
#include "problem/comparison.hpp"
#include "sandbox/run.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kMostMetrics = 32;
constexpr size_t kValidatorMessageBytes = 1000;
constexpr size_t kLastWordsBytes = 300;

double wall_limit(const CaseLimits& limits) { return std::max(2.0, limits.patience) * limits.time_seconds + 1; }

std::optional<double> number_in(const Files& feedback, const std::string& name) {
  if (!feedback.contains(name)) return {};
  const std::optional<double> number = parse_number(trim(feedback.at(name)));
  if (!number) throw JudgeError("the validator's " + name + " does not hold a number");
  return number;
}

/// The line of a crash's report that says most: its heading, or else the last one that is not part of a stack trace.
std::string last_words(const std::string& prints) {
  static const Pattern trace_line(R"(\A(?:\s+at |\s+\.\.\. \d+ more|Node\.js v|note: run with `RUST|\s*[{}]?\s*\z))");
  static const Pattern heading(R"(^(?:panic|fatal error): .*)");
  if (const auto first = heading.find(prints); !first.empty()) return excerpt(first[0], kLastWordsBytes);
  const Strings lines = lines_of(prints);
  const auto found =
      std::find_if(lines.rbegin(), lines.rend(), [](const std::string& line) { return !trace_line.found_in(line); });
  return found == lines.rend() ? "" : excerpt(trim(*found), kLastWordsBytes);
}

/// For a function whose process did nothing wrong.
Ruling rule_on_call(const ProgramSource& program, const Task& function, const CaseOutcome& outcome) {
  const Recipe& recipe = *program.source.recipe;
  switch (outcome.call) {
    case CallEnd::no_function:
      return {Verdict::CE, explain(Obstacle::no_function, recipe, function)};
    case CallEnd::wrong_signature:
      return {Verdict::CE, explain(Obstacle::wrong_signature, recipe, function)};
    case CallEnd::returned_nothing:
      return {Verdict::WA, explain(Obstacle::nothing_returned, recipe, function)};
    case CallEnd::returned_wrong_type: {
      const std::string_view line = trim_end(outcome.output);
      const std::string_view value =
          function.as<DialogueTask>() != nullptr ? line.substr(line.rfind("> ! ") + 4) : line;
      return {Verdict::WA,
              say("returned {}, which is not of the type {}", excerpt(value, 60), function.result().name())};
    }
    case CallEnd::threw:
      return {Verdict::RTE, say("it crashed")};
    case CallEnd::garbled:
      return {Verdict::RTE, say("it wrote to a descriptor that is not its own")};
    case CallEnd::not_loaded:
    case CallEnd::unfinished:
      // In a dialogue the validator may have ended the game, and says what that is worth.
      if (outcome.validator_ended_first) break;
      return {Verdict::WA, say("it exited before `{}` returned", function.entry().name)};
    case CallEnd::none:
    case CallEnd::returned:
      break;
  }
  return {};
}

Ruling rule_on_process(const ProgramSource& program, const CaseLimits& limits, const CaseOutcome& outcome) {
  Ruling ruling =
      rule_on_run(outcome.ending, limits, program.source.recipe->run.memory_overhead_mib, outcome.ran_out_of_memory);
  const Task* function = program.called();
  if (ruling.verdict == Verdict::AC && function != nullptr) return rule_on_call(program, *function, outcome);
  const std::string cause = ruling.verdict == Verdict::RTE ? last_words(outcome.errors) : "";
  if (!cause.empty() && program.source.recipe->is_query()) return {Verdict::RTE, say("the query failed: {}", cause)};
  if (!cause.empty()) ruling.message += ": " + cause;
  return ruling;
}

Ruling rule_by_comparison(const CaseRules& rules, std::string_view input, std::string_view answer,
                          std::string_view output) {
  if (answer == output) return {};
  if (rules.problem.schema) return rule_on_result(rules.problem, answer, output);
  ComparisonRules flags(rules.settings.validator_arguments);
  flags.spacing = rules.problem.spacing;
  flags.comparison = rules.settings.comparison;
  const bool from_program = rules.program == nullptr || rules.program->called() == nullptr;
  std::optional<Message> difference =
      difference_in_output(rules.problem.task, input, answer, output, flags, from_program);
  if (!difference || is_reordered_answer(rules.problem, flags, answer, output)) return {};
  const bool has_other_letters = std::any_of(output.begin(), output.end(), [](char c) { return (c & 0x80) != 0; });
  if (has_other_letters && is_utf8(output) && !is_utf8(answer))
    return {Verdict::JE, say("the output is UTF-8 and the answer is not, so they cannot be compared. Name the answer's "
                             "encoding with --encoding")};
  return {Verdict::WA, std::move(*difference)};
}

void require_place_for_score(const Problem& problem, const Case& test, const TestRun& run) {
  if (run.ruling.verdict == Verdict::WA && !problem.scoring.rejection_may_score)
    throw JudgeError("the validator rejected the output, and yet wrote a score");
  if (!run.passed()) return;
  if (problem.scoring.validator_scores == ValidatorScores::refused)
    throw JudgeError("the validator wrote a score. For that to count, put `validation: custom score` in problem.yaml");
  if (problem.scoring.scheme != Scheme::shares) return;
  const Group& group = problem.groups[test.group];
  // A testlib checker may end every test with points, and all of them are a pass on any reading.
  if (problem.scoring.full_share_passes && number_in(run.feedback, "score_multiplier.txt") == 1) return;
  if (group.aggregation == Aggregation::all_or_nothing)
    throw JudgeError("the validator gave a score, but the group " + group.name + " is all or nothing");
  if (test.max_score == 0 && number_in(run.feedback, "score.txt").value_or(0) > 0)
    throw JudgeError("the validator gave points for a case that is worth none");
}

/// Puts a testlib checker's points where the package format has them. Empty, or why they cannot count.
Message take_testlib_points(const Problem& problem, ValidatorOutcome& validator) {
  if (validator.convention != Convention::testlib || validator.ending.exit_code != kTestlibGivesPoints) return {};
  static const Pattern points_line(R"((?s)\A.*^points (\S+))");
  const auto found = points_line.find(validator.said);
  const std::optional<double> points = found.empty() ? std::nullopt : parse_number(found[1]);
  if (!points) return "the checker exited with 7 without printing `points N`";
  if (!problem.is_scoring)
    return "the checker gave " + format_number(*points) +
           " points, but the problem's tests have none. Give them points";
  const bool is_share = problem.scoring.points_are_percent;
  validator.feedback[is_share ? "score_multiplier.txt" : "score.txt"] =
      fmt::to_string(is_share ? *points / 100 : *points);
  return {};
}

}  // namespace

TestRun rule_on_case(const CaseRules& rules, std::string_view input, std::string_view answer, CaseOutcome outcome) {
  Ruling ruling = rules.program != nullptr ? rule_on_process(*rules.program, rules.limits, outcome) : Ruling{};
  if (rules.problem.is_interactive && rules.program != nullptr && !outcome.validators.empty()) {
    ruling = rule_on_both(ruling, rule_on_validator(outcome.validators[0]), outcome.validator_ended_first);
    if (ruling.verdict == Verdict::AC) ruling = rule_on_validator(outcome.validators.back());
  } else if (ruling.verdict == Verdict::AC && rules.judges_output) {
    ruling = outcome.validators.empty() ? rule_by_comparison(rules, input, answer, outcome.output)
                                        : rule_on_validator(outcome.validators.back());
  }
  if (ruling.verdict == Verdict::AC && !outcome.validators.empty()) {
    if (Message fault = take_testlib_points(rules.problem, outcome.validators.back()); !fault.empty())
      ruling = {Verdict::JE, std::move(fault)};
  }
  if (ruling.verdict == Verdict::OLE && rules.problem.schema) ruling.message = say("its result is too large");
  if (ruling.verdict == Verdict::OLE && !rules.problem.is_dialogue() &&
      static_cast<double>(answer.size()) > rules.limits.output_mib * kMiB) {
    ruling = {Verdict::JE, say("the answer itself is larger than the output limit of {} MiB. Raise `output` under "
                               "`limits` in problem.yaml",
                               format_number(rules.limits.output_mib))};
  }
  if (ruling.verdict != Verdict::AC && !outcome.fault.empty()) ruling = {Verdict::JE, std::move(outcome.fault)};
  return {std::move(ruling),
          std::move(outcome.output),
          std::move(outcome.errors),
          outcome.ending,
          outcome.validators.empty() ? Files{} : std::move(outcome.validators.back().feedback),
          outcome.call,
          std::move(outcome.worker)};
}

bool exceeds_memory(const Ending& ending, const CaseLimits& limits, const ProgramSource& program) {
  return static_cast<double>(ending.peak_memory_bytes) >
         (limits.memory_mib + program.source.recipe->run.memory_overhead_mib) * kMiB;
}

RunLimits sandbox_limits(const CaseLimits& limits) {
  const double seconds = limits.time_seconds;
  return {std::max(seconds + std::min(seconds / 2, 2.0), seconds * limits.patience), wall_limit(limits),
          static_cast<uint64_t>(limits.memory_mib * kMiB)};
}

Ruling rule_on_run(const Ending& ending, const CaseLimits& limits, double overhead_mib, bool said_out_of_memory) {
  const auto too_slow = [&] {
    return Ruling{Verdict::TLE, say("used more than {} s of CPU time", format_number(limits.time_seconds))};
  };
  const auto too_large = [&] {
    return Ruling{Verdict::MLE, say("needed more than {} MiB of memory", format_number(limits.memory_mib))};
  };
  switch (ending.killed_for) {
    case KilledFor::cpu:
      return too_slow();
    case KilledFor::wall:
      return {Verdict::TLE, say("had not ended after {} s of wall time; it was asleep or waiting",
                                format_number(wall_limit(limits)))};
    case KilledFor::deadlock:
      return {Verdict::TLE,
              say("it waits for the judge while the judge waits for it; flush the output after each line")};
    case KilledFor::memory:
      return too_large();
    case KilledFor::output:
      return {Verdict::OLE, say("wrote more than {} MiB of output", format_number(limits.output_mib))};
    case KilledFor::scratch:
      return {Verdict::OLE, describe(ending)};
    case KilledFor::threads:
      return {Verdict::RTE, describe(ending)};
    case KilledFor::stopped:
      return {Verdict::JE, describe(ending)};
    case KilledFor::no_longer_needed:
      return {};
    case KilledFor::nothing:
      break;
  }
  if (ending.cpu_seconds > limits.time_seconds) return too_slow();
  if (static_cast<double>(ending.peak_memory_bytes) > (limits.memory_mib + overhead_mib) * kMiB) return too_large();
  if (ending.succeeded()) return {};
  return said_out_of_memory || ending.impossible_allocation ? too_large() : Ruling{Verdict::RTE, describe(ending)};
}

Ruling rule_on_validator(const ValidatorOutcome& validator) {
  const auto& [ending, said, feedback, convention] = validator;
  std::string whole;
  for (const char* name : {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"}) {
    if (feedback.contains(name) && !contains(whole, feedback.at(name))) whole += with_final_newline(feedback.at(name));
  }
  if (whole.empty() && !validator.has_accepted()) whole = said;
  const std::string message = excerpt(trim(whole), kValidatorMessageBytes);
  // Its exit code is then that number, and could be taken for any verdict.
  if (convention == Convention::testlib && contains("\n" + said, "\npartially correct ("))
    return {Verdict::JE, "the checker used _pc, which each judge reads in its own way. Use quitp"};
  // testlib's comment is what Codeforces shows too. The package format has a file for what teams may read.
  const std::string for_team =
      feedback.contains("teammessage.txt") ? excerpt(trim(feedback.at("teammessage.txt")), kValidatorMessageBytes) : "";
  const bool is_for_judges = convention == Convention::package && message != for_team;
  const auto ruling = [&](Verdict verdict, const Message& usual) {
    return Ruling{verdict, message.empty() ? usual : message,
                  is_for_judges ? std::optional(for_team.empty() ? usual : for_team) : std::nullopt};
  };
  if (validator.has_accepted()) return ruling(Verdict::AC, {});
  if (validator.has_rejected()) return ruling(Verdict::WA, say("the validator rejected the output"));
  return {Verdict::JE,
          "the validator " + describe(ending) +
              (convention == Convention::package ? "; it must exit with 42 or 43." : ", which is no verdict.") +
              (message.empty() ? "" : " " + message),
          meaning_of(Verdict::JE)};
}

Ruling rule_on_both(const Ruling& run, const Ruling& validator, bool validator_ended_first) {
  const bool validator_decides =
      validator.verdict == Verdict::JE || (validator.verdict == Verdict::WA && validator_ended_first);
  return validator_decides || run.verdict == Verdict::AC ? validator : run;
}

double accepted_score(const Problem& problem, double max_score, const Files& feedback) {
  if (!problem.is_scoring) return max_score;
  const std::optional<double> score = number_in(feedback, "score.txt");
  if (problem.scoring.scheme != Scheme::shares) {
    if (problem.scoring.validator_scores == ValidatorScores::required && !score)
      throw JudgeError("the validator accepted without writing score.txt");
    return score.value_or(max_score);
  }
  const std::optional<double> multiplier = number_in(feedback, "score_multiplier.txt");
  if (max_score == 0) return 0;
  if (score && multiplier) throw JudgeError("the validator wrote both score.txt and score_multiplier.txt");
  if (!score && max_score == kUnbounded)
    throw JudgeError("the case's score is unbounded, so the validator must write score.txt");
  const double earned = score.value_or(max_score * multiplier.value_or(1));
  if (earned < 0 || earned > max_score * (1 + 1e-9)) {
    throw JudgeError("the validator gave " + format_number(earned) + " points for a case worth " +
                     format_number(max_score));
  }
  return earned;
}

bool gives_score(const Files& feedback) {
  return feedback.contains("score.txt") || feedback.contains("score_multiplier.txt");
}

Mark mark_of(const Problem& problem, const Case& test, const TestRun& run) {
  const Verdict verdict = run.ruling.verdict;
  const bool is_scored = problem.is_scoring && gives_score(run.feedback);
  if (problem.scoring.scheme == Scheme::as_given) {
    const bool counts = verdict == Verdict::AC || verdict == Verdict::WA;
    return {verdict, counts ? number_in(run.feedback, "score.txt").value_or(0) : 0, is_scored};
  }
  if (is_scored && !test.is_sample()) require_place_for_score(problem, test, run);
  const bool takes_score = problem.scoring.validator_scores != ValidatorScores::refused;
  return {verdict, run.passed() ? accepted_score(problem, test.max_score, takes_score ? run.feedback : Files{}) : 0};
}

Metrics parse_metrics(std::string_view text) {
  Metrics metrics;
  for (const std::string& line : lines_of(text)) {
    const Strings words = words_of(line);
    const std::optional<double> value = words.size() == 2 ? parse_number(words[1]) : std::nullopt;
    if (value && is_identifier(words[0]) && metrics.size() < kMostMetrics) metrics[words[0]] = *value;
  }
  return metrics;
}

}  // namespace umpire
