#include "replay/replay.hpp"

#include "diagnose/diagnose.hpp"
#include "report/json.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "support/random.hpp"
#include "support/stopwatch.hpp"

namespace umpire {
namespace {

/// One submission to replay, and what came of it.
struct ReplayEntry {
  const LibraryEntry* problem = nullptr;
  PastAttempt attempt;
  /// Of its result in the journal.
  std::string key;
  /// In place of that, where it has no verdict. The next run tries it again.
  std::optional<Result> ungraded;
};

std::vector<ReplayEntry> chosen_submissions(const SourceIndex& backup, const ReplayChoice& choice) {
  std::vector<const LibraryEntry*> problems;
  Strings wanted;
  for (const std::string& typed : choice.only)
    wanted.push_back(contains(typed, ":") ? library_name(typed) : library_name("boj", trim(typed)));
  for (const LibraryEntry& entry : backup.entries) {
    if (wanted.empty() || has(wanted, entry.name)) problems.push_back(&entry);
  }
  std::ranges::sort(problems,
                    [](const LibraryEntry* one, const LibraryEntry* other) { return comes_before(*one, *other); });
  std::vector<ReplayEntry> all;
  for (const LibraryEntry* problem : problems) {
    for (PastAttempt& attempt : attempts_in_backup(backup.root, *problem)) all.push_back({problem, std::move(attempt)});
  }
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (std::ranges::none_of(all, [&](const ReplayEntry& entry) { return entry.problem->name == wanted[i]; }))
      throw UserError(say("--only {}: the backup has no submission to that problem. Give numbers such as 1920,2748.",
                          choice.only[i]));
  }
  if (all.empty())
    throw UserError(say("{}: it has no submissions. Make the backup again, with them.", backup.root.string()));
  std::vector<ReplayEntry> sample;
  for (const size_t i : choose_distinct(choice.sample > 0 ? choice.sample : all.size(), all.size(), choice.seed))
    sample.push_back(std::move(all[i]));
  return sample;
}

/// Empty if it can be graded.
Message why_not_graded(const JoinedProblem& problem, const PastAttempt& attempt) {
  if (attempt.source.empty() || trim(read_file(attempt.source)).empty())
    return say("the backup does not have its source");
  if (attempt.language_name.empty()) return say("the backup's record of it is missing or damaged");
  if (!problem.is_for_it(attempt))
    return say("it was sent to another problem, {}, perhaps in a contest", attempt.problem_title);
  return attempt.language.id.empty() ? say("{} is not supported", attempt.language_name) : "";
}

class Replayer {
 public:
  Replayer(const Library& library, const ReplayChoice& choice, const ReplayMeans& means, Journal& journal, size_t total)
      : library_(library), choice_(choice), means_(means), journal_(journal), total_(total) {}

  /// They are all to one problem.
  void replay(std::span<ReplayEntry> entries) {
    std::optional<JoinedProblem> problem;
    std::string problem_key;
    for (ReplayEntry& entry : entries) {
      means_.request.stop.throw_if_stopped();
      try {
        if (!problem || problem_key.empty())
          problem_key = means_.maker.key_of(problem.emplace(library_.join(entry.problem->name)));
        replay_one(*problem, problem_key, entry);
      } catch (const UserError& error) {
        entry.ungraded = {.verdict = Verdict::SKIP, .message = error.message()};
      } catch (const JudgeError& error) {
        entry.ungraded = {.verdict = Verdict::JE, .message = error.message()};
      }
      const size_t done = ++done_;
      const size_t graded = done - std::min<size_t>(from_journal_, done);
      means_.request.notify(SubmissionFinished{
          done, total_,
          graded < 10 ? -1 : clock_.seconds() * static_cast<double>(total_ - done) / static_cast<double>(graded)});
    }
  }

  size_t from_journal() const { return from_journal_; }

