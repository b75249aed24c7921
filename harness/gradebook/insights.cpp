#include "gradebook/insights.hpp"

#include "gradebook/mistakes.hpp"

namespace umpire {
namespace {

/// The search starts from the tests that failed, so it seldom needs this long.
constexpr double kSecondsToSearch = 1;

/// It has no sweep unless its counterexample fails every one of the solutions.
Result shared_counterexample(OpenProblem& open, const std::vector<const HandIn*>& solutions) {
  const AssessOptions options{
      .grading = {.reports_cases = false}, .compare_with_model = false, .search = SearchRequest{kSecondsToSearch}};
  Graded graded;
  try {
    require_searchable(open.problem);
    graded = open.sweeper.assess(load_hand_in(open.problem, *solutions[0]), options);
  } catch (const UserError&) {
    return {.verdict = Verdict::SKIP};  // The package cannot make or answer inputs, so its own tests must do.
  }
  const auto is_failed_by = [&](const HandIn* solution) {
    const Test& test = graded.counterexample->test;
    const Output output = test.answer.empty() && !open.problem.is_dialogue() ? Output::unjudged : Output::judged;
    const Verdict verdict =
        open.grader.try_tests(load_hand_in(open.problem, *solution), {{"input", test, output}}).result.verdict;
    return is_failure(verdict) && verdict != Verdict::JE;
  };
  if (!graded.counterexample || !std::all_of(solutions.begin() + 1, solutions.end(), is_failed_by))
    graded.result.sweep.reset();
  return std::move(graded.result);
}

}  // namespace

void add_insights(Report& report, const std::function<Result(size_t)>& fullest, const SimilarityOptions& options,
                  ThreadPool& pool, const StopToken& stop) {
  std::vector<Failures> failures;
  std::vector<WrittenWork> works;
  std::map<std::pair<std::string, std::string>, std::vector<size_t>> by_digest;
  std::map<std::string, std::string> groups;
  for (const Student& student : report.students) groups[student.name] = student.group;
  for (size_t i = 0; i < report.result_count; ++i) {
    const Result result = fullest(i);
    failures.push_back(failures_of(result));
    works.emplace_back(written_work_of(result)).group = groups[result.student];
    if (!result.source.empty()) by_digest[{result.problem, result.submission_digest}].push_back(i);
  }
  report.mistakes = group_mistakes(failures);
  add_similar_work(works, options, pool, stop, report);
  for (const auto& [key, copies] : by_digest) {
    if (std::all_of(copies.begin(), copies.end(),
                    [&, first = copies[0]](size_t copy) { return works[copy].is_by_same_hands(works[first]); }))
      continue;
    Remark remark{"identical", "", key.first};
    Strings students;
    for (const size_t copy : copies) {
      students.push_back(works[copy].student);
      remark.files.push_back(works[copy].file);
    }
    remark.text = join(students, ", ") + " sent the same text; each is graded as usual";
    report.remarks.push_back(std::move(remark));
  }
}

void shrink_mistake(Mistake& mistake, OpenProblem& open, const std::vector<const HandIn*>& solutions,
                    const std::string& key, KeptGrades& grades) {
  const bool is_quick = mistake.example.verdict == Verdict::WA || mistake.example.verdict == Verdict::RTE;
  if (mistake.example_case.empty() || !is_quick || !open.problem.can_be_swept()) return;
  const Result found = grades.read(grades.keep(key, [&] { return shared_counterexample(open, solutions); }));
  if (!found.sweep || found.sweep->counterexamples.empty()) return;
  const Counterexample& example = found.sweep->counterexamples[0];
  if (example.input.size() > mistake.example.input.size()) return;
  mistake.example = example;
  mistake.example_case.clear();
}

}  // namespace umpire
