#include "library/entry.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {

void LibraryEntry::add_try(const std::string& day, bool solves) {
  tried_on = std::max(tried_on, day);
  if (status != Status::solved) ++tries;
  if (solves && status != Status::solved) solved_on = day;
  if (solves) last_solved_on = std::max(last_solved_on, day);
  status = std::max(status, solves ? Status::solved : Status::failed);
}

std::string_view LibraryEntry::number() const { return std::string_view(name).substr(name.find(':') + 1); }

std::string library_name(std::string_view site, std::string_view number) {
  while (number.size() > 1 && number[0] == '0' && std::isdigit(static_cast<unsigned char>(number[1])) != 0)
    number.remove_prefix(1);
  return ascii_lower(site) + ":" + replace_all(number, "/", "-");
}

std::string library_name(std::string_view typed) {
  static const Pattern name(R"(\A([\pL][\pL\d_-]*):([^\s:.][^\s:]*)\z)");
  const auto found = name.find(typed);
  if (found.empty()) return "";
  return library_name(has({"baekjoon", "백준"}, ascii_lower(found[1])) ? "boj" : found[1], found[2]);
}

std::string name_of(Status status) { return kStatusNames.at(static_cast<size_t>(status)); }

std::optional<Status> status_named(const std::string& name) {
  const auto found = std::ranges::find(kStatusNames, name);
  return found == kStatusNames.end() ? std::nullopt : std::optional(static_cast<Status>(found - kStatusNames.begin()));
}

bool comes_before(const LibraryEntry& one, const LibraryEntry& other) {
  const auto order = [](const LibraryEntry& entry) {
    const std::string_view number = entry.number();
    const size_t digits = std::min(number.find_first_not_of("0123456789"), number.size());
    return std::tuple(std::string_view(entry.name).substr(0, entry.name.size() - number.size()), digits, number);
  };
  return order(one) < order(other);
}

bool ProblemSearch::finds(const LibraryEntry& problem) const {
  if (status && problem.status != *status) return false;
  const std::string level_name = ascii_lower(problem.level_name) + " ";
  if (!level.empty() && level != std::to_string(problem.level) && !level_name.starts_with(ascii_lower(level) + " "))
    return false;
  const auto has_part = [](const std::string& whole, const std::string& part) {
    const std::string folded = fold_name(part);
    // A title such as "A+B" is mostly signs, which folding takes out.
    return contains(whole, part) || (!folded.empty() && contains(fold_name(whole), folded));
  };
  if (!tag.empty() && std::ranges::none_of(problem.tags, [&](const std::string& own) { return has_part(own, tag); }))
    return false;
  return text.empty() || problem.number() == text || problem.name == ascii_lower(text) || has(problem.aliases, text) ||
         has_part(problem.title, text) ||
         (!parse_number(text) &&
          std::ranges::any_of(problem.aliases, [&](const std::string& alias) { return has_part(alias, text); }));
}

}  // namespace umpire
