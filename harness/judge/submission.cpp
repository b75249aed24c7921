#include "judge/submission.hpp"

#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr RunLimits kToolCompileLimits = {120, 240, 4096 * kMiB};

void substitute_constants(const Problem& problem, Files& files) {
  for (auto& [name, content] : files) {
    if (!problem.constants.empty() && is_utf8(content)) content = problem.with_constants(content);
  }
}

void add_included_files(const Problem& problem, Source& source) {
  for (const std::string& name : Strings{source.recipe->id, "default"}) {
    const fs::path folder = problem.folder / "include" / name;
    if (!is_folder(folder)) continue;
    Files included = read_files(folder);
    substitute_constants(problem, included);
    for (auto& [file, content] : included) content = clean_test_data(std::move(content));
    // Beside other files, a lone one is known by its name.
    const Recipe& recipe = *source.recipe;
    if (source.files.size() == 1 && !included.empty() && !recipe.is_source(source.files.begin()->first))
      source.files = {
          {"solution" + (recipe.extensions.empty() ? "" : recipe.extensions[0]), source.files.begin()->second}};
    return overlay(source.files, included);
  }
}

}  // namespace

Submission load_submission(const Problem& problem, const fs::path& path, const std::string& language) {
  return {decode_name(path.string()),
          load_source(path, {language, static_cast<size_t>(problem.limits.code_kib * kKiB)})};
}

Submission load_reference(const Problem& problem, const Reference& reference) {
  const auto is_it = [&](const Recipe* recipe) { return recipe->id == reference.language; };
  if (!reference.language.empty() && std::none_of(languages().begin(), languages().end(), is_it))
    throw UnsupportedLanguage(
        say("{}: the language {} is not supported.", reference.path.string(), reference.language));
  Submission submission = load_submission(problem, reference.path, reference.language);
  submission.name = reference.name;
  submission.source.entry_point = reference.entry_point;
  substitute_constants(problem, submission.source.files);
  return submission;
}

ProgramHandle program_of(const Problem& problem, const Submission& submission, Form form) {
  ProgramSource program{submission.source, form, problem.signature, false, problem.limits.compilation};
  if (program.signature && !submission.entry.empty()) program.signature->name = submission.entry;
  if (!problem.languages.empty() && !has(problem.languages, program.source.recipe->id))
    program.source.fault = say("this problem takes only these languages: {}", join(problem.languages, ", "));
  add_included_files(problem, program.source);
  return std::make_shared<const ProgramSource>(std::move(program));
}

ProgramHandle load_tool(const Problem& problem, const fs::path& path) {
  Source source = load_source(path, {"", 64 * kMiB, true});
  substitute_constants(problem, source.files);
  return std::make_shared<const ProgramSource>(
      ProgramSource{std::move(source), Form::program, {}, true, kToolCompileLimits});
}

}  // namespace umpire
