#pragma once

#include "importer/page.hpp"
#include "report/locale.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

/// What became of one page.
struct Imported {
  enum class Fate : uint8_t { made, kept, skipped, failed };

  Fate fate = Fate::failed;
  /// Of its package's folder.
  std::string name;
  fs::path folder;
  size_t examples = 0;
  size_t hidden_tests = 0;
  /// The name of its language; empty if it has none.
  std::string model;
  size_t rules = 0;
  Strings unread;
  /// In a word or two each.
  Messages lacks;
  /// Why it lacks them, or was skipped, or failed.
  Messages remarks;
};

/// Makes packages of pages. Safe to use from several threads.
class Importer {
 public:
  /// What came of making a package's hidden tests.
  struct MadeTests {
    size_t count = 0;
    bool has_full_size = false;
    /// The longest that an accepted solution took on one.
    double slowest_seconds = 0;
    /// How two accepted solutions differed, if any did.
    Message dissent;
  };

  struct Means {
    /// Makes a package ready for grading.
    std::function<std::unique_ptr<OpenProblem>(const fs::path& package)> open;
    /// Empty to make no hidden tests. Throws UserError.
    std::function<MadeTests(OpenProblem&)> make_tests;
  };

  /// `declaration` may be empty.
  Importer(Means means, std::string declaration, Locale locale)
      : means_(std::move(means)), declaration_(std::move(declaration)), locale_(std::move(locale)) {}

  /// A package that is there already is left as it is. A new one appears whole or not at all.
  Imported import(const Page& page, const fs::path& folder) const;

 private:
  class DraftTrial;

  Means means_;
  std::string declaration_;
  Locale locale_;
};

/// Where each page's package goes. `is_many` is whether `folder` is to hold packages, however few they are. Throws
/// UserError.
std::vector<fs::path> package_folders(const std::vector<Page>& pages, const fs::path& folder, bool is_many);

}  // namespace umpire
