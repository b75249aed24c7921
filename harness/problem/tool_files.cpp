#include "problem/tool_files.hpp"

#include "problem/links.hpp"

namespace umpire {
namespace {

constexpr size_t kMostBorrowedHeaders = 64;

fs::path header_named(const Problem& problem, fs::path folder, const std::string& name) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    for (const fs::path& file : {folder / name, folder / "files" / name}) {
      if (is_file(file) && fault_in_path(problem, file).empty()) return file;
    }
  }
  return {};
}

Strings headers_included_by(const std::string& text) {
  static const Pattern inclusion(R"re(^\s*#\s*include\s*(?:"([\w-][\w.-]*)"|<(testlib\.h)>))re");
  Strings names;
  for (auto found = inclusion.find(text); !found.empty(); found = inclusion.find(text, end_in(text, found[0])))
    names.emplace_back(found[1].empty() ? found[2] : found[1]);
  return names;
}

}  // namespace

Files files_needed_by(const Problem& problem, const fs::path& program) {
  Files needed;
  if (!is_file(program) && !is_folder(program)) return needed;
  for (const fs::path& file : problem.validator_companions) needed[file.filename().string()] = read_file(file);
  const Files own = read_files(program);
  Strings wanted;
  for (const auto& [name, text] : own) append(wanted, is_source_code(name) ? headers_included_by(text) : Strings{});
  for (size_t i = 0; i < wanted.size() && needed.size() < kMostBorrowedHeaders; ++i) {
    if (own.contains(wanted[i]) || needed.contains(wanted[i])) continue;
    const fs::path file = header_named(problem, program.parent_path(), wanted[i]);
    // A source that it includes would also be compiled by itself.
    if (file.empty() || language_of(file) != nullptr) continue;
    const std::string& text = needed[wanted[i]] = read_file(file);
    append(wanted, headers_included_by(text));
  }
  return needed;
}

bool mentions(const fs::path& program, const std::string& pattern) {
  const Files files = read_files(program);
  return std::any_of(files.begin(), files.end(), [&](const auto& file) {
    return language_of(file.first) != nullptr && Pattern(pattern).found_in(file.second);
  });
}

Convention convention_of(const Problem& problem, const Source& program) {
  if (problem.convention) return *problem.convention;
  static const Pattern registers(R"(\bregister(?:TestlibCmd|Interaction|Validation)\s*\()");
  // Converters patch the header to follow the package format, or wrap it in scripts that do.
  static const Pattern is_patched(R"(\bOK_EXIT_CODE\s+42\b|\bEXIT_AC\b)");
  bool uses_testlib = false;
  for (const auto& [name, text] : program.files) {
    if (is_patched.found_in(text)) return Convention::package;
    uses_testlib = uses_testlib || (program.recipe->is_source(name) && registers.found_in(text));
  }
  return uses_testlib ? Convention::testlib : Convention::package;
}

std::vector<fs::path> programs_in(const fs::path& folder) {
  std::vector<fs::path> programs = list_folder(folder);
  std::erase_if(programs, [](const fs::path& path) {
    const std::string name = path.filename().string();
    return is_header(path) || name.starts_with('-') || name.ends_with('~') || name == "__pycache__" ||
           ascii_lower(name).starts_with("readme");
  });
  return programs;
}

std::vector<fs::path> input_validators_of(const Problem& problem) {
  if (problem.folder.empty() || problem.authoring.generation == Generation::as_listed)
    return problem.listed_input_validators;
  const std::vector<fs::path> found = programs_in(problem.folder / "input_validators");
  return found.empty() ? programs_in(problem.folder / "input_format_validators") : found;
}

fs::path validator_to_run_backwards(const Problem& problem) {
  if (problem.rules || problem.task.is_callable() || problem.sweep.is_validator_loose) return {};
  for (const fs::path& path : input_validators_of(problem)) {
    if ((is_file(path) || is_folder(path)) && mentions(path, R"(\bregisterValidation\s*\()")) return path;
  }
  return {};
}

}  // namespace umpire
