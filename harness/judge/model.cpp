#include "judge/model.hpp"

#include "judge/forms.hpp"
#include "judge/open_answers.hpp"
#include "language/toolchain.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr double kLimitForAnswers = 60;
constexpr double kLimitForLoading = 1;

bool is_installed(const Recipe& language) {
  static OncePerKey<bool> known;
  return known.get(language.id, [&] { return toolchain_stamp(language).has_value(); });
}

/// The best first.
std::vector<const Reference*> candidates_in(const Problem& problem) {
  const auto merit = [](const Reference* reference) {
    const Recipe* recipe = language_of(reference->path);
    const bool is_native = recipe != nullptr && recipe->run.command[0].starts_with(kProgramFolder);
    return std::tuple(reference->is_model, recipe != nullptr, recipe != nullptr && is_installed(*recipe),
                      recipe != nullptr && !recipe->is_optional, is_native,
                      is_native && !recipe->driver.needs_result_shape);
  };
  std::vector<const Reference*> candidates;
  for (const Reference& reference : problem.references) {
    if (reference.is_guest) return {&reference};
    if (reference.is_model || reference.is_accepted()) candidates.push_back(&reference);
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [&](const Reference* a, const Reference* b) { return merit(a) > merit(b); });
  return candidates;
}

}  // namespace

const Reference* model_reference(const Problem& problem) {
  const std::vector<const Reference*> candidates = candidates_in(problem);
  return candidates.empty() ? nullptr : candidates[0];
}

Solution build_to_answer(TestRunner& runner, const Submission& query) {
  ProgramSource program = *program_of(runner.problem(), query, Form::program);
  program.probe = Probe::answer;
  return runner.build(std::make_shared<const ProgramSource>(std::move(program)));
}

ModelFailure model_failure(const Reference& model, const std::string& input, const TestRun& run) {
  return ModelFailure(
      say("{}: the model solution fails on the input `{}`: {}", model.path.string(), excerpt(trim(input), 200),
          run.ruling.message) +
      "\n" +
      say("The rules may be too loose. If this is no valid input, add a rule or an input validator that "
          "rejects it; otherwise mend the model."));
}

CaseLimits Model::limits() const {
  CaseLimits limits = stated_limits(runner_.problem());
  limits.time_seconds = std::max(limits.time_seconds, kLimitForAnswers);
  const double stated_mib = limits.memory_mib;
  for (const auto& [language, own] : runner_.problem().limits.by_language)
    limits.memory_mib = std::max(limits.memory_mib, own.memory.of(stated_mib));
  return limits;
}

const Model::Checked& Model::checked() {
  return checked_.get("", [&] {
    const std::vector<const Reference*> candidates = candidates_in(runner_.problem());
    if (candidates.empty()) {
      throw UserError(say("{}: there is no model solution to give the answers. Put one in this folder.",
                          (runner_.problem().reference_folder / "accepted").string()));
    }
    for (const Reference* reference : candidates) {
      if (std::optional<Checked> usable = check(*reference)) return std::move(*usable);
    }
    throw UserError(
        say("{}: it returns an array as a bare pointer, so it cannot say how long an answer is. Add an accepted "
            "solution in another language, or write this one as a program.",
            candidates[0]->path.string()));
  });
}

/// Nothing if the reference is sound but cannot give answers.
std::optional<Model::Checked> Model::check(const Reference& reference) {
  const Problem& problem = runner_.problem();
  FormChoices choices(runner_, load_reference(problem, reference));
  const Test probe = probe_of(problem);
  const bool is_tested = std::any_of(problem.cases.begin(), problem.cases.end(),
                                     [&](const Case& test) { return is_trusted(reference, test); });
  std::optional<Checked> usable;
  Message complaint;
  bool is_sound = false;
  // Once a function has been found, only the program is of interest.
  for (std::optional<Solution> solution = choices.first(); solution;
       solution = choices.next(!usable, probe, limits())) {
    if (solution->is_built() && solution->is_told_the_length() && !problem.is_dialogue()) {
      is_sound = true;
    } else if (!solution->is_built()) {
      complaint = say("the model solution does not compile. Mend it:") + "\n" + solution->build.error;
    } else if (usable && solution->is_function()) {
      continue;
    } else if (const Message crash = is_tested ? "" : crash_on_loading(*solution, probe); !crash.empty()) {
      if (complaint.empty()) complaint = say("the model solution does not load ({}). Mend it.", crash);
    } else if (const Message difference = first_difference(reference, *solution); !difference.empty()) {
      if (complaint.empty())
        complaint =
            say("the model solution does not reproduce the stored answers ({}), so its own cannot be trusted. Mend it "
                "or the answer; `umpire verify` shows more.",
                difference);
    } else if (usable) {
      usable->as_program = *solution;
    } else {
      usable = {&reference, *solution, {}, is_tested};
    }
  }
  if (!usable && !is_sound) throw UserError(reference.path.string() + ": " + complaint);
  if (usable && problem.schema) usable->solution = build_to_answer(runner_, choices.submission());
  return usable;
}

