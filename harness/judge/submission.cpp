#include "judge/submission.hpp"

#include "problem/tool_files.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr RunLimits kToolCompileLimits = {120, 240, 4096 * kMiB};

void substitute_constants(const Problem& problem, Files& files) {
  for (auto& [name, content] : files) {
    if (!problem.constants.empty() && is_utf8(content)) content = problem.with_constants(content);
  }
}

/// Empty if there is none for this language.
fs::path included_folder(const Problem& problem, const Recipe& language) {
  Strings names = language.package_codes;
  names.emplace_back("default");
  for (const std::string& name : names) {
    if (is_folder(problem.folder / "include" / name)) return problem.folder / "include" / name;
  }
  return {};
}

bool starts_a_process(const Files& files) {
  static const Pattern comment(R"(//.*|#.*|/\*[\s\S]*?\*/)");
  static const Pattern start(
      R"(\b(?:v?fork|popen|posix_spawnp?|system|ProcessBuilder|Command::new|exec\.Command|Process\.Start)\()"
      R"(|^\s*(?:import|from)\b.*\b(?:subprocess|multiprocessing)\b|['"](?:node:)?child_process['"])");
  return std::any_of(files.begin(), files.end(), [](const auto& file) {
    return (is_source_code(file.first) || is_header(file.first)) && start.found_in(comment.replace(file.second, ""));
  });
}

void add_included_files(const Problem& problem, Source& source) {
  const Recipe& recipe = *source.recipe;
  const fs::path folder = included_folder(problem, recipe);
  if (folder.empty()) return;
  Files included = read_files(folder);
  substitute_constants(problem, included);
  for (auto& [file, content] : included) content = clean_test_data(std::move(content));
  // Beside other files, a lone one is known by its name.
  if (source.files.size() == 1 && !included.empty() && !recipe.is_source(source.files.begin()->first))
    source.files = {
        {"solution" + (recipe.extensions.empty() ? "" : recipe.extensions[0]), source.files.begin()->second}};
  overlay(source.files, included);
}

}  // namespace

void refuse_included_processes(const Problem& problem, const Recipe& language) {
  const fs::path folder = included_folder(problem, language);
  if (!folder.empty() && starts_a_process(read_files(folder)))
    throw JudgeError(
        say("{}: this code of the package's starts another process, and umpire runs a solution as one. Rewrite the "
            "problem as interactive or multi-pass.",
            folder.string()));
}

Submission load_submission(const Problem& problem, const fs::path& path, const std::string& language) {
  return {decode_name(path.string()), load_source(path, {language, static_cast<size_t>(problem.limits.code_kib * kKiB),
                                                         false, problem.has_toolchain})};
}

Submission load_reference(const Problem& problem, const Reference& reference) {
  const Recipe* recipe = language_with_code(reference.language);
  if (!reference.language.empty() && recipe == nullptr)
    throw UnsupportedLanguage(say("{}: the language {} is not supported.", reference.path.string(), reference.language),
                              reference.language);
  SourceRules rules{.language = recipe != nullptr ? recipe->id : "", .has_toolchain = problem.has_toolchain};
  if (problem.limits.states_code_limit) rules.most_bytes = static_cast<size_t>(problem.limits.code_kib * kKiB);
  Submission submission{reference.name, load_source(reference.path, rules)};
  submission.source.entry_point = reference.entry_point;
  substitute_constants(problem, submission.source.files);
  return submission;
}

ProgramHandle program_of(const Problem& problem, const Submission& submission, Form form) {
  ProgramSource program{submission.source, form, problem.task, false, problem.limits.compilation};
  if (program.task.is_callable() && !submission.entry.empty()) program.task.entry().name = submission.entry;
  if (!problem.allows(*program.source.recipe))
    program.source.fault = program.source.recipe->is_query()
                               ? say("it is an SQL query, and this problem has no tables")
                               : say("this problem takes only these languages: {}",
                                     problem.schema ? "sql" : join(problem.languages, ", "));
  add_included_files(problem, program.source);
  return std::make_shared<const ProgramSource>(std::move(program));
}

ProgramHandle load_tool(const Problem& problem, const fs::path& path) {
  Source source = load_source(path, {"", 64 * kMiB, true, problem.has_toolchain});
  for (auto& [name, text] : files_needed_by(problem, path)) source.files.emplace(name, clean_test_data(text));
  substitute_constants(problem, source.files);
  const Convention convention = convention_of(problem, source);
  return std::make_shared<const ProgramSource>(
      ProgramSource{std::move(source), Form::program, {}, true, kToolCompileLimits, convention});
}

}  // namespace umpire
