#include "verify/data_checks.hpp"

#include <fmt/format.h>

#include "inputs/generate/generator.hpp"
#include "judge/input_validation.hpp"
#include "problem/load.hpp"
#include "problem/statement.hpp"
#include "problem/tool_files.hpp"

namespace umpire {
namespace {

constexpr size_t kMostNamedFaults = 10;

using Fault = std::optional<std::string>;

const Strings& junk_texts() {
  static const Strings texts = {"", "-98765432109876543210 ~junk~ ()\n\n\t 0x1F  \n",
                                std::string("\x01\x7f\0\x02 zz", 7)};
  return texts;
}

std::vector<Fault> find_faults(ThreadPool& pool, const std::vector<Case>& cases,
                               const std::function<Fault(const Case&)>& examine) {
  std::vector<Fault> faults(cases.size());
  pool.for_each(cases.size(), [&](size_t i) { faults[i] = examine(cases[i]); });
  return faults;
}

/// One failed check for each of the first few faults, or else one that passes.
void report_faults(CheckList& checks, const std::string& name, const std::vector<Case>& cases,
                   const std::vector<Fault>& faults, const char* extension, const std::string& if_none,
                   Check::Status status = Check::Status::failed) {
  size_t count = 0;
  for (size_t i = 0; i < cases.size(); ++i) {
    const Fault& fault = faults[i];
    if (!fault || ++count > kMostNamedFaults) continue;
    const std::string_view kind = extension;
    const DataFile& file = kind == ".in" ? cases[i].input : kind == ".ans" ? cases[i].answer : cases[i].output;
    checks.add(status, name, cases[i].name + extension + " " + *fault, file.path());
  }
  if (count > kMostNamedFaults) checks.add(status, name, fmt::format("and {} more", count - kMostNamedFaults));
  if (count == 0 && !cases.empty() && !if_none.empty()) checks.pass(name, fmt::format("{} {}", cases.size(), if_none));
}

Ruling ruling_on(TestRunner& runner, const Case& test, const std::string& output) {
  return runner.validate(test_of(test), output).ruling;
}

void check_stored_answers(TestRunner& runner, ThreadPool& pool, CheckList& checks) {
  std::vector<Case> cases = runner.problem().cases;
  std::erase_if(cases, [](const Case& test) { return !test.answer.exists(); });
  const auto faults = find_faults(pool, cases, [&](const Case& test) -> Fault {
    const Ruling ruling = ruling_on(runner, test, (test.output.exists() ? test.output : test.answer).text());
    return ruling.verdict == Verdict::AC ? Fault()
                                         : "is not accepted by the output validator: " + ruling.message.english();
  });
  if (std::none_of(faults.begin(), faults.end(), std::mem_fn(&Fault::has_value)))
    return report_faults(checks, "answers", cases, faults, ".ans", "are accepted by the output validator");
  // An answer file may hold something other than an output, such as the best cost. A sample's is shown as one, though.
  std::vector<Fault> outputs(cases.size());
  std::vector<Fault> samples(cases.size());
  std::vector<Fault> hidden(cases.size());
  bool some_answer_passes = false;
  for (size_t i = 0; i < cases.size(); ++i) {
    some_answer_passes = some_answer_passes || (!faults[i] && !cases[i].output.exists());
    (cases[i].output.exists() ? outputs : cases[i].is_sample() ? samples : hidden)[i] = faults[i];
  }
  report_faults(checks, "answers", cases, outputs, ".out", "");
  report_faults(checks, "answers", cases, samples, ".ans", "",
                some_answer_passes ? Check::Status::failed : Check::Status::warning);
  if (some_answer_passes) report_faults(checks, "answers", cases, hidden, ".ans", "", Check::Status::warning);
}

void check_answer_sizes(const Problem& problem, CheckList& checks) {
  std::vector<Fault> faults;
  for (const Case& test : problem.cases) {
    const bool fits = static_cast<double>(test.answer.size()) <= problem.limits.output_mib * kMiB;
    faults.push_back(fits ? Fault()
                          : "is larger than the output limit of " + format_number(problem.limits.output_mib) +
                                " MiB. Raise `output` under `limits` in problem.yaml");
  }
  report_faults(checks, "answers", problem.cases, faults, ".ans", "",
                problem.output_validators.empty() ? Check::Status::failed : Check::Status::warning);
}

void check_rules(const Problem& problem, CheckList& checks) {
  const fs::path file = problem.folder / "umpire.yaml";
  try {
    inputs::simplest_input(*problem.rules);
  } catch (const UserError& error) {
    checks.fail("rules", error.what(), file);
  }
  for (const std::string& line : problem.unread) checks.warn("rules", "no rule stands for: " + line, file);
}

void check_junk_output(TestRunner& runner, CheckList& checks) {
  const Problem& problem = runner.problem();
  for (const Case* test : {&problem.cases.front(), &problem.cases[problem.cases.size() / 2], &problem.cases.back()}) {
    for (const std::string& junk : junk_texts()) {
      const Ruling ruling = ruling_on(runner, *test, junk);
      if (ruling.verdict == Verdict::WA) return checks.pass("output validator", "rejects junk");
      if (ruling.verdict == Verdict::JE)
        return checks.warn("output validator", "on junk output, " + ruling.message.english(),
                           problem.output_validators[0]);
    }
  }
  const bool is_packages = runner.tool(problem.output_validators[0]).program->convention == Convention::package;
  checks.fail("output validator",
              std::string("accepts everything, even junk and empty output. Have it exit with ") +
                  (is_packages ? "43" : "1") + " on a wrong one",
              problem.output_validators[0]);
}

}  // namespace

bool check_layout(const Problem& problem, CheckList& checks) {
  for (const std::string& warning : problem.warnings) checks.warn("package", warning);
  if (!problem.unmade_tests.empty()) {
    checks.fail("tests", lack_of_tests(problem), problem.folder / "problem.xml");
    return false;
  }
  if (problem.authoring.is_full_package && statement_file(problem).empty())
    checks.warn("statement", "there is none. Add statement/problem.en.md", problem.folder / "problem.yaml");
  bool is_complete = !problem.cases.empty();
  if (!is_complete)
    checks.fail("tests", "there are no test cases. Put NAME.in and NAME.ans files in data/secret",
                problem.folder / "data");
  for (const Group& group : problem.groups) {
    if (is_complete && group.first_case == group.end_case && group.name.starts_with("secret") &&
        problem.authoring.is_full_package) {
      checks.fail("tests", "data/" + group.name + " is empty: it has no test cases. Add some",
                  problem.folder / "data" / group.name);
    }
  }
  if (is_complete && problem.cases.back().is_sample())
    checks.warn("tests", "there are only samples. Add hidden cases in data/secret");
  std::vector<fs::path> unclean;
  for (const Case& test : problem.cases) {
    for (const DataFile* file : {&test.input, &test.answer}) {
      if (file->needed_cleaning()) unclean.push_back(file->path());
    }
    if (test.answer.exists() || problem.is_dialogue() || problem.authoring.answers_are_optional) continue;
    checks.fail("tests", test.name + ".ans is missing. Add it, or run `umpire generate`", test.input.path());
    is_complete = false;
  }
  if (!problem.is_dialogue()) check_answer_sizes(problem, checks);
  if (!unclean.empty()) {
    checks.warn("tests",
                fmt::format("{} and {} more files have CRLF line ends, a BOM or another encoding. umpire reads them "
                            "alike, but other judges may not. Save them as UTF-8 with LF",
                            unclean[0].lexically_relative(problem.folder).string(), unclean.size() - 1),
                unclean[0]);
  }
  return is_complete;
}

void check_inputs(TestRunner& runner, ThreadPool& pool, CheckList& checks) {
  const Problem& problem = runner.problem();
  Strings skipped;
  const std::vector<fs::path> validators = runnable_input_validators(runner, skipped);
  for (const std::string& reason : skipped)
    checks.warn("input validator", "not run: " + reason.substr(0, reason.find(" Use one of")));
  if (problem.rules) check_rules(problem, checks);
  const bool has_rules = problem.rules || problem.schema;
  if (validators.empty() && skipped.empty() && !has_rules && problem.authoring.is_full_package)
    checks.warn("input validator", "there is none. Add rules to umpire.yaml, or a program in input_validators/",
                problem.folder / "problem.yaml");
  if (validators.empty() && !problem.task.is_callable() && !has_rules) return;

  const auto why_invalid = [&](const Case& test) -> Fault {
    const std::optional<Message> fault = fault_in_input(runner, validators, test_of(test));
    return fault ? "is invalid: " + fault->english() : Fault();
  };
  report_faults(checks, "inputs", problem.cases, find_faults(pool, problem.cases, why_invalid), ".in", "are valid");
  const std::vector<Case> valid = read_validator_tests(problem, "valid_input");
  report_faults(checks, "valid inputs", valid, find_faults(pool, valid, why_invalid), ".in", "are accepted");
  if (!skipped.empty() || (validators.empty() && !has_rules))
    return;  // The one that was not run might do the rejecting.

  const std::vector<Case> invalid = read_validator_tests(
      problem, is_folder(problem.folder / "data/invalid_inputs") ? "invalid_inputs" : "invalid_input");
  const auto why_accepted = [&](const Case& test) {
    return why_invalid(test) ? Fault() : "is invalid, but the input validator accepts it";
  };
  report_faults(checks, "invalid inputs", invalid, find_faults(pool, invalid, why_accepted), ".in", "are rejected");
  const auto is_rejected = [&](const std::string& junk) {
    return fault_in_input(runner, validators, test_from(problem, junk)).has_value();
  };
  if (!validators.empty() && std::none_of(junk_texts().begin(), junk_texts().end(), is_rejected)) {
    checks.fail("input validator",
                "accepts everything, even junk and an empty input. Have it exit with 43 on a bad one", validators[0]);
  }
}

void check_outputs(TestRunner& runner, ThreadPool& pool, CheckList& checks) {
  const Problem& problem = runner.problem();
  if (!problem.output_validators.empty() && !problem.is_multi_pass()) check_junk_output(runner, checks);
  if (problem.is_dialogue()) return;
  if (!problem.output_validators.empty()) check_stored_answers(runner, pool, checks);
  for (const Verdict wanted : {Verdict::WA, Verdict::AC}) {
    const bool is_valid = wanted == Verdict::AC;
    std::vector<Case> cases = read_validator_tests(problem, is_valid ? "valid_output" : "invalid_output");
    std::erase_if(cases, [](const Case& test) { return !test.output.exists(); });
    const auto faults = find_faults(pool, cases, [&](const Case& test) -> Fault {
      const Ruling ruling = ruling_on(runner, test, test.output.text());
      return ruling.verdict == wanted ? Fault()
                                      : "must get " + name_of(wanted) + ", but the output validator gives " +
                                            name_of(ruling.verdict) + " " + ruling.message.english();
    });
    report_faults(checks, is_valid ? "valid outputs" : "invalid outputs", cases, faults, ".out",
                  is_valid ? "are accepted" : "are rejected");
  }
}

}  // namespace umpire
