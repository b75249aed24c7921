#pragma once

// One declaration of what a problem's inputs may be. docs/rules.md describes it.

#include <memory>

#include "inputs/automaton.hpp"
#include "inputs/syntax.hpp"
#include "language/signature.hpp"
#include "support/text.hpp"

namespace umpire::inputs {

/// A rule or a layout line, as a person gave it.
struct Written {
  /// "umpire.yaml:7", or "--where"
  std::string origin;
  std::string text;
  /// The lines that a layout's count heads.
  std::vector<Written> block;
};

enum class Scalar : uint8_t { integer, real, truth, character };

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
    // The rest are about the sequence that their terms go through, side by side, along `runs`.
    distinct,
    /// Each item is in `relation` to the next.
    sorted,
    /// Their terms are the two ends of an edge, and the number of vertices.
    connected,
    simple,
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

  bool is_graph() const { return kind == Kind::connected || kind == Kind::simple; }
};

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

struct Rules {
  /// The layout's lines, then from `first_rule` on the rules.
  std::vector<Written> written;
  size_t first_rule = 0;
  std::vector<Variable> variables;
  /// Empty for a function, which has a line for each argument.
  std::vector<LayoutLine> layout;
  std::vector<Constraint> constraints;
  /// Real numbers are made as multiples of 1 / this.
  Number real_steps = 1000;

  bool is_array(const Path& path) const { return path.size() <= variables[path.variable()].depth; }
  bool is_array(const Expr& measure) const { return measure.operands.size() < variables[measure.index].depth; }
  bool is_text(const Path& path) const {
    return variables[path.variable()].is_text() && path.size() == variables[path.variable()].depth;
  }
  /// Whether the number there says how large the input is.
  bool is_size(const Path& path) const { return is_array(path) || variables[path.variable()].is_size; }
  /// "a[2]"
  std::string name_of(const Path& path) const;
  /// The same, or "len(a)" for an array.
  std::string measure_name(const Path& path) const;
};

/// Both throw UserError, which points at the mistake.
Rules rules_for(const Function& function, const std::vector<Written>& rules);
Rules rules_for(const std::vector<Written>& layout, const std::vector<Written>& rules);

/// "ORIGIN: WHAT.", then the rule with a mark under `offset`.
Message point_at(const Written& rule, const Message& what, size_t offset = 0);

}  // namespace umpire::inputs
