#include "gradebook/gradebook.hpp"

#include "language/toolchain.hpp"
#include "support/digest.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

constexpr size_t kMistakesToShrink = 8;

std::string likeliest_form(TestRunner& runner, const Submission& submission) {
  try {
    return name_of(runner.problem().task.is_callable() ? FormChoices(runner, submission).first().program->form
                                                       : Form::program);
  } catch (const MissingToolchain&) {
    return name_of(Form::function);
  }
}

/// What is kept in memory of each attempt.
struct GradedAttempt {
  Kept kept;
  /// The same with every case run, where that was needed and could be afforded.
  std::optional<Kept> every_case;
  Verdict verdict = Verdict::JE;
  AttemptFacts facts;
};

bool has_case(const Result& result, Verdict verdict) {
  return std::any_of(result.cases.begin(), result.cases.end(),
                     [&](const CaseResult& test) { return test.verdict == verdict; });
}

GradedAttempt grade_attempt(KeptGrades& grades, const Problem& problem, size_t index, const HandIn& hand_in,
                            const Policy& policy) {
  const Submission submission = load_hand_in(problem, hand_in);
  GradedAttempt graded{grades.grade(index, submission)};
  Result result = grades.read(graded.kept);
  graded.verdict = result.verdict;
  graded.facts = {.arrival = hand_in.arrival, .score = result.score, .precedence = hand_in.precedence};
  // Each case of an endless loop takes its whole limit, so those are run only if they can earn credit.
  const bool has_run = result.verdict != Verdict::CE && result.verdict != Verdict::JE;
  if (has_run && has_case(result, Verdict::SKIP) && (policy.credits_each_case || !has_case(result, Verdict::TLE))) {
    const Kept whole = grades.grade_every_case(index, submission);
    if (whole.failure && policy.credits_each_case) graded.kept = whole;
    if (!whole.failure) graded.every_case = whole;
    result = grades.read(whole);
  }
  const bool has_hidden = !problem.has_only_samples();
  for (const CaseResult& test : result.cases) {
    // Nothing says what a case is worth where a validator must score it.
    if ((has_hidden && test.is_public()) || problem.scoring.validator_scores == ValidatorScores::required) continue;
    ++graded.facts.cases;
    graded.facts.passed += test.verdict == Verdict::AC ? test.share : 0;
  }
  graded.facts.is_judge_error = graded.kept.failure != nullptr;
  return graded;
}

/// One list for each answer.
std::vector<std::vector<GradedAttempt>> grade_attempts(const OpenProblems& problems, ThreadPool& pool,
                                                       const std::vector<Answer>& answers, const Policy& policy,
                                                       KeptGrades& grades, ClassOutcome& outcome) {
  std::vector<std::vector<GradedAttempt>> graded;
  std::vector<std::pair<size_t, size_t>> places;
  for (const Answer& answer : answers) {
    for (size_t i = 0; i < answer.attempts.size(); ++i) places.emplace_back(graded.size(), i);
    graded.emplace_back(answer.attempts.size());
  }
  std::atomic<size_t> done = 0;
  std::atomic<size_t> graded_now = 0;
  const Stopwatch clock;
  pool.for_each(places.size(), [&](size_t i) {
    const auto [row, attempt] = places[i];
    const Answer& answer = answers[row];
    graded[row][attempt] =
        grade_attempt(grades, problems[answer.problem]->problem, answer.problem, answer.attempts[attempt], policy);
    graded_now += graded[row][attempt].kept.is_new ? 1 : 0;
    const size_t finished = ++done;
    const double each = clock.seconds() / static_cast<double>(std::max<size_t>(graded_now, 1));
    problems.front()->runner.request().notify(SubmissionFinished{
        finished, places.size(), graded_now > 3 ? each * static_cast<double>(places.size() - finished) : -1});
  });
  outcome.graded_now = graded_now;
  outcome.from_journal = places.size() - graded_now;
  return graded;
}

std::string why_it_counts(const Policy& policy, const HandIn& counted, const HandIn& other) {
  if (other.precedence.is_fallback && !counted.precedence.is_fallback) return "it is named for the problem";
  if (policy.attempt == CountedAttempt::best) return "it is the best";
  if (counted.precedence.replaced_by > other.precedence.replaced_by) return "it is the last that came in time";
  return counted.precedence.replaced_by < other.precedence.replaced_by ? "it is the newest"
                                                                       : "the best of files that came together does";
}

