#pragma once

// Each format has a folder here, which defines one PackageFormat.

#include "problem/load.hpp"

namespace umpire {

/// How a package is to be read.
struct Loading {
  /// What the user called it.
  std::string name;
  Tests tests = Tests::complete;
  StopToken stop;
};

/// One way in which a problem can be kept in a folder.
struct PackageFormat {
  bool (*holds)(const fs::path& folder);
  /// Fills in a problem that has only its id and its folder. Throws UserError.
  void (*read)(Problem& problem, const Loading& loading);
  /// The same without the tests, whose reading takes time. Null if the settings say nothing of use.
  void (*read_outline)(Problem& problem) = nullptr;
};

extern const PackageFormat kIcpcFormat;
extern const PackageFormat kPolygonFormat;
extern const PackageFormat kDmojFormat;
extern const PackageFormat kDomjudgeFormat;
extern const PackageFormat kTestcaseAcFormat;
/// For a folder that is in none of the others.
extern const PackageFormat kBareFormat;

/// The first that holds the folder.
const PackageFormat& format_of(const fs::path& folder);

/// What the formats other than ICPC's have in common. A reader of one calls it first.
void begin_listed_package(Problem& problem, const std::string& version);

/// Whether the start of a file, or its end, has one of these words.
bool file_mentions(const fs::path& file, const Strings& words, bool at_end = false);

}  // namespace umpire
