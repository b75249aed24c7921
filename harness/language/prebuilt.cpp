#include "language/prebuilt.hpp"

#include "support/digest.hpp"
#include "support/resources.hpp"

namespace umpire {

std::optional<ProgramSource> prebuilt_form_of(const ProgramSource& program) {
  const Files& files = program.source.files;
  if (!program.is_tool || files.size() != 1 || program.probe != Probe::none) return {};
  const fs::path executable = resource("prebuilt") / digest_of(files.begin()->second);
  if (!is_file(executable)) return {};
  ProgramSource prebuilt = program;
  prebuilt.source = load_source(executable, {});
  return prebuilt;
}

}  // namespace umpire
