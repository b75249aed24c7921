// A line that is not understood still has words that hint at what it asks. Each hint has a few rules, which are tried
// on every part that they could be about.

#include <set>

#include "importer/rule_trial.hpp"
#include "inputs/text/input_text.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kMostColumns = 4;
constexpr int kMostExponent = 30;

bool is_named_in(const std::string& line, const Subject& name) {
  return Pattern(R"(\b)" + name.root + R"(\b)").found_in(line);
}

bool forbids_repeats(const std::string& lines) {
  static const Pattern words(
      R"((?:중복|같은|같을|겹치|동일한|2개 이상)[^.]*(?:없|않)|서로 다[른르릅]|(?:모두|는|가) 다[르릅]|)"
      R"(유일|(?i:unique|distinct|no duplicate))");
  return words.found_in(lines);
}

class GuessedRules {
 public:
  GuessedRules(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& made)
      : vocabulary_(vocabulary), trial_(trial), made_(made) {
    std::ranges::copy_if(vocabulary.names(), std::back_inserter(arrays_),
                         [](const Subject& name) { return name.type.depth() > 0 && !name.has_nodes; });
  }

  void add() {
    static const Pattern existence(
        R"((?:존재하는|가능한|수 있는) (?:\S+만 |\S+로 주어|값)|(?:수 없는|존재하지 않는)[^.]*(?:없|않)|)"
        R"(항상 [^.]*수 있는|하나 이상 존재|이상 그려|(?i:exists?|possible))");
    static const Pattern modest_answer("(?:정답|결[과괏]|return)[^.]*(?:이하|넘지)");
    // The story has the rules, and they may be anything.
    static const Pattern as_told("조건에 맞는|규칙을 따르");
    for (const Subject& array : arrays_) guess_for_array(array, lines_about(array));
    for (const Subject& name : vocabulary_.names()) {
      for (const std::string& line : made_.unread) {
        if (is_named_in(line, name)) guess_for_name(name, line);
      }
    }
    const std::string unread = join(made_.unread, "\n");
    made_.has_unmet_line |= as_told.found_in(unread);
    if (existence.found_in(unread)) guess_that_an_answer_exists();
    if (modest_answer.found_in(unread)) observe("-10^9 < result < 10^9");
  }

 private:
  void guess_for_array(const Subject& array, const std::string& lines) {
    static const Pattern order("정렬|차순|(?i:sorted|ascending|increasing)");
    static const Pattern exclusion("동시에[^.]*없|[이가] 아닙니다|(?i:disjoint|is not in)");
    static const Pattern span("진입|시작 시[각간]|끝점|(?i:interval)");
    static const Pattern minutes("시각.*59|(?i:hhmm)");
    static const Pattern tree("트리|포레스트|(?i:tree|acyclic)");
    static const Pattern connection("경로|연결|탈출|(?i:connected)");
    static const Pattern once("(?:한 ?번|한 ?개|하나|1개)[씩만]|(?i:exactly one|only one)");
    static const Pattern ends("출발|시작 지점|처음|루트|(?i:start|root)");
    if (tree.found_in(lines) || connection.found_in(lines)) guess_graph(array, tree.found_in(lines));
    if (forbids_repeats(lines)) guess_differences(array, lines);
    if (minutes.found_in(lines)) guess_clock_times(array);
    if (order.found_in(lines)) guess_order(array);
    if (span.found_in(lines)) guess_spans(array);
    if (once.found_in(lines)) guess_lone_values(array, lines);
    if (ends.found_in(lines)) guess_corners(array);
    guess_longest(array);
    guess_relations(array, exclusion.found_in(lines));
  }

  void guess_for_name(const Subject& name, const std::string& line) {
    static const Pattern power("2의 (?:거듭 ?제곱|지수|제곱)|(?i:power of (?:two|2))");
    if (forbids_repeats(line) && name.type.is_string()) observe("distinct(" + name.root + ")");
    // Random items repeat at once, and solutions that never check for it would often agree.
    if (forbids_repeats(line) && name.type.depth() == 1 && !name.type.has_text() && !is_kept("distinct(" + name.root))
      made_.has_unmet_line = true;
    if (!power.found_in(line)) return;
    Strings powers;
    for (int exponent = 0; exponent <= kMostExponent; ++exponent) powers.push_back(std::to_string(1 << exponent));
    observe(Vocabulary::length(name).term + " in [" + join(powers, ", ") + "]");
  }

