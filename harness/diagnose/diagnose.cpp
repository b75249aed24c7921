#include "diagnose/diagnose.hpp"

#include "diagnose/costs.hpp"
#include "diagnose/output_form.hpp"
#include "diagnose/slowness.hpp"
#include "support/encoding.hpp"
#include "support/stopwatch.hpp"
#include "sweep/input_filter.hpp"

namespace umpire {
namespace {

using Kind = Diagnosis::Kind;

/// The sanitizers are slow, and a crash may come only at the end of a large input.
constexpr ProbeBudget kCrashBudget = {4};
constexpr ProbeBudget kBriefBudget = {0.5};
/// Valgrind is some fifty times slower than the solution.
constexpr double kLongestForValgrindSeconds = 0.03;
constexpr size_t kDeepRecursion = 5000;
constexpr double kLuckSeconds = 1.5;
constexpr size_t kMostTestsForLuck = 60;
constexpr size_t kShownInputBytes = 400;

/// The larger frames of a sanitized build may fill a stack that the real one does not.
std::optional<Diagnosis> undefined_behaviour(Examination& examination, const Test& test, const ProbeBudget& budget) {
  std::optional<Diagnosis> found = examination.fault_under(Probe::undefined, test, budget);
  return found && found->line.number > 0 && found->kind != Kind::recursion && found->kind != Kind::other ? found
                                                                                                         : std::nullopt;
}

std::optional<Diagnosis> unset_value(Examination& examination, const FailedTest& failure) {
  if (failure.run.ending.cpu_seconds > kLongestForValgrindSeconds) return {};
  std::optional<Diagnosis> found = examination.fault_under(Probe::uninitialised, failure.test, kCrashBudget);
  return found && found->line.number > 0 && found->kind == Kind::uninitialised ? found : std::nullopt;
}

std::optional<Diagnosis> watched_crash(Examination& examination, const FailedTest& failure) {
  const std::optional<TestRun> run = examination.run(Probe::crash, failure.test, kCrashBudget);
  if (!run || run->ending.succeeded()) return {};
  // A probe may hear of an exception that the solution caught, and of which the graded run said nothing.
  const std::string error = read_probe_record(run->prints, examination.source).error;
  return contains(failure.run.prints, error.substr(0, error.find(':'))) ? examination.fault_in(run->prints)
                                                                        : std::nullopt;
}

std::optional<Diagnosis> crash_in(Examination& examination, const FailedTest& failure) {
  std::optional<Diagnosis> plain = examination.fault_in(failure.run.prints);
  std::optional<Diagnosis> watched = watched_crash(examination, failure);
  // A probe's own frames bring the limit of a recursion nearer.
  if (watched && plain && watched->kind == Kind::recursion && plain->kind != Kind::recursion) return plain;
  // A wild address often comes of an index or a pointer that was never set.
  if (std::optional<Diagnosis> unset =
          watched && watched->kind == Kind::memory ? unset_value(examination, failure) : std::nullopt)
    return unset;
  if (watched && (watched->line.number > 0 || !plain)) return watched;
  if (plain || failure.run.ending.cpu_seconds > kLongestForValgrindSeconds) return plain;
  // The sanitizers' build did not crash, as happens where a variable holds whatever was there before.
  return examination.fault_under(Probe::uninitialised, failure.test, kCrashBudget);
}

/// A hash may overflow on purpose. It then does so on a test that passes, too. Nothing if none passes.
std::optional<bool> overflows_harmlessly(Examination& examination, Probe probe, const Diagnosis& overflow) {
  const Result& result = examination.graded.result;
  for (const Case& test : examination.open.problem.cases) {
    const auto stored = std::ranges::find(result.cases, test.name, &CaseResult::name);
    if (stored == result.cases.end() || stored->verdict != Verdict::AC) continue;
    return examination.fault_under(probe, test_of(test), kCrashBudget).value_or(Diagnosis{}).line.number ==
           overflow.line.number;
  }
  return {};
}

/// In a language that defines it, so that it is a fault only if something shows it to be one.
std::optional<Diagnosis> unmeant_overflow(Examination& examination, const FailedTest& failure, bool is_wrapped) {
  std::optional<Diagnosis> found = examination.fault_under(Probe::overflow, failure.test, kCrashBudget);
  if (!found || found->kind != Kind::overflow || found->line.number == 0) return {};
  return is_wrapped || overflows_harmlessly(examination, Probe::overflow, *found) == false ? found : std::nullopt;
}

std::optional<Diagnosis> undefined_behind_answer(Examination& examination, const FailedTest& failure, bool is_wrapped) {
  std::optional<Diagnosis> found = undefined_behaviour(examination, failure.test, kCrashBudget);
  if (!found || found->kind != Kind::overflow || is_wrapped) return found;
  if (overflows_harmlessly(examination, Probe::undefined, *found) == true) return {};
  found->message += " " + say("Mend this first. The wrong answer may have another cause too.");
  return found;
}

std::optional<Diagnosis> wrong_answer_in(Examination& examination, const FailedTest& failure) {
  const Problem& problem = examination.open.problem;
  const Symptoms& symptoms = examination.symptoms;
  const WrongOutput output{failure.test.input, failure.test.answer, failure.run.output,
                           examination.graded.solution.is_function()};
  // With a validator, the stored answer is only one of those that are right.
  const bool has_one_answer = problem.output_validators.empty() && !problem.has_open_answers();
  if (std::optional<Diagnosis> form = has_one_answer ? fault_of_form(output) : std::nullopt) return form;
  if (symptoms.dead_thread.found_in(failure.run.prints)) {
    if (std::optional<Diagnosis> crash = crash_in(examination, failure); crash && crash->line.number > 0) return crash;
  }
  const NumberLosses losses{symptoms.may_wrap.found_in(examination.source.text()),
                            symptoms.may_round.found_in(examination.source.text())};
  const std::optional<Diagnosis> width = has_one_answer ? fault_of_width(output, losses) : std::nullopt;
  // They run side by side, and the first in this list that finds a cause counts.
  const std::vector<std::function<std::optional<Diagnosis>()>> searches = {
      [&] { return undefined_behind_answer(examination, failure, width.has_value()); },
      [&] { return unmeant_overflow(examination, failure, width.has_value()); },
      [&] { return width ? std::nullopt : unset_value(examination, failure); }};
  std::vector<std::optional<Diagnosis>> found(searches.size());
  examination.open.pool.for_each(searches.size(), [&](size_t i) { found[i] = searches[i](); });
  for (std::optional<Diagnosis>& one : found) {
    if (one && width && one->kind == Kind::overflow) one->message += " " + width->message;
    if (one) return one;
  }
  return width ? width : has_one_answer ? late_difference(output) : std::nullopt;
}

std::optional<Diagnosis> memory_in(Examination& examination, const FailedTest& failure) {
  const double limit = examination.graded.result.limits.memory_mib;
  const auto too_deep = [&](size_t depth, SourceLine line) {
    return Diagnosis{Kind::recursion,
                     say("The recursion was at least {} calls deep when it had used the {} MiB that it may.",
                         format_count(depth), format_number(limit)),
                     std::move(line)};
  };
  const auto told_in = [&](const std::string& errors) {
    std::optional<Diagnosis> told = examination.fault_in(errors);
    if (told && told->kind == Kind::recursion)
      told->message =
          say("The recursion went so deep that it filled the stack, which may grow to {} MiB.", format_number(limit));
    return told && (told->kind == Kind::recursion || told->kind == Kind::memory) ? told : std::nullopt;
  };
  std::optional<Diagnosis> plain = told_in(failure.run.prints);
  if (plain && plain->line.number > 0) return plain;
  const std::optional<TestRun> run = examination.run(
      Probe::memory, failure.test, {kCrashBudget.seconds, limit + examination.language().run.memory_overhead_mib});
  const ProbeRecord record = read_probe_record(run ? run->prints : "", examination.source);
  const std::vector<CostlyLine> lines = costly_lines(record);
  if (record.depth >= kDeepRecursion && (record.at || !record.samples.empty()))
    return too_deep(record.depth, record.at ? *record.at : record.samples[0].stack[0]);
  if (std::optional<Diagnosis> raised = told_in(run ? run->prints : ""); raised && raised->line.number > 0)
    return raised;
  if (!lines.empty())
    return Diagnosis{
        .kind = Kind::memory,
        .message = say("The limit is {} MiB. Most of that is allocated or filled here.", format_number(limit)),
        .line = lines[0].line,
        .costly_lines = lines};
  std::optional<Diagnosis> undefined = undefined_behaviour(examination, failure.test, kCrashBudget);
  return undefined ? undefined : plain;
}

std::optional<Diagnosis> overrun_in(Examination& examination, const FailedTest& failure, Reader reader) {
  // It slept or waited, which its message says.
  if (failure.run.ending.killed_for == KilledFor::wall || failure.run.ending.killed_for == KilledFor::deadlock)
    return {};
  // An optimiser may make an endless loop of undefined behaviour.
  if (is_small_input(failure.test.input)) {
    std::optional<Diagnosis> found = undefined_behaviour(examination, failure.test, kBriefBudget);
    // An endless loop overflows its counter sooner or later.
    if (found && found->kind != Kind::overflow) return found;
  }
  return diagnose_slowness(examination, failure, reader != Reader::contestant);
}

std::optional<Diagnosis> cause_of(Examination& examination, const FailedTest& failure, Reader reader) {
  switch (failure.run.ruling.verdict) {
    case Verdict::RTE:
      return crash_in(examination, failure);
    case Verdict::WA:
      return wrong_answer_in(examination, failure);
    case Verdict::MLE:
      return memory_in(examination, failure);
    case Verdict::TLE:
    case Verdict::OLE:
      return overrun_in(examination, failure, reader);
    default:
      return {};
  }
}

/// Reading past an array often gives the right answer by luck.
std::optional<Diagnosis> luck_in(Examination& examination) {
  OpenProblem& open = examination.open;
  if (!examination.has(Probe::undefined)) return {};
  const InputFilter filter(open.runner, open.model);
  std::vector<Test> tests;
  std::vector<const Case*> stored;
  for (const Case& test : open.problem.cases) stored.push_back(&test);
  std::ranges::stable_sort(stored, {}, [](const Case* test) { return test->input.size(); });
  for (size_t i = 0; i < stored.size(); ++i) {
    if (i % (1 + stored.size() / kMostTestsForLuck) == 0 || i + 1 == stored.size())
      tests.push_back(test_of(*stored[i]));
  }
  // An input that breaks an unread constraint could make any solution misbehave.
  for (const std::string& input : open.problem.unread.empty() ? examination.graded.searched : Strings{})
    tests.push_back(test_from(open.problem, input));
  std::ranges::stable_sort(tests, {}, [](const Test& test) { return test.input.size(); });
  if (tests.empty() || !examination.run(Probe::undefined, tests[0], kBriefBudget)) return {};
  const Stopwatch clock;
  std::vector<std::optional<Diagnosis>> found(tests.size());
  const size_t first = open.pool.first_where(tests.size(), [&](size_t i) {
    // An array that is too small shows only on the largest, so that is tried however late it is.
    if (clock.seconds() < kLuckSeconds || i + 1 == tests.size())
      found[i] = undefined_behaviour(examination, tests[i], kBriefBudget);
    return found[i] && filter.accepts(tests[i].input);
  });
  if (first >= tests.size()) return {};
  Diagnosis made = found[first].value_or(Diagnosis{});
  made.message = say("Its answers were right, but its behaviour is undefined, so it may fail on another machine.") +
                 " " + made.message;
  made.input = excerpt(tests[first].input, kShownInputBytes);
  return made;
}

/// The failure that is examined.
struct Specimen {
  FailedTest failure;
  /// It is no hidden test.
  bool is_public = false;
  /// The result does not show it, so the diagnosis must.
  bool is_new = false;
};

/// The smallest that the reader may see; nothing if there is none.
std::optional<Specimen> specimen_for(OpenProblem& open, const Graded& graded, Reader reader) {
  const Result& result = graded.result;
  if (reader == Reader::owner && graded.counterexample && result.sweep && !result.sweep->counterexamples.empty())
    return Specimen{*graded.counterexample, result.sweep->counterexamples[0].is_public};
  const CaseResult* test = result.first_failure();
  if (test == nullptr || graded.failures.empty()) return {};
  const bool is_for_judges = !open.problem.is_dialogue() && test->evidence && test->evidence->is_for_judges;
  Specimen first{graded.failures[0], test->is_public() && !is_for_judges};
  if (reader != Reader::owner) return first.is_public ? std::optional(first) : std::nullopt;
  if (result.groups.empty() || is_small_input(first.failure.test.input)) return first;
  Graded shrunk = graded;
  open.sweeper.add_smallest_failure(shrunk);
  if (!shrunk.counterexample || shrunk.counterexample->test.input == first.failure.test.input) return first;
  return Specimen{*shrunk.counterexample, false, true};
}

std::optional<Diagnosis> diagnosis_of(OpenProblem& open, const Graded& graded, Reader reader) {
  const Result& result = graded.result;
  Examination examination(open, graded);
  if (result.verdict == Verdict::CE)
    return first_compile_error(result.message.english(), examination.symptoms, examination.source);
  // Its two tables say more than a probe could.
  if (open.problem.schema) return {};
  if (result.verdict == Verdict::AC)
    return reader == Reader::owner && result.sweep && result.sweep->search ? luck_in(examination) : std::nullopt;
  const std::optional<Specimen> specimen = specimen_for(open, graded, reader);
  if (!specimen) return {};
  std::optional<Diagnosis> found = cause_of(examination, specimen->failure, reader);
  if (!found && !examination.obstacle().empty()) throw JudgeError(examination.obstacle());
  if (!found) return {};
  found->is_public = specimen->is_public;
  if (specimen->is_new) found->input = excerpt(specimen->failure.test.input, kShownInputBytes);
  return found;
}

}  // namespace

void add_diagnosis(OpenProblem& open, Graded& graded, Reader reader) {
  if (!graded.solution.program || graded.result.verdict == Verdict::JE || open.runner.request().stop.is_stopped())
    return;
  try {
    graded.result.diagnosis = diagnosis_of(open, graded, reader);
  } catch (const Interrupted&) {
    return;  // The grade is whole without it.
  } catch (const UserError& error) {
    graded.result.add_private_note(say("It could not be examined further:") + " " + error.message());
  } catch (const JudgeError& error) {
    graded.result.add_private_note(say("It could not be examined further:") + " " + error.message());
  }
}

}  // namespace umpire
