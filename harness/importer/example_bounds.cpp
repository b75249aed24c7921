// Bounds for the parts of an input that no line bounds. A value between two that the examples have is seldom invalid.

#include <set>

#include "importer/rule_trial.hpp"
#include "importer/text_pattern.hpp"
#include "inputs/text/input_text.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

/// Texts that repeat among so few are a list of names or commands.
constexpr size_t kMostNamedTexts = 8;
constexpr int kWidestTextRecord = 4;

class ExampleBounds {
 public:
  ExampleBounds(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& made)
      : vocabulary_(vocabulary), trial_(trial), made_(made) {}

  void add() {
    for (const Subject& name : vocabulary_.names()) {
      if (name.type.has_text() && is_from_another_array(name)) std::erase(made_.unbounded, name.root + "[i]");
      Strings terms = made_.unbounded;
      std::erase_if(terms, [&](const std::string& term) { return term.substr(0, term.find('[')) != name.root; });
      for (const std::string& term : name.has_nodes || name.type.leaf() == Type::real ? Strings{} : terms) {
        if (name.type.has_text() ? bound_texts(name, term) : bound_numbers(name, term))
          std::erase(made_.unbounded, term);
      }
      if (terms.size() > 1 && !name.type.has_text()) relate_columns(name, terms);
    }
  }

 private:
  bool observe(const std::string& rule) { return trial_.observe(rule, made_.implied); }

  std::vector<Value> values_of(const std::string& term) const {
    std::vector<Value> all;
    for (const std::vector<Value>& values : trial_.values_of(term)) all.insert(all.end(), values.begin(), values.end());
    return all;
  }

  /// The numbers that may count what an index points at: the single ones, or else the arrays' lengths.
  Strings counts_beside(const Subject& name, bool of_arrays) const {
    Strings counts;
    for (const Subject& other : vocabulary_.names()) {
      if (other.root != name.root && (of_arrays ? other.type.depth() > 0 : other.is_number()))
        counts.push_back(Vocabulary::length(other).term);
    }
    return counts;
  }

  bool bound_numbers(const Subject& name, const std::string& term) {
    const std::vector<Value> values = values_of(term);
    if (values.empty()) return false;
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    const bool has_zero = trial_.holds({"0 <= " + vocabulary_.innermost(name).term}) &&
                          !trial_.holds({"1 <= " + vocabulary_.innermost(name).term});
    const std::string floor = least->number < 0 ? inputs::number_text(least->number) : has_zero ? "0" : "1";
    for (const bool of_arrays : {false, true}) {
      bool is_index = false;
      // An example's 0s and 1s would fit below any count, and so would a grid's small values.
      const bool may_be_index = least->number >= 0 && !trial_.holds({vocabulary_.innermost(name).term + " <= 1"}) &&
                                (of_arrays ? !term.ends_with("[j]") : name.type.depth() > 0);
      for (const std::string& count : may_be_index ? counts_beside(name, of_arrays) : Strings{}) {
        if ((of_arrays && is_index) || !observe(floor + " <= " + term + (has_zero ? " < " : " <= ") + count)) continue;
        is_index = true;
        count_of_.try_emplace(term, count);
      }
      // Places that are listed, such as those of rocks on a road, are each there once, and short of its end.
      if (is_index && name.type.depth() == 1) {
        observe("distinct(" + name.root + ")");
        observe(term + " < " + count_of_[term]);
      }
      if (is_index) return true;
    }
    if (name.type.depth() == 0 && !made_.unread.empty()) made_.has_every_size = false;
    return observe(floor + " <= " + term + " <= " + inputs::number_text(most->number));
  }

  void relate_columns(const Subject& name, const Strings& columns) {
    if (name.type.depth() == 2 && count_of_.contains(columns[0]) && count_of_.contains(columns[1])) {
      const std::string graph = "(" + count_of_[columns[0]] + ", " + name.root + ")";
      if (observe("tree" + graph)) return;
      const bool is_simple = observe("simple" + graph);
      if (observe("connected" + graph) || is_simple) return;
    }
    for (size_t i = 1; i < columns.size(); ++i) {
      if (!observe(columns[i - 1] + " < " + columns[i])) observe(columns[i - 1] + " <= " + columns[i]);
    }
  }

