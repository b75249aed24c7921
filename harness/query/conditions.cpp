#include "query/conditions.hpp"

#include <algorithm>

#include "query/script.hpp"
#include "support/pattern.hpp"

namespace umpire::query {
namespace {

constexpr std::string_view kComparisons = "< <= = != <> >= > <=> &";
constexpr std::string_view kClauseWords = "select where and or on having when then else case by from , && || as end";
/// A query with more tokens is looked at only this far, since each constant may look back over all of them.
constexpr size_t kMostTokens = 5000;

class ConditionFinder {
 public:
  ConditionFinder(std::string_view query, Conditions& found) : tokens_(sql_tokens(query)), found_(found) {
    tokens_.resize(std::min(tokens_.size(), kMostTokens));
  }

  void find() {
    static const Pattern date(R"(\A\d{4}[-/]\d)");
    if (reads_clock({tokens_})) found_.dates.emplace_back(kToday);
    for (size_t i = 1; i < tokens_.size(); ++i) {
      const SqlToken& token = tokens_[i];
      if (token.is("(") && tokens_[i - 1].is("upper lower ucase lcase")) append(found_.recased, words_beside(i, 1));
      if (token.kind == SqlToken::Kind::text && date.found_in(token.content())) found_.dates.push_back(token.content());
      if (token.kind == SqlToken::Kind::number && tokens_[i - 1].is("interval"))
        found_.intervals.push_back(static_cast<int>(std::min(parse_number(token.spelling).value_or(0), 1e4)));
      if (token.kind == SqlToken::Kind::text || token.kind == SqlToken::Kind::number) add_constant(i);
      const size_t right = spells(tokens_, i + 2, {"."}) ? i + 3 : i + 1;
      if (token.is("=") && right < tokens_.size() && tokens_[i - 1].is_name() && tokens_[right].is_name())
        found_.joins.emplace_back(tokens_[i - 1].content(), tokens_[right].content());
    }
  }

 private:
  /// The words of the expression that ends before `from`, or with a step of 1 starts after it.
  Strings words_beside(size_t from, int step) const {
    Strings words;
    int depth = 0;
    for (size_t i = from + step; i < tokens_.size(); i += step) {
      depth += step * (tokens_[i].is("(") ? 1 : tokens_[i].is(")") ? -1 : 0);
      if (depth < 0 || (depth == 0 && tokens_[i].is(kClauseWords))) break;
      words.push_back(ascii_lower(tokens_[i].content()));
    }
    return words;
  }

  Strings with_aliases(Strings words) const {
    const Strings own = words;
    for (size_t i = 1; i + 1 < tokens_.size(); ++i) {
      const bool defines = tokens_[i].is("as") || (tokens_[i].is(")") && spells(tokens_, i + 2, {", from"}));
      if (defines && has(own, ascii_lower(tokens_[i + 1].content())))
        append(words, words_beside(tokens_[i].is("as") ? i : i + 1, -1));
    }
    return words;
  }

  /// The place of the bracket that the token is directly within; 0 if there is none.
  size_t opening_before(size_t i) const {
    for (int depth = 0; i-- > 0;) {
      depth += tokens_[i].is(")") ? 1 : tokens_[i].is("(") ? -1 : 0;
      if (depth < 0) return i;
    }
    return 0;
  }

  /// The words of what the constant is compared with; none if it is compared with nothing.
  Strings subject_of(size_t i) const {
    const size_t before = i > 1 && tokens_[i - 1].is("- date") ? i - 2 : i - 1;
    if (tokens_[before].is(kComparisons) || tokens_[before].is("like regexp rlike between"))
      return words_beside(before, -1);
    if (tokens_[before].is("and") && before >= 2 && tokens_[before - 2].is("between"))
      return words_beside(before - 2, -1);
    if (spells(tokens_, i + 1, {kComparisons})) return words_beside(i + 1, 1);
    for (size_t start = before; tokens_[before].is("when") && start-- > 0;) {
      if (tokens_[start].is("case")) return words_beside(start, 1);
    }
    const size_t opening = tokens_[before].is("( ,") ? opening_before(i) : 0;
    if (opening == 0) return {};
    if (tokens_[opening - 1].is("in")) return words_beside(opening - 1, -1);
    const bool is_search = tokens_[opening - 1].is("instr locate find_in_set regexp_like");
    return is_search ? words_beside(opening - 2, 1) : Strings{};
  }

  void add_constant(size_t i) {
    Condition condition{tokens_[i], with_aliases(subject_of(i))};
    const auto uses = [&](const Strings& functions) {
      return std::ranges::any_of(functions, [&](const std::string& name) { return has(condition.words, name); });
    };
    if (uses({"count"}))
      found_.counts.push_back(static_cast<size_t>(std::min(parse_number(tokens_[i].spelling).value_or(0), 1e4)));
    if (condition.words.empty() || uses({"count"})) return;
    if (tokens_[i].kind == SqlToken::Kind::number) {
      if (tokens_[i - 1].is("-")) condition.constant.spelling.insert(0, "-");
      return found_.constants.push_back(std::move(condition));
    }
    const std::string text = tokens_[i].content();
    const bool is_regular = tokens_[i - 1].is("regexp rlike") || uses({"regexp_like"});
    const bool is_search = is_regular || uses({"instr", "locate", "find_in_set"});
    const bool is_start = uses({"left", "substr", "substring"});
    condition.is_pattern = is_search || is_start || tokens_[i - 1].is("like");
    static const Pattern regular_signs(R"([\^$()])");
    for (const std::string& part : is_regular ? split(regular_signs.replace(text, ""), '|') : Strings{text}) {
      condition.constant.spelling = sql_string(is_search ? "%" + part + "%" : is_start ? part + "%" : part);
      found_.constants.push_back(condition);
    }
  }

  SqlTokens tokens_;
  Conditions& found_;
};

}  // namespace

void add_conditions(std::string_view query, Conditions& conditions) { ConditionFinder(query, conditions).find(); }

}  // namespace umpire::query
