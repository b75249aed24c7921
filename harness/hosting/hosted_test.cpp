#include "hosting/hosted_test.hpp"

#include "report/json.hpp"
#include "support/digest.hpp"
#include "support/random.hpp"
#include "support/scope_exit.hpp"

namespace umpire {
namespace {

constexpr size_t kMostAttemptsEach = 200;
constexpr size_t kMostAnnouncements = 100;
constexpr size_t kLongestAnnouncement = 4 * kKiB;
/// Everyone asks for their review at once, so each gets less than a learner alone does.
constexpr double kHostedReviewSeconds = 4;

fs::path whole_result_file(const StoredAttempt& attempt) { return attempt.source.parent_path() / "whole.json"; }

std::optional<Result> kept_whole_result(const StoredAttempt& attempt) {
  const fs::path file = whole_result_file(attempt);
  return is_file(file) ? result_from_json(read_file(file)) : std::nullopt;
}

PracticeOptions hosted_practice(const Locale& locale) {
  const auto keep = [locale](const StoredAttempt& attempt, const Result& whole) {
    write_file(whole_result_file(attempt), result_as_json(whole, locale) + "\n", true);
  };
  return {kHostedReviewSeconds, true, keep, kept_whole_result};
}

void require_no_roster(const HostRecord& record) {
  if (record.join_token.empty()) throw UserError(say("This test has a roster. Change that, and start the host again."));
}

void require(bool is_allowed, const Message& otherwise) {
  if (!is_allowed) throw WrongPhase(otherwise);
}

}  // namespace

HostedTest::Seat::Seat(HostedTest& test, size_t participant)
    : for_runs(test.queue_, participant),
      for_attempts(test.queue_, participant),
      active({test.judging_.load, for_runs, one_thread, test.judging_.cache, test.judging_.isolation},
             {.session = [&test, participant] { return test.record()->session_of(participant, seconds_since_1970()); },
              .practice = hosted_practice(test.locale_),
              .on_change = [&test] { ++test.version_; },
              .executor_for = [this](bool is_run) -> Executor& {
                FairQueue::Place& place = is_run ? for_runs : for_attempts;
                place.begin(is_run);
                return place;
              },
              .most_attempts = kMostAttemptsEach,
              .reviews = &test.reviews_}) {}

HostedTest::HostedTest(HostRecord record, LoadedProblems problems, const Judging& judging, Locale locale)
    : problems_(std::move(problems)),
      judging_(judging),
      locale_(std::move(locale)),
      queue_(judging.executor, judging.pool),
      reviews_(judging.pool),
      record_(std::make_shared<const HostRecord>(std::move(record))) {
  for (const SessionProblem& listed : record_->problems) ids_[record_->session_of(0, 0).package_of(listed)] = listed.id;
  judging_.preview = {};
  judging_.load = [this](const std::string& package) { return problems_.at(ids_.at(package)); };
}

size_t HostedTest::resume() {
  const std::shared_ptr<const HostRecord> kept = record();
  size_t outdated = 0;
  for (size_t participant = 0; participant < kept->participants.size(); ++participant) {
    const Session session = kept->session_of(participant, 0);
    for (const StoredAttempt& attempt : session.attempts()) {
      if (!attempt.result || attempt.result->problem_digest == problem(attempt.problem).digest) continue;
      session.forget_result(attempt);
      ++outdated;
    }
    auto seat = std::make_unique<Seat>(*this, participant);
    const std::lock_guard lock(mutex_);
    seats_.push_back(std::move(seat));
  }
  retry_failures();
  return outdated;
}

void HostedTest::close() {
  const std::lock_guard lock(changing_);
  is_closed_ = true;
  for (ActiveSession* one : sessions()) one->close();
}

std::shared_ptr<const HostRecord> HostedTest::record() const {
  const std::lock_guard lock(mutex_);
  return record_;
}

void HostedTest::change(const std::function<void(HostRecord&, Phase, double)>& edit) {
  const std::lock_guard changing(changing_);
  if (is_closed_) throw Interrupted();
  auto next = std::make_shared<HostRecord>(*record());
  const double now = seconds_since_1970();
  edit(*next, next->phase_at(now), now);
  std::unique_ptr<Seat> seat;
  if (next->participants.size() > seats_.size()) seat = std::make_unique<Seat>(*this, seats_.size());
  next->save();
  const std::lock_guard lock(mutex_);
  if (seat) seats_.push_back(std::move(seat));
  record_ = std::move(next);
  ++version_;
}

void HostedTest::tell_everyone() {
  for (ActiveSession* one : sessions()) one->queue().note_change();
}

void HostedTest::start() {
  change([](HostRecord& next, Phase phase, double now) {
    require(phase == Phase::waiting, say("The test has begun already."));
    next.began_at = now;
    next.ends_at = now + next.minutes * 60;
  });
  tell_everyone();
}

void HostedTest::extend(double minutes) {
  change([&](HostRecord& next, Phase phase, double now) {
    require(phase != Phase::review, say("The review is open, so the test cannot go on."));
    if (phase == Phase::waiting) {
      next.minutes += minutes;
      next.added_minutes += minutes;
    } else {
      next.ends_at = std::max(next.ends_at, now) + minutes * 60;
    }
  });
  tell_everyone();
}

void HostedTest::shorten(double minutes) {
  change([&](HostRecord& next, Phase phase, double now) {
    require((phase == Phase::running && now < next.ends_at - minutes * 60) ||
                (phase == Phase::waiting && minutes <= next.added_minutes),
            say("There is no such time to take back."));
    if (phase == Phase::waiting) {
      next.minutes -= minutes;
      next.added_minutes -= minutes;
    } else {
      next.ends_at -= minutes * 60;
    }
  });
  tell_everyone();
}

void HostedTest::end() {
  change([](HostRecord& next, Phase phase, double now) {
    require(phase != Phase::waiting, say("The test has not begun."));
    next.ends_at = std::min(next.ends_at, now);
  });
  tell_everyone();
}

void HostedTest::open_review() {
  change([&](HostRecord& next, Phase, double) {
    require(settle(), say("The review opens once the test has ended and every attempt is graded."));
    next.is_review_open = true;
  });
  tell_everyone();
}

void HostedTest::announce(const std::string& text) {
  change([&](HostRecord& next, Phase, double now) {
    if (trim(text).empty() || text.size() > kLongestAnnouncement || next.announcements.size() >= kMostAnnouncements)
      throw UserError(say("A test takes up to {} announcements, each with some text and under {} KiB.",
                          kMostAnnouncements, kLongestAnnouncement / kKiB));
    next.announcements.push_back({now, std::string(trim(text))});
  });
  tell_everyone();
}

void HostedTest::show_scoreboard(bool is_shown) {
  change([&](HostRecord& next, Phase, double) { next.shows_scoreboard = is_shown; });
  tell_everyone();
}

void HostedTest::retry_failures() {
  for (ActiveSession* one : sessions()) one->grade_the_rest(locale_);
}

void HostedTest::rename(size_t participant, const std::string& name) {
  change([&](HostRecord& next, Phase, double) {
    require_no_roster(next);
    next.rename(participant, name);
  });
  tell_everyone();
}

void HostedTest::remove(size_t participant) {
  change([&](HostRecord& next, Phase, double) {
    require_no_roster(next);
    next.participants.at(participant).is_removed = true;
  });
  active_session(participant).queue().stop([](const Activity&) { return true; });
  tell_everyone();
}

std::string HostedTest::join(const std::string& name, const std::string& key) {
  std::string token = unpredictable_token();
  change([&](HostRecord& next, Phase phase, double) {
    // Nothing more need be stored to know a repeat, even after a restart.
    if (!key.empty()) token = Digest().add(next.host_token).add(key).hex().substr(0, token.size());
    if (std::ranges::any_of(next.participants, [&](const Participant& one) { return one.token == token; })) return;
    require(phase <= Phase::running, say("The test is over. If you took part, ask the host for your link."));
    next.admit(name, token);
  });
  return token;
}

ActiveSession& HostedTest::active_session(size_t participant) const {
  const std::lock_guard lock(mutex_);
  return seats_.at(participant)->active;
}

std::vector<ActiveSession*> HostedTest::sessions() const {
  const std::lock_guard lock(mutex_);
  std::vector<ActiveSession*> all;
  all.reserve(seats_.size());
  for (const auto& seat : seats_) all.push_back(&seat->active);
  return all;
}

std::vector<std::vector<Attempt>> HostedTest::timelines() const {
  std::vector<std::vector<Attempt>> all;
  const std::vector<ActiveSession*> everyone = sessions();
  const std::shared_ptr<const HostRecord> now = record();
  for (size_t i = 0; i < everyone.size(); ++i)
    all.push_back(now->participants[i].is_removed ? std::vector<Attempt>{} : everyone[i]->timeline());
  return all;
}

size_t HostedTest::submit(size_t participant, const Code& code, const std::string& key, const Locale& locale) {
  if (const std::optional<size_t> earlier = active_session(participant).attempt_with_key(key)) return *earlier;
  // Counted before the clock is read, so that settle() cannot miss one that came in time.
  ++arriving_;
  const ScopeExit arrived([this] { --arriving_; });
  const double now = seconds_since_1970();
  const std::shared_ptr<const HostRecord> then = record();
  require(then->phase_at(now) == Phase::running, say("The test is not running, so this attempt was not taken."));
  return active_session(participant).submit(then->session_of(participant, now), now, code, key, locale);
}

std::optional<Result> HostedTest::whole_result(size_t participant, size_t attempt) const {
  const StoredAttempt stored = active_session(participant).session().attempt(attempt);
  const Message failure = active_session(participant).failure_of(attempt);
  if (!stored.result && failure.empty()) return {};
  std::optional<Result> whole = kept_whole_result(stored);
  if (stored.result) return whole ? whole : stored.result;
  if (whole && whole->verdict == Verdict::JE) return whole;
  const Recipe* language = language_of(stored.source);  // A user's recipe may have gone since.
  return Result{.problem = stored.problem,
                .submission = stored.problem + "/" + stored.source.filename().string(),
                .language = language != nullptr ? language->id : "",
                .max_score = problem(stored.problem).groups[0].max_score,
                .message = failure,
                .source = read_text(stored.source)};
}

bool HostedTest::settle() {
  if (phase() < Phase::ended || arriving_ > 0) return false;
  bool is_settled = true;
  const std::vector<std::vector<Attempt>> all = timelines();
  for (size_t participant = 0; participant < all.size(); ++participant) {
    for (const Attempt& attempt : all[participant]) {
      if (attempt.verdict != Verdict::SKIP) continue;
      active_session(participant).enqueue(attempt.number, locale_);
      is_settled = false;
    }
  }
  return is_settled;
}

}  // namespace umpire
