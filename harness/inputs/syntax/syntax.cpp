#include "inputs/syntax/syntax.hpp"

#include <map>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kLongestRule = 4000;
constexpr size_t kMostTerms = 200;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_constant(const Term& term) {
  return term.kind != Term::Kind::name && std::all_of(term.parts.begin(), term.parts.end(), is_constant);
}

/// A comma within a chain shares it, as in `1 <= n, m <= 9`; or ends it, as in `1 <= n <= 8, 1 <= m <= 9`.
void part_at_commas(Clause clause, std::vector<Clause>& clauses) {
  for (size_t place = 1; place + 1 < clause.sides.size(); ++place) {
    std::vector<Term>& side = clause.sides[place];
    if (side.size() == 1 ||
        (place == 1 && is_constant(clause.sides[0][0]) && std::none_of(side.begin(), side.end(), is_constant)))
      continue;
    if (!is_constant(side.front()) && !is_constant(side.back()))
      throw Mistake(say("this comma could share the comparison or start another. Write the rules apart"),
                    side[1].offset);
    const auto offset = static_cast<ptrdiff_t>(place);
    Clause later{Clause::Kind::chain,
                 {clause.sides.begin() + offset, clause.sides.end()},
                 {clause.relations.begin() + offset, clause.relations.end()}};
    const ptrdiff_t kept = is_constant(side.front()) ? 1 : std::ssize(side) - 1;
    later.sides[0].erase(later.sides[0].begin(), later.sides[0].begin() + kept);
    side.resize(static_cast<size_t>(kept));
    clause.sides.resize(place + 1);
    clause.relations.resize(place);
    clauses.push_back(std::move(clause));
    return part_at_commas(std::move(later), clauses);
  }
  clauses.push_back(std::move(clause));
}

void mark_as_in_parentheses(Term& term) {
  term.is_in_parentheses = true;
  if (term.kind != Term::Kind::name) std::for_each(term.parts.begin(), term.parts.end(), mark_as_in_parentheses);
}

Term fixed_number(int number, size_t offset) {
  return {Term::Kind::number, std::to_string(number), static_cast<Number>(number), {}, offset};
}

