#include "gradebook/gradebook.hpp"

#include <fmt/format.h>

#include "language/toolchain.hpp"
#include "problem/settings.hpp"
#include "report/json.hpp"
#include "support/digest.hpp"
#include "support/resources.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

/// Covers all but the submission that a result depends on.
std::string conditions_digest(const Problem& problem, const AssessOptions& options, const std::string& language,
                              bool is_unconfined) {
  const Limits& limits = problem.limits;
  Digest digest;
  digest.add(umpire_version()).add(language).add(problem.digest);
  digest.add(
      fmt::format("{} {} {} {}", limits.time_seconds, limits.memory_mib, options.grading.all_cases, is_unconfined));
  if (options.sweep) {
    digest.add(fmt::format("{} {} {}", options.sweep->sample, options.sweep->seed, options.sweep->fresh));
    std::vector<fs::path> programs = input_validators_of(problem);
    programs.insert(programs.end(), {problem.sweep.enumerator, problem.sweep.random});
    for (const fs::path& program : programs) digest.add_files(program.empty() ? Files{} : read_files(program));
  }
  // A sweep's answers and an inferred time limit come from these.
  for (const Reference& reference : problem.references) {
    if (limits.time_seconds == 0 || (options.sweep && &reference == model_reference(problem)))
      digest.add_files(read_files(reference.path));
  }
  return digest.hex();
}

std::string likeliest_form(TestRunner& runner, const Submission& submission) {
  try {
    return name_of(runner.problem().signature ? FormChoices(runner, submission).first().program->form : Form::program);
  } catch (const MissingToolchain&) {
    return name_of(Form::function);
  }
}

/// What is kept in memory of each hand-in.
struct Entry {
  std::string key;
  std::string source_digest;
  double score = 0;
  /// A judge error is not journalled, so that the next run tries again.
  std::shared_ptr<Result> failure;
};

Result journalled_result(const Journal& journal, const Entry& entry) {
  std::optional<Result> result = entry.failure ? *entry.failure : result_from_json(journal.read(entry.key));
  if (!result) throw JudgeError("the journal was changed during the run. Run it again with --regrade.");
  return std::move(*result);
}

}  // namespace

Report ungraded_report(const OpenProblems& problems, Isolation isolation, const Matching& matching,
                       const std::string& language) {
  Report report = new_report("gradebook", isolation);
  for (const auto& open : problems)
    report.problems.push_back(info_of(open->problem, Locale(open->runner.request().language)));
  report.students = matching.students;
  report.remarks = matching.remarks;
  report.result_count = matching.hand_ins.size();
  report.result_at = [&problems, &matching, language](size_t i) {
    const HandIn& hand_in = matching.hand_ins[i];
    TestRunner& runner = problems[hand_in.problem]->runner;
    const Problem& problem = runner.problem();
    const Submission submission = load_hand_in(problem, hand_in, language);
    return Result{problem.id,
                  submission.name,
                  hand_in.student,
                  submission.source.recipe->id,
                  likeliest_form(runner, submission),
                  Verdict::SKIP,
                  0,
                  problem.groups[0].max_score};
  };
  return report;
}

ClassOutcome grade_class(const OpenProblems& problems, ThreadPool& pool, Report ungraded, const Matching& matching,
                         Journal& journal, const ClassOptions& options) {
  const Request& request = problems.front()->runner.request();
  ClassOutcome outcome{std::move(ungraded)};
  Report& report = outcome.report;
  Strings conditions;
  for (const auto& open : problems)
    conditions.push_back(
        conditions_digest(open->problem, options.grading, request.language, report.isolation == "none"));

  std::vector<Entry> entries(matching.hand_ins.size());
  std::atomic<size_t> done = 0;
  std::atomic<size_t> graded_now = 0;
  const Stopwatch clock;
  pool.for_each(entries.size(), [&](size_t i) {
    const HandIn& hand_in = matching.hand_ins[i];
    request.stop.throw_if_stopped();
    const Problem& problem = problems[hand_in.problem]->problem;
    const Submission submission = load_hand_in(problem, hand_in, options.language);
    Entry& entry = entries[i];
    if (submission.source.fault.empty()) entry.source_digest = submission.source.digest();
    entry.key = Digest()
                    .add(conditions[hand_in.problem])
                    .add(submission.name)
                    .add(submission.source.digest())
                    .add(toolchain_stamp(*submission.source.recipe).value_or(""))
                    .hex();
    if (options.regrade || !journal.has(entry.key)) {
      Result result = problems[hand_in.problem]->sweeper.assess(submission, options.grading).result;
      request.stop.throw_if_stopped();  // A sweep that was cut short is not a result to keep.
      if (result.verdict == Verdict::JE) {
        entry.failure = std::make_shared<Result>(std::move(result));
      } else {
        journal.append(entry.key, result_as_json(result, Locale(request.language)));
      }
      ++graded_now;
    }
    entry.score = journalled_result(journal, entry).score;
    const size_t finished = ++done;
    request.notify(SubmissionFinished{finished, entries.size(),
                                      graded_now > 3 ? clock.seconds() / static_cast<double>(graded_now) *
                                                           static_cast<double>(entries.size() - finished)
                                                     : -1});
  });

  std::map<std::string, double> totals;
  Strings keys;
  std::vector<SentText> sent;
  for (size_t i = 0; i < entries.size(); ++i) {
    const HandIn& hand_in = matching.hand_ins[i];
    totals[hand_in.student] += entries[i].score;
    sent.push_back(
        {hand_in.student, report.problems[hand_in.problem].id, hand_in.file->name(), entries[i].source_digest});
    outcome.has_judge_error = outcome.has_judge_error || entries[i].failure;
    keys.push_back(entries[i].key);
  }
  journal.shed_all_but(keys);
  outcome.graded_now = graded_now;
  for (Student& student : report.students) student.total = totals[student.name];
  point_out_identical(sent, report);
  report.result_at = [&journal, &matching, kept = std::move(entries)](size_t i) {
    Result result = journalled_result(journal, kept[i]);
    result.student = matching.hand_ins[i].student;
    return result;
  };
  return outcome;
}

void point_out_identical(const std::vector<SentText>& sent, Report& report) {
  for (const ProblemInfo& problem : report.problems) {
    std::map<std::string, std::vector<const SentText*>> by_digest;
    for (const SentText& text : sent) {
      if (text.problem == problem.id && !text.digest.empty()) by_digest[text.digest].push_back(&text);
    }
    for (const auto& [digest, copies] : by_digest) {
      if (copies.size() < 2) continue;
      Remark remark{"identical", "", problem.id};
      Strings students;
      for (const SentText* copy : copies) {
        students.push_back(copy->student);
        remark.files.push_back(copy->file);
      }
      remark.text = join(students, ", ") + " sent the same text; each is graded as usual";
      report.remarks.push_back(std::move(remark));
    }
  }
}

bool has_ungraded_work(const Report& report) {
  return std::any_of(report.remarks.begin(), report.remarks.end(), [&](const Remark& remark) {
    const auto is_left_without = [&](const Student& student) {
      return student.name == remark.student &&
             (remark.problem.empty() ? student.missing.size() == report.problems.size()
                                     : has(student.missing, remark.problem));
    };
    return has({"unsupported", "unreadable"}, remark.kind) &&
           std::any_of(report.students.begin(), report.students.end(), is_left_without);
  });
}

}  // namespace umpire
