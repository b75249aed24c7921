#pragma once

// Baekjoon's words for languages, verdicts and levels, and what it gave each language.

#include "importer/html.hpp"
#include "problem/allowance.hpp"

namespace umpire {

/// One of the site's languages, in our terms.
struct SiteLanguage {
  /// A recipe's id; empty if we do not run it.
  std::string id;
  /// As in Source.
  std::string standard;
};

/// "C++17 (Clang) / 수정" is cpp, in c++17.
SiteLanguage baekjoon_language(const std::string& name);

/// A verdict's name, or PARTIAL for less than `full_score` points, or OTHER.
std::string baekjoon_verdict(const std::string& result, double full_score);

/// What all the subtasks on a problem's page add up to; 100 if it has none.
double baekjoon_full_score(std::string_view page);

/// solved.ac's levels run from 1, Bronze V, to 30, Ruby I. These give 0 and nothing for any other.
int baekjoon_level_on(std::string_view page);
int baekjoon_level(std::string_view name);
std::string baekjoon_level_name(int level);

/// What the site gave each language unless a problem said otherwise.
LimitsByLanguage baekjoon_usual_limits();

/// Leaves out the extra that these two cells of a problem's table deny.
void deny_extra(const std::string& time_cell, const std::string& memory_cell, LimitsByLanguage& limits);

/// Takes the limits that a problem's page lists for some languages.
void take_listed_limits(const Html& page, LimitsByLanguage& limits);

}  // namespace umpire
