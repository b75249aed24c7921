#include "verify/strength.hpp"

#include <fmt/format.h>

#include "support/encoding.hpp"
#include "support/random.hpp"
#include "verify/mutants.hpp"

namespace umpire {
namespace {

/// Each takes a build. A longer model gets a sample.
constexpr size_t kMostMutants = 150;
constexpr double kSecondsForASurvivor = 2;
constexpr size_t kLongestShownInput = 200;

/// The model with one mistake in one of its files.
struct Mutant {
  enum class Fate : uint8_t { not_built, killed, survived };

  std::string file;
  Mutation mutation;
  Fate fate = Fate::not_built;
};

class MutantTrier {
 public:
  MutantTrier(OpenProblem& open, ThreadPool& pool, const Reference& reference)
      : open_(open), pool_(pool), reference_(reference) {
    if (original_.result.verdict == Verdict::JE) throw JudgeError(original_.result.message);
    if (original_.result.verdict != Verdict::AC)
      throw UserError(say("{}: the model does not pass the tests, so its mutants say nothing. Mend that first.",
                          reference.path.string()));
  }

  MutantTrial run() {
    std::vector<Mutant> mutants = chosen_mutants();
    std::atomic<size_t> done = 0;
    pool_.for_each(mutants.size(), [&](size_t i) {
      mutants[i].fate = fate_of(mutants[i]);
      open_.runner.request().notify(MutantFinished{++done, mutants.size()});
    });
    Strength& strength = trial_.strength;
    for (const Mutant& mutant : mutants) {
      strength.mutants += mutant.fate == Mutant::Fate::not_built ? 0 : 1;
      strength.killed += mutant.fate == Mutant::Fate::killed ? 1 : 0;
      if (mutant.fate == Mutant::Fate::survived) strength.survivors.push_back(survivor_of(mutant));
    }
    return std::move(trial_);
  }

 private:
  std::vector<Mutant> chosen_mutants() const {
    std::vector<Mutant> all;
    for (const auto& [name, text] : model_.source.files) {
      for (Mutation& mutation : mutations_of(text, model_.source.recipe->id))
        all.push_back({name, std::move(mutation)});
    }
    std::vector<Mutant> chosen;
    for (const size_t i : choose_distinct(std::min(kMostMutants, all.size()), all.size(), 1))
      chosen.push_back(std::move(all[i]));
    return chosen;
  }

  Submission submission_of(const Mutant& mutant) const {
    Submission submission = model_;
    submission.form = original_.solution.program->form;
    std::string& text = submission.source.files.at(mutant.file);
    text = mutant.mutation.applied_to(text);
    return submission;
  }

  Solution built(const Submission& submission) const {
    return open_.runner.build(program_of(open_.problem, submission, original_.solution.program->form));
  }

  Mutant::Fate fate_of(const Mutant& mutant) const {
    const Submission submission = submission_of(mutant);
    const Result result = open_.grader.grade_as(submission, built(submission), {.reports_cases = false}).result;
    if (result.verdict == Verdict::CE) return Mutant::Fate::not_built;
    if (result.verdict == Verdict::JE) throw JudgeError(result.message);
    const bool passes = result.verdict == Verdict::AC && result.score >= original_.result.score;
    return passes ? Mutant::Fate::survived : Mutant::Fate::killed;
  }

  /// An input that killed an earlier survivor is preferred, so that they stay few.
  void seek_killer(const Mutant& mutant, Survivor& survivor) {
    if (!open_.problem.can_be_swept() && open_.problem.sweep.validator.empty()) return;
    const Submission submission = submission_of(mutant);
    const Solution solution = built(submission);
    for (const Test& killer : trial_.killers) {
      if (!is_failure(open_.runner.run(solution, killer, original_.result.limits).ruling.verdict)) continue;
      survivor.input = excerpt(killer.input, kLongestShownInput);
      return;
    }
    Graded searched = open_.sweeper.assess(
        submission,
        {.grading = {.reports_cases = false}, .compare_with_model = false, .search = {{kSecondsForASurvivor}}});
    open_.runner.request().stop.throw_if_stopped();
    if (searched.result.verdict == Verdict::JE) throw JudgeError(searched.result.message);
    survivor.searched = searched.result.sweep.value_or(Sweep{}).run;
    // An input beyond the model's reach has no answer, and so could be no test.
    if (searched.result.verdict == Verdict::AC || !searched.counterexample ||
        (searched.counterexample->test.answer.empty() && !open_.problem.is_dialogue()))
      return;
    survivor.input = excerpt(searched.counterexample->test.input, kLongestShownInput);
    trial_.killers.push_back(std::move(searched.counterexample->test));
  }

  Survivor survivor_of(const Mutant& mutant) {
    const std::string& text = model_.source.files.at(mutant.file);
    const fs::path file = is_file(reference_.path) ? reference_.path : reference_.path / mutant.file;
    Survivor survivor{open_.problem.id, file.string(), mutant.mutation.line_in(text),
                      mutant.mutation.description(text)};
    seek_killer(mutant, survivor);
    return survivor;
  }

  OpenProblem& open_;
  ThreadPool& pool_;
  const Reference& reference_;
  const Submission model_ = load_reference(open_.problem, reference_);
  const Graded original_ = open_.grader.grade(model_, {.reports_cases = false});
  MutantTrial trial_;
};

std::string advice_on(const Survivor& survivor) {
  if (!survivor.input.empty())
    return "A test with the input `" + one_line_excerpt(survivor.input, 60) + "` would kill it.";
  if (survivor.searched == 0) return "No other input was tried. For that, the package needs rules or a generator.";
  return "It also passes " + format_count(survivor.searched) + " other inputs, so it may be right too.";
}

}  // namespace

MutantTrial try_mutants(OpenProblem& open, ThreadPool& pool) {
  const Reference* model = model_reference(open.problem);
  if (model == nullptr || open.problem.cases.empty())
    throw UserError(say("{}: mutants need a model and tests. Add an accepted solution, and run `umpire generate`.",
                        open.problem.id));
  return MutantTrier(open, pool, *model).run();
}

void check_strength(const Strength& strength, CheckList& checks) {
  if (strength.mutants == 0) return checks.warn("strength", "no mutant could be made of the model");
  std::string text = fmt::format("the tests kill {} of the model's {} mutants ({}%)", strength.killed, strength.mutants,
                                 100 * strength.killed / strength.mutants);
  if (strength.survivors.empty()) return checks.pass("strength", text);
  text += ". These survive:";
  for (const Survivor& survivor : strength.survivors) {
    text += fmt::format("\n{}:{}: {}\n  {}", fs::path(survivor.file).filename().string(), survivor.line,
                        survivor.change, advice_on(survivor));
  }
  checks.warn("strength", text, strength.survivors[0].file);
}

void require_room_for_killers(const Problem& problem) {
  if (problem.is_scoring || problem.authoring.generation != Generation::from_settings)
    throw UserError(
        say("{}: umpire cannot tell which of its groups or lists a new test belongs in. Run `umpire verify "
            "--strength`, and add the inputs that it shows by hand.",
            problem.id));
}

fs::path keep_killers(const Problem& problem, const std::vector<Test>& killers) {
  fs::path folder = problem.folder / "data/secret/mutants";
  size_t number = 0;
  for (const Test& killer : killers) {
    std::string stem;
    do {
      stem = fmt::format("{}/{:02}", folder.string(), ++number);
    } while (fs::exists(stem + ".in") || fs::exists(stem + ".ans"));
    write_file(stem + ".ans", killer.answer);
    write_file(stem + ".in", killer.input);
  }
  return folder;
}

}  // namespace umpire
