#include "inputs/check/python_validator.hpp"

#include <fmt/format.h>

#include "inputs/text/input_text.hpp"
#include "support/pattern.hpp"
#include "support/resources.hpp"
#include "value/json.hpp"

namespace umpire::inputs {
namespace {

template <class Items, class Spell>
std::string listed(const Items& items, Spell spell) {
  Strings parts;
  for (const auto& item : items) parts.push_back(spell(item));
  return join(parts, ", ");
}

const char* sign_of(Relation relation) {
  return std::array{"<", "<=", "==", "!=", ">=", ">"}.at(static_cast<size_t>(relation));
}

std::string python_number(Number number) {
  if (std::abs(number) > 1e300L) return number > 0 ? "math.inf" : "-math.inf";
  return number == std::floor(number) ? fmt::format("{:.0f}", number) : number_text(number);
}

class PythonWriter {
 public:
  explicit PythonWriter(const Rules& rules) : rules_(rules) {}

  std::string program() {
    line(0, "def validate(source: Source) -> None:");
    if (rules_.task.is_callable()) write_arguments();
    for (size_t i = 0; i < rules_.variables.size() && !rules_.task.is_callable(); ++i) line(1, name_of(i) + " = []");
    write_layout(rules_.layout, 0);
    line(1, "source.end()");
    for (const Constraint& constraint : rules_.constraints) {
      if (constraint.kind != Constraint::Kind::tree_shape) write_constraint(constraint);
    }
    return text_ + "\n\nrun(validate)\n";
  }

 private:
  void line(size_t depth, const std::string& code) { text_ += std::string(4 * depth, ' ') + code + "\n"; }
  /// No name of Python's or of the prelude's ends so.
  std::string name_of(size_t variable) const {
    static const Pattern sign(R"([.()])");
    return sign.replace(rules_.variables[variable].name, "__") + "_";
  }

  /// The prelude's words for a type: its kind, and its levels of array.
  std::string kind_and_depth(const Type& type, size_t variable) const {
    return fmt::format("{}, {}", type.leaf() == Type::tree_node ? "'tree'" : kind_of(rules_.variables[variable]),
                       type.depth() + (type.leaf() == Type::list_node ? 1 : 0));
  }

  void assign(size_t variable, const Type& type, const std::string& value) {
    const size_t levels = rules_.variables[variable].depth;
    line(1, name_of(variable) + " = " + value);
    if (type.leaf() == Type::tree_node)
      line(1, fmt::format("{0}, {1} = column({0}, {2}, 0), column({0}, {2}, 1)", name_of(variable),
                          name_of(variable + 1), levels));
  }

  void write_arguments() {
    const Signature& entry = rules_.task.entry();
    const auto kinds_of = [&](const Signature& method, const std::vector<size_t>& variables) {
      Strings kinds;
      for (size_t i = 0; i < variables.size(); ++i)
        kinds.push_back("(" + kind_and_depth(method.parameters[i].type, variables[i]) + ")");
      return fmt::format("'{}': [{}]", method.name, join(kinds, ", "));
    };
    const std::span<const Signature> methods = rules_.task.others().first(rules_.methods.size());
    Strings kinds = {kinds_of(entry, rules_.arguments)};
    for (size_t i = 0; i < methods.size(); ++i) kinds.push_back(kinds_of(methods[i], rules_.methods[i].arguments));
    if (!methods.empty())
      line(1, fmt::format("first, *{} = source.calls({{{}}})", name_of(rules_.calls), join(kinds, ", ")));
    for (size_t i = 0; i < rules_.arguments.size(); ++i) {
      const Type& type = entry.parameters[i].type;
      assign(rules_.arguments[i], type,
             !methods.empty() ? fmt::format("first[1][{}]", i)
                              : fmt::format("source.argument({}, {})", kind_and_depth(type, rules_.arguments[i]),
                                            rules_.arguments.size() == 1 ? "True" : "False"));
    }
    for (size_t method = 0; method < methods.size(); ++method) {
      const auto& [arguments, counts] = rules_.methods[method];
      const std::string calls = name_of(rules_.calls);
      for (size_t i = 0; i < arguments.size(); ++i)
        assign(arguments[i], methods[method].parameters[i].type,
               fmt::format("[values[{}] for name, values in {} if name == '{}']", i, calls, methods[method].name));
      for (const auto& [counted, variable] : counts)
        assign(variable, {},
               fmt::format("earlier({}, '{}', '{}')", calls, methods[method].name, methods[counted].name));
    }
  }

  static std::string kind_of(const Variable& variable) {
    return variable.is_text()                 ? "'text'"
           : variable.scalar == Scalar::real  ? "'real'"
           : variable.scalar == Scalar::truth ? "'truth'"
           : variable.most == INT32_MAX       ? "'int'"
                                              : "'long'";
  }

  std::string item(const Expr& expr) const {
    if (expr.op != Expr::Op::measure) return number(expr);
    std::string code = name_of(expr.index);
    for (const Expr& index : expr.operands) code += "[" + number(index) + "]";
    return code;
  }