void remark_on_attempts(const Answer& answer, const Settlement& settled, const Policy& policy, const Remark& about,
                        bool is_graded, std::vector<Remark>& remarks) {
  const auto add = [&](const std::string& kind, const std::string& file, const std::string& text) {
    remarks.push_back({kind, about.student, about.problem, {file}, text});
  };
  const HandIn& counted = answer.attempts[settled.grade.attempt - 1];
  const WorkFile& file = *counted.files[0];
  for (const HandIn& other : answer.attempts) {
    if (&other == &counted) continue;
    const bool is_open = !is_graded && other.precedence.replaced_by == counted.precedence.replaced_by;
    add("superseded", other.files[0]->name,
        is_open ? "both this and " + file.name + " will be graded, and one of them counts"
                : "another attempt counts: " + file.name + ", because " + why_it_counts(policy, counted, other));
  }
  if (settled.is_within_sites_extension) {
    add("late", file.name, "past the deadline, but within the extension that the worksheet shows");
  } else if (!settled.assumption.empty()) {
    add(settled.is_late_by_unknown_time ? "undated" : "late", file.name, settled.assumption + kTimeRemedy);
  } else if (settled.grade.is_late && policy.late.percent == 0) {
    add("late", file.name, settled.grade.late_seconds ? "late; graded in full" : "marked late; graded in full");
  }
  if (!settled.is_undated) return;
  const Remark undated{
      "undated",
      "",
      "",
      {},
      "nothing tells whether these were late, so they are taken to be in time. Give a `deadline`, with Moodle's "
      "worksheet as --roster or the times under `handed_in`; or leave out `deadline` and `late`"};
  auto known = std::find_if(remarks.begin(), remarks.end(),
                            [](const Remark& one) { return one.kind == "undated" && one.student.empty(); });
  if (known == remarks.end()) known = remarks.insert(remarks.end(), undated);
  known->files.push_back(file.name);
}

/// Adds one problem to a student's total. Returns the attempt that counts, from 1; or 0 if `answer` is null.
size_t enter_grade(Report& report, size_t student, size_t problem, const Answer* answer,
                   const std::vector<GradedAttempt>& attempts, const Policy& policy) {
  Student& person = report.students[student];
  const ProblemInfo& info = report.problems[problem];
  std::vector<AttemptFacts> facts;
  facts.reserve(attempts.size());
  for (const GradedAttempt& attempt : attempts) facts.push_back(attempt.facts);
  Settlement settled = settle(policy, student, problem, info.max_score, facts);
  PolicyGrade& grade = settled.grade;
  grade.problem = info.id;
  person.total += grade.score;
  if (policy.is_given && (grade.raw || grade.is_by_hand())) person.grades.push_back(grade);
  if (answer != nullptr) {
    remark_on_attempts(*answer, settled, policy, {"", person.name, info.id}, true, report.remarks);
    if (!answer->rivals.empty() && attempts[grade.attempt - 1].verdict != Verdict::AC) {
      person.ungraded.push_back(info.id);
      report.remarks.push_back(
          {"ungraded", person.name, info.id, answer->rivals,
           "this may be the real answer to " + info.id + ", in place of the one that was graded. " + kUngradedRemedy});
    }
  }
  if (grade.is_by_hand() && std::erase(person.missing, info.id) + std::erase(person.ungraded, info.id) > 0) {
    std::erase_if(report.remarks, [&](const Remark& remark) {
      return remark.kind == "ungraded" && remark.student == person.name && remark.problem == info.id;
    });
  }
  return grade.attempt;
}

struct Counted {
  const Answer* answer = nullptr;
  const HandIn* hand_in = nullptr;
  GradedAttempt graded;
};

void shrink_mistakes(Report& report, const OpenProblems& problems, const std::vector<Counted>& counted,
                     KeptGrades& grades) {
  for (size_t i = 0; i < std::min(report.mistakes.size(), kMistakesToShrink); ++i) {
    Mistake& mistake = report.mistakes[i];
    if (mistake.students.size() < 2) return;
    std::vector<const HandIn*> solutions;
    Digest key;
    size_t problem = 0;
    for (const std::string& student : mistake.students) {
      const Counted& own = *std::find_if(counted.begin(), counted.end(), [&](const Counted& one) {
        return report.students[one.answer->student].name == student &&
               report.problems[one.answer->problem].id == mistake.problem;
      });
      solutions.push_back(own.hand_in);
      key.add(own.graded.kept.key);
      problem = own.answer->problem;
    }
    shrink_mistake(mistake, *problems[problem], solutions, key.hex(), grades);
  }
}

}  // namespace

