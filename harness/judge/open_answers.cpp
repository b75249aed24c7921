#include "judge/open_answers.hpp"

#include "value/json.hpp"

namespace umpire {
namespace {

bool are_same_when_sorted(const Type& type, size_t levels, const ComparisonRules& rules, std::string_view answer,
                          std::string_view output) {
  return !difference_in_value(type, in_sorted_order(answer, levels), in_sorted_order(output, levels), rules, false);
}

std::string sorted_lines(std::string_view text) {
  Strings lines = lines_of(text);
  for (std::string& line : lines) line = join(words_of(line), " ");
  std::erase(lines, "");
  std::sort(lines.begin(), lines.end());
  return join(lines, "\n");
}

std::string sorted_tokens(std::string_view text) {
  Strings tokens = words_of(text);
  std::sort(tokens.begin(), tokens.end(), [](const std::string& one, const std::string& other) {
    return std::pair(parse_number(one), one) < std::pair(parse_number(other), other);
  });
  return join(tokens, " ");
}

bool differs_only_in_order(const Problem& problem, const Test& test, const std::string& output) {
  const ComparisonRules rules(test.settings->validator_arguments);
  if (!problem.task.is_callable())
    return !difference_in_tokens(sorted_tokens(test.answer), sorted_tokens(output), rules);
  const Type& type = problem.task.result();
  return type.is_array() && are_same_when_sorted(type, type.depth(), rules, test.answer, output);
}

}  // namespace

bool is_reordered_answer(const Problem& problem, const ComparisonRules& rules, std::string_view answer,
                         std::string_view output) {
  const bool is_of_all = problem.answers == Answers::any_order_at_all;
  if (!is_of_all && problem.answers != Answers::any_outer_order && problem.answers != Answers::any_order) return false;
  if (problem.task.is_callable()) {
    const Type& type = problem.task.result();
    return type.is_array() && are_same_when_sorted(type, is_of_all ? type.depth() : 1, rules, answer, output);
  }
  const auto sorted = is_of_all ? sorted_tokens : sorted_lines;
  return problem.answers != Answers::any_order && !difference_in_tokens(sorted(answer), sorted(output), rules);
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
