// From a signature or a layout, and rules as they are written, to Rules.

#include <set>

#include "inputs/syntax/constraints.hpp"
#include "inputs/syntax/task_variables.hpp"
#include "support/errors.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kMostVariables = 64;
constexpr size_t kDeepestLayout = 4;
constexpr size_t kMostDecimals = 9;
constexpr const char* kResultName = "result";

template <class Action>
auto pointing_at(const Written& rule, Action action) {
  try {
    return action();
  } catch (const Mistake& mistake) {
    throw UserError(point_at(rule, mistake.message(), mistake.offset));
  }
}

using Clauses = std::vector<std::vector<Clause>>;

Clauses parse_rules(const std::vector<Written>& written, Rules& rules) {
  Clauses parsed;
  for (const Written& rule : written)
    parsed.push_back(pointing_at(rule, [&] { return clauses_for(rule.text, rules); }));
  return parsed;
}

void for_each_term(const Clause& clause, const std::function<void(const Term&)>& visitor) {
  const std::function<void(const Term&)> descend = [&](const Term& term) {
    visitor(term);
    for (const Term& part : term.parts) descend(part);
  };
  for (const std::vector<Term>& side : clause.sides) std::for_each(side.begin(), side.end(), descend);
}

/// The digits after its point, if it is a decimal such as 0.5, -1.0, 1e-3 or 10^-3.
size_t decimals_of(const Term& term) {
  const auto is_negated = [](const Term& one) {
    return one.kind == Term::Kind::operation && one.word == "-" && one.parts[0].word == "0";
  };
  if (is_negated(term)) return decimals_of(term.parts[1]);
  if (term.kind == Term::Kind::operation && term.word == "^" && is_negated(term.parts[1]))
    return static_cast<size_t>(std::clamp<Number>(term.parts[1].parts[1].number, 0, kMostDecimals));
  if (term.kind != Term::Kind::number) return 0;
  const std::string spelt = ascii_lower(term.word);
  const size_t mark = contains(spelt, "e") && !has({"true", "false"}, spelt) ? spelt.find('e') : spelt.size();
  const int fraction = contains(spelt, ".") ? static_cast<int>(mark - spelt.find('.') - 1) : 0;
  return static_cast<size_t>(std::max(0, fraction - (mark < spelt.size() ? std::stoi(spelt.substr(mark + 1)) : 0)));
}

/// `len(s)` of several texts could be their number or their length. Where the layout has a count, that can say the
/// first.
void require_plain_lengths(const Clause& clause, const Rules& rules) {
  for_each_term(clause, [&](const Term& term) {
    if (term.kind != Term::Kind::call || term.word != "len" || !term.parts[0].parts.empty()) return;
    for (const Constraint& counted : rules.constraints) {
      const Expr& array = counted.terms[0];
      const Variable& variable = rules.variables[array.index];
      const bool has_count = counted.kind == Constraint::Kind::comparison &&
                             (counted.terms[1].op != Expr::Op::measure || !rules.is_array(counted.terms[1]));
      if (has_count && variable.name == term.parts[0].word && variable.is_text() &&
          array.operands.size() == variable.test_levels)
        throw Mistake(say("`{}` is several texts. Write len({}[i]) for the length of each, or bound their count",
                          variable.name, variable.name),
                      term.offset);
    }
  });
}

/// In a layout a value is an integer, unless a rule treats it as text or compares it with a decimal.
void infer_types(const Clause& clause, std::vector<Variable>& variables) {
  const auto retype = [&](const Term& term, Scalar scalar, bool only_if_too_deep) {
    for (Variable& variable : variables) {
      if (term.kind != Term::Kind::name || variable.name != term.word || variable.scalar != Scalar::integer) continue;
      const bool has_no_level_left = variable.test_levels + term.parts.size() >= variable.depth &&
                                     (term.parts.size() >= variable.depth || term.parts.empty());
      if (variable.is_size || (only_if_too_deep && !has_no_level_left)) continue;
      variable.scalar = scalar;
      variable.depth += scalar == Scalar::character ? 1 : 0;
    }
  };
  bool has_text = clause.kind == Clause::Kind::matches;
  bool has_decimal = false;
  for (const std::vector<Term>& side : clause.sides) {
    for (const Term& term : side) {
      has_text = has_text || term.kind == Term::Kind::text;
      has_decimal = has_decimal || decimals_of(term) > 0;
    }
  }
  for (const std::vector<Term>& side : clause.sides) {
    for (const Term& term : side) {
      if (has_text || has_decimal) retype(term, has_text ? Scalar::character : Scalar::real, false);
    }
  }
  for_each_term(clause, [&](const Term& term) {
    if (term.kind == Term::Kind::call && term.word == "len") retype(term.parts[0], Scalar::character, true);
    if (term.kind == Term::Kind::comparison)
      infer_types({Clause::Kind::chain, {{term.parts[0]}, {term.parts[1]}}}, variables);
  });
}

