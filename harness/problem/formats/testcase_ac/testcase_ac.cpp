// The problem folders of testcase-ac, as its testcase/FORMAT.en.md describes them.

#include "problem/formats/bare/plain_tests.hpp"
#include "problem/formats/formats.hpp"
#include "problem/formats/tree_builder.hpp"
#include "problem/links.hpp"
#include "problem/materials.hpp"
#include "support/encoding.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestMetadata = 256 * kKiB;

fs::path testlib_for(fs::path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    for (const fs::path& file : {folder / "testlib.h", folder / "third_party/testlib/testlib.h"}) {
      if (is_file(file) && !fs::is_symlink(file)) return file;
    }
  }
  return {};
}

void read_metadata(const Yaml& settings, Materials& materials) {
  if (settings && !settings.is_map()) settings.fail(say("must be a map with a title and the limits. Mend it"));
  materials.title = settings["title"].text();
  materials.url = settings["externalLink"].text();
  materials.time_seconds = settings["timeLimitMs"].number(0) / 1000;
  materials.memory_mib = settings["memoryLimitMb"].number(0);
  materials.has_special_judge = settings["isSpecialJudge"].flag(false);
  materials.has_no_input = settings["outputOnly"].flag(false);
}

/// Its authors mark each guess with a comment. One that only adds a condition lets no invalid input in.
bool has_guessed_constraints(const std::string& validator) {
  static const Pattern guess(R"(// CHECK.*(?:\n\s*//.*)*)");
  static const Pattern of_tests(R"(\b[TtZ]\b|(?i:test[ -]?case|\bcases\b|case[ -]count|data[ -]?set|scenarios))");
  static const Pattern adds(R"((?i)\b(?:so|therefore|hence)[\s/]+(?:we[\s/]+)?(?:require|enforce|reject|forbid)\b)");
  static const Pattern may_widen(R"((?i)bound|\bcaps?\b|limit|range|allow|accept|only|\d{3})");
  for (auto found = guess.find(validator); !found.empty(); found = guess.find(validator, end_in(validator, found[0]))) {
    if (!of_tests.found_in(found[0]) && (!adds.found_in(found[0]) || may_widen.found_in(found[0]))) return true;
  }
  return false;
}

bool is_input_name(const std::string& name) {
  return !contains(name, ".out") && (name.starts_with("testcase") || contains(name, ".in"));
}

/// False if the format gives the name no meaning.
bool add_by_name(const fs::path& file, const Yaml& languages, Materials& materials) {
  const std::string name = file.filename().string();
  const auto if_there = [&](const std::string& other) {
    return is_file(file.parent_path() / other) ? file.parent_path() / other : fs::path();
  };
  // The other tags name a standard, and each of those is tried in any case.
  const SolutionFile solution{file, languages[name].text() == "pypy3" ? "pypy3" : ""};
  if (name == "validator.cpp") {
    materials.validator = file;
  } else if (name == "checker.cpp") {
    materials.checker = file;
  } else if (name == "description.md") {
    materials.statement = file;
  } else if (name.starts_with("correct") && is_source_code(file)) {
    materials.models.push_back(solution);
  } else if (name.starts_with("rejected") && is_source_code(file)) {
    materials.rejected.push_back(solution);
  } else if (name.starts_with("generator") && is_source_code(file)) {
    materials.generators.push_back(file);
  } else if (name.starts_with("singlegen") && is_source_code(file)) {
    materials.single_generators.push_back({file, if_there(name + ".out")});
  } else if (is_input_name(name) && !is_source_code(file)) {
    const size_t place = name.find(".in");
    const fs::path answer = place == std::string::npos ? "" : if_there(std::string(name).replace(place, 3, ".out"));
    (name.starts_with("sample") && !answer.empty() ? materials.examples : materials.fixed_tests)
        .push_back({file, answer});
  } else {
    return name == kMaterialsSettings || contains(name, ".out");
  }
  return true;
}

