#include "problem/formats/formats.hpp"

#include <fcntl.h>

#include "problem/links.hpp"
#include "support/descriptor.hpp"

namespace umpire {
namespace {

/// For a format that has no place for one.
constexpr double kUnstatedTimeLimit = 5;
constexpr uint64_t kGlancedBytes = 4 * kMiB;

}  // namespace

const PackageFormat& format_of(const fs::path& folder) {
  for (const PackageFormat* format :
       {&kIcpcFormat, &kPolygonFormat, &kDmojFormat, &kDomjudgeFormat, &kTestcaseAcFormat}) {
    if (format->holds(folder)) return *format;
  }
  return kBareFormat;
}

void begin_listed_package(Problem& problem, const std::string& version) {
  problem.format.version = version;
  problem.scoring.full_share_passes = true;
  problem.limits.time_seconds = kUnstatedTimeLimit;
  for (const char* part : {"submissions", "include"}) {
    if (is_folder(problem.folder / part)) check_links(problem, readable_path(problem, problem.folder / part));
  }
  problem.reference_folder = problem.folder / "submissions";
}

bool file_mentions(const fs::path& file, const Strings& words, bool at_end) {
  const Fd opened(is_file(file) ? open(file.c_str(), O_RDONLY | O_CLOEXEC) : -1);
  if (!opened) return false;
  const uint64_t size = size_of(opened.get());
  const uint64_t count = std::min(size, kGlancedBytes);
  const std::string text = read_at(opened.get(), at_end ? size - count : 0, count);
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return contains(text, word); });
}

}  // namespace umpire
