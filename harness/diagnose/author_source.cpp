#include "diagnose/author_source.hpp"

#include <algorithm>

#include "language/staging.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kLongestShownCode = 200;
constexpr size_t kTabColumns = 4;

size_t indentation_of(const std::string& line) {
  size_t columns = 0;
  for (size_t i = 0; i < line.size() && (line[i] == ' ' || line[i] == '\t'); ++i)
    columns += line[i] == '\t' ? kTabColumns : 1;
  return columns;
}

/// The index of the last line of the block that `header` opens.
size_t end_of_block(const Strings& lines, size_t header) {
  size_t last = header;
  for (size_t i = header + 1; i < lines.size(); ++i) {
    const std::string_view code = trim(lines[i]);
    if (code.empty() || code.starts_with("//") || code.starts_with('#')) continue;
    const bool is_level = indentation_of(lines[i]) == indentation_of(lines[header]);
    if (is_level && code.starts_with('}')) return i;
    if (indentation_of(lines[i]) <= indentation_of(lines[header]) && !(last == header && code.starts_with('{'))) break;
    last = i;
  }
  return last;
}

}  // namespace

AuthorSource::AuthorSource(const Source& source, bool are_lines_moved) : text_(source.listing()) {
  if (are_lines_moved) return;
  for (const auto& [name, text] : source.files) {
    if (source.files.size() == 1 || source.recipe->is_code(name)) lines_[name] = lines_of(text);
  }
}

std::optional<SourceLine> AuthorSource::line_at(std::string_view path, std::string_view number) const {
  const double line = parse_number(number).value_or(0);
  // Some tools give only the last part of the name, and others the folder in which it was built.
  const auto is_meant = [&](const auto& file) { return fs::path(file.first).filename() == fs::path(path).filename(); };
  const auto file = std::ranges::find_if(lines_, is_meant);
  if (path.starts_with("/usr/") || std::ranges::count_if(lines_, is_meant) != 1 || line < 1 ||
      line > static_cast<double>(file->second.size()))
    return {};
  return SourceLine{file->first, static_cast<size_t>(line),
                    excerpt(trim(file->second[static_cast<size_t>(line) - 1]), kLongestShownCode)};
}

std::vector<SourceLoop> AuthorSource::loops_around(const SourceLine& line) const {
  static const Pattern header(R"(\A\s*(?:\w+:\s*)?(?:while|for|do|loop)\b)");
  static const Pattern open_ended(R"(\A\s*(?:\w+:\s*)?(?:while|do|loop)\b|\bfor\s*\([^;]*;(?:\s*;|[^;]*;\s*\)))");
  const Strings& lines = lines_.at(line.file);
  std::vector<SourceLoop> loops;
  for (size_t i = line.number; i-- > 0;) {
    const size_t last = header.found_in(lines[i]) ? end_of_block(lines, i) + 1 : 0;
    if (last >= line.number)
      loops.push_back(
          {{line.file, i + 1, excerpt(trim(lines[i]), kLongestShownCode)}, last, open_ended.found_in(lines[i])});
  }
  return loops;
}

bool has_calls(const std::string& code) {
  static const Pattern plain(
      R"((?i)\b(?:if|elif|while|for|switch|return|and|or|not|len|size|length|abs|int|str|float|list|map|split|r?strip|append|)"
      R"(input|readline|next\w*|parse\w+|print\w*|log)\s*\()");
  static const Pattern call(R"(\w\s*\()");
  return call.found_in(plain.replace(bare_code(code), "("));
}

std::vector<Subscript> subscripts_on(const std::string& code) {
  // A word after `new` is a type, and its brackets hold a size.
  static const Pattern array(R"((\bnew\s+)?([\pL_][\pL\w.]*)\[)");
  const std::string bare = bare_code(code);
  std::vector<Subscript> found;
  for (auto name = array.find(bare); !name.empty(); name = array.find(bare, end_in(bare, name[0]))) {
    const size_t start = end_in(bare, name[2]) - name[2].size();
    for (size_t opening = end_in(bare, name[2]); name[1].empty() && opening < bare.size() && bare[opening] == '[';) {
      size_t after = opening + 1;
      for (int depth = 1; depth > 0 && after < bare.size(); ++after)
        depth += bare[after] == '[' ? 1 : bare[after] == ']' ? -1 : 0;
      const std::string inside = bare.substr(opening + 1, after - opening - 1);
      const Subscript one{bare.substr(start, opening - start), std::string(trim(inside.substr(0, inside.rfind(']'))))};
      if (!one.index.empty() && std::ranges::find(found, one) == found.end()) found.push_back(one);
      opening = after;
    }
  }
  return found;
}

}  // namespace umpire