class LayoutReader {
 public:
  explicit LayoutReader(Rules& rules) : rules_(rules) {}

  std::vector<LayoutLine> read(const std::vector<Written>& written, size_t depth) {
    std::vector<LayoutLine> lines;
    for (const Written& one : written) {
      const size_t rule = rules_.written.size();
      rules_.written.push_back({one.origin, one.text});
      pointing_at(one, [&] {
        for (const LineSyntax& line : parse_layout_line(one.text)) {
          if (!lines.empty() && !lines.back().block.empty() && !lines.back().count)
            throw Mistake(say("nothing can follow lines that run to the end of the input"), 0);
          lines.push_back(read_line(line, one.block, rule, depth));
        }
      });
    }
    return lines;
  }

  /// Every array is as long as its count says. Call it once the types are known.
  void constrain(std::vector<LayoutLine>& lines, size_t depth) {
    for (LayoutLine& line : lines) {
      ConstraintWriter writer(rules_, line.rule);
      for (const size_t variable : line.variables) {
        if (line.count || variable != line.variables[0])
          writer.imply(measure(variable, depth), Relation::equal,
                       line.count.value_or(measure(line.variables[0], depth)));
      }
      constrain(line.block, depth + 1);
      for (const LayoutLine::Item& item : line.items) {
        const Variable& variable = rules_.variables[item.variable];
        if (item.count) writer.imply(measure(item.variable, depth), Relation::equal, *item.count);
        if (!variable.is_text()) continue;
        line.is_whole_text = line.items.size() == 1 && !item.is_list;
        writer.imply_match(measure(item.variable, variable.depth - 1),
                           Regex::parse(line.is_whole_text ? "(.*\\S)?" : "\\S+"));
        rules_.constraints.back().is_implied = true;
      }
    }
  }

 private:
  static Expr measure(size_t variable, size_t levels) {
    Expr expr{Expr::Op::measure, 0, variable};
    for (size_t level = 0; level < levels; ++level) expr.operands.push_back(position(level));
    return expr;
  }

  std::optional<Expr> count_of(const std::optional<Term>& term, size_t depth) {
    if (!term) return {};
    Expr count = TermReader(rules_).number(*term);
    // `i` is the number of the line in its block, as in the triangle `n: a[i+1]`.
    if (depth > 0) count = with_position(std::move(count), kFirstNamedPosition, position(depth - 1));
    bool has_fold = false;
    count.visit([&](const Expr& part) {
      has_fold = has_fold || part.is_fold();
      if (part.op == Expr::Op::measure && !rules_.is_array(part)) rules_.variables[part.index].is_size = true;
    });
    if (count.is_real || has_fold || count.free_positions() >> depth != 0)
      throw Mistake(say("a count is a whole number, worked out from single values that come before it"), term->offset);
    return count;
  }

  size_t declare(const Term& name, size_t depth) {
    const auto is_named_so = [&](const Variable& variable) { return variable.name == name.word; };
    if (std::any_of(rules_.variables.begin(), rules_.variables.end(), is_named_so))
      throw Mistake(say("`{}` is already taken. Give this another name", name.word), name.offset);
    if (rules_.variables.size() == kMostVariables) throw Mistake(say("a layout has at most 64 names"), name.offset);
    rules_.variables.push_back({name.word, Scalar::integer, depth});
    return rules_.variables.size() - 1;
  }

