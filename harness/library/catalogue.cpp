#include "library/catalogue.hpp"

#include <fmt/chrono.h>

#include <set>

#include "problem/load.hpp"
#include "support/random.hpp"

namespace umpire {
namespace {

CatalogueEntry entry_of_package(const ListedProblem& listed, const Locale& locale) {
  const Problem& outline = listed.outline;
  CatalogueEntry entry{{key_of_package(listed.package), outline.title(locale.id()), outline.level},
                       outline.id,
                       listed.package,
                       !listed.has_hidden_tests};
  if (!outline.topic.empty())
    entry.tags = {is_built_in(listed.package) ? locale(Message(outline.topic, {})) : outline.topic};
  entry.aliases = outline.aliases;
  for (const auto& [language, title] : outline.titles) entry.aliases.push_back(title);
  return entry;
}

void add_tries(CatalogueEntry& entry, std::vector<PastTry> tries) {
  std::ranges::sort(tries, {}, &PastTry::at);
  // The examples alone settle nothing where there are harder tests: the package's since, or the site's.
  const bool has_harder_tests = entry.package.empty() ? entry.status == Status::failed : !entry.has_only_examples;
  for (const PastTry& one : tries) {
    const bool is_on_examples = one.tested == Tested::examples;
    entry.add_try(day_at(one.at), one.solves && !(is_on_examples && has_harder_tests));
    if (entry.package.empty() && one.solves) entry.has_only_examples = is_on_examples;
  }
}

}  // namespace

std::string day_at(double seconds_since_1970) {
  return fmt::format("{:%Y-%m-%d}", fmt::localtime(static_cast<std::time_t>(seconds_since_1970)));
}

std::string CatalogueEntry::site() const { return contains(name, ":") ? name.substr(0, name.find(':')) : ""; }

Catalogue catalogue_of(const HomeListing& home, std::vector<LibraryEntry> library, const Locale& locale) {
  Catalogue all;
  all.reserve(home.problems.size() + library.size());
  std::set<std::string> taken;
  for (const ListedProblem& listed : home.problems)
    taken.insert(all.emplace_back(entry_of_package(listed, locale)).name);
  for (LibraryEntry& entry : library) {
    std::string id = entry.name;
    if (!taken.contains(id)) all.push_back({std::move(entry), std::move(id)});
  }
  for (CatalogueEntry& entry : all) {
    // The sites spell a plain number in many ways.
    if (entry.level > 0 && (entry.level_name.empty() || entry.level_name.ends_with(std::to_string(entry.level))))
      entry.level_name = locale(say("Level {}", entry.level));
    if (const auto tries = home.history.find(entry.name); tries != home.history.end()) add_tries(entry, tries->second);
  }
  return all;
}

std::vector<const CatalogueEntry*> draw_by_tag(const Catalogue& all, const std::string& tag, int level, size_t count,
                                               uint64_t seed) {
  const ProblemSearch search{.tag = tag, .level = level > 0 ? std::to_string(level) : ""};
  std::vector<const CatalogueEntry*> drawn;
  for (const bool is_solved : {false, true}) {
    std::vector<const CatalogueEntry*> fitting;
    for (const CatalogueEntry& entry : all) {
      if ((entry.status == Status::solved) == is_solved && search.finds(entry)) fitting.push_back(&entry);
    }
    for (const size_t i : choose_distinct(count - drawn.size(), fitting.size(), seed)) drawn.push_back(fitting[i]);
  }
  return drawn;
}

}  // namespace umpire
