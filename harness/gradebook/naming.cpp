#include "gradebook/naming.hpp"

#include <map>
#include <set>

#include "support/archive.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// A shorter name, or a number, counts only as a whole word.
constexpr size_t kShortestNameInsideWords = 4;
constexpr const char* kWordSeparators = "_-. ";

std::string without_extension(const std::string& part, bool is_file) {
  return is_file || is_archive(part) ? part.substr(0, part.rfind('.')) : part;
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

/// The groups are the name, the mark of lateness, the user's id, the file's id and the file's own name.
std::vector<std::string_view> canvas_parts(const Strings& path) {
  static const Pattern canvas(R"(\A(.+?)(_(?i:late))?_(\d+)_(\d+)_(.+)\z)");
  return path.size() == 1 || is_archive(path[0]) ? canvas.find(path[0]) : std::vector<std::string_view>{};
}

/// Moodle's and Canvas's names. Returns the parts that the student chose.
std::optional<Strings> take_course_site_name(const Strings& parts, bool is_canvas, Origin& origin) {
  static const Pattern moodle(R"(\A(.+)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)\z)");
  for (size_t i = 0; i < std::min<size_t>(parts.size(), 2); ++i) {
    Strings rest(parts.begin() + static_cast<ptrdiff_t>(i), parts.end());
    if (const auto found = moodle.find(parts[i]); !found.empty()) {
      origin = {std::string(found[1]), std::string(found[2])};
      rest[0] = found[3];
      return rest;
    }
    if (const auto found = canvas_parts(parts); is_canvas && !found.empty() && i == 0) {
      origin = {std::string(found[1]), std::string(found[3]), !found[2].empty(), parse_number(found[4]).value_or(0)};
      rest[0] = found[5];
      return rest;
    }
  }
  return {};
}

Strings take_student(const Strings& parts, const ProblemNames& names, const std::string& owner, bool is_canvas,
                     Origin& origin) {
  if (auto rest = take_course_site_name(parts, is_canvas, origin)) return *rest;
  if (parts.size() > 1 && has({"프로그래머스", "백준"}, parts[0])) {
    origin.student = owner;
    return parts;
  }
  // The second round is for <problem>/<student>.
  size_t used = 0;
  while (used < std::min<size_t>(parts.size(), 2) && origin.student.empty()) {
    origin.student = trim(take_problem(without_extension(parts[used], used + 1 == parts.size()), names, origin));
    ++used;
  }
  origin.problem_is_folder = origin.problem && used < parts.size();
  return {parts.begin() + static_cast<ptrdiff_t>(used), parts.end()};
}

}  // namespace

void ProblemNames::add(const Strings& names) {
  for (const std::string& name : names) {
    if (!fold_name(name).empty()) folded_.emplace_back(fold_name(name), count_);
  }
  ++count_;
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

bool is_canvas_download(const std::vector<Strings>& paths, const ProblemNames& names) {
  static const Pattern date(R"(\A(?:19|20)\d\d_(?:\d\d?|1[0-2][0-3]\d)\z)");
  std::map<std::string_view, std::string_view> uploads;
  for (const Strings& path : paths) {
    const auto found = canvas_parts(path);
    if (found.empty()) continue;
    const bool are_ids = !found[3].starts_with('0') && !found[4].starts_with('0') &&
                         !date.found_in(std::string(found[3]) + "_" + std::string(found[4]));
    const bool has_own_id = uploads.emplace(found[4], found[0]).first->second == found[0];
    if (!are_ids || !has_own_id || names.named_by(std::string(found[1]))) return false;
  }
  return !uploads.empty();
}

Origin origin_of(const Strings& parts, const ProblemNames& names, const std::string& owner, bool is_canvas) {
  static const Pattern lesson_folder(R"(\A(\d{4,})\.[\s\pZ])");
  Origin origin;
  const Strings rest = take_student(parts, names, owner, is_canvas, origin);
  for (size_t i = 0; i < rest.size(); ++i) {
    const bool is_file = i + 1 == rest.size();
    if (const auto lesson = lesson_folder.find(rest[i]); !lesson.empty() && !is_file) {
      origin.lesson = lesson[1];
      origin.problem = names.named_by(origin.lesson);
      origin.problem_is_folder = false;
      break;
    }
    // The deepest name is the most particular.
    const auto problem = names.mentioned_in(without_extension(rest[i], is_file));
    if (!problem || problem == origin.problem) continue;
    origin.problem = problem;
    origin.problem_is_folder = !is_file;
  }
  return origin;
}

}  // namespace umpire
