#include "language/staging.hpp"

#include "language/templates.hpp"

namespace umpire {
namespace {

std::string main_of(const Source& source, const Staged& staged) {
  Strings names = source.recipe->main_files;
  if (names.empty()) return source.entry_point;
  names.insert(names.begin(), source.entry_point);
  for (const std::string& wanted : names) {
    for (const std::string& name : staged.sources) {
      if (ascii_lower(name) == ascii_lower(wanted)) return name;
    }
  }
  return staged.sources.size() == 1 ? staged.sources[0] : "";
}

/// By the compiler's count, which an earlier edit's `#line` has set back.
size_t start_of_line(const std::string& text, double line) {
  static const Pattern directive(R"(\A#line (\d+)\n)");
  size_t start = 0;
  for (double number = 1; start < text.size(); ++number) {
    const size_t next = std::min(text.find('\n', start), text.size() - 1) + 1;
    const auto found = directive.find(std::string_view(text).substr(start, next - start));
    if (found.empty() && number >= line) break;
    if (!found.empty()) number = parse_number(found[1]).value_or(1) - 1;
    start = next;
  }
  return start;
}

void supply_nodes(const Recipe& recipe, const Task& task, Staged& staged) {
  const auto has_entry = [&](const std::string& name) { return contains(staged.files.at(name), task.entry().name); };
  const auto home = std::find_if(staged.sources.begin(), staged.sources.end(), has_entry);
  std::string& text = staged.files.at(!staged.main.empty() && has(staged.sources, staged.main) ? staged.main
                                      : home != staged.sources.end()                           ? *home
                                                                                               : staged.sources.at(0));
  for (const Type::Kind kind : {Type::list_node, Type::tree_node}) {
    const std::string name = Type{kind}.name();
    std::string code;
    for (const auto& [file, content] : staged.files)
      code += recipe.is_code(file) && contains(content, name) ? bare_code(content) : "";
    // A site whose function is called `solution` supplies nothing of its own accord.
    const bool is_used = task.uses(kind) || (task.entry().name != "solution" && contains(code, name));
    if (!is_used || Pattern(replace_all(recipe.nodes.defined, "{name}", name)).found_in(code)) continue;
    const std::string& definition = recipe.nodes.definitions.at(name);
    recipe.nodes.before.empty() ? text.append("\n" + definition + "\n")
                                : text.insert(0, definition + recipe.nodes.before);
  }
}

std::optional<Message> try_repair(const Repair& repair, const std::string& owner, const std::string& callback,
                                  const std::string& with, const std::string& messages, Staged& staged) {
  const Pattern when(replace_all(repair.when, "{callback}", callback));
  const Pattern find(replace_all(replace_all(repair.find, "{callback}", callback), "{class}", owner));
  for (auto place = when.find(messages); !place.empty(); place = when.find(messages, end_in(messages, place[0]))) {
    const std::string name = fs::path(place[1]).lexically_normal().string();
    if (!staged.files.contains(name)) continue;
    std::string& text = staged.files[name];
    if (!repair.unless.empty() && Pattern(repair.unless).found_in(text)) continue;
    Message note(repair.note, {staged.renaming.in_author_terms(name), place[2]});
    if (!repair.prepends_unless.empty()) {
      if (text.starts_with(with) || !find.found_in(text) || Pattern(repair.prepends_unless).found_in(text)) return {};
      text.insert(0, with);
      return note;
    }
    const size_t line = start_of_line(text, parse_number(place[2]).value_or(1));
    const bool has_column = place.size() > 3;
    const auto found =
        find.find(text, has_column ? line + static_cast<size_t>(parse_number(place[3]).value_or(1)) - 1 : line);
    if (found.empty() || (!has_column && end_in(text, found[0]) > text.find('\n', line))) continue;
    text.replace(end_in(text, found[0]) - found[0].size(), found[0].size(),
                 replace_all(place.size() > 4 ? replace_all(with, "{name}", place[4]) : with, "{line}", place[2]));
    return note;
  }
  return {};
}

}  // namespace

std::string bare_code(const std::string& source) {
  static const Pattern not_code(R"(//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'|`[^`]*`)");
  return not_code.replace(source, " ");
}

Staged stage(const Source& source, const Task& task) {
  const Recipe& recipe = *source.recipe;
  Staged staged{.standard = source.standard};
  if (source.files.size() == 1 && !recipe.run.runs_among_its_files) {
    const auto& [name, text] = *source.files.begin();
    staged.renaming = {"solution" + (recipe.extensions.empty() ? "" : recipe.extensions[0]), name};
    staged.files[staged.renaming.staged] = text;
  } else {
    staged.files = source.files;
  }
  for (auto& [name, text] : staged.files) {
    if (!recipe.is_source(name)) continue;
    staged.sources.push_back(name);
    // What it says of its encoding is no longer so.
    text = recipe.declared_encoding.replace(std::move(text), "\\1utf-8");
  }
  staged.main = main_of(source, staged);
  if (task.is_callable() && !recipe.nodes.definitions.empty() && !staged.sources.empty())
    supply_nodes(recipe, task, staged);
  return staged;
}

std::optional<Message> apply_repair(const Recipe& recipe, const std::vector<Repair>& repairs, const Task* task,
                                    const std::string& messages, Staged& staged) {
  const std::string owner = task != nullptr && task->as<MethodsTask>() != nullptr ? task->entry().name : "Solution";
  for (const Repair& repair : repairs) {
    if (!contains(repair.when, "{callback}")) {
      if (auto note = try_repair(repair, owner, "", repair.with, messages, staged)) return note;
      continue;
    }
    for (size_t i = 0; task != nullptr && i < task->callbacks().size(); ++i) {
      const Signature& callback = task->callbacks()[i];
      const std::string with = render(recipe, repair.with, *task, {.callback = &callback});
      if (auto note = try_repair(repair, owner, callback.name, with, messages, staged)) return note;
    }
  }
  return {};
}

bool has_repair(const Recipe& recipe, const Task& task, const std::string& messages, Staged staged) {
  return apply_repair(recipe, recipe.driver.repairs, &task, messages, staged).has_value();
}

}  // namespace umpire