/// The clause that asks for a condition to hold.
Clause demand_for(Term condition) {
  const size_t offset = condition.offset;
  return {Clause::Kind::chain, {{fixed_number(1, offset)}, {std::move(condition)}}, {Relation::at_most}};
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {
    if (text.size() > kLongestRule) throw Mistake(say("it is longer than 4,000 bytes. Split it"), 0);
    if (!is_utf8(text)) throw Mistake(say("it is not UTF-8"), 0);
  }

  std::vector<Clause> rule() {
    std::vector<Clause> clauses = next_word() == "if" ? std::vector{demand_for(condition())} : conjunction();
    if (sees_or()) clauses = {demand_for(alternatives_from(clauses))};
    if (!is_done()) fail(say("the rule should end here. Write one rule at a time"));
    return clauses;
  }

  std::vector<LineSyntax> lines() {
    std::vector<LineSyntax> found;
    do {
      count_term();
      LineSyntax& line = found.emplace_back();
      const std::string_view own = rest().substr(0, rest().find(';'));
      line.repeats = contains(own, ":");
      if (line.repeats) {
        if (!take("...") && !take("…")) line.count = sum();
        expect(":");
        if (!is_done()) line.block = lines();
      }
      while (!is_done() && !sees(";")) line.items.push_back(item());
      if (!line.repeats && line.items.empty()) fail(say("a line needs at least one name, as in `n m`"));
    } while (take(";"));
    return found;
  }

 private:
  std::string_view rest() {
    while (at_ < text_.size() && (contains(kWhitespace, text_.substr(at_, 1)) || text_.substr(at_, 2) == "\u00A0"))
      at_ += text_[at_] == '\xC2' ? 2 : 1;
    return text_.substr(at_);
  }
  bool is_done() { return rest().empty(); }
  bool sees(std::string_view token) { return rest().starts_with(token); }
  bool take(std::string_view token) { return sees(token) && (at_ += token.size()) > 0; }
  [[noreturn]] void fail(const Message& what) const { throw Mistake(what, at_); }
  void expect(const std::string& token) {
    if (!take(token)) fail(say("`{}` is missing here", token));
  }
  /// This bounds the depth of everything that walks a term.
  void count_term() {
    if (++terms_ > kMostTerms) fail(say("it has too many parts. Split it"));
  }

  std::string_view next_word() {
    static const Pattern word(R"(\A[A-Za-z_가-힣][\w가-힣]*)");
    const auto found = word.find(rest());
    return found.empty() ? "" : found[0];
  }
  bool take_word(std::string_view word) { return next_word() == word && take(word); }

  Term name() {
    const std::string word(next_word());
    if (word.empty()) fail(is_done() ? say("it ends too soon") : say("a name or a number belongs here"));
    return {Term::Kind::name, word, 0, {}, std::exchange(at_, at_ + word.size())};
  }

  LineSyntax::Item item() {
    if (next_word().empty()) fail(say("a name belongs here, as in `n m`, `a[n]` or `m: u v`"));
    LineSyntax::Item found{name(), take("[")};
    if (found.is_list && !take("]")) {
      found.count = sum();
      expect("]");
    }
    if (sees("[")) fail(say("a line holds one row. For a grid write `n: grid[m]`"));
    take(",");
    return found;
  }

  std::vector<Clause> conjunction() {
    std::vector<Clause> clauses;
    do {
      part_at_commas(clause(), clauses);
    } while (take("&&") || take_word("and"));
    return clauses;
  }

  bool sees_or() { return sees("||") || next_word() == "or"; }

  Term comparison(Term left, Relation relation, Term right) {
    Term term = operation("", std::move(left), std::move(right));
    term.kind = Term::Kind::comparison;
    term.relation = relation;
    return term;
  }

  Term joined(const char* sign, std::vector<Term> conditions) {
    Term all = std::move(conditions[0]);
    for (size_t i = 1; i < conditions.size(); ++i) all = operation(sign, std::move(all), std::move(conditions[i]));
    return all;
  }

  Term as_condition(const std::vector<Clause>& clauses) {
    std::vector<Term> parts;
    for (const auto& [kind, sides, relations, pattern] : clauses) {
      if (kind != Clause::Kind::chain && kind != Clause::Kind::member)
        throw Mistake(say("only comparisons and `in` with a list can be part of a condition. Use an input validator"),
                      sides[0][0].offset);
      for (size_t link = 0; link + 1 < sides.size(); ++link) {
        const bool is_member = kind == Clause::Kind::member;
        for (const Term& left : sides[link]) {
          std::vector<Term> each;
          for (const Term& right : sides[link + 1])
            each.push_back(comparison(left, is_member ? Relation::equal : relations[link], right));
          parts.push_back(joined(is_member ? "or" : "and", std::move(each)));
        }
      }
    }
    return joined("and", std::move(parts));
  }

  Term alternatives_from(const std::vector<Clause>& first) {
    std::vector<Term> alternatives = {as_condition(first)};
    while (take("||") || take_word("or")) alternatives.push_back(as_condition(conjunction()));
    return joined("or", std::move(alternatives));
  }

  Term condition() {
    count_term();
    if (!take_word("if")) return alternatives_from(conjunction());
    Term premise = alternatives_from(conjunction());
    if (!take_word("then")) fail(say("`{}` is missing here", "then"));
    const Term zero = fixed_number(0, premise.offset);
    Term unmet = comparison(std::move(premise), Relation::equal, zero);
    return operation("or", std::move(unmet), condition());
  }

  /// After an opening parenthesis, and through the closing one.
  Term number_or_condition() {
    const size_t start = at_;
    Term inner = next_word() == "if" ? condition() : sum();
    if (take(")")) return inner;
    if (is_done()) expect(")");
    at_ = start;
    inner = condition();
    expect(")");
    return inner;
  }

  Clause clause() {
    Clause found{Clause::Kind::chain, {terms()}};
    if (take_word("matches")) return pattern(std::move(found));
    if (take_word("in") || take("∈")) return membership(std::move(found), Relation::equal);
    if (take_word("not")) {
      if (!take_word("in")) fail(say("`{}` is missing here", "in"));
      return membership(std::move(found), Relation::unequal);
    }
    while (const std::optional<Relation> next = relation()) {
      found.relations.push_back(*next);
      found.sides.push_back(terms());
    }
    if (!found.relations.empty()) return found;
    if (found.sides[0].size() == 1 && found.sides[0][0].is_condition()) return demand_for(found.sides[0][0]);
    if (found.sides[0].size() > 1 || found.sides[0][0].kind != Term::Kind::call)
      fail(say("a comparison such as <= belongs here, or `matches` or `in`"));
    found.kind = Clause::Kind::call;
    return found;
  }

  /// After `in` or `not in`.
  Clause membership(Clause found, Relation relation) {
    if (!next_word().empty()) return {Clause::Kind::among, {std::move(found.sides[0]), {atom()}}, {relation}};
    const bool has_braces = take("{");
    if (!has_braces && !take("[")) fail(say("a list or an array belongs here, as in `x in [1, 2, 4]`"));
    list_ = rest().substr(0, rest().find_first_of("]}"));
    std::vector<Term>& list = found.sides.emplace_back();
    for (const size_t before = terms_; list.empty() || take(","); terms_ = before) list.push_back(sum());
    list_ = {};
    expect(has_braces ? "}" : "]");
    // To be in no list is to differ from each of its values.
    if (relation == Relation::unequal) return {Clause::Kind::chain, std::move(found.sides), {relation}};
    found.kind = Clause::Kind::member;
    return found;
  }

  /// It runs to the end, or to an `and` that is outside its quotes.
  std::string_view pattern_text() {
    static const Pattern quoted(R"re(\A(?:'(.*?)'|"(.*?)"|/(.*?)/)(?:\s*\z|\s+(?:and|&&)\s))re");
    static const Pattern bare(R"(\A(.*?)(?:\s*\z|\s+(?:and|&&)\s))");
    static const Pattern another_rule(R"(<=|≤|\blen\()");
    if (const auto found = quoted.find(rest()); !found.empty())
      return *std::max_element(found.begin() + 1, found.end(),
                               [](auto one, auto other) { return one.data() < other.data(); });
    const auto found = bare.find(rest());
    if (found.empty() || found[1].empty()) fail(say("a regular expression belongs here"));
    if (another_rule.found_in(found[1]))
      fail(say("another rule seems to follow the pattern. Give it by itself, or put the pattern in quotes"));
    return found[1];
  }

  Clause pattern(Clause found) {
    const std::string_view regex = pattern_text();
    const size_t start = static_cast<size_t>(regex.data() - text_.data());
    const size_t end = start + regex.size() + (start > at_ ? 1 : 0);
    at_ = start;
    try {
      found.pattern = Regex::parse(regex);
    } catch (const Mistake& mistake) {
      throw Mistake(mistake.message(), at_ + mistake.offset);
    }
    at_ = end;
    found.kind = Clause::Kind::matches;
    return found;
  }

  std::optional<Relation> relation() {
    using enum Relation;
    static const std::vector<std::pair<std::string_view, Relation>> spellings = {
        {"<=", at_most}, {">=", at_least}, {"==", equal},  {"!=", unequal}, {"≤", at_most}, {"≦", at_most},
        {"≥", at_least}, {"≧", at_least},  {"≠", unequal}, {"<", less},     {">", greater}, {"=", equal}};
    for (const auto& [spelling, meaning] : spellings) {
      if (take(spelling)) return meaning;
    }
    return {};
  }

  std::vector<Term> terms() {
    std::vector<Term> list;
    do {
      list.push_back(sum());
    } while (take(","));
    return list;
  }

  Term operation(const char* sign, Term left, Term right) {
    count_term();
    const size_t offset = left.offset;
    return {Term::Kind::operation, sign, 0, {std::move(left), std::move(right)}, offset};
  }

  bool take_minus() { return take("-") || take("−"); }

  Term sum() {
    for (Term left = product();;) {
      const char* sign = take("+") ? "+" : take_minus() ? "-" : nullptr;
      if (sign == nullptr) return left;
      left = operation(sign, std::move(left), product());
    }
  }

  Term product() {
    for (Term left = signed_power();;) {
      const bool is_unspoken = at_ > 0 && is_digit(text_[at_ - 1]) && !next_word().empty() && is_digit(text_[at_ - 1]);
      const char* sign = take("*") || take("×") || take("·") || is_unspoken ? "*"
                         : take("//") || take("/")                          ? "/"
                         : take("%")                                        ? "%"
                                                                            : nullptr;
      if (sign == nullptr) return left;
      left = operation(sign, std::move(left), signed_power());
    }
  }

  Term signed_power() {
    count_term();
    const Term zero{Term::Kind::number, "0", 0, {}, text_.size() - rest().size()};
    if (take_minus()) return operation("-", zero, signed_power());
    Term base = atom();
    return take("^") || take("**") ? operation("^", std::move(base), signed_power()) : base;
  }

  std::vector<Term> enclosed(const std::string& closing, bool may_be_several) {
    std::vector<Term> inner = may_be_several ? terms() : std::vector{sum()};
    expect(closing);
    return inner;
  }

  Term atom() {
    if (take("(")) {
      Term inner = number_or_condition();
      if (!inner.is_condition()) mark_as_in_parentheses(inner);
      return inner;
    }
    if (sees("|")) fail(say("write abs(x) for a magnitude, or len(s) for a length"));
    if (sees("'") || sees("\"")) return quoted();
    if (!is_done() && is_digit(rest()[0])) return number();
    Term term = name();
    if (term.word == "true" || term.word == "false")
      return {Term::Kind::number, term.word, term.word == "true" ? 1.0L : 0.0L, {}, term.offset};
    if (term.word == "count" && take("(")) return {Term::Kind::call, "count", 0, {number_or_condition()}, term.offset};
    if (take("(")) {
      static const std::map<std::string, std::string> synonyms = {
          {"size", "len"}, {"height", "depth"}, {"bst", "search_tree"}};
      return {Term::Kind::call, synonyms.contains(term.word) ? synonyms.at(term.word) : term.word, 0,
              enclosed(")", true), term.offset};
    }
    // A method's parameter, as in `put.key`.
    static const Pattern member(R"(\A\.[A-Za-z_]\w*)");
    if (const auto found = member.find(rest());
        !found.empty() && found[0] != ".length" && found[0] != ".size" && take(found[0]))
      term.word += found[0];
    while (take("[")) term.parts.push_back(std::move(enclosed("]", false)[0]));
    if (take(".val") || (!take(".length") && !take(".size"))) return term;
    take("()");
    return {Term::Kind::call, "len", 0, {term}, term.offset};
  }

  Term number() {
    static const Pattern plain(R"(\A\d[\d_]*(?:\.\d+)?(?:[eE][-+]?\d{1,2})?)");
    static const Pattern with_commas(R"(\A\d{1,3}(?:,\d{3})+\b)");
    auto found = with_commas.find(rest());
    // In a list, only a group such as 000 shows that a comma is within a number.
    if (!list_.empty() && !found.empty() && !contains(found[0], ",0")) {
      if (contains(list_, ", "))
        fail(say("this could be one number or several. Write numbers in a list without commas"));
      found.clear();
    }
    if (found.empty()) found = plain.find(rest());
    if (found[0].size() > 1 && found[0][0] == '0' && is_digit(found[0][1]))
      fail(say("a number does not start with 0. For a text, add quotes"));
    const std::string digits = replace_all(replace_all(found[0], ",", ""), "_", "");
    if (digits.size() > 100) fail(say("this number is too long"));
    return {Term::Kind::number,
            digits,
            std::strtold(digits.c_str(), nullptr),
            {},
            std::exchange(at_, at_ + found[0].size())};
  }

  Term quoted() {
    const size_t end = text_.find(text_[at_], at_ + 1);
    if (end == std::string_view::npos) fail(say("this quote is never closed"));
    const size_t start = std::exchange(at_, end + 1);
    return {Term::Kind::text, std::string(text_.substr(start + 1, end - start - 1)), 0, {}, start};
  }

  std::string_view text_;
  size_t at_ = 0;
  size_t terms_ = 0;
  /// What follows `in`, while that is being read.
  std::string_view list_;
};

}  // namespace

Relation mirrored(Relation relation) {
  if (relation == Relation::equal || relation == Relation::unequal) return relation;
  return static_cast<Relation>(static_cast<int>(Relation::greater) - static_cast<int>(relation));
}

bool are_in_order(const Value& one, Relation relation, const Value& other) {
  if (relation > Relation::unequal) return are_in_order(other, mirrored(relation), one);
  return relation == Relation::less ? one < other : !(other < one);
}

std::vector<Clause> parse_rule(std::string_view text) { return Parser(text).rule(); }

std::vector<LineSyntax> parse_layout_line(std::string_view text) { return Parser(text).lines(); }

}  // namespace umpire::inputs
