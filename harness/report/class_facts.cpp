#include "report/class_facts.hpp"

#include <algorithm>

namespace umpire {

const PolicyGrade* Student::grade_for(const std::string& problem) const {
  const auto found =
      std::find_if(grades.begin(), grades.end(), [&](const PolicyGrade& grade) { return grade.problem == problem; });
  return found == grades.end() ? nullptr : &*found;
}

std::string name_of(Match match) { return std::array{"none", "usual", "rare"}.at(static_cast<size_t>(match)); }

}  // namespace umpire
