#include "language/scanner.hpp"

#include <algorithm>

#include "support/once.hpp"

namespace umpire {
namespace {

bool is_code(const Source& source, const std::string& name) {
  return source.files.size() == 1 || source.recipe->is_source(name);
}

/// The last group that took part in a match of `pattern` in any file, or the whole match.
std::string first_match(const Source& source, const Pattern& pattern, bool keep_strings) {
  for (const auto& [name, text] : source.files) {
    if (!is_code(source, name)) continue;
    const std::string code = masked(*source.recipe, text, keep_strings);
    const auto groups = pattern.find(code);
    const auto last =
        std::find_if(groups.rbegin(), groups.rend(), [](std::string_view group) { return !group.empty(); });
    if (last != groups.rend()) return std::string(*last);
  }
  return "";
}

const Pattern& definition_pattern(const Recipe& recipe, const std::string& name) {
  static OncePerKey<Pattern> patterns;
  return patterns.get(recipe.id + " " + name, [&] { return Pattern(replace_all(recipe.defines, "{entry}", name)); });
}

/// Up to the brace that closes the block which `code` starts in.
std::string_view block_at(std::string_view code) {
  size_t size = 0;
  for (int depth = 1; size < code.size() && depth > 0; ++size)
    depth += code[size] == '{' ? 1 : code[size] == '}' ? -1 : 0;
  return code.substr(0, size);
}

}  // namespace

std::string name_of(Form form) { return form == Form::program ? "program" : "function"; }

std::string masked(const Recipe& recipe, const std::string& text, bool keep_strings) {
  std::string code = text;
  for (auto found = recipe.comments_and_strings.find(text); !found.empty();) {
    const auto start = found[0].data() - text.data();
    const auto end = start + std::ssize(found[0]);
    if (!keep_strings || !found[1].empty()) {
      std::replace_if(
          code.begin() + start, code.begin() + end, [](char c) { return c != '\n'; }, ' ');
    }
    found = recipe.comments_and_strings.find(text, static_cast<size_t>(std::max(end, start + 1)));
  }
  return code;
}

int brace_depth(std::string_view code, size_t offset) {
  code = code.substr(0, offset);
  return static_cast<int>(std::count(code.begin(), code.end(), '{') - std::count(code.begin(), code.end(), '}'));
}

std::string enclosing_type(const Recipe& recipe, std::string_view code, size_t offset) {
  Strings open_blocks;
  size_t heading_start = 0;
  for (size_t at = code.find_first_of("{};"); at < offset; at = code.find_first_of("{};", at + 1)) {
    if (code[at] == '{') {
      const auto found = recipe.declares_type.find(code.substr(heading_start, at - heading_start));
      open_blocks.emplace_back(found.empty() ? "" : found[1]);
    } else if (code[at] == '}' && !open_blocks.empty()) {
      open_blocks.pop_back();
    }
    heading_start = at + 1;
  }
  std::erase(open_blocks, "");
  const auto package = recipe.declares_package.find(code);
  return (package.empty() ? "" : std::string(package[1]) + ".") + join(open_blocks, "$");
}

std::optional<Definition> find_function(const Source& source, const std::string& name) {
  const Pattern& pattern = definition_pattern(*source.recipe, name);
  std::optional<Definition> last;
  for (const auto& [file, text] : source.files) {
    if (source.recipe->defines.empty() || !is_code(source, file)) continue;
    const std::string code = masked(*source.recipe, text);
    for (auto found = pattern.find(code); !found.empty();) {
      if (!last || found[1].data() != nullptr) last = Definition{file, {}};
      if (found[1].data() != nullptr) last->parameters = trim(found[1]);
      const size_t end = static_cast<size_t>(found[0].data() - code.data()) + found[0].size();
      last->never_returns =
          found[0].ends_with('{') && !contains(block_at(std::string_view(code).substr(end)), "return");
      found = pattern.find(code, end);
    }
  }
  return last;
}

std::vector<Form> possible_forms(const Source& source, const std::string& function_name) {
  if (source.recipe->defines.empty()) return {Form::program};
  const bool starts = !first_match(source, source.recipe->is_program, false).empty();
  const auto definition = find_function(source, function_name);
  if (!definition) return {!starts && find_function(source, R"([\pL\w]+)") ? Form::function : Form::program};
  if (!starts || !reads_input(source)) return {Form::function};
  const bool takes_nothing = definition->parameters == "" || definition->parameters == "void";
  return takes_nothing ? std::vector{Form::program, Form::function} : std::vector{Form::function, Form::program};
}

bool reads_input(const Source& source) { return !first_match(source, source.recipe->reads_input, true).empty(); }

std::string imported_framework(const Source& source) { return first_match(source, source.recipe->framework, true); }

}  // namespace umpire
