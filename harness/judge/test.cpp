#include "judge/test.hpp"

#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"
#include "judge/drawings.hpp"
#include "judge/query_results.hpp"
#include "judge/ruling.hpp"
#include "support/encoding.hpp"

namespace umpire {

Test test_of(const Case& stored) {
  return {stored.input.text(), stored.answer.text(), stored.settings,
          stored.files.empty() ? Files{} : read_files(stored.files)};
}

Test test_from(const Problem& problem, std::string input, std::string answer) {
  return {std::move(input),
          std::move(answer),
          problem.cases.empty() ? problem.bare_settings : problem.cases.back().settings,
          {}};
}

Test probe_of(const Problem& problem) {
  if (!problem.cases.empty()) return test_of(problem.cases[0]);
  if (!problem.rules && !problem.task.is_callable()) return test_from(problem, "\n");
  const inputs::Rules rules = problem.rules ? *problem.rules : inputs::rules_for(problem.task, {});
  return test_from(problem, inputs::text_of(rules, inputs::simplest_input(rules)));
}

bool Solution::is_told_the_length() const {
  return is_function() && program->task.entry().returns.is_array() &&
         program->source.recipe->driver.needs_result_shape && !build.facts.values.contains("sized");
}

Metrics TestRun::metrics() const {
  const auto file = feedback.find("metrics.txt");
  return file == feedback.end() ? Metrics{} : parse_metrics(file->second);
}

Evidence evidence_of(const Problem& problem, const Test& test, const TestRun& run) {
  Evidence evidence{excerpt(test.input, kEvidenceBytes),
                    problem.is_dialogue() ? "" : excerpt(test.answer, kEvidenceBytes)};
  if (problem.is_interactive) {
    evidence.dialogue = valid_utf8(run.output);
  } else {
    evidence.actual = excerpt(run.output, kEvidenceBytes);
  }
  if (problem.schema) mark_differing_rows(problem, test, run, evidence);
  evidence.prints = valid_utf8(run.prints);
  evidence.drawings = drawings_of(problem.task, test.input, test.answer, run.output);
  return evidence;
}

CaseResult case_result(const std::string& name, const TestRun& run) {
  return {name,
          run.ruling.verdict,
          run.ending.cpu_seconds * 1000,
          run.ending.wall_seconds * 1000,
          run.ending.peak_memory_bytes / kKiB,
          run.ruling.message,
          run.metrics(),
          {},
          run.ending.killed_for != KilledFor::nothing,
          {},
          run.worker,
          1,
          run.ruling.team_message};
}

}  // namespace umpire
