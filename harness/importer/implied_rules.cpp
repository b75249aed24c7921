// Rules that a statement leaves unsaid and its examples bear out.

#include <algorithm>

#include "importer/rule_trial.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kWidestTuple = 8;

class ImpliedRules {
 public:
  ImpliedRules(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& made)
      : vocabulary_(vocabulary), trial_(trial), made_(made), stated_(trial.kept()) {}

  void add_for(const Subject& name) {
    Subject part = name;
    // A layout gives the lengths of its arrays.
    for (; part.type.depth() > 0; part = vocabulary_.item(part)) {
      if (!trial_.is_for_program()) add_for_length(part);
    }
    if (part.type.is_string() && !part.type.has_characters()) add_for_text(part);
    if (part.is_number()) add_for_numbers(name, part);
  }

 private:
  bool is_stated(const std::string& term) const {
    return Pattern("(?:^|<=? |>=? |== )" + Pattern::escape(term) + "(?:$| (?:<|>|==|in ))")
        .found_in(join(stated_, "\n"));
  }

  bool add(const std::string& rule) {
    if (has(trial_.kept(), rule)) return true;
    if (!trial_.holds({rule}) || !trial_.keep({rule})) return false;
    made_.implied.push_back(rule);
    return true;
  }

  /// One that needs examples to show it.
  bool observe(const std::string& rule) { return trial_.example_count() > 0 && add(rule); }

  bool is_equated(const std::string& term) const {
    const std::string it = Pattern::escape(term);
    return Pattern(it + " == |== " + it).found_in(join(trial_.kept(), "\n"));
  }

  /// Arrays that go side by side, or whose length another parameter gives.
  bool matches_another(const Subject& array, const std::string& length) {
    for (const Subject& other : vocabulary_.names()) {
      const std::string size = Vocabulary::length(other).term;
      if ((other.root == array.root && array.term == array.root) || other.type.is_string() ||
          other.type.leaf() == Type::real || other.has_nodes)
        continue;
      const bool share_bounds =
          other.type.depth() > 0 && array.term == array.root &&
          std::any_of(made_.lines.begin(), made_.lines.end(), [&](const StatementRules::Line& line) {
            const std::string rules = join(line.rules, "\n");
            return contains(rules, length) && contains(rules, size);
          });
      if ((share_bounds || (!is_stated(length) && (other.is_number() || is_stated(size)))) &&
          observe(length + " == " + size))
        return true;
    }
    return false;
  }

  void add_for_length(const Subject& array) {
    const std::string length = Vocabulary::length(array).term;
    const bool is_row = array.term != array.root;
    // Two trees or lists never go side by side, however alike the examples are.
    if ((is_equated(length) && !is_row) || has_nodes(array)) return at_least_one(length);
    for (size_t width = 1; is_row && !is_stated(length) && width <= kWidestTuple; ++width) {
      if (has_many_rows(array) && observe(length + " == " + std::to_string(width))) return;
    }
    if (matches_another(array, length)) return at_least_one(length);
    const bool is_rectangle = is_row && !has_fixed(length) && observe(length + " == len(" + first_of(array) + ")");
    if (is_row && !is_stated(length) && !is_rectangle) made_.unbounded.push_back(length);
    // Every example being as long hints at a shape that the statement gives in words.
    for (size_t size = 2; !is_row && !is_stated(length) && size <= kWidestTuple; ++size) {
      if (made_.unread.empty() && trial_.example_count() > 1 && observe(length + " == " + std::to_string(size))) return;
    }
    at_least_one(length);
  }

  void add_for_text(const Subject& text) {
    const std::string length = Vocabulary::length(text).term;
    const std::string rules = join(stated_, "\n");
    if (contains(rules, text.term + " in [")) return;
    if (text.term != text.root && !has_fixed(length) && !trial_.holds({"len(" + text.root + ") <= 2"}) &&
        is_stated(length) && !trial_.holds({length + " <= 2"}) && !may_be_empty(length))
      observe(length + " == len(" + first_of(text) + ")");
    at_least_one(length);
    // Names that go side by side with amounts are keys.
    if (text.term == text.root + "[i]" && contains(rules, "len(" + text.root + ") == len("))
      observe("distinct(" + text.root + ")");
    // Letters are made unless a rule says otherwise. That suits a text of which any words are an example.
    if (Pattern(Pattern::escape(text.term) + R"( matches \[[^^])").found_in(rules)) return;
    if (is_stated(length) && trial_.holds({text.term + " matches [0-9]+"}) &&
        (observe(text.term + " matches [1-9][0-9]*") || observe(text.term + " matches [0-9]+")))
      return;
    const bool is_prose = trial_.example_count() > 0 && trial_.holds({text.term + " matches [a-zA-Z ]*"}) &&
                          !trial_.holds({text.term + " matches [A-Z ]*"});
    if (!is_prose || !is_stated(length) || trial_.is_for_program()) made_.unbounded.push_back(text.term);
  }

  void add_for_numbers(const Subject& name, const Subject& number) {
    Strings terms = {number.term};
    const std::string row = number.term.substr(0, number.term.rfind('['));
    for (size_t width = 1; name.type.depth() > 0 && !is_stated(number.term) && width <= kWidestTuple; ++width) {
      const std::string length = "len(" + row + ")";
      if (!is_equated(length) || !trial_.holds({length + " == " + std::to_string(width)})) continue;
      terms.clear();
      for (size_t column = 0; column < width; ++column) terms.push_back(row + "[" + std::to_string(column) + "]");
    }
    for (const std::string& term : terms) {
      if (!is_stated(term) ||
          !(is_bounded_below(term, trial_.kept()) || observe("1 <= " + term) || observe("0 <= " + term)))
        made_.unbounded.push_back(term);
    }
  }

  void at_least_one(const std::string& length) {
    const bool is_bounded =
        Pattern(R"(<=? (?:\S+ == )*)" + Pattern::escape(length)).found_in(join(trial_.kept(), "\n"));
    if (!is_bounded && !has_fixed(length)) add("1 <= " + length);
  }

  bool has_fixed(const std::string& length) const {
    return Pattern(Pattern::escape(length) + R"( == (?:\d+$|len\(\w+(?:\[0\])?\)))")
        .found_in(join(trial_.kept(), "\n"));
  }

  bool has_nodes(const Subject& part) const {
    return std::ranges::any_of(vocabulary_.names(),
                               [&](const Subject& name) { return name.root == part.root && name.has_nodes; });
  }

  /// The rows of a grid never are.
  bool may_be_empty(const std::string& length) const {
    return contains("\n" + join(stated_, "\n"), "\n0 <= " + length);
  }

  bool has_many_rows(const Subject& row) const { return !trial_.holds({"len(" + row.root + ") <= 1"}); }

  static std::string first_of(const Subject& row) { return row.term.substr(0, row.term.rfind('[')) + "[0]"; }

  const Vocabulary& vocabulary_;
  RuleTrial& trial_;
  StatementRules& made_;
  const Strings stated_;
};

}  // namespace

void add_implied_rules(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& rules) {
  ImpliedRules implied(vocabulary, trial, rules);
  for (const Subject& name : vocabulary.names()) implied.add_for(name);
  for (const Subject& name : trial.is_for_program() ? vocabulary.names() : Subjects{}) {
    // In a layout only a rule makes a value text.
    const std::string term = vocabulary.innermost(name).term;
    if (name.type.has_text() && !contains(join(rules.all(), "\n"), term + " matches"))
      rules.implied.push_back(term + " matches .*");
  }
}

}  // namespace umpire