Report ungraded_report(const OpenProblems& problems, Isolation isolation, const Matching& matching) {
  Report report = new_report("gradebook", isolation);
  for (const auto& open : problems)
    report.problems.push_back(info_of(open->problem, Locale(open->runner.request().language)));
  report.students = matching.students();
  report.remarks = matching.remarks();
  report.result_count = matching.answers().size();
  report.result_at = [&problems, &matching](size_t i) {
    const Answer& answer = matching.answers()[i];
    TestRunner& runner = problems[answer.problem]->runner;
    const Problem& problem = runner.problem();
    const Submission submission = load_hand_in(problem, answer.attempts.back());
    return Result{problem.id,
                  submission.name,
                  matching.students()[answer.student].name,
                  submission.source.recipe->id,
                  likeliest_form(runner, submission),
                  Verdict::SKIP,
                  0,
                  problem.groups[0].max_score};
  };
  return report;
}

void remark_on_last_attempts(const Matching& matching, const Policy& policy, Report& report) {
  Policy last = policy;
  last.attempt = CountedAttempt::last;
  for (const Answer& answer : matching.answers()) {
    std::vector<AttemptFacts> facts;
    for (const HandIn& attempt : answer.attempts)
      facts.push_back({.arrival = attempt.arrival, .precedence = attempt.precedence});
    const ProblemInfo& problem = report.problems[answer.problem];
    remark_on_attempts(answer, settle(last, answer.student, answer.problem, problem.max_score, facts), last,
                       {"", report.students[answer.student].name, problem.id}, false, report.remarks);
  }
}

ClassOutcome grade_class(const OpenProblems& problems, ThreadPool& pool, Report ungraded, const Matching& matching,
                         const Policy& policy, Journal& journal, const ClassOptions& options,
                         const SimilarityOptions& similarity) {
  ClassOutcome outcome{std::move(ungraded)};
  Report& report = outcome.report;
  KeptGrades grades(problems, journal, options, report.isolation == "none");
  const std::vector<Answer>& answers = matching.answers();
  const auto graded = grade_attempts(problems, pool, answers, policy, grades, outcome);
  for (size_t i = 0; i < problems.size() && policy.is_given; ++i)
    report.problems[i].weight = policy.weights.empty() ? report.problems[i].max_score : policy.weights[i];

  std::vector<Counted> counted;
  for (size_t student = 0; student < report.students.size(); ++student) {
    for (size_t problem = 0; problem < problems.size(); ++problem) {
      const size_t next = counted.size();
      if (next == answers.size() || answers[next].student != student || answers[next].problem != problem) {
        enter_grade(report, student, problem, nullptr, {}, policy);
        continue;
      }
      const size_t attempt = enter_grade(report, student, problem, &answers[next], graded[next], policy) - 1;
      counted.push_back({&answers[next], &answers[next].attempts[attempt], graded[next][attempt]});
      outcome.has_judge_error |=
          counted.back().graded.facts.is_judge_error && rule_for(policy.scores, student, problem) == nullptr;
    }
  }
  report.result_at = [&journal, &matching, counted](size_t i) {
    Result result = read_kept(journal, counted[i].graded.kept);
    result.student = matching.students()[counted[i].answer->student].name;
    return result;
  };
  const auto fullest = [&](size_t i) {
    Result result = report.result_at(i);
    if (const std::optional<Kept>& whole = counted[i].graded.every_case) result.cases = grades.read(*whole).cases;
    return result;
  };
  add_insights(report, fullest, similarity, pool, problems.front()->runner.request().stop);
  shrink_mistakes(report, problems, counted, grades);
  grades.shed_the_rest();
  return outcome;
}

bool is_unsettled(const Report& report) {
  return std::any_of(report.remarks.begin(), report.remarks.end(), [](const Remark& remark) {
    return has({"ungraded", "undated", "unplaced", "draft"}, remark.kind);
  });
}

}  // namespace umpire
