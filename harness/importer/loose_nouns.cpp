#include "importer/loose_nouns.hpp"

#include "support/pattern.hpp"

namespace umpire {
namespace {

Strings unbounded_terms(const Vocabulary& vocabulary, RuleTrial trial, StatementRules rules) {
  add_implied_rules(vocabulary, trial, rules);
  return rules.unbounded;
}

}  // namespace

std::vector<std::vector<Subjects>> parts_that_a_noun_may_mean(const std::string& line, const Vocabulary& vocabulary,
                                                              const RuleTrial& trial, const StatementRules& rules) {
  static const Pattern bounds(R"(\d.*(?:이상|이하|미만|[≤≦<]|중 ?하나|글자))");
  static const Pattern of_text("알파벳|문자|글자");
  static const Pattern range("이상.*이하");
  static const Pattern counts(R"(\d ?(?:개|명|종류) ?이[상하]|(?:개수|의 수)[는은 ])");
  if (!bounds.found_in(line)) return {};
  const Strings unbounded = unbounded_terms(vocabulary, trial, rules);
  const auto bounding_lines =
      std::ranges::count_if(rules.unread, [](const std::string& one) { return range.found_in(one); });
  std::vector<Subjects> sizes;
  std::vector<Subjects> numbers;
  Subjects texts;
  for (const Subject& name : vocabulary.names()) {
    const Subject length = Vocabulary::length(name);
    if (name.type.depth() > 0 && !trial.has_upper_bound(length.term)) sizes.push_back({length});
    Subjects parts;
    for (const std::string& term : unbounded) {
      if (term.substr(0, term.find('[')) == name.root) parts.push_back({term, {name.type.leaf()}, name.root});
    }
    if (name.type.has_text()) texts.insert(texts.end(), parts.begin(), parts.end());
    if (name.type.has_text() || parts.empty()) continue;
    if (name.type.depth() == 0) sizes.push_back(parts);
    // With a line for each column, they come in order.
    if (std::ssize(parts) == bounding_lines && !counts.found_in(join(rules.unread, "\n"))) parts.resize(1);
    numbers.push_back(std::move(parts));
  }
  if (!texts.empty() && of_text.found_in(line)) numbers.push_back(std::move(texts));
  return {counts.found_in(line) ? sizes : std::vector<Subjects>{}, numbers};
}

}  // namespace umpire
