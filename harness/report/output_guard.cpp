#include "report/output_guard.hpp"

#include <fcntl.h>

#include "language/recipe.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

/// By how each of our writers begins.
bool is_empty_or_a_report(const fs::path& file) {
  static const Pattern start(
      R"re(\A(?:\z|\{\n  "format": \d+,\n  "version"|\x{FEFF}(?:student,(?:.*,)?total,.* verdict"?(?:,.*)?\r\n|problem,(?:submission|similarity),)|)re"
      R"re(<\?xml .*\n<testsuites name="umpire">|<!DOCTYPE html>\n(?:.*\n){4}.*content="default-src 'none'; style-src|umpire-journal ))re");
  if (has({".in", ".ans", ".out"}, file.extension().string())) return false;  // A test's file may be empty.
  const Fd opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  return opened && start.found_in(read_at(opened.get(), 0, 16 * kKiB));
}

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path), ignored);
}

/// Also by a link that leads out of the folder.
bool lies_in(const fs::path& file, const fs::path& folder) {
  return is_within(resolved(file), resolved(folder)) ||
         is_within(resolved(fs::absolute(file).parent_path()), resolved(folder));
}

}  // namespace

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored) || resolved(one) == resolved(other);
}

void CommandInputs::protect_from(const fs::path& output) const {
  if (!is_file(output)) return;
  for (const fs::path& input : paths) {
    if (input.empty()) continue;
    if (is_folder(input) ? lies_in(output, input) && !is_empty_or_a_report(output) : is_same_file(output, input))
      throw UserError(say("{}: this command reads that file, and would write over it. Give the output another name.",
                          output.string()));
  }
  if (is_source_code(output) || is_source_code(resolved(output)))
    throw UserError(say("{}: is a source file, and would be written over. Give the output a name such as report.json.",
                        output.string()));
}

}  // namespace umpire
