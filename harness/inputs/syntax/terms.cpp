#include "inputs/syntax/terms.hpp"

#include <bit>

#include "inputs/check/range.hpp"
#include "support/encoding.hpp"

namespace umpire::inputs {
namespace {

using Op = Expr::Op;

constexpr size_t kLongestComparedText = 100;
constexpr uint32_t kNamedPositions = 7U << kFirstNamedPosition;
constexpr uint32_t kUnnamedPositions = (1U << kFirstNamedPosition) - 1;

std::optional<size_t> position_named(const Term& term) {
  const bool is_one = term.kind == Term::Kind::name && term.parts.empty() && has({"i", "j", "k"}, term.word);
  return is_one ? std::optional(kFirstNamedPosition + static_cast<size_t>(term.word[0] - 'i')) : std::nullopt;
}

/// Works out what can be, so that `10^5` is a plain bound and `i + 1` a neighbour.
Expr simplified(Expr expr) {
  const Expr& left = expr.operands.front();
  const Expr& right = expr.operands.back();
  if (right.op != Op::constant) return expr;
  if (left.op == Op::position && !right.is_real && (expr.op == Op::add || expr.op == Op::subtract))
    return {Op::position, left.constant + (expr.op == Op::add ? right.constant : -right.constant), left.index};
  if (left.op != Op::constant) return expr;
  const bool is_real = expr.is_real || (expr.op == Op::power && right.constant < 0);
  const Range result = calculate(expr.op, is_real, Range::exactly(left.constant), Range::exactly(right.constant));
  if (result.is_empty()) throw Mistake(say("it divides by 0"), 0);
  const Number value = result.least;
  return {Op::constant, value, 0, {}, is_real && (value != std::floor(value) || std::abs(value) < 100)};
}

Expr literal(const Term& term) {
  if (term.kind == Term::Kind::text) {
    const std::u32string characters = code_points(term.word);
    if (characters.size() != 1) throw Mistake(say("a text cannot be used as a number"), term.offset);
    return constant(characters[0]);
  }
  const bool has_fraction = term.number != std::floor(term.number);
  const bool is_real = has_fraction || (contains(term.word, ".") && !contains(ascii_lower(term.word), "e"));
  return {Op::constant, has_fraction ? static_cast<double>(term.number) : term.number, 0, {}, is_real};
}

/// Where its subscripts start: within a test if they fit there, else further out.
size_t first_level(const Term& term, const Variable& variable, size_t levels) {
  return std::min(variable.test_levels, levels - std::min(levels, term.parts.size()));
}

}  // namespace

TermReader::TermReader(const Rules& rules, const std::vector<Term>& clause) : rules_(rules) {
  for (size_t level = 0; level < usual_.size(); ++level) usual_.at(level) = level;
  const std::function<void(const Term&, bool)> note_names = [&](const Term& term, bool is_measured) {
    if (const Variable* variable = term.kind == Term::Kind::name ? variable_named(term.word) : nullptr) {
      const size_t first = first_level(term, *variable, variable->depth - (is_measured && variable->depth > 0 ? 1 : 0));
      for (size_t i = 0; i < term.parts.size() && first + i < variable->test_levels; ++i)
        usual_.at(first + i) = position_named(term.parts[i]).value_or(usual_.at(first + i));
    }
    const auto is_position = [](const Term& part) { return position_named(part).has_value(); };
    if (term.kind == Term::Kind::name && std::count_if(term.parts.begin(), term.parts.end(), is_position) == 3)
      has_all_three_ = true;
    for (const Term& part : term.parts) note_names(part, term.word == "len");
  };
  for (const Term& term : clause) note_names(term, false);
}

bool TermReader::is_whole_text(const Term& term) const {
  const Variable* variable = term.kind == Term::Kind::name ? variable_named(term.word) : nullptr;
  return variable != nullptr && variable->is_text() && variable->test_levels + term.parts.size() < variable->depth;
}

Expr TermReader::read(const Term& term, Wanted wanted) {
  if (term.kind == Term::Kind::name) {
    const Variable* variable = variable_named(term.word);
    const std::optional<size_t> named = position_named(term);
    const bool may_be_position = subscript_depth_ > 0 && !term.is_in_parentheses;
    if (named && variable != nullptr && variable->depth == variable->test_levels && may_be_position &&
        !has_all_three_) {
      throw Mistake(say("`{}` could be a position or the value of that name. Write ({}) for the value, or take another "
                        "of i, j and k for the position",
                        term.word, term.word),
                    term.offset);
    }
    if (named && (variable == nullptr || may_be_position) && wanted == Wanted::number) return position(*named);
    if (variable != nullptr) return reference(term, *variable, wanted);
    Strings names;
    for (const Variable& other : rules_.variables) {
      if (!contains(other.name, "(")) names.push_back(other.name);
    }
    throw Mistake(
        say("`{}` names nothing", term.word) + (names.empty() ? "" : ". " + say("Use one of: {}", join(names, ", "))),
        term.offset);
  }
  if (wanted == Wanted::text || wanted == Wanted::array) throw Mistake(say("a name belongs here"), term.offset);
  if (term.kind == Term::Kind::call) return call(term, wanted);
  const Wanted part = wanted == Wanted::item ? Wanted::every_number : wanted;
  if (term.kind == Term::Kind::comparison) return compared(term, part);
  if (term.kind != Term::Kind::operation) return literal(term);
  static const std::map<std::string, Op> signs = {{"+", Op::add},     {"-", Op::subtract},  {"*", Op::multiply},
                                                  {"/", Op::divide},  {"%", Op::remainder}, {"^", Op::power},
                                                  {"and", Op::least}, {"or", Op::greatest}};
  return simplified(operation(signs.at(term.word), {read(term.parts[0], part), read(term.parts[1], part)}));
}

Expr TermReader::compared(const Term& term, Wanted wanted) {
  for (const size_t side : {0, 1}) {
    const Term& other = term.parts[1 - side];
    if (is_whole_text(term.parts[side]) && other.kind == Term::Kind::text &&
        (term.relation == Relation::equal || term.relation == Relation::unequal))
      return comparison(spells(term.parts[side], other.word), term.relation, constant(1));
  }
  Expr left = read(term.parts[0], wanted);
  Expr right = read(term.parts[1], wanted);
  require_room(rules_, left, right, term.parts[1]);
  require_room(rules_, right, left, term.parts[0]);
  return comparison(std::move(left), term.relation, std::move(right));
}

/// A fixed subscript would have to exist, so this counts the places that have the right character.
Expr TermReader::spells(const Term& text, const std::string& word) {
  const std::u32string characters = code_points(word);
  if (next_running_ == kPositions || characters.size() > kLongestComparedText)
    throw Mistake(say("it has too many parts. Split it"), text.offset);
  const Loop places{next_running_++, read(text, Wanted::text)};
  Expr character = places.length;
  character.operands.push_back(position(places.position));
  Expr is_right = constant(0);
  for (size_t i = 0; i < characters.size(); ++i) {
    Expr is_this = operation(Op::least, {comparison(position(places.position), Relation::equal, constant(i)),
                                         comparison(character, Relation::equal, constant(characters[i]))});
    is_right = operation(Op::greatest, {std::move(is_right), std::move(is_this)});
  }
  const Expr length = constant(characters.size());
  return operation(Op::least, {comparison(places.length, Relation::equal, length),
                               comparison(folded(Op::sum, is_right, {places}), Relation::equal, length)});
}

Expr TermReader::reference(const Term& term, const Variable& variable, Wanted wanted) {
  const auto fail = [&](const Message& what) { throw Mistake("`" + variable.name + "` " + what, term.offset); };
  if (wanted == Wanted::text && !variable.is_text()) fail(say("is not text"));
  if (wanted == Wanted::array && variable.depth == 0) fail(say("is a number, and has no length"));
  const size_t levels = variable.depth - (wanted == Wanted::text || wanted == Wanted::array ? 1 : 0);
  if (term.parts.size() > levels) fail(say("does not have this many levels. Take a subscript off"));
  const size_t first = first_level(term, variable, levels);
  const size_t given = first + term.parts.size();
  if (wanted == Wanted::number && variable.is_text() && given < levels)
    fail(say("is text. Bound its len(), or say what it `matches`"));
  if (wanted == Wanted::text && !rules_.layout.empty() && !term.parts.empty() && given < levels)
    fail(say("has several values on a line. For rows of characters, lay it out as `n: {}` and bound len({}[i])",
             variable.name, variable.name));

  Expr measure{Op::measure, 0, static_cast<size_t>(&variable - rules_.variables.data())};
  // As with numbers, `rows[i][0]` is a column. Its items are the texts, and not their characters.
  const bool is_column = variable.is_text() && given + 1 == levels && term.parts.size() > 1 &&
                         term.parts.back().kind == Term::Kind::number && position_named(term.parts[0]);
  const size_t end = wanted == Wanted::array || (wanted == Wanted::item && is_column) ? given
                     : wanted == Wanted::item                                         ? std::min(given + 1, levels)
                                                                                      : levels;
  for (size_t level = 0; level < end; ++level) {
    const bool runs = level >= given && (wanted == Wanted::item || wanted == Wanted::every_number);
    measure.operands.push_back(level >= first && level < given ? subscript(term.parts[level - first], measure)
                               : runs                          ? position(running_position(level))
                                                               : position(usual_.at(level)));
  }
  measure.is_real = variable.scalar == Scalar::real && end == variable.depth;
  return measure;
}

Expr TermReader::subscript(const Term& term, const Expr& array) {
  ++subscript_depth_;
  Expr index = number(term);
  --subscript_depth_;
  if (index.is_real || std::abs(index.constant) > 1e6)
    throw Mistake(say("a subscript is a whole number, of at most a million"), term.offset);
  return index.op == Op::constant && index.constant < 0 ? operation(Op::add, {array, index}) : index;
}

Expr TermReader::tree_depth(const Term& call) {
  Term depths = call.parts[0];
  depths.word = "depth(" + depths.word + ")";
  if (call.parts.size() > 1 || variable_named(depths.word) == nullptr)
    throw Mistake(say("{}() takes one tree", call.word), call.offset);
  const Sequence over = sequence({depths}, true);
  return operation(Op::greatest, {constant(0), folded(Op::greatest_of, over.items[0], over.runs)});
}

Expr TermReader::call(const Term& term, Wanted wanted) {
  if (term.word == "depth") return tree_depth(term);
  const std::string& name = term.word;
  const Wanted part = wanted == Wanted::item ? Wanted::every_number : wanted;
  if (!has({"len", "sum", "count", "min", "max", "abs"}, name))
    throw Mistake(say("`{}` is not a function. Use len, sum, count, min, max, abs or depth", name), term.offset);
  if (name == "count" && !term.parts[0].is_condition())
    throw Mistake(say("count() takes a condition, as in count(a[i] == 0)"), term.offset);
  if (term.parts.size() > 1 && name[0] != 'm') throw Mistake(say("{}() takes one argument", name), term.offset);
  // As an item, a bare measure would stand for the whole row.
  if (name == "len" && wanted == Wanted::item)
    return operation(Op::add, {read(term.parts[0], Wanted::array), constant(0)});
  if (name == "len") return read(term.parts[0], Wanted::array);
  if (name == "abs") return simplified(operation(Op::absolute, {read(term.parts[0], part)}));
  if (term.parts.size() == 1) {
    const Sequence over = sequence(term.parts, true);
    return folded(name == "min" ? Op::least_of : name == "max" ? Op::greatest_of : Op::sum, over.items[0], over.runs);
  }
  Expr result = read(term.parts[0], part);
  for (size_t i = 1; i < term.parts.size(); ++i)
    result = simplified(operation(name == "min" ? Op::least : Op::greatest, {result, read(term.parts[i], part)}));
  return result;
}

size_t TermReader::running_position(size_t stands_for) {
  if (!running_.contains(stands_for) && next_running_ == kPositions)
    throw Mistake(say("it has too many parts. Split it"), 0);
  return running_.contains(stands_for) ? running_[stands_for] : running_[stands_for] = next_running_++;
}

Sequence TermReader::sequence(const std::vector<Term>& terms, bool of_numbers) {
  auto enclosing = std::exchange(running_, {});
  Sequence found;
  uint32_t free = 0;
  for (const Term& term : terms)
    free |= found.items.emplace_back(read(term, of_numbers ? Wanted::every_number : Wanted::item)).free_positions();
  // With no level left to go through, it runs along the positions that it names, or else along the tests.
  const uint32_t taken = !running_.empty()               ? 0
                         : (free & kNamedPositions) != 0 ? free & kNamedPositions
                                                         : std::bit_floor(free & kUnnamedPositions);
  for (size_t index = 0; index < kFirstRunningPosition; ++index) {
    if ((taken >> index & 1) == 0) continue;
    for (Expr& item : found.items) item = with_position(std::move(item), index, position(running_position(index)));
  }
  uint32_t running = 0;
  for (const auto& [stands_for, index] : running_) running |= 1U << index;
  if (running != 0) found.runs = loops_over(found.items, running);
  if (running == 0 && terms.size() == 1) throw Mistake(say("an array belongs here"), terms[0].offset);
  running_ = std::move(enclosing);
  return found;
}

void require_room(const Rules& rules, const Expr& measure, const Expr& bound, const Term& written) {
  if (measure.op != Expr::Op::measure || bound.op != Expr::Op::constant || rules.is_array(measure)) return;
  const Variable& variable = rules.variables[measure.index];
  if (variable.is_text() && written.kind != Term::Kind::text && bound.constant < ' ')
    throw Mistake(say("`{}` has characters, not numbers. Put a digit in quotes, as in '0'", variable.name),
                  written.offset);
  if (variable.scalar != Scalar::integer || std::abs(bound.constant) <= -variable.least) return;
  throw Mistake(
      variable.most == INT32_MAX
          ? say("`{}` cannot hold this: it is an int. Make it a long", variable.name)
          : say("`{}` cannot hold this: it has 64 bits. Make it text, with a rule that it `matches`", variable.name),
      written.offset);
}

std::vector<Loop> loops_over(const std::vector<Expr>& terms, uint32_t positions) {
  uint32_t known = 0;
  for (const Expr& term : terms) known |= term.free_positions() & ~positions;
  std::vector<Loop> loops;
  // A position that appears only with an offset ranges over that array, but a bare one is preferred.
  for (bool takes_offsets = false; positions != 0;) {
    const size_t before = loops.size();
    const auto take_loops = [&](const Expr& part) {
      for (size_t level = 0; part.op == Op::measure && level < part.operands.size(); ++level) {
        const Expr& index = part.operands[level];
        if (index.op != Op::position || (positions >> index.index & 1) == 0) continue;
        if ((index.constant != 0 && !takes_offsets) || (part.outer(level).free_positions() & ~known) != 0) continue;
        loops.push_back({index.index, part.outer(level)});
        positions &= ~(1U << index.index);
        known |= 1U << index.index;
      }
    };
    for (const Expr& term : terms) term.visit(take_loops);
    if (loops.size() == before && std::exchange(takes_offsets, true)) {
      const auto name =
          static_cast<char>('i' + std::clamp<int>(std::countr_zero(positions) - kFirstNamedPosition, 0, 2));
      throw Mistake(say("`{}` names nothing. It is a position only where it subscripts an array", std::string{name}),
                    0);
    }
  }
  return loops;
}

Expr folded(Expr::Op op, Expr body, std::vector<Loop> loops) {
  for (; !loops.empty(); loops.pop_back()) {
    body = operation(op, {loops.back().length, std::move(body)});
    body.index = loops.back().position;
  }
  return body;
}

Expr with_position(Expr expr, size_t position, const Expr& other) {
  if (expr.op == Op::position && expr.index == position) return {other.op, other.constant + expr.constant, other.index};
  for (Expr& operand : expr.operands) operand = with_position(std::move(operand), position, other);
  return expr;
}

}  // namespace umpire::inputs
