#include "practice/practice.hpp"

#include "diagnose/diagnose.hpp"
#include "judge/input_validation.hpp"
#include "report/json.hpp"
#include "report/phrases.hpp"
#include "support/messages.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

constexpr double kLeastReviewSeconds = 1;
constexpr double kReviewSearchSeconds = 5;
constexpr double kDailyReviewSeconds = 3;
constexpr size_t kReviewRandomInputs = 200;

AssessOptions review_options(const Problem& problem, bool scored_nothing, double seconds, bool prefers_search) {
  if (!problem.can_be_swept() || (!problem.is_dialogue() && model_reference(problem) == nullptr)) return {};
  // Rules may allow inputs that the model cannot take, which only a search keeps clear of.
  if ((problem.rules || problem.schema) && (problem.sweep.enumerator.empty() || prefers_search))
    return {.search = SearchRequest{std::min(seconds, kReviewSearchSeconds)}};
  return {.sweep = SweepRequest{problem.sweep.enumerator.empty() || scored_nothing ? kReviewRandomInputs : 0, 1, false,
                                seconds}};
}

/// A model in the learner's language is the easiest for them to read.
const Reference* model_to_show(const Problem& problem, const Recipe* language) {
  const Reference* best = nullptr;
  for (const Reference& reference : problem.references) {
    const bool fits = (reference.is_model || reference.is_accepted()) && language_of(reference.path) == language &&
                      is_file(reference.path);
    if (fits && (best == nullptr || (reference.is_model && !best->is_model))) best = &reference;
  }
  return best != nullptr ? best : model_reference(problem);
}

}  // namespace

Attempt summary_of(const StoredAttempt& stored, const Result& result) {
  return {stored.number,  stored.problem, stored.seconds,   stored.is_late, false,
          result.verdict, result.score,   result.max_score, result.reach(), stored.is_refuted};
}

void mark_those_that_count(std::vector<Attempt>& attempts) {
  const auto merit = [](const Attempt& attempt) { return std::pair(attempt.score, attempt.verdict == Verdict::AC); };
  std::map<std::string, Attempt*> best;
  for (Attempt& attempt : attempts) {
    if (attempt.is_late || attempt.verdict == Verdict::JE || attempt.verdict == Verdict::SKIP) continue;
    Attempt*& so_far = best[attempt.problem];
    if (so_far == nullptr || merit(attempt) >= merit(*so_far)) so_far = &attempt;
  }
  for (const auto& [problem, attempt] : best) attempt->counts = true;
}

OpenProblem& Practice::opened(const std::string& problem) {
  const SessionProblem& listed = session_.problem_named(problem);
  if (!problems_[problem]) problems_[problem] = open_(session_.package_of(listed));
  return *problems_[problem];
}

Message Practice::fault_of(const std::string& problem) {
  try {
    opened(problem);
    return {};
  } catch (const UserError& error) {
    return error.message();
  }
}

Submission Practice::submission_of(const StoredAttempt& attempt) {
  Submission submission = load_submission(opened(attempt.problem).problem, attempt.source);
  submission.name = attempt.problem + "/" + attempt.source.filename().string();
  return submission;
}

Result Practice::grade_attempt(const StoredAttempt& attempt) {
  OpenProblem& open = opened(attempt.problem);
  Graded graded = open.grader.grade(submission_of(attempt));
  if (graded.result.verdict == Verdict::CE) add_diagnosis(open, graded, Reader::contestant);
  const Result& whole = graded.result;
  if (options_.keep_whole) options_.keep_whole(attempt, whole);
  const PublicResult result(whole);
  if (result.shown().verdict != Verdict::JE) session_.record_result(attempt, result, locale_);
  return result.shown();
}

std::vector<Attempt> Practice::timeline() {
  std::vector<Attempt> attempts;
  for (const StoredAttempt& stored : session_.attempts()) {
    attempts.push_back(summary_of(stored, stored.result                      ? *stored.result
                                          : fault_of(stored.problem).empty() ? grade_attempt(stored)
                                                                             : Result{}));
  }
  mark_those_that_count(attempts);
  return attempts;
}

Report Practice::standing() {
  Report report = new_report("practice", isolation_);
  for (const SessionProblem& problem : session_.problems) {
    report.problems.push_back(fault_of(problem.id).empty() ? info_of(opened(problem.id).problem, locale_)
                                                           : ProblemInfo{.title = problem.id, .max_score = kFullScore});
    report.problems.back().id = problem.id;
  }
  report.session = {session_.minutes, std::min(session_.seconds_used(), session_.minutes * 60), timeline()};
  return report;
}

/// What was hidden was never stored, so the attempt is graded again.
Result Practice::review_attempt(const StoredAttempt& attempt, double seconds) {
  if (const Message fault = fault_of(attempt.problem); !fault.empty()) {
    Result recorded = attempt.result.value_or(Result{});
    recorded.notes.push_back(fault);
    return recorded;
  }
  OpenProblem& open = opened(attempt.problem);
  const AssessOptions options =
      review_options(open.problem, attempt.result && attempt.result->score == 0, seconds, options_.prefers_search);
  Graded graded;
  try {
    if (options.search) require_searchable(open.problem);
    graded = open.sweeper.assess(submission_of(attempt), options);
  } catch (const UserError& error) {
    // A fault in the model, the rules or a generator must not cost the review.
    graded = open.sweeper.assess(submission_of(attempt), {});
    graded.result.notes.push_back(error.message());
  }
  add_diagnosis(open, graded, Reader::owner);
  Result result = std::move(graded.result);
  open.runner.request().stop.throw_if_stopped();
  result.replay = "umpire practice test " + shell_quoted(attempt.problem);
  if (!attempt.result || attempt.result->score == result.score || result.verdict == Verdict::JE) return result;
  Result recorded = (options_.recall_whole ? options_.recall_whole(attempt) : std::nullopt).value_or(*attempt.result);
  recorded.sweep = result.sweep;
  recorded.diagnosis = result.diagnosis;
  recorded.notes.push_back(
      say("Graded again for this review, it scored {}. The score that it got when submitted stands.",
          format_number(result.score)));
  return recorded;
}