void read_materials_outline(Problem& problem) {
  if (const std::string title = title_of_materials(problem.folder); !title.empty()) problem.titles[""] = title;
}

/// It has no cases until the library has made a package of it.
void read_unmade_materials(Problem& problem, const Loading& loading) {
  if (loading.tests == Tests::complete)
    throw UserError(
        say("{}: its tests have not been made. Name it in `umpire grade` or `umpire export`.", loading.name));
  begin_listed_package(problem, "testcase-ac");
  read_materials_outline(problem);
  const Materials materials = read_materials(problem.folder);
  if (materials.time_seconds > 0) problem.limits.time_seconds = materials.time_seconds;
  if (materials.memory_mib > 0) problem.limits.memory_mib = materials.memory_mib;
  problem.authoring.generation = Generation::none;
  TreeBuilder(problem).finish();
}

}  // namespace

bool holds_materials(const fs::path& folder) {
  if (file_mentions(folder / kMaterialsSettings,
                    {"timeLimitMs", "memoryLimitMb", "externalLink", "isSpecialJudge", "outputOnly"}))
    return true;
  const std::vector<fs::path> files = list_folder(folder);
  const auto has_source = [&](const char* start) {
    return std::ranges::any_of(files, [&](const fs::path& file) {
      return file.filename().string().starts_with(start) && is_source_code(file);
    });
  };
  // A bare folder of tests may have a solution called `correct` too.
  return has_source("correct") &&
         (is_file(folder / kMaterialsSettings) || ((has_source("generator") || has_source("singlegen")) &&
                                                   (has_source("validator") || !has_tests_at_top(folder))));
}

Materials read_materials(const fs::path& folder) {
  Problem owner;
  owner.folder = folder;
  const fs::path metadata = folder / kMaterialsSettings;
  const Yaml settings = is_file(metadata) ? Yaml::load(readable_path(owner, metadata)) : Yaml();
  Materials materials;
  read_metadata(settings, materials);
  // "timeLimitMs: 2" may be the start of 2000.
  if (materials.time_seconds > 0 && materials.memory_mib == 0 && !read_file(metadata).ends_with('\n'))
    throw UserError(
        say("{}: it seems to be cut short. Fetch it again; or, if it is whole, end its last line.", metadata.string()));
  for (const fs::path& file : list_folder(folder)) {
    if (is_file(file) && add_by_name(file, settings["codes"], materials))
      materials.files.push_back(readable_path(owner, file));
  }
  // sample_10 comes after sample_9.
  std::ranges::stable_sort(materials.examples, {}, [](const GivenTest& test) { return test.source.native().size(); });
  materials.is_validator_loose =
      !materials.validator.empty() && has_guessed_constraints(read_file(materials.validator));
  materials.testlib = testlib_for(folder);
  if (!materials.testlib.empty()) materials.files.push_back(materials.testlib);
  return materials;
}

std::string title_of_materials(const fs::path& folder) {
  const fs::path metadata = folder / kMaterialsSettings;
  std::string text;
  try {
    text = read_file(metadata, kLargestMetadata);
  } catch (const UserError&) {
    if (fs::exists(metadata)) throw;
  }
  // A YAML parser takes twenty times as long as reading the file, and nearly every one starts so.
  constexpr std::string_view kStart = "title: \"";
  const size_t end = text.find_first_of("\"\\\n", kStart.size());
  if (text.starts_with(kStart) && end != std::string::npos && text.compare(end, 2, "\"\n") == 0 && is_utf8(text))
    return text.substr(kStart.size(), end - kStart.size());
  Materials materials;
  if (!text.empty()) read_metadata(Yaml::load(metadata), materials);
  return materials.title;
}

const PackageFormat kTestcaseAcFormat = {holds_materials, read_unmade_materials, read_materials_outline};

}  // namespace umpire
