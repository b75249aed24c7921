#pragma once

// What a problem's tests can be made from, for a format that keeps no finished ones.

#include "support/files.hpp"
#include "support/text.hpp"

namespace umpire {

/// A solution's file.
struct SolutionFile {
  fs::path path;
  /// A recipe's id; empty to go by the file's name.
  std::string language;
};

/// An input, or a program that prints one, and its answer if the folder has that.
struct GivenTest {
  fs::path source;
  fs::path answer;
};

/// One problem's folder of solutions, generators and fixed tests. Any part may be missing.
struct Materials {
  std::string title;
  std::string url;
  /// 0 where the folder does not say.
  double time_seconds = 0;
  double memory_mib = 0;
  /// The site took more than one answer.
  bool has_special_judge = false;
  bool has_no_input = false;
  fs::path statement;
  std::vector<GivenTest> examples;
  std::vector<GivenTest> fixed_tests;
  /// Each prints one large input.
  std::vector<GivenTest> single_generators;
  /// Each prints a small input for the seed that it is given.
  std::vector<fs::path> generators;
  /// These two follow testlib's conventions.
  fs::path validator;
  fs::path checker;
  fs::path testlib;
  /// The validator may take inputs that the statement does not allow, so it is not to make any.
  bool is_validator_loose = false;
  std::vector<SolutionFile> models;
  std::vector<SolutionFile> rejected;
  /// Every file that was used, for a digest.
  std::vector<fs::path> files;
};

constexpr const char* kMaterialsSettings = "metadata.yaml";

bool holds_materials(const fs::path& folder);

/// Throws UserError.
Materials read_materials(const fs::path& folder);

/// The title alone, quickly enough for thousands of folders. Throws UserError.
std::string title_of_materials(const fs::path& folder);

}  // namespace umpire