bool Practice::mark_if_refuted(const Result& reviewed, const Attempt& attempt) const {
  const bool is_refuted = attempt.verdict == Verdict::AC && reviewed.sweep && !reviewed.sweep->counterexamples.empty();
  if (is_refuted) session_.mark(attempt.number, AttemptMark::refuted);
  return is_refuted;
}

void Practice::try_on_others(const Counterexample& example, const Attempt& reviewed,
                             const std::vector<Attempt>& attempts) {
  OpenProblem& open = opened(reviewed.problem);
  const fs::path source = session_.attempt(reviewed.number).source;
  for (const Attempt& other : attempts) {
    if (other.problem != reviewed.problem || other.number == reviewed.number || other.verdict != Verdict::AC) continue;
    const StoredAttempt stored = session_.attempt(other.number);
    const auto fails = [&] {
      const NamedTest test = own_test(open.runner, &open.model, "", example.input);
      const Verdict verdict = open.grader.try_tests(submission_of(stored), {test}).result.verdict;
      return is_failure(verdict) && verdict != Verdict::JE;
    };
    if (read_file(stored.source) == read_file(source) || (!example.is_cut && fails()))
      session_.mark(other.number, AttemptMark::refuted);
  }
}

Result Practice::review_at_once(const StoredAttempt& attempt) {
  if (session_.is_timed()) throw UserError(say("Finish the test first."));
  if (!attempt.result) throw UserError(say("Attempt {} has no grade yet.", attempt.number));
  if (is_file(attempt.review_file())) {
    if (std::optional<Result> kept = result_from_json(read_file(attempt.review_file()))) return std::move(*kept);
  }
  options_.prefers_search = true;
  Result result = review_attempt(attempt, kDailyReviewSeconds);
  mark_if_refuted(result, summary_of(attempt, *attempt.result));
  if (result.verdict != Verdict::JE && fault_of(attempt.problem).empty())
    write_file(attempt.review_file(), result_as_json(result, locale_) + "\n");
  return result;
}

Report Practice::finish() {
  session_.end();
  Report report = standing();
  const std::vector<StoredAttempt> stored = session_.attempts();
  bool is_whole = true;
  for (ProblemInfo& problem : report.problems) {
    if (!fault_of(problem.id).empty()) {
      is_whole = false;
      continue;
    }
    const Recipe* language = &recipe_named(session_.language);
    for (const StoredAttempt& attempt : stored)
      language = attempt.problem == problem.id ? language_of(attempt.source) : language;
    const Reference* model = model_to_show(opened(problem.id).problem, language);
    if (model == nullptr || !is_file(model->path)) continue;
    problem.model_name = model->path.filename().string();
    problem.model_source = read_text(model->path);
  }
  const std::vector<Attempt> attempts = report.session.value_or(SessionReview{}).attempts;
  if (is_file(session_.review_file())) {
    const Report earlier = read_report(session_.review_file());
    report.result_count = earlier.result_count;
    report.result_at = earlier.result_at;
    report.for_each_result([&](const Result& result) {
      for (const Attempt& attempt : attempts) {
        if (attempt.counts && attempt.problem == result.problem) mark_if_refuted(result, attempt);
      }
    });
    return report;
  }
  std::vector<Result> results;
  const Stopwatch watch;
  auto left = std::count_if(attempts.begin(), attempts.end(), [](const Attempt& attempt) { return attempt.counts; });
  for (const SessionProblem& problem : session_.problems) {
    for (size_t i = 0; i < attempts.size(); ++i) {
      if (!attempts[i].counts || attempts[i].problem != problem.id) continue;
      const double share = (options_.review_seconds - watch.seconds()) / static_cast<double>(left--);
      results.push_back(review_attempt(stored[i], std::max(share, kLeastReviewSeconds)));
      const std::optional<Sweep>& sweep = results.back().sweep;
      try {
        if (mark_if_refuted(results.back(), attempts[i]) && sweep)
          try_on_others(sweep->counterexamples[0], attempts[i], attempts);
      } catch (const UserError& error) {
        results.back().notes.push_back(error.message());  // A fault in the model must not cost the review.
      }
    }
  }
  const auto has_judge_error = [](const auto& graded) { return graded.verdict == Verdict::JE; };
  const bool is_final = is_whole && std::none_of(results.begin(), results.end(), has_judge_error) &&
                        std::none_of(attempts.begin(), attempts.end(), has_judge_error);
  report.hold_results(std::move(results));
  if (is_final) write_file(session_.review_file(), [&](const TextSink& sink) { write_json(report, locale_, sink); });
  return report;
}

fs::path offer_model(const Session& session, const ProblemInfo& problem) {
  if (problem.model_source.empty()) return {};
  fs::path file = session.folder / problem.id / "model" / problem.model_name;
  if (!fs::exists(file)) write_file(file, problem.model_source);
  return file;
}

}  // namespace umpire
