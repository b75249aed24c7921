#include "importer/page_task.hpp"

#include "importer/class_examples.hpp"
#include "importer/example_values.hpp"
#include "importer/wording.hpp"
#include "language/staging.hpp"
#include "support/files.hpp"

namespace umpire {
namespace {

constexpr size_t kLargestSolution = kMiB;

Strings sources_of(const Page& page) {
  Strings sources = {page.starter};
  for (const fs::path& file : page.solutions) {
    if (fs::file_size(file) <= kLargestSolution) sources.push_back(read_file(file));
  }
  return sources;
}

std::string story_of(const Page& page) {
  std::string story;
  for (const Block& block : page.statement) story += block.section == Section::story ? block.text + "\n" : "";
  return story;
}

size_t typed_parts(const Declaration& declaration) {
  const auto is_typed = [](const Declaration::Value& value) {
    return (parse_type(value.spelling) && !value.may_widen) || spells_nothing(value.spelling) ||
           contains(value.spelling, "Node");
  };
  return static_cast<size_t>(std::ranges::count_if(declaration.parameters, is_typed)) +
         (is_typed(declaration.result) ? 1 : 0);
}

/// LeetCode's starters for Python and JavaScript have the types in a comment. Examples can show any type but these.
void take_types_from_comments(const std::string& source, Declaration& declaration) {
  static const std::string telling = R"(([\w\[\]]*Node[\[\]]*|None|void))";
  const auto take = [&](Declaration::Value& value, const std::string& python, const std::string& javascript) {
    const Strings found = value.spelling.empty() ? groups_in(source, Pattern(python + "|" + javascript)) : Strings{};
    if (!found.empty()) value.spelling = found[1] + found[2];
  };
  for (Declaration::Value& value : declaration.parameters) {
    if (is_identifier(value.name))
      take(value, ":type " + value.name + ": " + telling, R"(@param \{)" + telling + R"(\} )" + value.name + R"(\b)");
  }
  take(declaration.result, ":rtype: " + telling, R"(@returns? \{)" + telling + R"(\})");
}

/// That of the function which the examples are for, from the code that gives the most types.
std::optional<Declaration> declaration_on(const Page& page, const Strings& header) {
  static const Pattern solution_class(R"(\b(?:class|impl) Solution\b)");
  std::optional<Declaration> best;
  std::tuple<bool, bool, bool, size_t> best_merit;
  for (const std::string& source : sources_of(page)) {
    for (Declaration declaration : declarations_in(source)) {
      const auto& own = declaration.parameters;
      const bool has_the_names =
          !header.empty() && std::ranges::all_of(own, [&](const auto& value) { return has(header, value.name); });
      const bool fits = !own.empty() && (header.empty() || own.size() + 1 == header.size());
      // People rename parameters, but keep the class that the site gave them.
      const bool may_be_renamed = !header.empty() && !page.site().has_one_name && solution_class.found_in(source);
      if (!fits || declaration.name == "__init__" ||
          !(has_the_names || may_be_renamed || declaration.name == "solution"))
        continue;
      take_types_from_comments(source, declaration);
      // A helper may have the same parameters, but something calls it.
      const bool is_called = Pattern(R"((?s)\b)" + declaration.name + R"(\s*\(.*\b)" + declaration.name + R"(\s*\()")
                                 .found_in(bare_code(source));
      const std::tuple merit(declaration.name == "solution", !is_called, has_the_names, typed_parts(declaration));
      if (best && merit <= best_merit) continue;
      best = std::move(declaration);
      best_merit = merit;
    }
  }
  return best;
}

/// Examples may give more than the function takes: where a list's tail points, or what a hidden API is to answer.
void refuse_hidden_inputs(const Page& page, const Strings& header) {
  for (const std::string& source : sources_of(page)) {
    const std::vector<Declaration> declared = declarations_in(source);
    if (contains(source, "Solution") && !declared.empty())
      throw UserError(
          say("its examples give {}, and no function of its code takes just those. --signature can name one.",
              join({header.begin(), header.end() - 1}, ", ")));
  }
}

/// Where no code says so, LeetCode's names and its statement tell a tree or a list from an array.
void take_nodes_from_names(const std::string& story, const Strings& header, Declaration& declaration) {
  static const Pattern of_trees(R"((?i)\bbinary (?:search )?trees?\b|\bBST\b)");
  static const Pattern of_lists(R"(linked[- ]lists?\b)");
  static const Pattern root(R"(\A(?:root\d?|subRoot|p|q)\z)");
  static const Pattern head(R"(\A(?:head\w?|l\d|list\d|lists)\z)");
  static const Pattern returns_node(
      R"([Rr]eturn[^.]*\b(?:its|the|their) (?:\w+ )?(root\b(?: node)?(?: of|\.|\z)|head\b|(?:\w+ )?(?:linked[- ])?list\b))");
  for (size_t i = 0; i < declaration.parameters.size() && i < header.size(); ++i) {
    std::string& spelling = declaration.parameters[i].spelling;
    if (spelling.empty() && root.found_in(header[i]) && of_trees.found_in(story)) spelling = "TreeNode";
    if (spelling.empty() && head.found_in(header[i]) && of_lists.found_in(story))
      spelling = header[i] == "lists" ? "ListNode[]" : "ListNode";
  }
  std::string& result = declaration.result.spelling;
  const Strings returned = groups_in(story, returns_node);
  if (!result.empty() || returned.empty()) return;
  if (returned[1].starts_with("root") ? of_trees.found_in(story) : of_lists.found_in(story))
    result = returned[1].starts_with("root") ? "TreeNode" : "ListNode";
}

/// A solution may rename parameters and change types; the page's names and examples come first.
void reconcile(Declaration& declaration, const std::vector<TableRow>& table) {
  static const Pattern made_up(R"(\Ainput\d+\z)");
  const size_t count = declaration.parameters.size();
  for (size_t i = 0; i <= count; ++i) {
    Declaration::Value& value = i < count ? declaration.parameters[i] : declaration.result;
    const std::optional<Type> type = parse_type(value.spelling);
    const bool fits = (type && column_fits(table, i, *type)) || (i == count && spells_nothing(value.spelling));
    if (!type && contains(value.spelling, "Node"))
      throw UserError(say("its function has the type {}, which umpire does not have.", value.spelling));
    if (!fits && type && type->has_nodes())
      throw UserError(say("its examples give `{}` as something other than a whole {}, and umpire cannot pass that.",
                          value.name, type->name()));
    if (!fits) value.spelling.clear();
    const Strings header = table.empty() ? Strings{} : table[0].cells;
    if (i < count && i < header.size() && is_identifier(header[i]) && !made_up.found_in(header[i]) &&
        std::count(header.begin(), header.end(), header[i]) == 1)
      value.name = header[i];
    if (i < count && !is_identifier(value.name)) value.name = "argument" + std::to_string(i + 1);
  }
}

/// A guess from a name stands only if the examples bear it out.
void guess_nodes(const Page& page, const std::vector<TableRow>& table, Declaration& declaration) {
  Declaration guessed = declaration;
  take_nodes_from_names(story_of(page), table.empty() ? Strings{} : table[0].cells, guessed);
  const size_t count = declaration.parameters.size();
  for (size_t i = 0; i <= count; ++i) {
    const Declaration::Value& value = i < count ? guessed.parameters[i] : guessed.result;
    if (const std::optional<Type> type = parse_type(value.spelling); type && column_fits(table, i, *type))
      (i < count ? declaration.parameters[i] : declaration.result) = value;
  }
}

FoundTask function_on(const Page& page, const WrittenExamples& written, const std::string& given) {
  std::vector<TableRow> table = given.empty() ? argument_table(written, nullptr, page.origin) : std::vector<TableRow>{};
  const Strings header = table.empty() ? Strings{} : table[0].cells;
  std::optional<Declaration> declaration = given.empty() ? declaration_on(page, header) : parse_declaration(given);
  if (!declaration && table.empty()) return {};
  if (!declaration && !page.site().has_one_name) refuse_hidden_inputs(page, header);
  FoundTask found{.is_name_assumed = !declaration};
  if (declaration) table = argument_table(written, &*declaration, page.origin);
  if (!declaration) declaration = {"solution", std::vector<Declaration::Value>(header.size() - 1), {"solution"}};
  for (const Declaration::Value& value : declaration->parameters) found.other_names.push_back(value.name);
  guess_nodes(page, table, *declaration);
  if (given.empty()) reconcile(*declaration, table);
  const auto is_open = [](const Declaration::Value& value) { return value.spelling.empty() || value.may_widen; };
  for (const Declaration::Value& value : declaration->parameters) {
    if (is_open(value)) found.may_widen.push_back(value.name);
  }
  found.is_result_open = is_open(declaration->result);
  const Signature signature = signature_from(table, *declaration);
  found.task = {FunctionTask{signature, changed_parameter(signature, "")}};
  found.examples = function_examples(table, found.task, page.origin);
  return found;
}

/// Those that the statement lists, as in "int get(int key) Returns the value", and then those of the code.
std::vector<Declaration> members_on(const Page& page, const std::string& class_name, size_t& listed) {
  static const Pattern member(R"(\A\s*((?:[\w<>\[\], ]+[ >\]])?)(\w+\s*\([^()]*\)))");
  std::vector<Declaration> members;
  for (const std::string& line : lines_of(story_of(page))) {
    const Strings found = groups_in(line, member);
    if (!found.empty())
      std::ranges::copy(declarations_in((found[1].empty() ? "auto " : found[1]) + found[2] + " {"),
                        std::back_inserter(members));
  }
  listed = members.size();
  for (const std::string& source : sources_of(page)) {
    for (Declaration one : declarations_in(source)) {
      if (one.name == "__init__" && contains(source, "class " + class_name)) one.name = class_name;
      members.push_back(std::move(one));
    }
  }
  return members;
}

Signature member_signature(const std::string& name, const std::vector<TableRow>& table,
                           const std::vector<Declaration>& members) {
  const size_t count = table[0].cells.size() - 1;
  Declaration best{name, std::vector<Declaration::Value>(count), {name}};
  bool is_found = false;
  for (const Declaration& one : members) {
    if (one.name != name || one.parameters.size() != count || (is_found && typed_parts(one) <= typed_parts(best)))
      continue;
    best = one;
    is_found = true;
  }
  const bool gives_nothing =
      std::all_of(table.begin() + 1, table.end(), [](const TableRow& row) { return row.cells.back() == "null"; });
  if (gives_nothing) best.result.spelling = "void";
  reconcile(best, table);
  return signature_from(table, best);
}

MethodsTask class_on(const Page& page, const std::vector<std::vector<WrittenCall>>& examples) {
  Strings names;
  std::map<std::string, std::vector<TableRow>> tables;
  for (const std::vector<WrittenCall>& example : examples) {
    for (const auto& [name, arguments, result] : example) {
      std::vector<TableRow>& table = tables[name];
      if (table.empty()) names.push_back(name);
      if (table.empty()) table.push_back({.cells = Strings(arguments.size() + 1)});
      if (arguments.size() + 1 != table[0].cells.size()) continue;  // class_examples() tells of it.
      table.push_back({.cells = arguments});
      table.back().cells.push_back(result);
    }
  }
  size_t listed = 0;
  const std::vector<Declaration> members = members_on(page, names[0], listed);
  MethodsTask task{member_signature(names[0], tables[names[0]], members)};
  for (size_t i = 1; i < names.size(); ++i)
    task.methods.push_back(member_signature(names[i], tables[names[i]], members));
  // The examples need not call every method. A statement may misname one, which any code then shows.
  const auto coded = std::span(members).subspan(listed);
  for (const Declaration& one : std::span(members).first(listed)) {
    if (!coded.empty() && std::ranges::count(coded, one.name, &Declaration::name) == 0) continue;
    if (!has(names, one.name) && task.method_named(one.name) == nullptr &&
        typed_parts(one) == one.parameters.size() + 1)
      task.methods.push_back(signature_from({}, one));
  }
  if (task.methods.empty()) throw UserError(say("{}: its examples call no method of the class.", page.origin));
  return task;
}

}  // namespace

FoundTask task_on(const Page& page, const WrittenExamples& written, const std::string& given) {
  std::optional<MethodsTask> methods = parse_class(given);
  if (const auto calls = given.empty() ? calls_in(written) : decltype(calls_in(written))(); !calls.empty())
    methods = class_on(page, calls);
  if (methods) return {{*methods}, class_examples(written, *methods, page.origin)};
  const bool may_be_function = written.empty() ? page.site().usual_form == Form::function : written.is_for_function();
  FoundTask found = may_be_function || !given.empty() ? function_on(page, written, given) : FoundTask{};
  if (!found.task.is_callable()) found.examples = program_examples(written, page.origin);
  return found;
}

}  // namespace umpire
