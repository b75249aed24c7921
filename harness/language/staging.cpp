#include "language/staging.hpp"

#include "language/templates.hpp"
#include "language/values.hpp"

namespace umpire {
namespace {

size_t offset_in(const std::string& text, std::string_view part) {
  return static_cast<size_t>(part.data() - text.data());
}

std::string plain_name(const Recipe& recipe, const std::string& text) {
  if (recipe.extensions.empty()) return "solution";
  const std::string code = masked(recipe, text);
  std::string extension = recipe.extensions[0];
  for (const auto& [pattern, special] : recipe.extension_by_content) {
    if (pattern.found_in(code)) extension = special;
  }
  for (auto found = recipe.names_file.find(code); !found.empty();) {
    if (brace_depth(code, offset_in(code, found[0])) == 0) return std::string(found[1]) + extension;
    found = recipe.names_file.find(code, offset_in(code, found[0]) + found[0].size());
  }
  return "solution" + extension;
}

Staged lay_out(const Source& source) {
  Staged staged;
  if (source.files.size() == 1 && source.recipe->id != "scripted") {
    const auto& [name, text] = *source.files.begin();
    staged.author_name = name;
    staged.staged_name = plain_name(*source.recipe, text);
    staged.files[staged.staged_name] = source.recipe->declares_encoding.replace(text, "\\1utf-8");
    staged.sources = {staged.staged_name};
    return staged;
  }
  staged.files = source.files;
  for (const auto& [name, text] : source.files) {
    if (source.recipe->is_source(name)) staged.sources.push_back(name);
  }
  return staged;
}

std::string choose_main_file(const Source& source, const Staged& staged) {
  Strings names = source.recipe->main_files;
  names.insert(names.begin(), source.entry_point);
  for (const std::string& wanted : names) {
    for (const std::string& name : staged.sources) {
      if (ascii_lower(name) == ascii_lower(wanted)) return name;
    }
  }
  for (const std::string& name : staged.sources) {
    if (source.recipe->is_program.found_in(masked(*source.recipe, staged.files.at(name)))) return name;
  }
  return staged.sources.empty() ? "" : staged.sources[0];
}

void apply_rewrite(const Recipe& recipe, const Pattern& pattern, const std::string& with, bool top_level_only,
                   std::string& text) {
  const std::string code = masked(recipe, text);
  std::string result;
  size_t copied = 0;
  for (auto found = pattern.find(code); !found.empty();
       found = pattern.find(code, offset_in(code, found[0]) + found[0].size())) {
    const size_t start = offset_in(code, found[1]);
    if (top_level_only && brace_depth(code, start) != 0) continue;
    result += text.substr(copied, start - copied) + replace_all(with, "\\2", found.size() > 2 ? found[2] : "");
    copied = start + found[1].size();
  }
  text = result + text.substr(copied);
}

void rewrite(const Recipe& recipe, const Signature& signature, std::string& text) {
  for (const Rewrite& rule : recipe.rewrites) {
    if (!contains(rule.find, "{callback}")) {
      apply_rewrite(recipe, Pattern(rule.find), rule.with, rule.top_level_only, text);
      continue;
    }
    for (const Function& callback : signature.callbacks) {
      apply_rewrite(recipe, Pattern(replace_all(rule.find, "{callback}", callback.name)),
                    render(recipe, rule.with, signature, {{}, &callback}), rule.top_level_only, text);
    }
  }
}

/// The author's macros would otherwise reach into the driver that follows their code.
std::string undefine_macros(const Recipe& recipe, const std::string& text) {
  const std::string code = masked(recipe, text);
  std::string lines;
  for (auto found = recipe.declares_macro.find(code); !found.empty();) {
    lines += "#undef " + std::string(found[1]) + "\n";
    found = recipe.declares_macro.find(code, offset_in(code, found[0]) + found[0].size());
  }
  return lines;
}

}  // namespace

Staged stage_program(const Source& source) {
  Staged staged = lay_out(source);
  staged.own_file = staged.main_file = choose_main_file(source, staged);
  staged.main_type = source.entry_point;
  if (staged.main_type.empty() && !staged.main_file.empty()) {
    const std::string code = masked(*source.recipe, staged.files[staged.main_file]);
    const auto found = source.recipe->is_program.find(code);
    staged.main_type = found.empty() ? "Main" : enclosing_type(*source.recipe, code, offset_in(code, found[0]));
  }
  return staged;
}

Staged stage_function(const Source& source, const Signature& signature, bool standalone) {
  const Recipe& recipe = *source.recipe;
  Staged staged = lay_out(source);
  const Definition definition = find_function(source, signature.name).value_or(Definition{});
  const std::string home = staged.staged_name.empty() ? definition.file : staged.staged_name;
  staged.own_file = home;
  bool main_is_taken = false;
  for (const std::string& name : staged.sources) {
    rewrite(recipe, signature, staged.files[name]);
    main_is_taken = main_is_taken || contains(masked(recipe, staged.files[name]), "Main");
  }
  staged.main_type = main_is_taken ? "UmpireMain" : "Main";
  staged.main_file = replace_all(recipe.driver_file, "{main_type}", staged.main_type);

  const std::string text = staged.files[home];
  const fs::path runtime = recipe.folder / recipe.runtime;
  const fs::path interface = fs::path(runtime).replace_extension(".h");
  TemplateValues values;
  values.texts = {{"source", with_final_newline(text)},
                  {"source_literal", json_quoted(text)},
                  {"source_name", json_quoted(home)},
                  {"undefine_macros", undefine_macros(recipe, text)},
                  {"main_type", staged.main_type},
                  {"interface", is_file(interface) ? read_file(interface) : ""},
                  {"runtime", standalone || recipe.runtime_compile.empty() ? read_file(runtime) : ""}};
  for (const auto& [flag, pattern] : recipe.conventions)
    values.texts[flag] = pattern.found_in(definition.parameters.value_or("")) ? flag : "";
  if (!recipe.driver_is_separate) {
    std::erase(staged.sources, home);
    if (standalone) staged.files.erase(home);
  }
  staged.files[staged.main_file] = render(recipe, read_file(recipe.folder / "driver.mustache"), signature, values);
  staged.sources.push_back(staged.main_file);
  return staged;
}

}  // namespace umpire
