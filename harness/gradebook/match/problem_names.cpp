#include "gradebook/match/problem_names.hpp"

#include <set>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// A shorter name, or a number, counts only as a whole word.
constexpr size_t kShortestNameInsideWords = 4;

/// By BaekjoonHub's folder for a judge: whether its problems ask for a function. Nothing for a judge whose numbers no
/// package goes by.
const std::map<std::string, std::optional<bool>>& judges_setting_functions() {
  static const std::map<std::string, std::optional<bool>> judges = {
      {"프로그래머스", true}, {"백준", false}, {"SWEA", {}}};
  return judges;
}

}  // namespace

bool is_judge_folder(const std::string& name) { return judges_setting_functions().contains(name); }

void ProblemNames::add(const Strings& names, std::optional<bool> is_function) {
  for (const std::string& name : names) {
    if (!fold_name(name).empty()) folded_.emplace_back(fold_name(name), ids_.size());
  }
  ids_.push_back(names.at(0));
  are_functions_.push_back(is_function);
}

void ProblemNames::add_problem(const Problem& problem) {
  Strings names = {problem.id};
  append(names, problem.aliases);
  for (const auto& [locale, title] : problem.titles) names.push_back(title);
  add(names, problem.task.is_callable());
}

std::optional<size_t> ProblemNames::numbered(const std::string& number, const std::string& title,
                                             const std::string& site) const {
  const std::optional<size_t> problem = named_by(number);
  if (!problem || !is_judge_folder(site) || mentioned_in(title) == problem) return problem;
  const std::optional<bool> sets_functions = judges_setting_functions().at(site);
  const bool fits = sets_functions && (!are_functions_[*problem] || are_functions_[*problem] == sets_functions);
  return fits ? problem : std::nullopt;
}

std::optional<size_t> ProblemNames::named_by(const std::string& text) const {
  const std::string folded = fold_name(text);
  const auto found =
      std::find_if(folded_.begin(), folded_.end(), [&](const auto& entry) { return entry.first == folded; });
  return found == folded_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<size_t> ProblemNames::mentioned_in(const std::string& text) const {
  if (const auto whole = named_by(text)) return whole;
  static const Pattern between_words(R"([^\pL\pN]+)");
  Strings words = words_of(between_words.replace(text, " "));
  for (std::string& word : words) word = fold_name(word);
  const std::string folded = fold_name(text);
  std::vector<std::pair<std::string, size_t>> found;
  for (const auto& [name, problem] : folded_) {
    const bool may_be_inside = name.size() >= kShortestNameInsideWords && !parse_number(name);
    if (has(words, name) || (may_be_inside && contains(folded, name))) found.emplace_back(name, problem);
  }
  std::set<size_t> problems;
  for (const auto& entry : found) {
    const auto includes_it = [&](const auto& other) {
      return other.first != entry.first && contains(other.first, entry.first);
    };
    if (std::none_of(found.begin(), found.end(), includes_it)) problems.insert(entry.second);
  }
  return problems.size() == 1 ? std::optional(*problems.begin()) : std::nullopt;
}

}  // namespace umpire
