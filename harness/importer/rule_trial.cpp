#include "importer/rule_trial.hpp"

#include <algorithm>

#include "inputs/check/check.hpp"
#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire {

bool RuleTrial::passes(const Strings& rules, bool must_be_met) const {
  const auto written = [](std::initializer_list<const Strings*> lists) {
    std::vector<inputs::Written> lines;
    for (const Strings* list : lists) {
      for (const std::string& text : *list) lines.push_back({"", text});
    }
    return lines;
  };
  try {
    const std::vector<inputs::Written> all = written({&assumed_, &kept_, &rules});
    const inputs::Rules made =
        task_.is_callable() ? inputs::rules_for(task_, all) : inputs::rules_for(written({&layout_}), all);
    const auto breaks = [&](const Example& example) {
      return inputs::fault_in(made, example.input) || inputs::fault_in_result(made, example.input, example.answer);
    };
    if (std::any_of(examples_.begin(), examples_.end(), breaks)) return false;
    if (must_be_met) inputs::simplest_input(made);
    return true;
  } catch (const UserError&) {
    return false;
  }
}

bool RuleTrial::keep(const Strings& rules) {
  if (rules.empty()) return true;
  const std::string text = join(rules, " ");
  const auto is_named = [&](const Parameter& parameter) {
    return Pattern(R"((?:^|[^\w(]))" + parameter.name + R"(\b)").found_in(text);
  };
  const std::vector<Parameter> before = task_.is_callable() ? task_.entry().parameters : std::vector<Parameter>{};
  // A bound that another parameter sets can be as large as that is.
  const bool has_wide_bound = Pattern(R"(\^[A-Za-z(]|[A-Za-z]\^)").found_in(text) ||
                              std::any_of(before.begin(), before.end(), [&](const Parameter& parameter) {
                                return parameter.type.leaf() == Type::int64 && is_named(parameter);
                              });
  if (has_wide_bound || !passes(rules, false)) {
    for (size_t i = 0; i < before.size(); ++i) {
      const bool is_bounded =
          Pattern(R"(\b)" + before[i].name + R"((?:\[\w\])* <=? \d{1,9}$)").found_in(join(kept_, "\n"));
      if (before[i].type.leaf() == Type::int32 && has(may_widen_, before[i].name) && is_named(before[i]) && !is_bounded)
        task_.entry().parameters[i].type = before[i].type.with_leaf(Type::int64);
    }
  }
  if (!passes(rules, true)) {
    if (task_.is_callable()) task_.entry().parameters = before;
    return false;
  }
  append(kept_, rules);
  return true;
}

bool RuleTrial::observe(const std::string& rule, Strings& list) {
  if (has(kept_, rule)) return true;
  if (examples_.empty() || !holds({rule}) || !keep({rule})) return false;
  list.push_back(rule);
  return true;
}

std::vector<std::vector<Value>> RuleTrial::values_of(const std::string& term) const {
  if (task_.as<FunctionTask>() == nullptr) return {};
  const inputs::Rules names = inputs::rules_for(task_, {});
  const Strings steps = split(replace_all(term, "]", ""), '[');
  const inputs::Variable* variable = names.variable_named(steps[0]);
  std::vector<std::vector<Value>> all;
  for (const Example& example : examples_) {
    Value input;
    if (variable == nullptr || inputs::read_input(names, example.input, input)) return {};
    std::vector<Value> values = {input.items.at(static_cast<size_t>(variable - names.variables.data()))};
    for (size_t level = 1; level < steps.size(); ++level) {
      const std::optional<double> place = parse_number(steps[level]);
      for (const Value& array : std::exchange(values, {})) {
        for (size_t i = 0; i < array.items.size(); ++i) {
          if (!place || *place == static_cast<double>(i)) values.push_back(array.items[i]);
        }
      }
    }
    all.push_back(std::move(values));
  }
  return all;
}

bool RuleTrial::has_upper_bound(const std::string& term) const {
  const std::string it = Pattern::escape(term);
  return Pattern(it + " (?:<|==)|== " + it).found_in(join(kept_, "\n"));
}

bool RuleTrial::is_graph(const Subject& edges) const {
  return Pattern(R"(^(?:tree|connected|simple)\(.*, )" + edges.root + R"(\)$)").found_in(join(kept_, "\n"));
}

bool is_bounded_below(const std::string& term, const Strings& rules) {
  const std::string it = Pattern::escape(term);
  return Pattern("(?:<=?|==) " + it + "(?: |$)|(?:^| )" + it + " (?:==|in|>=?) ").found_in(join(rules, "\n"));
}

}  // namespace umpire
