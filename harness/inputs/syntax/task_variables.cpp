#include "inputs/syntax/task_variables.hpp"

#include <set>

#include "inputs/syntax/constraints.hpp"
#include "support/pattern.hpp"

namespace umpire::inputs {
namespace {

/// `levels` is 1 for a method's parameter, which has a value for each call.
size_t declare(const std::string& name, const Type& type, size_t levels, Rules& rules) {
  const size_t index = rules.variables.size();
  const size_t depth = levels + type.depth() + (type.has_text() || type.has_nodes() ? 1 : 0);
  Variable& variable = rules.variables.emplace_back(Variable{name, Scalar::integer, depth, levels});
  if (type.leaf() == Type::int32 || type.has_nodes())
    variable = {name, Scalar::integer, depth, levels, INT32_MIN, INT32_MAX};
  if (type.leaf() == Type::truth) variable = {name, Scalar::truth, depth, levels, 0, 1};
  if (type.leaf() == Type::real) variable.scalar = Scalar::real;
  if (type.has_text()) variable.scalar = Scalar::character;
  if (type.leaf() != Type::tree_node && !type.has_characters()) return index;

  ConstraintWriter writer(rules, rules.written.size());
  if (type.has_characters()) {
    rules.written.push_back({"char", name + " matches [ -~]"});
    writer.add_clause(parse_rule(rules.written.back().text).at(0));
  } else {
    rules.written.push_back({"signature", type.name() + " " + name});
    rules.variables.push_back({"depth(" + name + ")", Scalar::node_depth, depth, levels, 1, INT32_MAX});
    writer.imply_tree(index);
  }
  return index;
}

/// The name of the variable that counts, at each call of `method`, the calls of `counted` before it.
const std::string& counter(size_t method, size_t counted, Rules& rules) {
  const auto [entry, is_new] = rules.methods[method].counts.try_emplace(counted, rules.variables.size());
  const std::span<const Signature> methods = rules.task.others();
  if (is_new)
    rules.variables.push_back(
        {methods[method].name + ".count(" + methods[counted].name + ")", Scalar::call_count, 1, 1, 0, INT32_MAX});
  return rules.variables[entry->second].name;
}

size_t method_at(const Rules& rules, const std::string& name, size_t offset) {
  const Signature* method = rules.task.as<MethodsTask>()->method_named(name);
  if (method == nullptr) throw Mistake(say("`{}` is no method of the class", name), offset);
  return static_cast<size_t>(method - rules.task.others().data());
}

/// Puts the names of a clause in the terms of one method, or with none in those of the constructor.
class MethodScope {
 public:
  MethodScope(Rules& rules, std::optional<size_t> method, bool is_named)
      : rules_(rules),
        method_(method),
        prefix_(method ? rules.task.others()[*method].name + "." : ""),
        is_named_(is_named) {}

  /// Leaves out the terms that are another method's.
  Clause of(Clause clause) {
    for (std::vector<Term>& side : clause.sides) {
      std::vector<Term> kept;
      for (Term& term : side) {
        if (rename(term) || is_named_) kept.push_back(std::move(term));
      }
      side = std::move(kept);
    }
    return clause;
  }

  /// Whether the clause had anything to say here that it does not say of the constructor.
  bool is_concerned() const { return !method_ || is_named_ || has_own_name_; }

 private:
  bool is_of_a_method(const Variable* variable) const { return variable != nullptr && variable->test_levels > 0; }