  /// Every example's names being in another array is no chance, whatever else bounds them.
  bool is_from_another_array(const Subject& name) {
    const std::string term = vocabulary_.item(name).term;
    if (name.type.depth() != 1 || contains(join(trial_.kept(), "\n"), name.root + " in ")) return false;
    return std::ranges::any_of(vocabulary_.names(), [&](const Subject& other) {
      if (other.root == name.root || has(drawn_, other.root) || other.type.depth() != 1) return false;
      if (!trial_.holds({term + " in " + other.root})) return false;
      drawn_.push_back(name.root);
      return observe("part_of(" + name.root + ", " + other.root + ")") || observe(term + " in " + other.root);
    });
  }

  /// An unread line may list the words that it is one of, or is made of.
  bool is_of_quoted_words(const std::string& term) {
    static const Pattern quoted(R"re("(\w+)")re");
    return std::ranges::any_of(made_.unread, [&](const std::string& line) {
      Strings words;
      for (auto found = quoted.find(line); !found.empty(); found = quoted.find(line, end_in(line, found[0])))
        words.emplace_back(found[1]);
      const std::string rule = term + " matches (" + join(words, "|") + ")";
      return words.size() > 1 && (observe(rule) || observe(rule + "+"));
    });
  }

  bool bound_texts(const Subject& name, const std::string& term) {
    if (name.type.depth() == 2 && term.ends_with("[j]") && bound_columns_of_text(name)) return true;
    Strings texts;
    for (const Value& value : values_of(term)) texts.push_back(inputs::characters_of(value.items));
    if (texts.empty()) return false;
    if (is_of_quoted_words(term)) return true;
    const std::string kept = join(trial_.kept(), "\n");
    const std::string length = "len(" + term + ")";
    const bool has_longest = Pattern(Pattern::escape(length) + R"( (?:<|== \w+$))").found_in(kept);
    const std::set<std::string> different(texts.begin(), texts.end());
    std::string pattern = name.type.depth() > 0 ? pattern_like_items(texts) : pattern_like_texts(texts);
    const bool is_plain = pattern.starts_with('[') && pattern.ends_with("]+");
    // An unread line about such a text is likely to say what its letters spell.
    static const Pattern mixed(R"([A-Za-z]{2}\d|\d[A-Za-z]{2})");
    if (is_plain && name.type.depth() == 0 && !made_.unread.empty() && mixed.found_in(join(texts, "\n")))
      pattern = pattern_of_same_pieces(texts);
    if (is_plain && !has_longest && name.type.depth() > 0 && different.size() <= kMostNamedTexts &&
        texts.size() >= 2 * different.size() &&
        observe(term + " in ['" + join({different.begin(), different.end()}, "', '") + "']"))
      return true;
    if (!observe(term + " matches " + (contains(pattern, " and ") ? "'" + pattern + "'" : pattern))) return false;
    // Midnight is the one time that statements often leave out.
    if (pattern == "{hh:mm}" && !contains(join(made_.unread, "\n"), "00:00")) observe(term + " != '00:00'");
    if (has_longest || !pattern.ends_with('+') || name.type.depth() == 0) return true;
    size_t longest = 0;
    for (const std::string& text : texts) longest = std::max(longest, code_points(text).size());
    return observe(length + " <= " + std::to_string(longest));
  }

  /// A short row of texts is a record, whose columns each have a form of their own.
  bool bound_columns_of_text(const Subject& name) {
    const std::string row = vocabulary_.item(name).term;
    for (int width = 2; width <= kWidestTextRecord; ++width) {
      if (!has(trial_.kept(), "len(" + row + ") == " + std::to_string(width))) continue;
      bool has_all = true;
      for (int column = 0; column < width; ++column)
        has_all &= bound_texts(name, row + "[" + std::to_string(column) + "]");
      return has_all;
    }
    return false;
  }

  const Vocabulary& vocabulary_;
  RuleTrial& trial_;
  StatementRules& made_;
  /// By an index: what it is bounded by.
  std::map<std::string, std::string> count_of_;
  /// The arrays whose items are another's.
  Strings drawn_;
};

}  // namespace

void bound_by_examples(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& rules) {
  ExampleBounds(vocabulary, trial, rules).add();
}

}  // namespace umpire
