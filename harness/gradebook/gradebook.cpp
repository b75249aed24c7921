#include "gradebook/gradebook.hpp"

#include <fmt/format.h>

#include "report/json.hpp"
#include "support/digest.hpp"
#include "support/interrupt.hpp"
#include "support/messages.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

/// Covers all but the submission that a result depends on.
std::string conditions_digest(Judge& judge, const GradeOptions& options) {
  const CaseLimits& limits = judge.stated_limits();
  Digest digest;
  digest.add(umpire_version()).add(judge.court().language).add(judge.problem().digest);
  digest.add(fmt::format("{} {} {} {}", limits.time_seconds, limits.memory_mib, options.all_cases,
                         judge.court().isolation == Isolation::none));
  if (options.sweep) {
    digest.add(fmt::format("{} {} {}", options.sweep->sample, options.sweep->seed, options.sweep->fresh));
    for (const fs::path& generator : {judge.problem().sweep.enumerator, judge.problem().sweep.random})
      digest.add_files(generator.empty() ? Files{} : read_files(generator));
  }
  // A sweep's answers and an inferred time limit come from these.
  for (const Reference& reference : judge.references()) {
    if (limits.time_seconds == 0 || (options.sweep && &reference == judge.model_reference()))
      digest.add_files(read_files(reference.path));
  }
  return digest.hex();
}

std::string toolchain_stamp(Judge& judge, const Recipe& recipe) {
  try {
    return judge.court().builder.toolchain(recipe).stamp();
  } catch (const MissingToolchain&) {
    return "";  // Grading will say so.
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

void point_out_identical(const Matching& matching, const std::vector<Entry>& entries, Report& report) {
  std::map<std::pair<size_t, std::string>, std::vector<const HandIn*>> by_source;
  for (size_t i = 0; i < entries.size(); ++i)
    by_source[{matching.hand_ins[i].problem, entries[i].source_digest}].push_back(&matching.hand_ins[i]);
  for (const auto& [source, hand_ins] : by_source) {
    if (hand_ins.size() < 2 || source.second.empty()) continue;
    Remark remark{"identical", "", report.problems[source.first].id};
    Strings students;
    for (const HandIn* hand_in : hand_ins) {
      students.push_back(hand_in->student);
      remark.files.push_back(hand_in->file->name());
    }
    remark.text = join(students, ", ") + " sent the same text; each is graded as usual";
    report.remarks.push_back(std::move(remark));
  }
}

Result journalled_result(const Journal& journal, const Entry& entry) {
  std::optional<Result> result = entry.failure ? *entry.failure : result_from_json(journal.read(entry.key));
  if (!result) throw JudgeError("the journal was changed during the run. Run it again with --regrade.");
  return std::move(*result);
}

}  // namespace

Report ungraded_report(const Judges& judges, const Matching& matching, const std::string& language) {
  Report report = new_report("gradebook", judges.front().court().isolation);
  for (const Judge& judge : judges) report.problems.push_back(info_of(judge.problem(), Locale(judge.court().language)));
  report.students = matching.students;
  report.remarks = matching.remarks;
  report.result_count = matching.hand_ins.size();
  report.result_at = [&judges, &matching, language](size_t i) {
    const HandIn& hand_in = matching.hand_ins[i];
    const Judge& judge = judges[hand_in.problem];
    const Submission submission = load_hand_in(judge, hand_in, language);
    return Result{judge.problem().id,
                  submission.name,
                  hand_in.student,
                  submission.source.recipe->id,
                  name_of(judge.forms_of(submission)[0]),
                  Verdict::SKIP,
                  0,
                  judge.problem().groups[0].max_score};
  };
  return report;
}

ClassOutcome grade_class(Judges& judges, const Matching& matching, Journal& journal, const ClassOptions& options) {
  Court& court = judges.front().court();
  ClassOutcome outcome{ungraded_report(judges, matching, options.language)};
  Report& report = outcome.report;
  Strings conditions;
  for (Judge& judge : judges) conditions.push_back(conditions_digest(judge, options.grading));

  std::vector<Entry> entries(matching.hand_ins.size());
  std::atomic<size_t> done = 0;
  std::atomic<size_t> graded_now = 0;
  const Stopwatch clock;
  court.crew.for_each(entries.size(), [&](size_t i) {
    const HandIn& hand_in = matching.hand_ins[i];
    Judge& judge = judges[hand_in.problem];
    const Submission submission = load_hand_in(judge, hand_in, options.language);
    Entry& entry = entries[i];
    if (submission.source.fault.empty()) entry.source_digest = submission.source.digest();
    entry.key = Digest()
                    .add(conditions[hand_in.problem])
                    .add(submission.name)
                    .add(submission.source.digest())
                    .add(toolchain_stamp(judge, *submission.source.recipe))
                    .hex();
    if (options.regrade || !journal.has(entry.key)) {
      Result result = grade(judge, submission, options.grading).result;
      throw_if_interrupted();  // A sweep that was cut short is not a result to keep.
      if (result.verdict == Verdict::JE) {
        entry.failure = std::make_shared<Result>(std::move(result));
      } else {
        journal.append(entry.key, result_as_json(result, Locale(court.language)));
      }
      ++graded_now;
    }
    entry.score = journalled_result(journal, entry).score;
    const size_t finished = ++done;
    court.listener.progress("submissions", finished, entries.size(),
                            graded_now > 3 ? clock.seconds() / static_cast<double>(graded_now) *
                                                 static_cast<double>(entries.size() - finished)
                                           : -1);
  });

  std::map<std::string, double> totals;
  Strings keys;
  for (size_t i = 0; i < entries.size(); ++i) {
    totals[matching.hand_ins[i].student] += entries[i].score;
    outcome.has_judge_error = outcome.has_judge_error || entries[i].failure;
    keys.push_back(entries[i].key);
  }
  journal.shed_all_but(keys);
  outcome.graded_now = graded_now;
  for (Student& student : report.students) student.total = totals[student.name];
  point_out_identical(matching, entries, report);
  report.result_at = [&journal, &matching, kept = std::move(entries)](size_t i) {
    Result result = journalled_result(journal, kept[i]);
    result.student = matching.hand_ins[i].student;
    return result;
  };
  return outcome;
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