  LayoutLine read_line(const LineSyntax& syntax, const std::vector<Written>& nested, size_t rule, size_t depth) {
    LayoutLine line{.count = count_of(syntax.count, depth), .rule = rule};
    for (const LineSyntax::Item& item : syntax.items) {
      if (!line.items.empty() && line.items.back().is_list && !line.items.back().count)
        throw Mistake(say("nothing can follow values that run to the end of the line"), item.name.offset);
      std::optional<Expr> count = count_of(item.count, depth);
      line.items.push_back({declare(item.name, depth + (item.is_list ? 1 : 0)), item.is_list, std::move(count)});
    }
    if (!syntax.repeats) return line;
    if (depth == kDeepestLayout) throw Mistake(say("blocks nest at most four deep"), 0);
    if (!syntax.count && depth > 0) throw Mistake(say("only the outermost lines can run to the end of the input"), 0);
    const size_t first = rules_.variables.size();
    for (const LineSyntax& inner : syntax.block) line.block.push_back(read_line(inner, nested, rule, depth + 1));
    if (syntax.block.empty()) line.block = read(nested, depth + 1);
    if (line.block.empty())
      throw Mistake(say("the lines to repeat are missing, as in `m: u v`"), rules_.written[rule].text.size());
    const bool has_own_count =
        std::any_of(rules_.variables.begin() + static_cast<ptrdiff_t>(first), rules_.variables.end(),
                    [](const Variable& variable) { return variable.is_size; });
    const bool holds_tests = has_own_count || line.block.size() > 1 || !line.block[0].block.empty();
    line.count.value_or(Expr{}).visit([&](const Expr& part) {
      if (holds_tests && part.op == Expr::Op::measure) rules_.variables[part.index].counts_tests = true;
    });
    for (size_t variable = first; variable < rules_.variables.size(); ++variable) {
      line.variables.push_back(variable);
      rules_.variables[variable].test_levels += holds_tests ? 1 : 0;
    }
    return line;
  }

  Rules& rules_;
};

/// Rows that rules name only by column, as in `edges[i][1]`, have just those columns.
void fix_row_lengths(Rules& rules) {
  using Row = std::pair<size_t, size_t>;
  std::set<Row> has_own_rule;
  std::map<Row, Constraint> last_column;
  for (const Constraint& constraint : rules.constraints) {
    const Expr& last = constraint.terms.back();
    if (constraint.is_implied && constraint.relation == Relation::less &&
        constraint.terms[0].op == Expr::Op::constant) {
      if (last.operands.empty() || !last.operands.back().is_bare_position()) continue;
      Constraint& known = last_column.try_emplace({last.index, last.operands.size()}, constraint).first->second;
      if (known.terms[0].constant < constraint.terms[0].constant) known = constraint;
      continue;
    }
    // Their terms are whole rows, and not their lengths.
    if (!constraint.runs.empty() || constraint.draws_on_array()) continue;
    for (const Expr& term : constraint.terms) {
      term.visit([&](const Expr& part) {
        if (part.op == Expr::Op::measure) has_own_rule.emplace(part.index, part.operands.size());
      });
    }
  }
  for (const auto& [row, constraint] : last_column) {
    const Variable& variable = rules.variables[row.first];
    const bool is_row = row.second > variable.test_levels && !(variable.is_text() && row.second + 1 == variable.depth);
    if (is_row && !has_own_rule.contains(row))
      ConstraintWriter(rules, constraint.rule)
          .imply(constraint.terms[1], Relation::equal, constant(constraint.terms[0].constant + 1));
  }
}

/// A number that a length is held equal to, as in `len(a) == n`, is a size too.
void mark_sizes(Rules& rules) {
  for (const Constraint& constraint : rules.constraints) {
    if (constraint.kind != Constraint::Kind::comparison || constraint.relation != Relation::equal) continue;
    for (const size_t side : {0, 1}) {
      if (constraint.terms[side].op != Expr::Op::measure || !rules.is_array(constraint.terms[side])) continue;
      constraint.terms[1 - side].visit([&](const Expr& part) {
        if (part.op != Expr::Op::measure || rules.is_array(part)) return;
        Variable& variable = rules.variables[part.index];
        if (variable.scalar == Scalar::integer && variable.depth == variable.test_levels) variable.is_size = true;
      });
    }
  }
}