  bool observe(const std::string& rule) { return trial_.observe(rule, made_.guessed); }
  bool is_kept(const std::string& start) const { return contains("\n" + join(trial_.kept(), "\n"), "\n" + start); }

  /// The unread lines that name it, or name no array.
  std::string lines_about(const Subject& array) const {
    std::string lines;
    for (const std::string& line : made_.unread) {
      const auto is_named = [&](const Subject& one) { return is_named_in(line, one); };
      if (is_named(array) || std::ranges::none_of(arrays_, is_named)) lines += line + "\n";
    }
    return lines;
  }

  /// Of an array of short rows; else none.
  Strings columns_of(const Subject& array) const {
    const std::string row = vocabulary_.item(array).term;
    Strings columns;
    for (size_t width = 1; array.type.depth() == 2 && width <= kMostColumns; ++width) {
      columns.push_back(row + "[" + std::to_string(width - 1) + "]");
      if (has(trial_.kept(), "len(" + row + ") == " + std::to_string(width))) return columns;
    }
    return {};
  }

  bool is_grid(const Subject& array) const {
    const std::string row = vocabulary_.item(array).term;
    if (array.type.depth() + (array.type.has_text() ? 1 : 0) != 2 || !columns_of(array).empty()) return false;
    return !contains(join(trial_.kept(), "\n"), row + " matches (") &&
           trial_.holds({"3 <= len(" + row + ")", "len(" + row + ") == len(" + array.root + "[0])"});
  }

  /// A length with no bound may have it in an unread line. Failing that, only the examples' lengths are sure to be
  /// valid.
  void guess_longest(const Subject& array) {
    static const Pattern bound(R"((?:길이|크기|개수|최대|개).*?(\d[\d,]*)\D{0,4}(?:이하|개이다)|(\d[\d,]*) ?개 이하)");
    const std::string length = Vocabulary::length(array).term;
    if (trial_.has_upper_bound(length) || trial_.is_graph(array)) return;
    for (const std::string& line : made_.unread) {
      const auto found = bound.find(line);
      if (!found.empty() && contains(line, array.root) &&
          observe(length + " <= " + replace_all(std::string(found[1]) + std::string(found[2]), ",", "")))
        return;
    }
    size_t longest = 1;
    for (const std::vector<Value>& example : trial_.values_of(array.root))
      longest = std::max(longest, example[0].items.size());
    observe(length + " <= " + std::to_string(longest));
    made_.has_every_size = false;
  }

  void guess_graph(const Subject& edges, bool is_tree) {
    if (columns_of(edges).size() < 2 || edges.type.has_text()) return;
    Strings counts;
    for (const Subject& name : vocabulary_.names()) {
      if (name.root != edges.root) counts.push_back(Vocabulary::length(name).term);
    }
    counts.push_back("len(" + edges.root + ") + 1");
    for (const std::string& count : counts) {
      const std::string graph = "(" + count + ", " + edges.root + ")";
      if (!observe((is_tree ? "tree" : "connected") + graph)) continue;
      observe("simple" + graph);
      // A rooted tree's edges lead down from its first vertex.
      const Strings columns = columns_of(edges);
      if (is_tree && observe("distinct(" + columns[1] + ")") && !observe("1 < " + columns[1]))
        observe("0 < " + columns[1]);
      return;
    }
  }

  void guess_differences(const Subject& array, const std::string& lines) {
    if (is_grid(array) || trial_.is_graph(array)) return;
    const Strings columns = columns_of(array);
    bool has_key = false;
    for (const std::string& column : columns) has_key |= observe("distinct(" + column + ")");
    if (!has_key) observe("distinct(" + array.root + ")");
    const bool has_rows =
        array.type.has_text() ? array.type.depth() == 1 && contains(lines, "중복해") : array.type.depth() == 2;
    if (has_rows && !has_key) observe("distinct(" + vocabulary_.item(array).term + ")");
  }