  std::string number(const Expr& expr) const {
    using enum Expr::Op;
    if (expr.op == constant)
      return python_number(expr.constant) +
             (expr.is_real && expr.constant == std::floor(expr.constant) ? " * 1.0" : "");
    if (expr.op == position)
      return fmt::format(expr.constant == 0 ? fmt::runtime("p{}") : fmt::runtime("(p{} + {})"), expr.index,
                         number_text(expr.constant));
    if (expr.op == measure) return rules_.is_array(expr) ? "len(" + item(expr) + ")" : item(expr);
    const std::string left = number(expr.operands.front());
    const std::string right = expr.operands.size() > 1 ? number(expr.operands[1]) : "";
    if (expr.is_fold()) {
      const char* name = expr.op == sum ? "sum" : expr.op == least_of ? "least" : "greatest";
      std::string key = fmt::format("{},", folds_++);
      for (size_t index = 0; index < kPositions; ++index)
        key += (expr.free_positions() >> index & 1) != 0 ? fmt::format(" p{},", index) : "";
      return fmt::format("once(({}), lambda: {}({} for p{} in range({})))", key, name, right, expr.index, left);
    }
    if (expr.is_comparison()) return fmt::format("truth(lambda: {} {} {})", left, sign_of(expr.relation()), right);
    static const std::map<Expr::Op, const char*> forms = {
        {add, "({} + {})"},         {subtract, "({} - {})"},   {multiply, "(({}) * ({}))"},
        {divide, "divide({}, {})"}, {remainder, "({} % {})"},  {power, "power({}, {})"},
        {least, "min({}, {})"},     {greatest, "max({}, {})"}, {absolute, "abs({}{})"}};
    return fmt::format(fmt::runtime(forms.at(expr.op)), left, right);
  }

  std::string place_of(size_t variable, size_t depth) const {
    std::string code = name_of(variable);
    for (size_t level = 0; level < depth; ++level) code += fmt::format("[p{}]", level);
    return code;
  }

  void write_layout(const std::vector<LayoutLine>& lines, size_t depth) {
    for (const LayoutLine& one : lines) {
      if (!one.block.empty()) {
        line(depth + 1, fmt::format("for p{} in source.rows({}):", depth, one.count ? number(*one.count) : "None"));
        for (const size_t variable : one.variables) line(depth + 2, place_of(variable, depth) + ".append([])");
        write_layout(one.block, depth + 1);
        continue;
      }
      line(depth + 1, "source.begin_line()");
      for (const LayoutLine::Item& value : one.items) {
        const std::string kind = kind_of(rules_.variables[value.variable]);
        line(depth + 1,
             place_of(value.variable, depth) + " = source." +
                 (one.is_whole_text ? "whole_line()"
                  : value.is_list   ? fmt::format("values({}, {})", kind, value.count ? number(*value.count) : "None")
                                    : "value(" + kind + ")"));
      }
      line(depth + 1, "source.end_line()");
    }
  }

  std::string sequence(const Constraint& constraint, size_t terms) const {
    std::string code =
        "[[" + listed(std::span(constraint.terms).first(terms), [&](const Expr& term) { return item(term); }) + "]";
    for (const Loop& run : constraint.runs)
      code += fmt::format(" for p{} in range({})", run.position, number(run.length));
    return code + "]";
  }

  std::string pattern(const Automaton& automaton) {
    const auto state_code = [](const Automaton::State& state) {
      const auto edge_code = [](const Automaton::Edge& edge) {
        return fmt::format("({}, {}, {})", uint32_t{edge.first}, uint32_t{edge.last}, edge.to);
      };
      return fmt::format("({}, [{}])", state.accepts ? "True" : "False", listed(state.edges, edge_code));
    };
    return fmt::format("Pattern([{}], {}, {})", listed(automaton.states(), state_code), automaton.shortest(),
                       automaton.longest());
  }

  std::string condition(const Constraint& constraint) const {
    using enum Constraint::Kind;
    const std::vector<Expr>& terms = constraint.terms;
    const std::string members = "[" + listed(constraint.members, python_number) + "]";
    const char* sign = sign_of(constraint.relation);
    switch (constraint.kind) {
      case comparison:
        return fmt::format("{} {} {}", number(terms[0]), sign, number(terms[1]));
      case member:
        return number(terms[0]) + " in " + members;
      case matches:
        return "pattern.matches(" + item(terms[0]) + ")";
      case texts:
        return fmt::format("{} {} {}", item(terms[0]), sign, terms.size() > 1 ? item(terms[1]) : members);
      case among:
        return fmt::format("{} {}in pool", "frozen(" + item(terms[0]) + ")",
                           constraint.relation == Relation::equal ? "" : "not ");
      case part:
        return fmt::format("not tally({}) - pool", item(terms[0]));
      case distinct:
        return "are_distinct(" + sequence(constraint, terms.size()) + ")";
      case sorted:
        return fmt::format("all(one {} other for one, other in neighbours({}))", sign, sequence(constraint, 1));
      case simple:
        return "are_distinct([sorted(edge) for edge in " + sequence(constraint, 2) + "])";
      default:
        return fmt::format("is_connected({}, {}, {})", number(terms[2]), number_text(constraint.first_vertex),
                           sequence(constraint, 2));
    }
  }

  void write_constraint(const Constraint& constraint) {
    if (constraint.automaton) line(1, "pattern = " + pattern(*constraint.automaton));
    size_t depth = 1;
    for (const Loop& loop : constraint.loops)
      line(depth++, fmt::format("for p{} in range({}):", loop.position, number(loop.length)));
    for (const auto& [index, length] : constraint.guards)
      line(depth++, fmt::format("if 0 <= {} < {}:", number(index), number(length)));
    if (constraint.draws_on_array()) {
      const std::string array = item(constraint.terms[1]);
      line(depth, fmt::format("pool = once(('pool', id({0})), lambda: tally({0}))", array));
    }
    line(depth,
         fmt::format("require({}, {})", condition(constraint), json_quoted(rules_.written[constraint.rule].text)));
  }

  const Rules& rules_;
  std::string text_;
  mutable size_t folds_ = 0;
};

}  // namespace

std::string python_validator(const Rules& rules) {
  return read_file(resource("validator") / "prelude.py") + "\n\n" + PythonWriter(rules).program();
}

}  // namespace umpire::inputs
