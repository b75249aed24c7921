#include "practice/draw.hpp"

#include <algorithm>
#include <map>

#include "language/toolchain.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"
#include "support/yaml.hpp"

namespace umpire {

bool has_inputs(const fs::path& folder) {
  const std::vector<fs::path> files = list_files(folder);
  return std::any_of(files.begin(), files.end(), [](const fs::path& file) { return file.extension() == ".in"; });
}

Strings draw_problems(const std::vector<fs::path>& packages, const std::vector<int>& levels, uint64_t seed) {
  // Those with hidden tests, then those with only examples.
  std::map<double, std::array<Strings, 2>> by_level;
  for (const fs::path& package : packages) {
    if (!is_file(package / "umpire.yaml") || !has_inputs(package / "data")) continue;
    const Yaml settings = Yaml::load(package / "umpire.yaml");
    if (settings["query"] && !toolchain_stamp(recipe_named("sql"))) continue;
    const double level = settings["level"].number(0);
    by_level[level].at(has_inputs(package / "data/secret") ? 0 : 1).push_back(package.string());
  }
  Strings drawn;
  for (const int level : levels) {
    Strings& left = by_level[level].at(by_level[level][0].empty() ? 1 : 0);
    if (left.empty())
      throw UserError(say("there are too few problems of level {}. `umpire problems` lists the levels.", level));
    const auto chosen =
        left.begin() + static_cast<ptrdiff_t>(choose_distinct(1, left.size(), seed * levels.size() + drawn.size())[0]);
    drawn.push_back(*chosen);
    left.erase(chosen);
  }
  return drawn;
}

}  // namespace umpire
