#include "inputs/syntax/constraints.hpp"

#include "support/encoding.hpp"

namespace umpire::inputs {
namespace {

using Kind = Constraint::Kind;

constexpr size_t kMostConstraints = 2000;

Expr plus(const Expr& expr, Number amount) {
  return amount == 0 ? expr
                     : operation(amount > 0 ? Expr::Op::add : Expr::Op::subtract, {expr, constant(std::abs(amount))});
}

uint32_t positions_of(const std::vector<Loop>& loops) {
  uint32_t bits = 0;
  for (const Loop& loop : loops) bits |= 1U << loop.position;
  return bits;
}

/// Whether they can be the same value: they differ in no constant subscript.
bool overlap(const Expr& one, const Expr& other) {
  const auto may_be_equal = [](const Expr& a, const Expr& b) {
    return a.op != Expr::Op::constant || b.op != Expr::Op::constant || a == b;
  };
  return one.op == Expr::Op::measure && other.op == Expr::Op::measure && one.index == other.index &&
         std::equal(one.operands.begin(), one.operands.end(), other.operands.begin(), other.operands.end(),
                    may_be_equal);
}

bool has_only_plain_subscripts(const Expr& expr) {
  bool is_plain = true;
  expr.visit([&](const Expr& part) {
    for (const Expr& index : part.operands) {
      if (part.op == Expr::Op::measure && !index.is_bare_position() && index.op != Expr::Op::constant) is_plain = false;
    }
  });
  return is_plain;
}

void drop_offsets(Expr& measure) {
  for (Expr& index : measure.operands) {
    if (measure.op == Expr::Op::measure && index.op == Expr::Op::position) index.constant = 0;
  }
}

}  // namespace

void ConstraintWriter::add(Constraint constraint) {
  uint32_t free = 0;
  for (const Expr& term : constraint.terms) free |= term.free_positions();
  for (const Loop& run : constraint.runs) free |= run.length.free_positions();
  constraint.loops = loops_over(constraint.terms, free & ~positions_of(constraint.runs));
  constraint.rule = rule_;
  std::vector<Loop> loops = constraint.loops;
  loops.insert(loops.end(), constraint.runs.begin(), constraint.runs.end());
  for (const Expr& term : constraint.terms) imply_subscripts(term, loops, constraint);
  const auto is_the_same = [&](const Constraint& other) {
    const auto& terms = constraint.terms;
    return constraint.kind == Kind::comparison && other.kind == Kind::comparison && other.rule <= rule_ &&
           other.relation == constraint.relation && other.guards == constraint.guards &&
           (other.terms == terms ||
            (other.relation == Relation::equal && other.terms[0] == terms[1] && other.terms[1] == terms[0]));
  };
  if (std::any_of(rules_.constraints.begin(), rules_.constraints.end(), is_the_same)) return;
  if (rules_.constraints.size() >= kMostConstraints) throw Mistake(say("there are too many rules. Use fewer"), 0);
  rules_.constraints.push_back(std::move(constraint));
}

/// Arrays that share a position are as long as each other, and a fixed subscript is within its array. One that moves
/// with a position may leave it, and the rule then says nothing.
void ConstraintWriter::imply_subscripts(const Expr& term, std::vector<Loop> loops, Constraint& constraint) {
  if (term.is_fold()) loops.push_back({term.index, term.operands[0]});
  for (size_t level = 0; level < term.operands.size(); ++level) {
    const Expr& index = term.operands[level];
    imply_subscripts(index, loops, constraint);
    if (term.op != Expr::Op::measure) continue;
    const Expr array = term.outer(level);
    const auto loop =
        std::find_if(loops.rbegin(), loops.rend(), [&](const Loop& one) { return one.position == index.index; });
    const bool is_of_tests = level < rules_.variables[term.index].test_levels;
    if (index.is_bare_position()) {
      if (loop != loops.rend() && loop->length != array) imply(array, Relation::equal, loop->length);
    } else if ((index.free_positions() & ~array.free_positions()) != 0) {
      if ((index.free_positions() & ~positions_of(constraint.loops)) != 0)
        throw Mistake(say("within a sum or the like, a subscript must be a plain i, j or k"), 0);
      constraint.guards.emplace_back(index, array);
    } else if (is_of_tests ||
               std::count(constraint.guards.begin(), constraint.guards.end(), std::pair(index, array)) == 0) {
      if (index.op != Expr::Op::constant) imply(constant(0), Relation::at_most, index);
      imply(index, Relation::less, array);
    }
  }
}

/// `a[i] < a[i+1]` is an order, which can be built far more easily than met by chance.
bool ConstraintWriter::add_as_order(const Expr& left, Relation relation, const Expr& right) {
  if (!overlap(left, right) || rules_.is_array(left) || relation == Relation::equal || relation == Relation::unequal)
    return false;
  const auto level = static_cast<size_t>(
      std::mismatch(left.operands.begin(), left.operands.end(), right.operands.begin()).first - left.operands.begin());
  if (level == left.operands.size()) return false;
  const Expr& one = left.operands[level];
  const Expr& other = right.operands[level];
  Expr item = left;
  item.operands[level] = other;
  const bool are_neighbours = one.op == Expr::Op::position && other.op == Expr::Op::position &&
                              one.index == other.index && std::abs(one.constant - other.constant) == 1 &&
                              one.constant * other.constant == 0;
  if (!are_neighbours || item != right) return false;
  item.operands[level] = constant(0);
  if ((item.free_positions() >> one.index & 1) != 0 || item.free_positions() != left.outer(level).free_positions())
    return false;
  item.operands[level] = position(one.index);
  const std::vector<Loop> runs = {{one.index, left.outer(level)}};
  add({.kind = Kind::sorted,
       .terms = {item},
       .relation = one.constant < other.constant ? relation : mirrored(relation),
       .runs = runs});
  if (relation == Relation::less) add({.kind = Kind::distinct, .terms = {item}, .runs = runs});
  return true;
}

void ConstraintWriter::compare(Expr left, Relation relation, Expr right, bool is_implied) {
  if (relation == Relation::at_least || relation == Relation::greater)
    return compare(std::move(right), mirrored(relation), std::move(left), is_implied);
  if (add_as_order(left, relation, right)) return;
  const uint32_t only_left = left.free_positions() & ~right.free_positions();
  const uint32_t only_right = right.free_positions() & ~left.free_positions();
  Constraint constraint{.terms = {left, right}, .relation = relation, .is_implied = is_implied};
  if (only_left == 0 || only_right == 0 || !has_only_plain_subscripts(left) || !has_only_plain_subscripts(right))
    return add(std::move(constraint));

  // Every pair is meant, as in `a[i] < b[j]`, but there is no need to go through them all.
  if (relation == Relation::unequal) {
    if (overlap(left, right))
      throw Mistake(say("this would hold two equal positions to it too. Write distinct(...)"), 0);
    return add(std::move(constraint));
  }
  if (relation != Relation::equal) {
    constraint.terms = {folded(Expr::Op::greatest_of, left, loops_over({left}, only_left)),
                        folded(Expr::Op::least_of, right, loops_over({right}, only_right))};
    return add(std::move(constraint));
  }
  for (const size_t side : {0, 1}) {
    Constraint to_first = constraint;
    for (const Loop& loop : loops_over({constraint.terms[side]}, side == 0 ? only_left : only_right)) {
      to_first.guards.emplace_back(constant(0), loop.length);
      for (auto& guard : to_first.guards) guard.second = with_position(guard.second, loop.position, constant(0));
      to_first.terms[side] = with_position(to_first.terms[side], loop.position, constant(0));
    }
    add(std::move(to_first));
    if (overlap(left, right)) break;
  }
}

void ConstraintWriter::imply_match(Expr text, const Regex& pattern) {
  add({.kind = Kind::matches, .terms = {std::move(text)}, .automaton = std::make_shared<Automaton>(pattern)});
}

void ConstraintWriter::imply_tree(size_t values) {
  Expr nodes{Expr::Op::measure, 0, values};
  Expr depths{Expr::Op::measure, 0, values + 1};
  for (size_t level = 0; level < rules_.variables[values].depth; ++level) {
    // The calls decide how many trees a method gets.
    if (level >= rules_.variables[values].test_levels) imply(depths, Relation::equal, nodes);
    nodes.operands.push_back(position(level));
    depths.operands.push_back(position(level));
  }
  const Loop run{depths.operands.size() - 1, depths.outer(depths.operands.size() - 1)};
  imply(constant(1), Relation::at_most, depths);
  imply(depths, Relation::at_most, run.length);
  add({.kind = Kind::tree_shape, .terms = {depths}, .runs = {run}, .is_implied = true});
}

void ConstraintWriter::add_search_tree(TermReader& reader, const Term& call) {
  const Variable* depths = rules_.variable_named("depth(" + call.parts[0].word + ")");
  const Sequence values = reader.sequence(call.parts, true);
  if (call.parts.size() != 1 || depths == nullptr || values.runs.size() != 1)
    throw Mistake(say("{}() takes one tree", call.word), call.offset);
  add({.kind = Kind::sorted, .terms = values.items, .relation = Relation::less, .runs = values.runs});
  add({.kind = Kind::distinct, .terms = values.items, .runs = values.runs});
}

void ConstraintWriter::add_link(TermReader& reader, const Term& left, Relation relation, const Term& right) {
  if (reader.is_whole_text(right) && !reader.is_whole_text(left))
    return add_link(reader, right, mirrored(relation), left);
  const bool is_literal = right.kind == Term::Kind::text;
  if (!reader.is_whole_text(left) || (!is_literal && !reader.is_whole_text(right)) ||
      (relation != Relation::equal && relation != Relation::unequal)) {
    Expr one = reader.number(left);
    Expr other = reader.number(right);
    // In `a[i] <= a[i+1] <= 9` the bound is for every item, even a lone one.
    if (is_of_neighbours_ && one.free_positions() == 0) drop_offsets(other);
    if (is_of_neighbours_ && other.free_positions() == 0) drop_offsets(one);
    require_room(rules_, one, other, right);
    require_room(rules_, other, one, left);
    return compare(one, relation, other);
  }
  const std::u32string word = code_points(right.word);
  if (is_literal && relation == Relation::equal) return imply_match(reader.text(left), Regex::one_of({word}));
  Constraint constraint{Kind::texts, {reader.text(left)}, relation};
  if (is_literal) constraint.members = {word.begin(), word.end()};
  if (!is_literal) constraint.terms.push_back(reader.text(right));
  add(std::move(constraint));
}

void ConstraintWriter::add_member(TermReader& reader, const Term& term, const std::vector<Term>& list) {
  std::vector<std::u32string> words;
  Constraint constraint{Kind::member};
  for (const Term& item : list) {
    if (reader.names_nothing(item)) throw Mistake(say("a text needs quotes, as in '{}'", item.word), item.offset);
    if (reader.is_whole_text(term)) {
      if (item.kind != Term::Kind::text) throw Mistake(say("a text in quotes belongs here"), item.offset);
      words.push_back(code_points(item.word));
      continue;
    }
    const Expr value = reader.number(item);
    if (value.op != Expr::Op::constant) throw Mistake(say("the list takes only fixed values"), item.offset);
    require_room(rules_, reader.number(term), value, item);
    constraint.members.push_back(value.constant);
  }
  if (!words.empty()) return imply_match(reader.text(term), Regex::one_of(words));
  std::sort(constraint.members.begin(), constraint.members.end());
  constraint.members.erase(std::unique(constraint.members.begin(), constraint.members.end()), constraint.members.end());
  constraint.terms = {reader.number(term)};
  add(std::move(constraint));
}

void ConstraintWriter::require_alike(const Expr& one, size_t more_levels, const Expr& other, size_t offset) const {
  if (one.op != Expr::Op::measure || rules_.variables[one.index].scalar != rules_.variables[other.index].scalar ||
      levels_in(one) + more_levels != levels_in(other) || one.index == other.index)
    throw Mistake(say("this relates items of one kind, in two different arrays"), offset);
}

void ConstraintWriter::add_among(TermReader& reader, const Term& term, Relation relation, const Term& array) {
  if (reader.names_nothing(array) && array.parts.empty())
    throw Mistake(say("a list or an array belongs here, as in `x in [1, 2, 4]`"), array.offset);
  const Expr source = reader.array(array);
  const size_t levels = levels_in(source) - 1;
  const Expr item = levels == 0                                               ? reader.number(term)
                    : levels == 1 && rules_.variables[source.index].is_text() ? reader.text(term)
                                                                              : reader.array(term);
  if (item.op != Expr::Op::measure || (levels == 0 && rules_.is_array(item)))
    throw Mistake(say("a name belongs here. For any other value, write count(a[i] == 0) == 0 or the like"),
                  term.offset);
  require_alike(item, 1, source, term.offset);
  add({.kind = Kind::among, .terms = {item, source}, .relation = relation});
}

void ConstraintWriter::add_part(TermReader& reader, const Term& call) {
  if (call.parts.size() != 2) throw Mistake(say("write part_of(a, b), where a is a part of b"), call.offset);
  const Expr part = reader.array(call.parts[0]);
  const Expr whole = reader.array(call.parts[1]);
  require_alike(part, 0, whole, call.offset);
  compare(part, Relation::at_most, whole);
  add({.kind = Kind::part, .terms = {part, whole}, .relation = Relation::equal});
}

void ConstraintWriter::add_distinct(TermReader& reader, const Term& call) {
  Sequence sequence = reader.sequence(call.parts, false);
  if (!sequence.runs.empty()) return add({.kind = Kind::distinct, .terms = sequence.items, .runs = sequence.runs});
  for (size_t i = 0; i < sequence.items.size(); ++i) {
    for (size_t j = 0; j < i; ++j) compare(sequence.items[j], Relation::unequal, sequence.items[i]);
  }
}

/// The items are numbers of `count` things, from 1; or from 0 if other rules say `0 <= item < count`. Gives which.
Number ConstraintWriter::number_from_first(const std::vector<Expr>& items, const Expr& count) {
  const auto is_item = [&](const Expr& expr) {
    return std::any_of(items.begin(), items.end(), [&](const Expr& item) { return overlap(expr, item); });
  };
  bool starts_at_zero = false;
  bool ends_short = false;
  for (const Constraint& other : rules_.constraints) {
    if (other.kind != Kind::comparison || other.is_implied) continue;
    const Expr& right = other.terms[1];
    if (other.relation == Relation::at_most && other.terms[0] == constant(0) && is_item(right)) starts_at_zero = true;
    const bool is_one_less = right.op == Expr::Op::subtract && right.operands[1] == constant(1);
    if (is_item(other.terms[0]) && !is_item(right) && right.op != Expr::Op::constant)
      ends_short =
          ends_short || other.relation == Relation::less || (other.relation == Relation::at_most && is_one_less);
  }
  const Number first = starts_at_zero && ends_short ? 0 : 1;
  for (const Expr& item : items) {
    compare(constant(first), Relation::at_most, item);
    compare(item, first == 0 ? Relation::less : Relation::at_most, count);
  }
  return first;
}

void ConstraintWriter::add_graph(TermReader& reader, const Term& call) {
  const Message usage = say("write {}(n, edges), or {}(n, u, v) for two arrays", call.word, call.word);
  if (call.parts.size() != 2 && call.parts.size() != 3) throw Mistake(usage, call.offset);
  const Expr vertices = reader.number(call.parts[0]);
  Sequence edges = reader.sequence({call.parts.begin() + 1, call.parts.end()}, false);
  if (edges.items.size() == 1 && edges.items[0].op == Expr::Op::measure && rules_.is_array(edges.items[0])) {
    edges.items.push_back(edges.items[0]);
    for (const size_t end : {0, 1}) edges.items[end].operands.push_back(constant(end));
  }
  const auto is_end = [&](const Expr& item) {
    return item.op == Expr::Op::measure && !rules_.is_array(item) &&
           rules_.variables[item.index].scalar == Scalar::integer &&
           (item.free_positions() & positions_of(edges.runs)) != 0;
  };
  if (edges.runs.size() != 1 || edges.items.size() != 2 || !is_end(edges.items[0]) || !is_end(edges.items[1]) ||
      vertices.is_real || (vertices.free_positions() & ~edges.runs[0].length.free_positions()) != 0)
    throw Mistake(usage, call.offset);
  vertices.visit([&](const Expr& part) {
    if (part.op == Expr::Op::measure && !rules_.is_array(part)) rules_.variables[part.index].is_size = true;
  });

  const Expr& count = edges.runs[0].length;
  Constraint graph{.terms = {edges.items[0], edges.items[1], vertices}, .runs = edges.runs};
  graph.first_vertex = number_from_first(edges.items, vertices);
  if (call.word != "connected") compare(edges.items[0], Relation::unequal, edges.items[1]);
  if (call.word == "simple") {
    compare(constant(0), Relation::at_most, vertices);
    const Expr twice_the_pairs = operation(Expr::Op::multiply, {vertices, plus(vertices, -1)});
    compare(count, Relation::at_most, operation(Expr::Op::divide, {twice_the_pairs, constant(2)}));
  } else {
    compare(constant(1), Relation::at_most, vertices);
    compare(plus(vertices, -1), call.word == "tree" ? Relation::equal : Relation::at_most, count);
  }
  graph.kind = call.word == "simple" ? Kind::simple : Kind::connected;
  add(std::move(graph));
}

void ConstraintWriter::add_call(TermReader& reader, const Term& call) {
  if (call.word == "distinct") return add_distinct(reader, call);
  if (call.word == "part_of") return add_part(reader, call);
  if (call.word == "search_tree") return add_search_tree(reader, call);
  if (has({"tree", "connected", "simple"}, call.word)) return add_graph(reader, call);
  if (call.word != "sorted" && call.word != "permutation") {
    throw Mistake(has({"len", "sum", "count", "min", "max", "abs", "depth"}, call.word)
                      ? say("this is a number, and no rule. Compare it with something")
                      : say("`{}` is not a rule. Use distinct, sorted, permutation, part_of, search_tree, tree, "
                            "connected or simple",
                            call.word),
                  call.offset);
  }
  const Sequence sequence = reader.sequence(call.parts, call.word == "permutation");
  const Expr& item = sequence.items[0];
  if (call.parts.size() != 1 || sequence.runs.size() != 1 || item.op != Expr::Op::measure)
    throw Mistake(say("{}() takes one array", call.word), call.offset);
  if (call.word == "permutation") {
    if (rules_.variables[item.index].scalar != Scalar::integer)
      throw Mistake(say("a permutation is of whole numbers"), call.offset);
    number_from_first({item}, sequence.runs[0].length);
  }
  add({.kind = call.word == "sorted" ? Kind::sorted : Kind::distinct, .terms = {item}, .runs = sequence.runs});
}

void ConstraintWriter::add_clause(const Clause& clause) {
  std::vector<Term> terms;
  for (const std::vector<Term>& side : clause.sides) terms.insert(terms.end(), side.begin(), side.end());
  TermReader reader(rules_, terms);
  const auto are_of_one_array = [](const Term& one, const Term& other) {
    return one.kind == Term::Kind::name && one.word == other.word;
  };
  is_of_neighbours_ = std::adjacent_find(terms.begin(), terms.end(), are_of_one_array) != terms.end();
  for (size_t link = 0; clause.kind == Clause::Kind::chain && link < clause.relations.size(); ++link) {
    for (const Term& left : clause.sides[link]) {
      for (const Term& right : clause.sides[link + 1]) add_link(reader, left, clause.relations[link], right);
      // In `len(g) == len(g[i]) == 3`, the number of rows is chosen before there is any row.
      const bool equals_last =
          link + 1 < clause.relations.size() && clause.sides.back()[0].kind == Term::Kind::number &&
          std::all_of(clause.relations.begin() + static_cast<ptrdiff_t>(link), clause.relations.end(),
                      [](Relation relation) { return relation == Relation::equal; });
      if (equals_last) add_link(reader, left, Relation::equal, clause.sides.back()[0]);
    }
  }
  for (const Term& term : clause.sides[0]) {
    if (clause.kind == Clause::Kind::matches) imply_match(reader.text(term), clause.pattern);
    if (clause.kind == Clause::Kind::member) add_member(reader, term, clause.sides[1]);
    if (clause.kind == Clause::Kind::among) add_among(reader, term, clause.relations[0], clause.sides[1][0]);
    if (clause.kind == Clause::Kind::call) add_call(reader, term);
  }
}

}  // namespace umpire::inputs
