#include "support/text.hpp"

#include <algorithm>
#include <cmath>

#include "support/messages.hpp"

namespace umpire {

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(kWhitespace) + 1); }

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kWhitespace)));
  return trim_end(text);
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

Strings split_outside_brackets(std::string_view text, char separator, std::string_view opening,
                               std::string_view closing) {
  Strings parts(1);
  int depth = 0;
  bool is_quoted = false;
  bool is_escaped = false;
  for (const char next : text) {
    if (next == separator && depth <= 0 && !is_quoted) {
      parts.emplace_back();
      continue;
    }
    parts.back() += next;
    if (next == '"' && !is_escaped) is_quoted = !is_quoted;
    is_escaped = next == '\\' && !is_escaped;
    if (!is_quoted) depth += contains(opening, {&next, 1}) ? 1 : contains(closing, {&next, 1}) ? -1 : 0;
  }
  return parts;
}

Strings lines_of(std::string_view text) {
  Strings lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

Strings words_of(std::string_view text) {
  Strings words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.emplace_back(text.substr(0, text.find_first_of(kWhitespace)));
  }
  return words;
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) text.append(i > 0 ? separator : "").append(parts[i]);
  return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string with_final_newline(std::string text) {
  if (!text.empty() && text.back() != '\n') text += '\n';
  return text;
}

std::string shell_quoted(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("_-./=+,:@", std::string(1, static_cast<char>(c)));
  };
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  if (std::none_of(word.begin(), word.end(), is_control)) return "'" + replace_all(word, "'", "'\\''") + "'";
  std::string quoted = "$'";
  for (const char c : word) {
    if (c == '\'' || c == '\\') quoted += '\\';
    quoted += c == '\n'                                   ? "\\n"
              : is_control(static_cast<unsigned char>(c)) ? fmt::format("\\x{:02x}", static_cast<int>(c))
                                                          : std::string(1, c);
  }
  return quoted + "'";
}

std::string without_trailing_space(std::string_view text) {
  std::string tidy;
  tidy.reserve(text.size() + 1);
  for (text = trim_end(text); !text.empty();) {
    const size_t end = std::min(text.find('\n'), text.size());
    (tidy += trim_end(text.substr(0, end))) += '\n';
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return tidy;
}

bool has(const Strings& list, std::string_view item) { return std::find(list.begin(), list.end(), item) != list.end(); }

void append(Strings& list, const Strings& more) { list.insert(list.end(), more.begin(), more.end()); }

std::optional<double> parse_number(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return {};
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return {};
  return number;
}

std::string format_number(double number) {
  if (!std::isfinite(number)) return number > 0 ? "∞" : "-∞";
  std::string text = fmt::format("{:.4f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string format_count(size_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", format_count(count / 1000), count % 1000);
}

Message format_duration(double seconds) {
  const long whole = std::lround(std::max(seconds, 0.0));
  if (whole < 60) return say("{} s", whole);
  if (whole < 3600) return say("{} min {} s", whole / 60, fmt::format("{:02}", whole % 60));
  return say("{} h {} min", whole / 3600, fmt::format("{:02}", whole / 60 % 60));
}

}  // namespace umpire
