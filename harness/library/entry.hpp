#pragma once

// What the library's index knows of a problem, and how one is named and searched for.

#include "support/text.hpp"

namespace umpire {

/// How far the user got with a problem on its site. A later one outranks an earlier.
enum class Status : uint8_t { unsolved, failed, solved };

/// In the order of Status.
inline const Strings kStatusNames = {"unsolved", "failed", "solved"};

std::string name_of(Status status);
std::optional<Status> status_named(const std::string& name);

/// One problem, as one source has it or as all of them together do.
struct LibraryEntry {
  /// "boj:1920". A package from no known site goes by its folder's name. Empty if the folder holds no problem.
  std::string name;
  std::string title;
  /// 0 if it is not known. Each site has its own scale.
  int level = 0;
  std::string level_name;
  Strings tags;
  Status status = Status::unsolved;
  /// Other names that a package has.
  Strings aliases;
  /// Where it is in its source, and what changes when its files do.
  std::string folder;
  std::string stamp;
  /// Why it could not be read in full; else empty.
  std::string fault;
  /// Up to the first that solved it, or all if none did.
  size_t tries = 0;
  /// Days, as 2025-03-01; empty where there is none, or it is not known.
  std::string solved_on;
  std::string last_solved_on;
  std::string tried_on;

  /// They must come in order. `day` may be empty.
  void add_try(const std::string& day, bool solves);
  /// What follows the colon.
  std::string_view number() const;
};

/// The name that the library has for a site's problem. "koi" and "2023/1/elem/1" give "koi:2023-1-elem-1".
std::string library_name(std::string_view site, std::string_view number);

/// The same for SITE:NUMBER as a person typed it; empty for any other text.
std::string library_name(std::string_view typed);

/// By site, and then by number as numbers go.
bool comes_before(const LibraryEntry& one, const LibraryEntry& other);

/// What `umpire problems` may be asked for. An empty part lets everything through.
struct ProblemSearch {
  /// A number, a name, or part of a title.
  std::string text;
  std::string tag;
  /// A number, a level's name, or its first word.
  std::string level;
  std::optional<Status> status;

  bool empty() const { return text.empty() && tag.empty() && level.empty() && !status; }
  bool finds(const LibraryEntry& problem) const;
};

}  // namespace umpire
