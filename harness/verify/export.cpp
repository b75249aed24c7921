#include "verify/export.hpp"

#include "inputs/check/python_validator.hpp"
#include "language/toolchain.hpp"
#include "problem/links.hpp"
#include "problem/tool_files.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

void copy_package(const Problem& problem, const fs::path& folder) {
  for (const fs::path& entry : list_folder(problem.folder)) {
    if (entry == problem.reference_folder || entry.filename() == "umpire.yaml" || entry.filename() == "submissions")
      continue;
    if (!fault_in_path(problem, entry).empty()) continue;  // Loading has warned of it.
    for (const fs::path& file : is_folder(entry) ? list_files(entry, true) : std::vector{entry}) {
      if (!fault_in_path(problem, file).empty()) continue;
      const bool is_test_data = entry.filename() == "data" &&
                                !contains(file.lexically_relative(entry).string(), "invalid_") &&
                                has({".in", ".ans"}, file.extension().string());
      write_files(folder, {{file.lexically_relative(problem.folder).string(),
                            is_test_data ? clean_test_data(read_file(file)) : read_file(file)}});
    }
  }
  for (const fs::path& rules : {problem.reference_folder / "submissions.yaml", problem.folder / ".timelimit"}) {
    if (is_file(rules))
      write_file(rules.has_extension() ? folder / "submissions" / rules.filename() : folder / rules.filename(),
                 read_file(rules));
  }
}

/// The legacy format has fewer folders, and says by the folder what submissions.yaml said.
std::string legacy_name(const Reference& reference, const Result& result) {
  if (reference.is_accepted()) return reference.name;
  const auto gets = [&](Verdict verdict) {
    return std::any_of(result.cases.begin(), result.cases.end(),
                       [&](const CaseResult& test) { return test.verdict == verdict; });
  };
  std::string folder = "wrong_answer";
  if (gets(Verdict::TLE)) folder = "time_limit_exceeded";
  if (gets(Verdict::RTE) || gets(Verdict::MLE) || gets(Verdict::OLE)) folder = "run_time_error";
  if (result.score > 0) folder = result.score < result.max_score ? "partially_accepted" : "accepted";
  return folder + "/" + reference.path.filename().string();
}

/// The format has no word for any order, so a validator stands for it. Empty if none is needed.
std::string order_validator(const Problem& problem) {
  const bool takes_values = problem.task.is_callable();
  const bool is_free =
      problem.answers >= Answers::any_outer_order || (problem.answers == Answers::any_order && takes_values);
  if (!is_free || !problem.output_validators.empty()) return "";
  const size_t levels = problem.answers != Answers::any_order_at_all ? 1
                        : takes_values                               ? problem.task.result().depth()
                                                                     : 2;
  return read_file(resource("validator") / "any_order.py") + "\n\nrun(" + std::to_string(levels) +
         (takes_values ? ", True)\n" : ", False)\n");
}

void export_reference(const Problem& problem, Grader& grader, const Standalone& standalone, const Reference& reference,
                      const fs::path& submissions, bool converts) {
  const Submission submission = load_reference(problem, reference);
  // Only a grade tells which form a solution is in, and which legacy folder it belongs in.
  const bool needs_folder = converts && !reference.is_accepted();
  Graded graded{{.verdict = Verdict::SKIP}};
  if (problem.task.is_callable() || needs_folder) graded = grader.grade(submission, {.all_cases = needs_folder});
  if (graded.lacks_toolchain) throw MissingToolchain(graded.result.message, *submission.source.recipe);
  if (graded.result.verdict == Verdict::JE) throw JudgeError(reference.name + ": " + graded.result.message);
  const fs::path target = submissions / (converts ? legacy_name(reference, graded.result) : reference.name);
  const bool is_function = graded.solution.program && graded.solution.is_function();
  const Files files =
      (is_function ? standalone(*graded.solution.program) : std::nullopt).value_or(submission.source.files);
  // Several files go in a folder of the same name, so that the globs of submissions.yaml still match.
  if (files.size() == 1 && !is_folder(reference.path)) {
    write_file(target, files.begin()->second);
  } else {
    write_files(target, files);
  }
}

}  // namespace

