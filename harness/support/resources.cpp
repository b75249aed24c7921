#include "support/resources.hpp"

#include "support/errors.hpp"

namespace umpire {
namespace {

fs::path beside_program(const char* in_build, const char* when_installed) {
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  for (const char* relative : {in_build, when_installed}) {
    if (fs::exists(folder / relative)) return fs::canonical(folder / relative);
  }
  throw JudgeError((folder / when_installed).lexically_normal().string() + " is missing. Install umpire again.");
}

}  // namespace

std::string_view umpire_version() { return UMPIRE_VERSION; }

fs::path resource(std::string_view name) {
  static const fs::path root = beside_program("umpire-data", UMPIRE_DATA_FROM_BIN);
  return root / name;
}

fs::path box_program() {
  static const fs::path program = beside_program("umpire-box", UMPIRE_LIBEXEC_FROM_BIN "/umpire-box");
  return program;
}

}  // namespace umpire
