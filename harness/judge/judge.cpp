#include "judge/judge.hpp"

#include "judge/time_limit.hpp"
#include "sandbox/view.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

/// A sandbox shows whole folders, so hidden tests inside one of them would be on show.
void refuse_if_exposed(const Problem& problem, const Strings& readable) {
  static OncePerKey<std::map<std::string, std::string>> views;
  for (const auto& [path, link_target] : views.get(join(readable, "\n"), [&] { return resolve_view(readable); })) {
    if (link_target.empty() && (is_within(problem.folder, path) || is_within(problem.reference_folder, path))) {
      throw UserError(problem.folder.string() + ": it lies in " + path +
                      ", which submissions may read. Move the package elsewhere.");
    }
  }
}

void substitute_constants(const Problem& problem, Files& files) {
  for (auto& [name, content] : files) {
    if (!problem.constants.empty() && is_utf8(content)) content = problem.with_constants(content);
  }
}

}  // namespace

Judge::Judge(Court& court, Problem problem, LimitOverrides overrides) : court_(court), problem_(std::move(problem)) {
  if (court.isolation != Isolation::none) refuse_if_exposed(problem_, system_libraries());
  const Limits& given = problem_.limits;
  stated_limits_ = {overrides.time_seconds > 0 ? overrides.time_seconds : given.time_seconds,
                    overrides.memory_mib > 0 ? overrides.memory_mib : given.memory_mib, given.output_mib};
  references_ = read_references(problem_, problem_.warnings);
}

const CaseLimits& Judge::limits() {
  if (stated_limits_.time_seconds > 0) return stated_limits_;
  return limits_.get("", [&] {
    return CaseLimits{infer_time_limit(*this), stated_limits_.memory_mib, stated_limits_.output_mib};
  });
}

Submission Judge::load_submission(const fs::path& path, const std::string& language) const {
  return {decode_name(path.string()),
          load_source(path, {language, static_cast<size_t>(problem_.limits.code_kib * kKiB)})};
}

Submission Judge::load_reference(const Reference& reference) const {
  const auto is_it = [&](const Recipe* recipe) { return recipe->id == reference.language; };
  if (!reference.language.empty() && std::none_of(languages().begin(), languages().end(), is_it)) {
    throw UnsupportedLanguage(reference.path.string() + ": the language " + reference.language + " is not supported.");
  }
  Submission submission = load_submission(reference.path, reference.language);
  submission.name = reference.name;
  submission.source.entry_point = reference.entry_point;
  substitute_constants(problem_, submission.source.files);
  return submission;
}

std::vector<Form> Judge::forms_of(const Submission& submission) const {
  if (submission.form == Form::function && !problem_.signature) {
    throw UserError(problem_.id +
                    ": it has no `function` in umpire.yaml, so it takes only programs. Leave out --form.");
  }
  if (submission.form) return {*submission.form};
  if (!problem_.signature) return {Form::program};
  if (!submission.entry.empty()) return {Form::function};
  return possible_forms(submission.source, problem_.signature->name);
}

Source Judge::with_included_files(Source source) const {
  for (const std::string& name : Strings{source.recipe->id, "default"}) {
    const fs::path folder = problem_.folder / "include" / name;
    if (!is_folder(folder)) continue;
    Files included = read_files(folder);
    substitute_constants(problem_, included);
    for (auto& [file, content] : included) source.files[file] = clean_test_data(std::move(content));
    break;
  }
  return source;
}

Solution Judge::build(const Submission& submission, Form form) {
  const Recipe& recipe = *submission.source.recipe;
  if (!problem_.languages.empty() && !has(problem_.languages, recipe.id)) {
    return {nullptr, say("this problem takes only these languages: {}", join(problem_.languages, ", "))};
  }
  if (submission.source.fault.empty() && court_.isolation != Isolation::none) {
    for (const Strings& readable : {recipe.compile_readable, recipe.run_readable})
      refuse_if_exposed(problem_, court_.builder.toolchain(recipe).expand(readable));
  }
  Solution solution;
  if (form == Form::function) solution.signature = problem_.signature;
  if (solution.signature && !submission.entry.empty()) solution.signature->name = submission.entry;
  const auto machine = court_.share_machine();
  Build built = court_.builder.build(with_included_files(submission.source),
                                     solution.signature ? &*solution.signature : nullptr, problem_.limits.compilation);
  if (built.program) solution.runner = std::make_shared<Runner>(court_.isolation, std::move(*built.program));
  solution.error = std::move(built.error);
  return solution;
}

Runner& Judge::tool(const fs::path& path) {
  return *tools_.get(path.string(), [&] {
    Source source = load_source(path, {"", 64 * kMiB, true});
    substitute_constants(problem_, source.files);
    Build built = court_.builder.build(source, nullptr, {120, 240, 4096 * kMiB});
    if (!built.program) throw UserError(path.string() + ": does not compile. Mend it:\n" + built.error);
    built.program->confinement.may_fork = built.program->confinement.may_pair_sockets = true;
    return std::make_unique<Runner>(court_.isolation, std::move(*built.program));
  });
}

const Reference* Judge::model_reference() const {
  const auto merit = [](const Reference& reference) {
    const Recipe* recipe = language_of(reference.path);
    const bool is_native = recipe != nullptr && !recipe->run.empty() && recipe->run[0].starts_with(kProgramFolder);
    return std::tuple(reference.is_model, reference.is_accepted(), recipe != nullptr, is_native,
                      is_native && !recipe->needs_result_shape);
  };
  const auto best = std::max_element(references_.begin(), references_.end(),
                                     [&](const Reference& a, const Reference& b) { return merit(a) < merit(b); });
  return best != references_.end() && (best->is_model || best->is_accepted()) ? &*best : nullptr;
}

const Solution& Judge::model() {
  return model_.get("", [&] {
    const Reference* reference = model_reference();
    if (reference == nullptr) {
      throw UserError(say("{}: there is no model solution to give the answers. Put one in this folder.",
                          (problem_.reference_folder / "accepted").string()));
    }
    const Submission submission = load_reference(*reference);
    Solution solution = build(submission, forms_of(submission)[0]);
    if (!solution.runner)
      throw UserError(reference->path.string() + ": the model solution does not compile. Mend it:\n" + solution.error);
    return solution;
  });
}

}  // namespace umpire
