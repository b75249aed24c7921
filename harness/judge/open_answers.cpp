#include "judge/open_answers.hpp"

#include "language/values.hpp"

namespace umpire {
namespace {

bool are_same_when_sorted(const Type& type, size_t levels, const ComparisonRules& rules, std::string_view answer,
                          std::string_view output) {
  return !difference_in_value(type, in_sorted_order(answer, levels), in_sorted_order(output, levels), rules, false);
}

std::string sorted_tokens(const std::string& text) {
  Strings tokens = words_of(text);
  std::sort(tokens.begin(), tokens.end(), [](const std::string& one, const std::string& other) {
    return std::pair(parse_number(one), one) < std::pair(parse_number(other), other);
  });
  return join(tokens, " ");
}

bool differs_only_in_order(const Problem& problem, const Test& test, const std::string& output) {
  const ComparisonRules rules(test.settings->validator_arguments);
  if (!problem.signature) return !difference_in_tokens(sorted_tokens(test.answer), sorted_tokens(output), rules);
  const Type& type = problem.signature->returns;
  return type.depth > 0 && are_same_when_sorted(type, type.depth, rules, test.answer, output);
}

}  // namespace

bool is_reordered_answer(const Problem& problem, const ComparisonRules& rules, std::string_view answer,
                         std::string_view output) {
  return problem.answers == Answers::any_order && problem.signature && problem.signature->returns.depth > 0 &&
         are_same_when_sorted(problem.signature->returns, 1, rules, answer, output);
}

bool may_be_another_answer(const Problem& problem, const Test& test, const TestRun& run) {
  const bool has_answered = !trim(run.output).empty() && (run.call == CallEnd::none || run.call == CallEnd::returned);
  return problem.has_open_answers() && run.ruling.verdict == Verdict::WA && has_answered &&
         (problem.answers == Answers::several || differs_only_in_order(problem, test, run.output));
}

void withhold_doubtful_verdict(const Problem& problem, const Test& test, TestRun& run) {
  if (!may_be_another_answer(problem, test, run)) return;
  run.ruling = {Verdict::JE,
                run.ruling.message + "\n" +
                    say("The statement allows several answers, so this one may be right too. To judge it, add an "
                        "output validator; if there is only one answer, put `answers: one` in umpire.yaml.")};
}

}  // namespace umpire
