// Rules that a statement leaves unsaid and its examples bear out.

#include <algorithm>
#include <set>

#include "importer/rule_trial.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kWidestTuple = 8;
/// Fewer texts may be equally long by chance.
constexpr size_t kFewestCodes = 4;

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
    // A part that is drawn from another has that one's bounds.
    if (Pattern("^" + name.root + R"((?:\[i\])? in \w+$)").found_in(join(stated_, "\n"))) return;
    if (part.type.is_string() && !part.type.has_characters()) add_for_text(part);
    if (part.is_number()) add_for_numbers(name, part);
    if (!part.is_number() || name.type.depth() != 2) return;
    fit_to_earlier_matrix(name);
    if (!is_square(vocabulary_.item(name))) return;
    // A matrix of distances or of links.
    if (observe(name.term + "[i][j] == " + name.term + "[j][i]") && !observe(name.term + "[i][i] == 0"))
      observe(name.term + "[i][i] == 1");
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
  bool observe(const std::string& rule) { return trial_.observe(rule, made_.implied); }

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
    // A square's side may be the same in every example.
    if (is_row && !is_stated(length) && is_square(array) && observe(length + " == len(" + array.root + ")")) return;
    // In a grid of m rows, the other number is likely to be its width.
    if (is_row && !is_stated(length) && has_counted_rows(array) && matches_another(array, length)) return;
    for (size_t width = 1; is_row && !is_stated(length) && width <= kWidestTuple; ++width) {
      if ((has_many_rows(array) || width == 2) && observe(length + " == " + std::to_string(width))) return;
    }
    if (matches_another(array, length)) return at_least_one(length);
    const bool is_rectangle = is_row && !has_fixed(length) && observe(length + " == len(" + first_of(array) + ")");
    const bool is_triangle = is_row && !is_rectangle && !is_stated(length) && observe(length + " == i + 1");
    if (is_row && !is_stated(length) && !is_rectangle && !is_triangle) made_.unbounded.push_back(length);

    // Every example being as long hints at a shape that the statement gives in words.
    for (size_t size = 2; !is_row && !is_stated(length) && size <= kWidestTuple; ++size) {
      if (made_.unread.empty() && trial_.example_count() > 1 && observe(length + " == " + std::to_string(size))) return;
    }
    at_least_one(length);
  }

  /// Two matrices have the same shape, or can be multiplied.
  void fit_to_earlier_matrix(const Subject& name) {
    const auto is_matrix = [&](const Subject& one) {
      return has(made_.implied, "len(" + one.root + "[i]) == len(" + one.root + "[0])");
    };
    for (const Subject& other : vocabulary_.names()) {
      if (other.root == name.root || !is_matrix(name)) return;
      const std::string width = "len(" + other.root + "[0])";
      const bool is_as_high = is_equated("len(" + name.root + ")");
      if (is_matrix(other) && (is_as_high || !observe("len(" + name.root + ") == " + width)))
        observe("len(" + name.root + "[0]) == " + width);
    }
  }

  /// Of texts that are rows of a grid, or codes.
  void add_common_length(const Subject& text, const std::string& length) {
    if (has_counted_rows(text) && matches_another(text, length)) return;
    std::set<Value> different;
    for (const std::vector<Value>& values : trial_.values_of(text.term)) different.insert(values.begin(), values.end());
    if (different.size() >= kFewestCodes) observe(length + " == " + std::to_string(different.begin()->items.size()));
  }

  void add_for_text(const Subject& text) {
    const std::string length = Vocabulary::length(text).term;
    const std::string rules = join(stated_, "\n");
    if (contains(rules, text.term + " in [")) return;
    if (text.term != text.root && !has_fixed(length) && !trial_.holds({"len(" + text.root + ") <= 2"}) &&
        is_stated(length) && !trial_.holds({length + " <= 2"}) && !may_be_empty(length))
      observe(length + " == len(" + first_of(text) + ")");
    if (text.term != text.root && !is_stated(length) && !has_fixed(length)) add_common_length(text, length);
    at_least_one(length);
    // Names that go side by side with amounts are keys.
    if (text.term == text.root + "[i]" &&
        Pattern(R"(len\()" + text.root + R"(\) == len\(\w+\)(?:$| <))").found_in(rules))
      observe("distinct(" + text.root + ")");
    // Letters are made unless a rule says otherwise. That suits a text of which any words are an example.
    if (Pattern(Pattern::escape(text.term) + R"( matches \[[^^])").found_in(rules)) return;
    if (is_stated(length) && trial_.holds({text.term + " matches [0-9]+"}) &&
        (observe(text.term + " matches [01]+") || observe(text.term + " matches [1-9][0-9]*") ||
         observe(text.term + " matches [0-9]+")))
      return;
    const bool is_prose = trial_.example_count() > 0 && trial_.holds({text.term + " matches [a-zA-Z ]*"}) &&
                          !trial_.holds({text.term + " matches [A-Z ]*"});
    // An unread line may say what its words are.
    const bool may_have_fields = !made_.unread.empty() && !trial_.holds({text.term + " matches [^ ]*"});
    if (!is_prose || may_have_fields || !is_stated(length) || trial_.is_for_program())
      made_.unbounded.push_back(text.term);
  }

  void add_for_numbers(const Subject& name, const Subject& number) {
    Strings terms = {number.term};
    const std::string row = number.term.substr(0, number.term.rfind('['));
    for (size_t width = 1; name.type.depth() > 0 && !is_stated(number.term) && width <= kWidestTuple; ++width) {
      const std::string length = "len(" + row + ")";
      if (!Pattern(Pattern::escape(length + " == ") + std::to_string(width) + "$").found_in(join(trial_.kept(), "\n")))
        continue;
      terms.clear();
      for (size_t column = 0; column < width; ++column) terms.push_back(row + "[" + std::to_string(column) + "]");
    }
    if (trial_.is_graph(name) && terms.size() > 1) terms.erase(terms.begin(), terms.begin() + 2);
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

  /// With three rows of three it may as well be a list of edges, unless it is the same both ways.
  bool is_square(const Subject& row) const {
    return row.term == row.root + "[i]" && has_many_rows(row) &&
           trial_.holds({row.root + "[i][j] == " + row.root + "[j][i]"});
  }

  bool has_counted_rows(const Subject& row) const {
    return Pattern(R"(^len\()" + row.root + R"(\) == [mnMN]$)").found_in(join(made_.implied, "\n"));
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
