#include "problem/problem.hpp"

namespace umpire {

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
