#pragma once

// One declaration of what a problem's inputs may be. docs/rules.md describes it.

#include <map>
#include <memory>

#include "inputs/syntax/automaton.hpp"
#include "inputs/syntax/syntax.hpp"
#include "support/text.hpp"
#include "task/task.hpp"

namespace umpire::inputs {

/// A rule or a layout line, as a person gave it.
struct Written {
  /// "umpire.yaml:7", or "--where"
  std::string origin;
  std::string text;
  /// The lines that a layout's count heads.
  std::vector<Written> block;
};

/// What is at the bottom of a variable's arrays.
enum class Scalar : uint8_t {
  integer,
  real,
  truth,
  character,
  /// How deep a tree's node lies. The variable before it has the nodes' values; both go from left to right.
  node_depth,
  /// Which method is called, as an index into Rules::methods.
  method,
  /// How often some method was called before. It follows from the calls, and is never chosen.
  call_count,
};

/// One named part of an input.
struct Variable {
  std::string name;
  Scalar scalar = Scalar::integer;
  /// Levels of array. A text's characters are one.
  size_t depth = 0;
  /// How many of the outer levels count whole tests. A rule may leave those out.
  size_t test_levels = 0;
  /// What its type holds.
  Number least = INT64_MIN;
  Number most = INT64_MAX;
  /// It gives a length, or a number of vertices.
  bool is_size = false;
  bool counts_tests = false;

  bool is_text() const { return scalar == Scalar::character; }
};

/// Positions are numbered: one for each level that a rule leaves out, then i, j and k, then those that a sum or the
/// like runs through.
constexpr size_t kFirstNamedPosition = Path::kLongest;
constexpr size_t kFirstRunningPosition = kFirstNamedPosition + 3;
constexpr size_t kPositions = 32;

/// Arithmetic over the parts of an input.
struct Expr {
  enum class Op : uint8_t {
    constant,
    /// The position `index`, plus `constant`.
    position,
    /// Of the variable `index`, at the subscripts in `operands`: a number, or an array's length.
    measure,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    least,
    greatest,
    absolute,
    // 1 if the two are so related, and else 0.
    less,
    at_most,
    equal,
    unequal,
    // Of their second operand, as the position `index` runs through as many places as the first says.
    sum,
    least_of,
    greatest_of,
  };

  Op op = Op::constant;
  Number constant = 0;
  size_t index = 0;
  std::vector<Expr> operands;
  bool is_real = false;

  bool operator==(const Expr&) const = default;
  bool is_comparison() const { return op >= Op::less && op <= Op::unequal; }
  /// Of a comparison.
  Relation relation() const { return relation_of(op); }
  static Relation relation_of(Op op) {
    return static_cast<Relation>(static_cast<int>(op) - static_cast<int>(Op::less));
  }
  bool is_fold() const { return op >= Op::sum; }
  bool is_bare_position() const { return op == Op::position && constant == 0; }
  /// For a measure: that of the array which its first `count` subscripts lead to.
  Expr outer(size_t count) const;
  /// Calls `visitor` on this and all below it.
  void visit(const std::function<void(const Expr&)>& visitor) const;
  /// A bit for each position that it depends on.
  uint32_t free_positions() const;
};

inline Expr constant(Number number) { return {Expr::Op::constant, number}; }
inline Expr position(size_t index) { return {Expr::Op::position, 0, index}; }
Expr operation(Expr::Op op, std::vector<Expr> operands);
Expr comparison(Expr left, Relation relation, Expr right);

/// A position, and the measure of the array that it ranges over.
struct Loop {
  size_t position = 0;
  Expr length;

  bool operator==(const Loop&) const = default;
};

/// One thing that a rule asks.
struct Constraint {
  enum class Kind : uint8_t {
    comparison,
    member,
    matches,
    /// Two texts differ, or with Relation::equal are the same.
    texts,
    /// The first term is an item of the second, or with Relation::unequal is none.
    among,
    /// The first array has no item more often than the second has it.
    part,
    // The rest are about the sequence that their terms go through, side by side, along `runs`.
    distinct,
    /// Each item is in `relation` to the next.
    sorted,
    /// Their terms are the two ends of an edge, and the number of vertices.
    connected,
    simple,
    /// They are the depths of a tree's nodes.
    tree_shape,
  };