void add_rules(const std::vector<Written>& written, const Clauses& clauses, Rules& rules) {
  rules.first_rule = rules.written.size();
  rules.written.insert(rules.written.end(), written.begin(), written.end());
  for (const bool takes_calls : {false, true}) {
    for (size_t i = 0; i < written.size(); ++i) {
      for (const Clause& clause : clauses[i]) {
        if ((clause.kind == Clause::Kind::call) != takes_calls) continue;
        pointing_at(written[i], [&] { ConstraintWriter(rules, rules.first_rule + i).add_clause(clause); });
        for_each_term(clause, [&](const Term& term) {
          rules.real_steps = std::max(rules.real_steps, std::pow(10.0L, std::min(decimals_of(term), kMostDecimals)));
        });
      }
    }
  }
  fix_row_lengths(rules);
  mark_sizes(rules);
  std::stable_sort(rules.constraints.begin(), rules.constraints.end(),
                   [](const Constraint& one, const Constraint& other) { return one.rule < other.rule; });
}

Rules rules_of_task(const Task& task, const std::vector<Written>& written) {
  Rules rules = variables_of(task);
  add_rules(written, parse_rules(written, rules), rules);
  // A string that is alone in its file is never quoted.
  if (rules.variables.size() == 1 && rules.is_text(Path() / 0) && !written.empty()) {
    ConstraintWriter(rules, rules.written.size() - 1).imply_match({Expr::Op::measure}, Regex::parse(".*"));
    rules.constraints.back().is_implied = true;
  }
  return rules;
}

Rules rules_of_layout(const std::vector<Written>& layout, const std::vector<Written>& written) {
  Rules rules;
  LayoutReader reader(rules);
  rules.layout = reader.read(layout, 0);
  const Clauses clauses = parse_rules(written, rules);
  for (const std::vector<Clause>& rule : clauses) {
    for (const Clause& clause : rule) infer_types(clause, rules.variables);
  }
  pointing_at(layout.at(0), [&] { reader.constrain(rules.layout, 0); });
  for (size_t i = 0; i < written.size(); ++i) {
    for (const Clause& clause : clauses[i]) pointing_at(written[i], [&] { require_plain_lengths(clause, rules); });
  }
  add_rules(written, clauses, rules);
  return rules;
}

/// All of them, if the input has a value of that name itself.
std::vector<Written> without_those_on_result(std::vector<Written> written, const Rules& names) {
  if (names.variable_named(kResultName) != nullptr) return written;
  std::erase_if(written, [](const Written& rule) {
    bool names_it = false;
    const auto note = [&](const Term& term) { names_it |= term.kind == Term::Kind::name && term.word == kResultName; };
    for (const Clause& clause : pointing_at(rule, [&] { return parse_rule(rule.text); })) for_each_term(clause, note);
    return names_it;
  });
  return written;
}

}  // namespace

Rules rules_for(const Task& task, const std::vector<Written>& written) {
  if (task.as<FunctionTask>() == nullptr) return rules_of_task(task, written);
  const std::vector<Written> of_input = without_those_on_result(written, variables_of(task));
  Rules rules = rules_of_task(task, of_input);
  if (of_input.size() == written.size()) return rules;
  Task answered = task;
  answered.entry().parameters.push_back({kResultName, task.result()});
  rules.with_result = std::make_shared<const Rules>(rules_of_task(answered, written));
  return rules;
}

Rules rules_for(const std::vector<Written>& layout, const std::vector<Written>& written) {
  const std::vector<Written> of_input = without_those_on_result(written, rules_of_layout(layout, {}));
  Rules rules = rules_of_layout(layout, of_input);
  if (of_input.size() == written.size()) return rules;
  std::vector<Written> answered = layout;
  answered.push_back({layout.back().origin, kResultName});
  rules.with_result = std::make_shared<const Rules>(rules_of_layout(answered, written));
  return rules;
}

}  // namespace umpire::inputs
