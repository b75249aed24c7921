#pragma once

// Every problem that a learner has, and how far they have got: on the sites, in timed sessions and in daily practice.

#include "library/entry.hpp"
#include "practice/listing.hpp"

namespace umpire {

/// A problem of the library, or a package. The entry's name is its key.
struct CatalogueEntry : LibraryEntry {
  /// What a person calls it: "dart", "boj:1920".
  std::string id;
  /// Empty for one of the library.
  fs::path package;
  bool has_only_examples = false;

  /// "boj"; empty if it is of no known site.
  std::string site() const;
  /// What a command takes for it.
  std::string place() const { return package.empty() ? name : package.string(); }
};

using Catalogue = std::vector<CatalogueEntry>;

/// The packages first. Their titles in other languages are among their aliases.
Catalogue catalogue_of(const HomeListing& home, std::vector<LibraryEntry> library, const Locale& locale);

/// Up to `count` with the tag, of the level unless that is 0. Solved ones come only if there are too few others.
std::vector<const CatalogueEntry*> draw_by_tag(const Catalogue& all, const std::string& tag, int level, size_t count,
                                               uint64_t seed);

/// As 2025-03-01, by this machine's clock.
std::string day_at(double seconds_since_1970);

}  // namespace umpire