  bool rename(Term& term) {
    if (term.kind == Term::Kind::call && term.word == "count" && !term.parts[0].is_condition()) {
      if (!is_named_ || !method_)
        throw Mistake(say("count() belongs in a rule for one method, as in `pop: count(push) > count(pop)`"),
                      term.offset);
      term = {Term::Kind::name,
              counter(*method_, method_at(rules_, term.parts[0].word, term.offset), rules_),
              0,
              {},
              term.offset};
      return true;
    }
    bool fits = true;
    for (Term& part : term.parts) fits = rename(part) && fits;
    if (term.kind != Term::Kind::name) return fits;
    if (method_ && rules_.variable_named(prefix_ + term.word) != nullptr) term.word.insert(0, prefix_);
    if (const Variable* variable = rules_.variable_named(term.word)) {
      const bool is_own = method_ && variable->name.starts_with(prefix_);
      if (is_named_ && !is_own && is_of_a_method(variable))
        throw Mistake(say("this is of another method. Write the rules apart"), term.offset);
      has_own_name_ = has_own_name_ || is_own;
      return fits && (is_own || !is_of_a_method(variable));
    }
    return fits && std::ranges::none_of(rules_.task.others(), [&](const Signature& other) {
             return rules_.variable_named(other.name + "." + term.word) != nullptr;
           });
  }

  Rules& rules_;
  std::optional<size_t> method_;
  std::string prefix_;
  bool is_named_;
  bool has_own_name_ = false;
};

/// Each pair of terms that it relates, by where they are written.
std::set<std::pair<size_t, size_t>> links_of(const Clause& clause) {
  std::set<std::pair<size_t, size_t>> links;
  for (size_t side = 0; side < std::max<size_t>(clause.relations.size(), 1); ++side) {
    for (const Term& one : clause.sides[side]) {
      for (const Term& other : clause.sides[clause.relations.empty() ? 0 : side + 1])
        links.emplace(one.offset, clause.relations.empty() ? one.offset : other.offset);
    }
  }
  return links;
}

void add_for_every_method(const Clause& clause, Rules& rules, std::vector<Clause>& clauses) {
  std::set<std::pair<size_t, size_t>> unmet = links_of(clause);
  for (size_t place = 0; place <= rules.methods.size(); ++place) {
    MethodScope scope(rules, place > 0 ? std::optional(place - 1) : std::nullopt, false);
    Clause own = scope.of(clause);
    if (!scope.is_concerned()) continue;
    for (const auto& link : links_of(own)) unmet.erase(link);
    clauses.push_back(std::move(own));
  }
  if (!unmet.empty()) throw Mistake(say("this is of another method. Write the rules apart"), unmet.begin()->second);
}

}  // namespace

Rules variables_of(const Task& task) {
  Rules rules{.task = task};
  for (const auto& [name, type] : task.entry().parameters) rules.arguments.push_back(declare(name, type, 0, rules));
  if (task.as<MethodsTask>() == nullptr) return rules;
  rules.calls = rules.variables.size();
  rules.variables.push_back({"calls", Scalar::method, 1, 0, 0, static_cast<Number>(task.others().size() - 1)});
  for (const Signature& method : task.others()) {
    rules.methods.emplace_back();
    for (const auto& [name, type] : method.parameters)
      rules.methods.back().arguments.push_back(declare(method.name + "." + name, type, 1, rules));
    counter(rules.methods.size() - 1, rules.methods.size() - 1, rules);
  }
  return rules;
}

std::vector<Clause> clauses_for(const std::string& rule, Rules& rules) {
  static const Pattern heading(R"(\A\s*\w+(?:\s*,\s*\w+)*\s*:)");
  if (rules.methods.empty()) return parse_rule(rule);
  const auto found = heading.find(rule);
  const size_t start = found.empty() ? 0 : found[0].size();
  std::vector<Clause> clauses;
  for (const Clause& clause : parse_rule(std::string(start, ' ') + rule.substr(start))) {
    if (start == 0) add_for_every_method(clause, rules, clauses);
    for (const std::string& name : start == 0 ? Strings{} : split(rule.substr(0, start - 1), ','))
      clauses.push_back(MethodScope(rules, method_at(rules, std::string(trim(name)), 0), true).of(clause));
  }
  return clauses;
}

}  // namespace umpire::inputs