  void guess_order(const Subject& array) {
    if (is_grid(array) || trial_.is_graph(array)) return;
    const Strings columns = columns_of(array);
    observe("sorted(" + (columns.empty() ? array.root : columns[0]) + ")");
    if (array.type.depth() == 2) observe("sorted(" + vocabulary_.item(array).term + ")");
  }

  /// A value that each example has just once, such as a maze's start.
  void guess_lone_values(const Subject& array, const std::string& lines) {
    const bool has_characters = is_grid(array) && array.type.has_text();
    if (!is_grid(array) && (array.type.depth() > 1 || !array.type.has_text())) return;
    const std::string cell = is_grid(array) ? array.root + "[i][j]" : array.root + "[i]";
    const std::vector<std::vector<Value>> examples = trial_.values_of(cell);
    for (const Value& value : examples.empty() ? std::set<Value>{} : std::set(examples[0].begin(), examples[0].end())) {
      const std::string text = inputs::characters_of(has_characters ? std::vector{value} : value.items);
      const std::string spelt = array.type.has_text() ? "'" + text + "'" : inputs::number_text(value.number);
      if (is_grid(array) || contains(lines, "\"" + text + "\"")) observe("count(" + cell + " == " + spelt + ") == 1");
    }
  }

  void guess_corners(const Subject& array) {
    if (array.type.has_text() || (array.type.depth() > 1 && !is_grid(array))) return;
    const Strings places = array.type.depth() > 1 ? Strings{"[0][0]", "[-1][-1]"} : Strings{"[0]"};
    for (const std::string& place : places) {
      if (!observe(array.root + place + " == 0")) observe(array.root + place + " == 1");
    }
  }

  /// That its items are another array's, or that the two have none in common.
  void guess_relations(const Subject& array, bool may_exclude) {
    if (array.type.depth() != 1) return;
    const std::string item = vocabulary_.item(array).term;
    for (const Subject& other : vocabulary_.names()) {
      if (other.root == array.root || other.type.leaf() != array.type.leaf() || other.type.depth() > 1) continue;
      const auto names_both = [&](const std::string& line) {
        return contains(line, array.root) && contains(line, other.root);
      };
      const bool are_named = std::ranges::any_of(made_.unread, names_both);
      const bool is_array = other.type.depth() == 1;
      if (is_array && (is_kept(vocabulary_.item(other).term + " in ") || is_kept("part_of(" + other.root) ||
                       is_kept(vocabulary_.item(other).term + " not in ")))
        continue;
      if (is_array && are_named && observe(item + " in " + other.root)) continue;
      if (may_exclude) observe(is_array ? item + " not in " + other.root : other.root + " not in " + array.root);
    }
  }

  /// 958 for 9:58.
  void guess_clock_times(const Subject& array) {
    const std::string time = vocabulary_.innermost(array).term;
    if (array.type.leaf() == Type::int32 && !trial_.holds({time + " < 60"})) observe(time + " % 100 < 60");
  }

  /// Each row is a start and an end.
  void guess_spans(const Subject& array) {
    const Strings columns = columns_of(array);
    if (columns.size() != 2) return;
    observe(array.type.has_text() ? "sorted(" + vocabulary_.item(array).term + ")" : columns[0] + " <= " + columns[1]);
  }

  /// Where there is none, solutions return -1, 0, nothing, or their own stand-in for infinity.
  void guess_that_an_answer_exists() {
    if (observe("1 <= len(result)")) return;
    if (observe("1 <= result") || observe("0 <= result")) observe("result < 10^8");
  }

  const Vocabulary& vocabulary_;
  RuleTrial& trial_;
  StatementRules& made_;
  Subjects arrays_;
};

}  // namespace

void add_guessed_rules(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& rules) {
  GuessedRules(vocabulary, trial, rules).add();
}

}  // namespace umpire
