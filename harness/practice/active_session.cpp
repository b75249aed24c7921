#include "practice/active_session.hpp"

#include "diagnose/diagnose.hpp"
#include "judge/input_validation.hpp"
#include "judge/public_result.hpp"
#include "practice/workspace.hpp"
#include "support/scope_exit.hpp"

namespace umpire {
namespace {

constexpr size_t kMostMatches = 8;

/// What can never be graded must not be kept as an attempt.
void require_gradable(const Code& code, const Executor& executor) {
  if (code.text.size() > kLargestDraft)
    throw UserError(say("{}: holds more than {} KiB. Make it smaller.", "solution", kLargestDraft / kKiB));
  if (!executor.toolchain_stamp(*code.language))
    throw UserError(say("{} is not installed on this machine. Choose another language.", code.language->name));
}

/// A validator may name the right answer to any input, and one that crashes may show its source.
void withhold_judges_words(Result& result, bool has_validator) {
  for (CaseResult& test : result.cases) {
    test = for_contestants(std::move(test));
    const bool is_own = !test.name.starts_with("sample/");
    const bool was_judged = test.verdict == Verdict::AC || test.verdict == Verdict::WA;
    if (test.verdict != Verdict::JE && !(has_validator && is_own && was_judged)) continue;
    test.message = {};
    test.metrics = {};
  }
  if (result.verdict == Verdict::CE) return;
  result.message = result.verdict == Verdict::JE ? say("The judge could not run this. Tell the host.") : Message();
}

}  // namespace

ActiveSession::ActiveSession(Judging judging, Setting setting)
    : judging_(std::move(judging)), setting_(std::move(setting)) {
  refresh();
}

std::shared_ptr<const Problem> ActiveSession::problem(const std::string& id) const {
  const Session now = session();
  return judging_.shown(now.package_of(now.problem_named(id)));
}

std::string ActiveSession::save(const Code& code, const std::string& base) {
  const Session now = session();
  const std::lock_guard lock(writing_);
  std::string version = save_draft(solution_in(now, now.problem_named(code.problem), *code.language), code.text, base);
  queue_.note_change();
  return version;
}

void ActiveSession::save_case(const std::string& problem, const OwnCase& edited) {
  const Session now = session();
  const std::lock_guard lock(writing_);
  save_own_case(own_cases_folder(now, now.problem_named(problem)), edited);
  queue_.note_change();
}

void ActiveSession::remove_case(const std::string& problem, const std::string& name, const std::string& version) {
  const Session now = session();
  const std::lock_guard lock(writing_);
  remove_own_case(own_cases_folder(now, now.problem_named(problem)), name, version);
  queue_.note_change();
}

void ActiveSession::check_case(const std::string& problem, const std::string& input, const Locale& locale) {
  runs_.run({"check", problem}, locale.id(), [&](const Request& request) {
    own_test(practice_for(request, true).opened(problem).runner, nullptr, "", input);
  });
}

void ActiveSession::close() {
  runs_.close();
  queue_.close();
}

Practice ActiveSession::practice_for(const Request& request, bool is_run) const {
  const Judging own{judging_.load, setting_.executor_for ? setting_.executor_for(is_run) : judging_.executor,
                    judging_.pool, judging_.cache, judging_.isolation};
  const auto open = [own, request](const std::string& package) { return own.open(package, request); };
  return {session(), open, judging_.isolation, Locale(request.language), setting_.practice};
}

Tried ActiveSession::run(const Code& code, bool reveals_answers, const Locale& locale) {
  require_gradable(code, judging_.executor);
  Tried tried;
  take_failed_run();
  runs_.run_instead({"run", code.problem}, locale.id(), [&](const Request& request) {
    Practice practice = practice_for(request, true);
    OpenProblem& open = practice.opened(code.problem);
    const TempFolder folder;
    const fs::path file = folder.path() / usual_solution_name(*code.language);
    write_file(file, code.text);
    Submission submission = load_submission(open.problem, file);
    submission.name = file.filename().string();
    const fs::path own_cases = own_cases_folder(practice.session(), practice.session().problem_named(code.problem));
    const std::vector<NamedTest> tests =
        visible_tests(open.runner, reveals_answers ? &open.model : nullptr, own_cases, {}, tried.faults);
    for (const NamedTest& test : tests) {
      if (test.output == Output::unjudged) tried.unjudged.push_back(test.name);
    }
    Graded graded = open.grader.try_tests(submission, tests);
    if (graded.result.verdict == Verdict::CE) add_diagnosis(open, graded, Reader::contestant);
    tried.result = graded.result;
    if (!reveals_answers) withhold_judges_words(tried.result, !open.problem.output_validators.empty());
    const std::lock_guard lock(mutex_);
    if (!graded.failures.empty()) failed_run_ = {code.problem, tried, std::move(graded)};
  });
  return tried;
}

std::optional<ActiveSession::FailedRun> ActiveSession::take_failed_run() {
  const std::lock_guard lock(mutex_);
  return std::exchange(failed_run_, {});
}

Tried ActiveSession::diagnose_run(const std::string& problem, bool reveals_answers, const Locale& locale) {
  std::optional<FailedRun> taken = take_failed_run();
  if (!taken || taken->problem != problem) throw UserError(say("There is no failed run to explain. Run it again."));
  FailedRun& run = *taken;
  runs_.run_instead({"run", problem}, locale.id(), [&](const Request& request) {
    Practice practice = practice_for(request, true);
    add_diagnosis(practice.opened(problem), run.graded, reveals_answers ? Reader::student : Reader::contestant);
  });
  run.tried.result.diagnosis = std::move(run.graded.result.diagnosis);
  return std::move(run.tried);
}

void ActiveSession::stop_run() {
  runs_.stop([](const Activity& activity) { return activity.kind == "run"; });
}

void ActiveSession::stop_attempts(const std::string& problem) {
  for (const Activity& activity : queue_.activities()) {
    if (activity.kind == "submit" && activity.problem == problem)
      session().mark(activity.attempt, AttemptMark::stopped);
  }
  queue_.stop([&](const Activity& activity) { return activity.problem == problem; });
}

std::optional<size_t> ActiveSession::attempt_with_key(const std::string& key) const {
  const std::lock_guard lock(mutex_);
  for (const auto& [number, known] : attempts_) {
    if (!key.empty() && known.key == key) return number;
  }
  return {};
}

size_t ActiveSession::submit(const Session& then, double arrived_at, const Code& code, const std::string& key,
                             const Locale& locale) {
  require_gradable(code, judging_.executor);
  const std::lock_guard lock(writing_);
  if (const std::optional<size_t> earlier = attempt_with_key(key)) return *earlier;
  if (timeline().size() >= setting_.most_attempts)
    throw UserError(say("You have made all {} attempts that one test allows.", setting_.most_attempts));
  queue_.stop([](const Activity& activity) { return activity.kind == "explain"; });
  queue_.require_room();
  const StoredAttempt attempt = then.record_attempt(
      {then.problem_named(code.problem).id, usual_solution_name(*code.language), code.text, arrived_at, key});
  learn(attempt);
  enqueue(attempt.number, locale);
  return attempt.number;
}

void ActiveSession::enqueue(size_t number, const Locale& locale) {
  std::unique_lock lock(mutex_);
  Known& known = attempts_.at(number);
  if (known.is_graded || std::exchange(known.is_queued, true)) return;
  known.failure = {};
  const Activity activity{"submit", known.summary.problem, number};
  lock.unlock();
  // It goes with the task, even one that is called off before it starts.
  const auto place = std::make_shared<ScopeExit>([this, &known] {
    const std::lock_guard releasing(mutex_);
    known.is_queued = false;
  });
  queue_.add(activity, locale.id(), [this, number, place](const Request& request) { grade(number, request); });
  announce_change();
}

void ActiveSession::grade(size_t number, const Request& request) {
  Message failure;
  try {
    Practice practice = practice_for(request);
    const StoredAttempt attempt = practice.session().attempt(number);
    if (!attempt.result) {
      const Result result = practice.grade_attempt(attempt);
      if (result.verdict == Verdict::JE)
        failure = result.message.empty() ? say("a hidden case could not be judged") : result.message;
    }
    const StoredAttempt graded = practice.session().attempt(number);
    learn(graded);
    // Whether it is solved must not hang on the page staying open.
    if (!practice.session().is_timed() && graded.result && graded.result->verdict == Verdict::AC) {
      announce_change();
      practice.review_at_once(graded);
    }
  } catch (const Error& error) {
    failure = error.message();
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    failure = error.what();  // Nobody waits for this task, so whatever it threw would go unseen.
  }
  std::unique_lock lock(mutex_);
  attempts_.at(number).failure = failure;
  lock.unlock();
  announce_change();
}

void ActiveSession::grade_the_rest(const Locale& locale) {
  const Session now = session();
  for (const Attempt& attempt : timeline()) {
    if (attempt.verdict == Verdict::JE || !now.is_marked(attempt.number, AttemptMark::stopped))
      enqueue(attempt.number, locale);
  }
}

void ActiveSession::finish() {
  session().end();
  queue_.note_change();
}

Report ActiveSession::review(const Locale& locale) {
  Report report;
  queue_.run({"review"}, locale.id(), [&](const Request& request) {
    const auto make = [&] { report = practice_for(request).finish(); };
    const bool must_wait = setting_.reviews != nullptr && !is_file(session().review_file());
    must_wait ? setting_.reviews->within(request.stop, make) : make();
  });
  refresh();
  announce_change();
  return report;
}

Result ActiveSession::review_attempt(size_t number, const Locale& locale) {
  const StoredAttempt attempt = session().attempt(number);
  Result result;
  queue_.run({"explain", attempt.problem}, locale.id(),
             [&](const Request& request) { result = practice_for(request).review_at_once(attempt); });
  return result;
}

void ActiveSession::learn(const StoredAttempt& attempt) {
  const std::lock_guard lock(mutex_);
  Known& known = attempts_[attempt.number];
  if (known.is_graded) return;
  known.summary = summary_of(attempt, attempt.result.value_or(Result{.verdict = Verdict::SKIP}));
  known.key = attempt.key;
  known.is_graded = attempt.result.has_value();
}

void ActiveSession::refresh() {
  const Session now = session();
  for (const size_t number : now.attempt_numbers()) {
    std::unique_lock lock(mutex_);
    if (const auto known = attempts_.find(number); known != attempts_.end() && known->second.is_graded) {
      Attempt& summary = known->second.summary;
      summary.is_refuted = summary.verdict == Verdict::AC && now.is_marked(number, AttemptMark::refuted);
      known->second.is_graded = now.has_result(number);
      if (known->second.is_graded) continue;
    }
    lock.unlock();
    learn(now.attempt(number));
  }
}

void ActiveSession::announce_change() {
  setting_.on_change();
  queue_.note_change();
}

std::vector<Attempt> ActiveSession::timeline() const {
  const std::lock_guard lock(mutex_);
  std::vector<Attempt> attempts;
  for (const auto& [number, known] : attempts_) {
    attempts.push_back(known.summary);
    if (!known.is_graded && !known.failure.empty()) attempts.back().verdict = Verdict::JE;
  }
  mark_those_that_count(attempts);
  return attempts;
}

Message ActiveSession::failure_of(size_t attempt) const {
  const std::lock_guard lock(mutex_);
  const auto found = attempts_.find(attempt);
  return found == attempts_.end() || found->second.is_graded ? Message() : found->second.failure;
}

Game::Turn ActiveSession::begin_game(const std::string& problem, const std::string& name, bool adaptive,
                                     const Locale& locale) {
  Game::Turn turn;
  runs_.run({"play", problem}, locale.id(), [&](const Request& request) {
    const Session now = session();
    // The game outlives this task, so it takes none of its events.
    Match match{problem, name,
                judging_.open(now.package_of(now.problem_named(problem)), {request.stop, request.language})};
    match.game = std::make_unique<Game>(match.open->runner, choose_game(match.open->runner, adaptive));
    turn = match.game->open();
    matches_.push_front(std::move(match));
    if (matches_.size() > kMostMatches) matches_.pop_back();
  });
  return turn;
}

Game::Turn ActiveSession::play(const std::string& problem, const std::string& name, const std::string& line,
                               const Locale& locale) {
  Game::Turn turn;
  runs_.run({"play", problem}, locale.id(), [&](const Request&) {
    const auto match = std::find_if(matches_.begin(), matches_.end(),
                                    [&](const Match& one) { return one.problem == problem && one.name == name; });
    if (match == matches_.end() || !match->game) throw UserError(say("No game is under way. Begin a new one."));
    turn = match->game->play(line);
    if (turn.ruling) match->game.reset();
  });
  return turn;
}

}  // namespace umpire
