#include "library/problem_maker.hpp"

#include "importer/drafting.hpp"
#include "problem/load.hpp"
#include "problem/statement.hpp"
#include "support/digest.hpp"
#include "support/resources.hpp"

namespace umpire {
namespace {

constexpr const char* kPackageFolder = "package";

/// Beside the package, in each language: what was left out of it, a line each.
fs::path remarks_file(const fs::path& folder, const Locale& locale) { return folder / ("remarks." + locale.id()); }

/// Its examples have to be read as a function's, which `import` does.
bool is_for_importer(const JoinedProblem& problem) {
  return problem.page && !problem.materials && site_named(problem.site).usual_form == Form::function;
}

UserError nothing_to_grade_on(const JoinedProblem& joined) {
  return UserError(say(
      "{}: the library has no examples or tests for it. Add testcase-ac, or a backup that has its page.", joined.name));
}

Problem named_as(const JoinedProblem& joined, Problem problem) {
  problem.id = problem.made_from = joined.name;
  return problem;
}

}  // namespace

std::string ProblemMaker::key_of(const JoinedProblem& problem) const {
  Digest digest;
  digest.add(umpire_version())
      .add(problem.package.empty() ? problem.digest() : load_problem(problem.package, Tests::may_be_incomplete).digest);
  // A model that did not build may do so with another compiler.
  std::vector<fs::path> files = problem.materials ? problem.materials->files : std::vector<fs::path>{};
  for (const SolutionFile& solution : problem.accepted()) {
    files.push_back(solution.path);
    if (!solution.language.empty())
      digest.add(means_.executor.toolchain_stamp(recipe_named(solution.language)).value_or(""));
  }
  std::map<std::string, const Recipe*> used;
  for (const fs::path& file : files) {
    if (const Recipe* language = language_of(file)) used[language->id] = language;
  }
  for (const auto& [id, language] : used) digest.add(means_.executor.toolchain_stamp(*language).value_or(""));
  return digest.hex();
}

void ProblemMaker::make(const JoinedProblem& problem, const fs::path& folder) const {
  Messages remarks;
  if (is_for_importer(problem)) {
    means_.announce(problem.name);
    Imported imported = means_.importer.import(problem.page.value_or(Page{}), folder / kPackageFolder);
    if (imported.fate != Imported::Fate::made)
      throw UserError(problem.name + ": " + imported.remarks.at(imported.remarks.size() - 1));
    remarks = std::move(imported.remarks);
  } else {
    PackagePlan plan(problem);
    means_.announce(problem.name);
    remarks = make_planned_package(std::move(plan), folder / kPackageFolder, means_.open, means_.pool);
  }
  for (const Locale& locale : {Locale("en"), Locale("ko")}) {
    std::string lines;
    for (const Message& remark : remarks) lines += replace_all(locale(remark), "\n", " ") + "\n";
    write_file(remarks_file(folder, locale), lines);
  }
}

Problem ProblemMaker::load(const JoinedProblem& joined) const {
  if (!joined.package.empty()) return named_as(joined, load_problem(joined.package));
  const PackageCache::Held held = cache_.get(key_of(joined), [&](const fs::path& folder) { make(joined, folder); });
  Problem problem = named_as(joined, load_problem(held.folder / kPackageFolder, Tests::may_be_none));
  problem.claim = held.claim;
  const Strings remarks = lines_of(read_file(remarks_file(held.folder, locale_)));
  for (const std::string& remark : remarks) problem.warnings.push_back(joined.name + ": " + remark);
  for (const Message& warning : joined.warnings) problem.warnings.push_back(locale_(warning));
  if (!problem.cases.empty()) return problem;
  if (!remarks.empty()) throw JudgeError(say("{}: no test could be made.", joined.name) + "\n" + join(remarks, "\n"));
  throw nothing_to_grade_on(joined);
}

Problem ProblemMaker::preview(const JoinedProblem& joined) const {
  if (!joined.package.empty() || is_for_importer(joined)) return load(joined);
  Problem problem = outline_of(joined);
  if (problem.cases.empty() && !joined.materials) throw nothing_to_grade_on(joined);
  const fs::path statement = statement_file(problem);
  if (joined.page_picture.empty() || statement.empty()) return problem;
  fs::copy_file(joined.page_picture, statement.parent_path() / "page.png");
  write_file(statement, read_text(statement) + "\n![](page.png)\n");
  return problem;
}

Problem outline_of(const JoinedProblem& joined) {
  if (!joined.package.empty()) return named_as(joined, load_problem(joined.package, Tests::may_be_incomplete));
  const auto folder = std::make_shared<const TempFolder>();
  const Page page = joined.page.value_or(Page{});
  if (is_for_importer(joined) && !page.skipped.empty())
    throw UserError(say("{}: cannot be judged, since {}.", joined.name, page.skipped));
  JoinedProblem shown = joined;
  if (shown.page) shown.page->skipped = {};
  write_files(folder->path() / kPackageFolder, is_for_importer(joined)
                                                   ? package_files(draft_package(page, "", Locale()).package, Locale())
                                                   : PackagePlan(shown).files());
  Problem problem = named_as(joined, load_problem(folder->path() / kPackageFolder, Tests::may_be_incomplete));
  problem.claim = folder;
  return problem;
}

}  // namespace umpire