 private:
  void replay_one(const JoinedProblem& problem, const std::string& problem_key, ReplayEntry& entry) {
    const PastAttempt& attempt = entry.attempt;
    if (const Message cause = why_not_graded(problem, attempt); !cause.empty()) throw UserError(cause);
    const Recipe& language = recipe_named(attempt.language.id);
    const std::optional<std::string> toolchain = means_.executor.toolchain_stamp(language);
    if (!toolchain) throw UserError(say("{} is not installed. See `umpire doctor`.", language.name));
    entry.key = Digest()
                    .add(problem_key)
                    .add(read_file(attempt.source))
                    .add(language.id)
                    .add(attempt.language.standard)
                    .add(*toolchain)
                    .add(means_.request.language)
                    .add(means_.isolation == Isolation::none ? "unconfined" : "")
                    .hex();
    if (!choice_.regrade && journal_.has(entry.key)) {
      ++from_journal_;
      return;
    }
    Result result = graded(problem, attempt);
    means_.request.stop.throw_if_stopped();  // Shrinking may have been cut short.
    if (result.verdict == Verdict::JE) {
      entry.ungraded = std::move(result);
    } else {
      journal_.append(entry.key, result_as_json(result, Locale(means_.request.language)));
    }
  }

  /// The problem as it would be if this solution had never been accepted: neither its model, nor a witness.
  Problem problem_without(JoinedProblem joined, const fs::path& solution) const {
    Problem problem = means_.prepare(means_.maker.load(joined));
    if (const Reference* model = model_reference(problem); model != nullptr && have_same_text(model->path, solution)) {
      if (!problem.is_unofficial) joined.package.clear();
      joined.forget_solution(solution);
      problem = means_.prepare(means_.maker.load(joined));
    }
    std::erase_if(problem.references,
                  [&](const Reference& reference) { return have_same_text(reference.path, solution); });
    return problem;
  }

  Result graded(const JoinedProblem& joined, const PastAttempt& attempt) const {
    OpenProblem open(problem_without(joined, attempt.source), means_.executor, means_.pool, means_.cache,
                     {means_.request.stop, means_.request.language});
    Submission submission = load_submission(open.problem, attempt.source, attempt.language.id);
    submission.source.standard = attempt.language.standard;
    Graded grade = open.grader.grade(submission, {.reports_cases = false});
    if (grade.lacks_toolchain) throw UserError(grade.result.message);
    open.sweeper.add_smallest_failure(grade);
    add_diagnosis(open, grade, Reader::owner);
    for (const std::string& warning : open.problem.warnings) grade.result.notes.emplace_back(warning);
    return std::move(grade.result);
  }

  const Library& library_;
  const ReplayChoice& choice_;
  const ReplayMeans& means_;
  Journal& journal_;
  size_t total_;
  std::atomic<size_t> done_ = 0;
  std::atomic<size_t> from_journal_ = 0;
  Stopwatch clock_;
};

Result result_of(const ReplayEntry& entry, const Journal& journal) {
  std::optional<Result> result = entry.ungraded ? entry.ungraded : result_from_json(journal.read(entry.key));
  if (!result) throw JudgeError("the journal was changed during the run. Run it again with --regrade.");
  const PastAttempt& attempt = entry.attempt;
  result->problem = entry.problem->name;
  result->submission = attempt.source.empty() ? attempt.id : decode_name(attempt.source.string());
  result->language = attempt.language.id.empty() ? attempt.language_name : attempt.language.id;
  result->site_verdict = attempt.verdict;
  result->site_result = attempt.result;
  // `grade` would let an accepted one cast doubt on the very tests that it fails.
  if (result->verdict != Verdict::SKIP && attempt.verdict != "AC")
    result->replay = "umpire grade " + entry.problem->name + " " + shell_quoted(attempt.source.string()) +
                     " --language " + attempt.language.id;
  return std::move(*result);
}

}  // namespace

Replayed replay_backup(const Library& library, const SourceIndex& backup, const ReplayChoice& choice,
                       const ReplayMeans& means, Journal& journal) {
  const auto entries = std::make_shared<std::vector<ReplayEntry>>(chosen_submissions(backup, choice));
  Replayed replayed{new_report("replay", means.isolation)};
  std::vector<std::span<ReplayEntry>> by_problem;
  for (auto first = entries->begin(); first != entries->end();) {
    const auto end =
        std::find_if(first, entries->end(), [&](const ReplayEntry& entry) { return entry.problem != first->problem; });
    replayed.report.problems.push_back({first->problem->name, first->problem->title, kFullScore});
    by_problem.emplace_back(std::exchange(first, end), end);
  }
  Replayer replayer(library, choice, means, journal, entries->size());
  means.pool.for_each(by_problem.size(), [&](size_t i) { replayer.replay(by_problem[i]); });
  replayed.from_journal = replayer.from_journal();
  replayed.report.result_count = entries->size();
  replayed.report.result_at = [entries, &journal](size_t i) { return result_of(entries->at(i), journal); };
  return replayed;
}

}  // namespace umpire
