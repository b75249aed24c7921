#include "problem/problem.hpp"

namespace umpire {

bool Problem::has_result_rules() const { return (rules && rules->with_result) || (schema && schema->needs_result); }

bool Problem::has_only_samples() const {
  return !cases.empty() && std::all_of(cases.begin(), cases.end(), [](const Case& test) { return test.is_sample(); });
}

Tested Problem::tested() const {
  if (has_only_samples()) return Tested::examples;
  // `import` says so where it has reached the statement's limits.
  return stated_reach.value_or(is_imported() ? Tested::small : Tested::full);
}

bool Problem::allows(const Recipe& language) const {
  if (language.is_query() || schema) return language.is_query() && schema;
  const auto is_listed = [&](const std::string& code) { return has(languages, code); };
  return languages.empty() || std::any_of(language.package_codes.begin(), language.package_codes.end(), is_listed);
}

std::string Problem::title(const std::string& wanted) const {
  for (const std::string& language : Strings{wanted, "en"}) {
    if (titles.contains(language)) return titles.at(language);
  }
  return titles.empty() ? id : titles.begin()->second;
}

std::string Problem::with_constants(std::string text) const {
  for (const auto& [name, value] : constants) text = replace_all(text, "{{" + name + "}}", value);
  return text;
}

}  // namespace umpire