  Kind kind = Kind::comparison;
  std::vector<Expr> terms;
  /// Only `sorted` has at_least and greater.
  Relation relation = Relation::at_most;
  /// Ascending. For `texts` with one term, the other text.
  std::vector<Number> members;
  std::shared_ptr<const Automaton> automaton;
  Number first_vertex = 1;
  /// It holds at every place of these, the outer ones first,
  std::vector<Loop> loops;
  /// but only where each of these subscripts is within the length beside it.
  std::vector<std::pair<Expr, Expr>> guards;
  std::vector<Loop> runs;
  /// Its index in Rules::written.
  size_t rule = 0;
  /// The rule does not say it in so many words.
  bool is_implied = false;

  /// Its second term is an array, whose items the first may or may not have.
  bool draws_on_array() const { return kind == Kind::among || kind == Kind::part; }
  bool is_graph() const { return kind == Kind::connected || kind == Kind::simple; }
  /// Whether any items can be made to obey it once they are all there.
  bool can_be_arranged() const { return kind == Kind::sorted || kind == Kind::tree_shape; }
};

/// One line of a program's input, or a block of lines that is repeated.
struct LayoutLine {
  struct Item {
    size_t variable = 0;
    bool is_list = false;
    /// None for all that the line holds.
    std::optional<Expr> count;
  };

  std::vector<Item> items;
  /// If there is one, this line only repeats it.
  std::vector<LayoutLine> block;
  /// None for all that the input holds.
  std::optional<Expr> count;
  /// All that the block holds.
  std::vector<size_t> variables;
  /// Its one item is a text, which may then have spaces or be empty.
  bool is_whole_text = false;
  size_t rule = 0;
};

/// The variables of one method. Each has an item for each call of it.
struct MethodVariables {
  std::vector<size_t> arguments;
  /// By the method whose earlier calls it counts. Its own is always there.
  std::map<size_t, size_t> counts;
};

/// What an input is made of, and all that must hold of it.
struct Rules {
  /// The layout's lines, then from `first_rule` on the rules.
  std::vector<Written> written;
  size_t first_rule = 0;
  std::vector<Variable> variables;
  /// The lines of an input are the task's arguments, or for a program its layout.
  Task task;
  /// The variable of each parameter of the function or the constructor.
  std::vector<size_t> arguments;
  /// For a class: the variable `calls`, which is followed by those of the methods.
  size_t calls = SIZE_MAX;
  std::vector<MethodVariables> methods;
  std::vector<LayoutLine> layout;
  std::vector<Constraint> constraints;
  /// The same with the model's answer as one more variable, `result`, and with the rules that name it. Null if none
  /// does.
  std::shared_ptr<const Rules> with_result;
  /// Real numbers are made as multiples of 1 / this.
  Number real_steps = 1000;

  bool is_array(const Path& path) const { return path.size() <= variables[path.variable()].depth; }
  bool is_array(const Expr& measure) const { return measure.operands.size() < variables[measure.index].depth; }
  bool is_text(const Path& path) const {
    return variables[path.variable()].is_text() && path.size() == variables[path.variable()].depth;
  }
  /// Whether the number there says how large the input is.
  bool is_size(const Path& path) const { return is_array(path) || variables[path.variable()].is_size; }
  /// Whether it says how the input is built, and is no value of it.
  bool is_structure(const Path& path) const {
    return is_size(path) || variables[path.variable()].scalar >= Scalar::node_depth;
  }
  /// Null if there is none. `root.val` is another name for `root`.
  const Variable* variable_named(std::string_view name) const;
  /// "a[2]"
  std::string name_of(const Path& path) const;
  /// The same, or "len(a)" for an array.
  std::string measure_name(const Path& path) const;
};

/// Both throw UserError, which points at the mistake.
Rules rules_for(const Task& task, const std::vector<Written>& rules);
Rules rules_for(const std::vector<Written>& layout, const std::vector<Written>& rules);

/// "ORIGIN: WHAT.", then the rule with a mark under `offset`.
Message point_at(const Written& rule, const Message& what, size_t offset = 0);

}  // namespace umpire::inputs