bool Model::is_trusted(const Reference& reference, const Case& test) const {
  if (reference.is_guest && !test.is_sample()) return false;
  return (test.answer.exists() || runner_.problem().is_dialogue()) && (!is_trusted_ || is_trusted_(test));
}

/// With no stored answer to try it on, this is all that tells a function's forms apart.
Message Model::crash_on_loading(const Solution& solution, const Test& probe) {
  if (!solution.is_function()) return {};
  CaseLimits brief = limits();
  brief.time_seconds = kLimitForLoading;
  const TestRun run = runner_.run(solution, probe, brief, Output::unjudged);
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  return run.call == CallEnd::not_loaded && run.ruling.verdict != Verdict::TLE ? run.ruling.message : "";
}

Message Model::first_difference(const Reference& reference, const Solution& solution) {
  const Problem& problem = runner_.problem();
  std::vector<const Case*> cases;
  Digest digest;
  digest.add("the model reproduces").add(problem.digest).add(solution.build.digest);
  for (const Case& test : problem.cases) {
    if (!is_trusted(reference, test)) continue;
    cases.push_back(&test);
    digest.add(test.name);
  }
  if (cache_.get(digest.hex())) return {};
  std::vector<Ruling> rulings(cases.size());
  const size_t first = pool_.first_where(cases.size(), [&](size_t i) {
    const Test test = test_of(*cases[i]);
    const TestRun run = runner_.run(solution, test, limits());
    rulings[i] = problem.is_unofficial && may_be_another_answer(problem, test, run) ? Ruling{} : run.ruling;
    if (rulings[i].verdict == Verdict::JE) throw JudgeError(rulings[i].message);
    return rulings[i].verdict != Verdict::AC;
  });
  if (first == cases.size()) {
    cache_.put(digest.hex(), "");
    return {};
  }
  // A learner may be reading this, in the middle of a test.
  return cases[first]->name + ": " +
         (cases[first]->is_sample() ? rulings[first].message : meaning_of(rulings[first].verdict));
}

/// The function may be only the program's helper, or the program only a way to try the function. Either could be meant.
void Model::require_same_as_program(const Test& test, const std::string& answer) {
  const Checked& model = checked();
  if (!model.as_program) return;
  const TestRun run = runner_.run(*model.as_program, {test.input, answer, test.settings, test.files}, limits());
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  // A `main` that no stored answer vouches for, and that prints no result of the right type, is not meant.
  const Task& task = runner_.problem().task;
  const bool prints_a_result =
      run.ruling.verdict == Verdict::WA && task.is_callable() && lines_of(trim(run.output)).size() == 1 &&
      (task.result().leaf() == Type::any ? items_of(run.output).has_value()
                                         : value_line(task.result(), trim(run.output), true).has_value());
  if (run.passed() || (!model.is_tested && !prints_a_result)) return;
  throw UserError(say(
      "{}: on the input `{}` the model's function gives `{}`, but run as a program it does not ({}). Take out "
      "whichever is wrong, or store this input with its answer as a sample.",
      model.reference->path.string(), excerpt(trim(test.input), 200), excerpt(trim(answer), 80), run.ruling.message));
}

std::string Model::answer(const Test& test) {
  if (runner_.problem().is_dialogue()) return "";
  const Checked& model = checked();
  TestRun run = runner_.run(model.solution, test, limits(), Output::unjudged);
  if (run.passed()) {
    require_same_as_program(test, run.output);
    return std::move(run.output);
  }
  if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
  throw model_failure(*model.reference, test.input, run);
}

UserError Model::has_no_one_answer(const std::string& input) {
  return UserError(
      say("{}: the model solution gives different answers to the input `{}`. Mend it, or add an output validator that "
          "takes either.",
          checked().reference->path.string(), excerpt(trim(input), 200)));
}

}  // namespace umpire
