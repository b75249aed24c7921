#include "problem/disputes.hpp"

#include "problem/load.hpp"
#include "support/errors.hpp"

namespace umpire {

std::vector<fs::path> dispute_cases(const Problem& problem, const Strings& names) {
  if (!problem.format.is_icpc() || problem.unpacked || is_built_in(problem.folder))
    throw UserError(
        say("{}: only a package folder of your own can be changed. Make one with `umpire export`.", problem.id));
  std::set<const Case*> chosen;
  for (const std::string& name : names) {
    const auto found = std::find_if(problem.cases.begin(), problem.cases.end(),
                                    [&](const Case& test) { return test.name == name && !test.is_sample(); });
    if (found == problem.cases.end())
      throw UserError(
          say("{}: it has no hidden case called `{}`. Give the name that `umpire grade` shows.", problem.id, name));
    chosen.insert(&*found);
  }
  std::vector<fs::path> moved;
  for (const Case* test : chosen) {
    // The name may be given to another test later, so the content is part of it.
    const fs::path stem =
        problem.folder / "disputed" / (replace_all(test->name, "/", "-") + "-" + test->input.digest().substr(0, 8));
    fs::create_directories(stem.parent_path());
    fs::rename(test->input.path(), moved.emplace_back(stem.string() + ".in"));
    if (test->answer.exists()) fs::rename(test->answer.path(), stem.string() + ".ans");
  }
  return moved;
}

std::set<std::string> disputed_inputs(const Problem& problem) {
  std::set<std::string> digests;
  for (const fs::path& file : list_folder(problem.folder / "disputed")) {
    if (file.extension() == ".in") digests.insert(DataFile(file).digest());
  }
  return digests;
}

}  // namespace umpire
