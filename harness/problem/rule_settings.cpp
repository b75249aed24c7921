// `layout`, `inputs` and `unread` in umpire.yaml.

#include "problem/settings.hpp"
#include "support/errors.hpp"
#include "support/yaml.hpp"

namespace umpire {
namespace {

std::vector<Yaml> lines_in(const Yaml& given) { return given.is_list() || !given ? given.items() : std::vector{given}; }

std::string origin_of(const Yaml& given) { return given.where().substr(0, given.where().rfind(": `")); }

/// To YAML, `m: u v` without quotes is a map; so is a count that heads a block.
std::vector<inputs::Written> read_layout(const Yaml& given) {
  std::vector<inputs::Written> lines;
  for (const Yaml& item : lines_in(given)) {
    if (!item.is_map()) {
      lines.push_back({origin_of(item), item.text()});
      continue;
    }
    for (const Yaml& entry : item.entries()) {
      const bool heads_block = entry.is_list() || entry.is_map();
      lines.push_back({origin_of(entry), entry.key() + (heads_block ? ":" : ": " + entry.text())});
      if (heads_block) lines.back().block = read_layout(entry);
    }
  }
  return lines;
}

query::Schema narrowed_schema(const QueryTask& task, const std::vector<inputs::Written>& rules) {
  query::Schema schema = query::read_schema(task.schema).schema;
  for (const inputs::Written& rule : rules) {
    try {
      query::add_rule(schema, query::sql_tokens(rule.text));
    } catch (const UserError& error) {
      throw UserError(inputs::point_at(rule, error.message()));
    }
  }
  return schema;
}

}  // namespace

void add_rules(Problem& problem, const std::vector<inputs::Written>& new_layout,
               const std::vector<inputs::Written>& more) {
  if (!new_layout.empty()) problem.written_layout = new_layout;
  problem.written_rules.insert(problem.written_rules.end(), more.begin(), more.end());
  const std::vector<inputs::Written>& layout = problem.written_layout;
  const std::vector<inputs::Written>& rules = problem.written_rules;
  if (const auto* task = problem.task.as<QueryTask>()) {
    if (!layout.empty())
      throw UserError(
          inputs::point_at(layout[0], say("a query's input is its tables, so it takes no layout. Leave it out")));
    problem.schema = std::make_shared<const query::Schema>(narrowed_schema(*task, rules));
    return;
  }
  const bool has_arguments = problem.takes_arguments();
  if (has_arguments && !layout.empty())
    throw UserError(
        inputs::point_at(layout[0], say("a function's input is its parameters, so it takes no layout. Leave it out")));
  if (!has_arguments && layout.empty())
    throw UserError(inputs::point_at(
        rules.at(0), say("nothing says what the names in this rule are. Add a layout, or a function's signature")));
  problem.rules = std::make_shared<const inputs::Rules>(has_arguments ? inputs::rules_for(problem.task, rules)
                                                                      : inputs::rules_for(layout, rules));
}

void read_rule_settings(Problem& problem, const Yaml& settings) {
  std::vector<inputs::Written> rules;
  for (const Yaml& item : lines_in(settings["inputs"])) {
    if (item.is_map() || item.is_list())
      item.fail(say("YAML does not take this rule for text. Put it in single quotes"));
    rules.push_back({origin_of(item), item.text()});
  }
  const std::vector<inputs::Written> layout = read_layout(settings["layout"]);
  if (!rules.empty() || !layout.empty() || problem.task.as<QueryTask>() != nullptr) add_rules(problem, layout, rules);
  problem.has_rule_tests = (problem.rules || problem.schema) && !settings["tests"];
  problem.unread = settings["unread"].texts();
}

}  // namespace umpire
