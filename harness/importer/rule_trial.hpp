#pragma once

#include "importer/statement_rules.hpp"
#include "importer/vocabulary.hpp"
#include "value/value.hpp"

namespace umpire {

/// Tries rules on a problem's examples, beside those that have been kept.
class RuleTrial {
 public:
  RuleTrial(Task& task, const Strings& layout, const std::vector<Example>& examples, Strings may_widen)
      : task_(task), layout_(layout), examples_(examples), may_widen_(std::move(may_widen)) {}

  /// Whether they are well formed and every example obeys them.
  bool holds(const Strings& rules) const { return passes(rules, false); }
  /// Keeps them if they hold and can be met, widening a parameter if that is what it takes.
  bool keep(const Strings& rules);
  /// Keeps a rule that the examples alone speak for, and adds it to `list`. True if it was kept already, too.
  bool observe(const std::string& rule, Strings& list);
  /// A rule that says only what kind a value is.
  void assume(const std::string& rule) { assumed_.push_back(rule); }

  /// For each example, the values that a term such as `a[i][0]` stands for. None unless the task is a function.
  std::vector<std::vector<Value>> values_of(const std::string& term) const;
  /// By the rules that have been kept.
  bool has_upper_bound(const std::string& term) const;
  bool is_graph(const Subject& edges) const;
  const Strings& kept() const { return kept_; }
  size_t example_count() const { return examples_.size(); }
  bool is_for_program() const { return !task_.is_callable(); }

 private:
  bool passes(const Strings& rules, bool must_be_met) const;

  Task& task_;
  const Strings& layout_;
  const std::vector<Example>& examples_;
  Strings may_widen_;
  Strings kept_;
  Strings assumed_;
};

bool is_bounded_below(const std::string& term, const Strings& rules);

/// Fills in what statements leave unsaid, such as that a grid's rows are equally long, where every example bears it
/// out. Such a rule can only leave out valid inputs, never let in others. It also lists what is still unbounded.
void add_implied_rules(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& rules);

/// Keeps each part that is still unbounded to what the examples have there.
void bound_by_examples(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& rules);

/// Adds what the unread lines may mean, by their words and the examples. The lines stay unread.
void add_guessed_rules(const Vocabulary& vocabulary, RuleTrial& trial, StatementRules& rules);

}  // namespace umpire