Strings doubted_tests(OpenProblem& open, ThreadPool& pool) {
  const std::vector<Case>& cases = open.problem.cases;
  Strings names(open.problem.is_unofficial ? cases.size() : 0);
  pool.for_each(names.size(), [&](size_t i) {
    if (!cases[i].is_sample() && !open.checker.check_failure(test_of(cases[i]), Verdict::WA).doubt().empty())
      names[i] = cases[i].name;
  });
  std::erase(names, "");
  return names;
}

Strings export_package(const Problem& problem, Grader& grader, const Standalone& standalone, const fs::path& folder,
                       bool as_legacy, const Strings& left_out) {
  if (problem.format.version == "plain")
    throw UserError(problem.folder.string() + ": a bare folder of tests is not a package. Make one with `umpire new`.");
  if (!problem.format.is_icpc())
    throw UserError(problem.folder.string() + ": only a package in the ICPC format can be exported.");
  if (fs::exists(folder) && !(is_folder(folder) && fs::is_empty(folder)))
    throw UserError(folder.string() + ": is already there. Export to a new or empty folder.");
  if (problem.schema)
    throw UserError(
        say("{}: the package format has no place for an SQL problem. Copy its folder instead.", problem.id));
  const bool converts = as_legacy && !problem.format.is_legacy();
  Strings warnings;
  const TempFolder draft;
  const TempFolder aside;
  Problem exported = problem;
  const std::string for_order = order_validator(problem);
  if (!for_order.empty()) write_file(exported.output_validators.emplace_back(aside.path() / "any_order.py"), for_order);
  if (converts) {
    write_legacy_package(exported, draft.path(), warnings);
  } else {
    copy_package(problem, draft.path());
    if (!for_order.empty() && problem.format.is_legacy())
      warnings.emplace_back(
          "any order has no place in a legacy problem.yaml, so the export asks for the stored order.");
    if (!for_order.empty() && !problem.format.is_legacy())
      write_files(draft.path(), {{"output_validator/any_order.py", for_order}});
  }
  if (problem.spacing != Spacing::any)
    warnings.push_back("`spacing: " + kSpacingNames.at(static_cast<size_t>(problem.spacing)) +
                       "` has no place in the format, so the export forgives any spacing.");
  if (!problem.limits.by_language.empty())
    warnings.emplace_back("`language_limits` has no place in the format, so the export gives every language the same.");
  if (problem.is_unofficial && problem.has_open_answers())
    warnings.emplace_back("it may have several answers and has no checker, so the export asks for the stored ones.");
  if (problem.convention == Convention::testlib &&
      !(input_validators_of(problem).empty() && problem.output_validators.empty()))
    warnings.emplace_back("its validators use testlib's arguments and exit codes, which another judge may not follow.");
  if (problem.rules) {
    fs::path validator = draft.path() / "input_validators" / "rules.py";
    while (fs::exists(validator) || fs::exists(fs::path(validator).replace_extension()))
      validator.replace_filename("umpire_" + validator.filename().string());
    write_files(validator.parent_path(), {{validator.filename().string(), inputs::python_validator(*problem.rules)}});
  }
  for (const Reference& reference : problem.references) {
    try {
      export_reference(problem, grader, standalone, reference, draft.path() / "submissions", converts);
    } catch (const MissingToolchain& error) {
      warnings.push_back(reference.name + " is left out. " + error.what());
    } catch (const UnsupportedLanguage&) {
      write_files(draft.path() / "submissions" /
                      (is_folder(reference.path) ? fs::path(reference.name) : fs::path(reference.name).parent_path()),
                  read_files(reference.path));
    }
  }
  for (const std::string& name : left_out) {
    for (const char* extension : {".in", ".ans", ".hint"}) fs::remove(draft.path() / "data" / (name + extension));
  }
  if (!left_out.empty()) warnings.push_back(std::to_string(left_out.size()) + " tests are in doubt, and are left out.");
  // Those in doubt may have been all the large ones.
  if (problem.is_unofficial && (problem.tested() == Tested::small || !left_out.empty())) {
    write_file(draft.path() / "umpire.yaml", "format: 1\ntested: small\n");
    warnings.emplace_back("its tests may all be small. Its umpire.yaml says so, but another judge will not.");
  }
  fs::create_directories(folder);
  fs::copy(draft.path(), folder, fs::copy_options::recursive);
  return warnings;
}

}  // namespace umpire
