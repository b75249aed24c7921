#include "gradebook/download/naming.hpp"

#include "support/archive.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr const char* kWordSeparators = "_-. ";

std::string without_extension(const std::string& part, bool is_file) {
  return is_file && !is_zip_or_tar(part) ? part.substr(0, part.rfind('.')) : archive_stem(part);
}

/// Takes a problem's name off either end of "kim_sum" or "sum-kim", and gives what is left.
std::string take_problem(const std::string& text, const ProblemNames& names, Origin& origin) {
  if (const auto whole = names.named_by(text)) {
    origin.problem = whole;
    return "";
  }
  std::string rest = text;
  for (size_t at = text.find_first_of(kWordSeparators); at != std::string::npos;
       at = text.find_first_of(kWordSeparators, at + 1)) {
    const std::string before = text.substr(0, at);
    const std::string after = text.substr(at + 1);
    for (const auto& [named, other] : {std::pair(after, before), {before, after}}) {
      const auto problem = names.named_by(named);
      if (!problem || other.size() >= rest.size()) continue;
      origin.problem = problem;
      rest = other;
    }
  }
  // A remark after the problem, as in "kim_sum_v2" or "kim_sum (1)".
  const size_t last = text.find_last_of(kWordSeparators);
  return origin.problem || last == std::string::npos || !names.mentioned_in(text.substr(0, last))
             ? rest
             : take_problem(text.substr(0, last), names, origin);
}

/// BaekjoonHub may put a folder for the language above the judge's.
bool is_one_repository(const Strings& parts) {
  static const Pattern language(
      R"(\A(?:(?:Python|PyPy|Java|C\+\+|C) ?\d*|C#|JavaScript|node\.js|Kotlin|Go|Rust|Swift|Ruby)\z)");
  return parts.size() > 1 && is_judge_folder(parts[language.found_in(parts[0]) ? 1 : 0]);
}

}  // namespace

Origin origin_of(const Strings& parts, const ProblemNames& names, const std::string& owner) {
  Origin origin;
  static const Pattern autolab(R"(\A([^@\s]+@[[:alnum:].-]+)_(\d{1,3})_(.+)\z)");
  if (const auto found = autolab.find(parts[0]); !found.empty()) {
    origin = {.student = std::string(found[1]), .own_path = parts, .upload_number = parse_number(found[2]).value_or(0)};
    origin.own_path[0] = found[3];
    find_problem_in_own_path(names, origin);
    return origin;
  }
  if (is_one_repository(parts)) origin.student = owner;
  // The second round is for <problem>/<student>.
  size_t used = 0;
  while (used < std::min<size_t>(parts.size(), 2) && origin.student.empty()) {
    origin.student = trim(take_problem(without_extension(parts[used], used + 1 == parts.size()), names, origin));
    ++used;
  }
  if (origin.problem) origin.naming = used < parts.size() ? Naming::by_folder : Naming::by_file;
  origin.own_path = {parts.begin() + static_cast<ptrdiff_t>(used), parts.end()};
  find_problem_in_own_path(names, origin);
  if (origin.own_path.empty()) origin.own_path = {parts.back()};
  return origin;
}

void find_problem_in_own_path(const ProblemNames& names, Origin& origin) {
  static const Pattern lesson_folder(R"(\A(\d{4,})\.[\s\pZ](.*))");
  std::string judge;
  for (const std::string& part : origin.own_path) {
    const bool is_file = &part == &origin.own_path.back();
    if (is_judge_folder(part)) judge = part;
    if (const auto lesson = lesson_folder.find(part); !lesson.empty() && !is_file) {
      origin.lesson = lesson[1];
      origin.problem = names.numbered(origin.lesson, std::string(lesson[2]), judge);
      origin.naming = origin.problem ? Naming::by_file : Naming::none;
      return;
    }
    // The deepest name is the most particular.
    if (const auto problem = names.mentioned_in(without_extension(part, is_file))) {
      origin.problem = problem;
      origin.naming = is_file ? Naming::by_file : Naming::by_folder;
    }
  }
}

}  // namespace umpire
