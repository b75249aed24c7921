#pragma once

// Finds out what a validator's fields are: from inputs that are known to be valid, and by changing one field at a time.

#include <set>
#include <sstream>

#include "runner.hpp"

namespace backwards {

class Surveyor {
 public:
  explicit Surveyor(Runner& runner) : runner_(runner) {
    for (FieldSet& set : may_equal_) set.set();
  }

  /// Fills in the runner's facts. Gives the plan to start from, and sets `usual` to what a small run looks like.
  Plan survey(const std::vector<std::string>& known_inputs, Trace& usual) {
    for (const std::string& input : known_inputs) learn_from(input);
    keep_what_was_learned();
    usual = trial(trial_plan());
    if (!last_line_.empty() && ends_with_last_line()) usual = trial(trial_plan());
    for (size_t field = 0; field < runner_.field_count(); ++field) try_changing(field);
    find_sizes(usual);
    return starting_plan(usual);
  }

 private:
  static constexpr size_t kTrialBytes = size_t{1} << 20;
  /// No more different values than this are an alphabet, as of a grid's cells or of commands.
  static constexpr size_t kLargestAlphabet = 16;

  /// How often each value of each field occurs.
  using Tally = std::map<size_t, std::map<Int, int>>;

  Trace trial(const Plan& plan) { return runner_.run(plan, {kTrialBytes, true}); }

  void learn_from(const std::string& input) {
    if (!runner_.run({}, {kLongestText, true, &input}).is_valid()) return;
    std::istringstream record(runner_.text());
    Tally tally;
    std::map<size_t, Int> numbers;
    std::map<size_t, int> lines_begun;
    size_t field = 0;
    size_t first_of_line = 0;
    int64_t last_line = -1;
    std::string text;
    for (int64_t line = 0; record >> field >> line && record.ignore() && std::getline(record, text); last_line = line) {
      if (line != last_line) ++lines_begun[first_of_line = field];
      if (runner_.part_of(field) == Part::number) {
        ++tally[field][numbers[field] = number_in(text)];
      } else if (field + 2 < kMostFields) {
        learn_token(field, text, numbers, tally);
      }
    }
    add_tally(tally);
    if (lines_begun[first_of_line] > 1 && last_line_.empty()) {
      last_line_ = input.substr(input.rfind('\n', input.size() - 2) + 1);
      last_line_reader_ = first_of_line;
    }
  }

  /// The fields of its length and its characters are the next two.
  void learn_token(size_t field, const std::string& text, const std::map<size_t, Int>& numbers, Tally& tally) {
    tokens_[field].insert(text);
    for (const char character : text) ++tally[field + 2][character];
    FieldSet equal;
    for (const auto& number : numbers) equal[number.first] = number.second == Int{text.size()};
    may_equal_[field + 1] &= equal;
  }

  void add_tally(const Tally& tally) {
    for (const auto& [field, counts] : tally) {
      std::set<Int> once;
      for (const auto& [value, count] : counts) {
        if (count == 1 && (values_.count(field) == 0 || once_[field].count(value) > 0)) once.insert(value);
      }
      once_[field] = once;
      for (const auto& count : counts) values_[field].insert(count.first);
    }
  }

  void keep_what_was_learned() {
    for (const auto& [field, tokens] : tokens_) facts_.fields[field].known_tokens.assign(tokens.begin(), tokens.end());
    for (auto& [field, values] : values_) {
      FieldFacts& facts = facts_.fields[field];
      if (values.size() <= kLargestAlphabet && once_[field].size() < values.size())
        facts.once.assign(once_[field].begin(), once_[field].end());
      for (const Int value : facts.once) values.erase(value);
      facts.known.assign(values.begin(), values.end());
    }
  }

  /// The field whose value was the token's length wherever it was read.
  size_t field_that_gives(size_t length) const {
    if (runner_.part_of(length) != Part::length || tokens_.count(length - 1) == 0) return kMostFields;
    // A grid's width comes after its height.
    for (size_t field = length; field-- > 0;) {
      if (may_equal_[length][field]) return field;
    }
    return kMostFields;
  }

  /// Everything is small, and what is not a number is as in the known inputs, so that the validator gets far.
  Plan trial_plan() const {
    Plan plan;
    plan.ways.fill({Shape::sized, 2});
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      const bool has_length = field + 1 < runner_.field_count() && field_that_gives(field + 1) < kMostFields;
      if (runner_.part_of(field) == Part::alternative)
        plan.ways[field] = {Shape::distinct, 0, 0, !has_length && is_a_keyword(field)};
      if (runner_.part_of(field) == Part::character) plan.ways[field] = {Shape::uniform, 0, 0, true};
      if (field_that_gives(field) < kMostFields) plan.ways[field] = {Shape::tied, 0, field_that_gives(field)};
    }
    return plan;
  }

  /// A token whose pattern does not say what it may be, as far as trial runs can tell.
  bool is_a_keyword(size_t field) const { return keywords_[field]; }

  /// Whether the validator reads on for ever unless it meets the last line of a known input.
  bool ends_with_last_line() {
    if (trial(trial_plan()).end == End::finished) return false;
    facts_.last_line = last_line_;
    facts_.last_line_reader = last_line_reader_;
    if (trial(trial_plan()).end == End::finished) return true;
    facts_.last_line_reader = kMostFields;
    return false;
  }

  void try_changing(size_t field) {
    const Part part = runner_.part_of(field);
    Plan plan = trial_plan();
    if (part == Part::alternative) return try_as_keyword(field, plan);
    if (part == Part::character) return;
    if (part == Part::length) plan.ways[field - 1].is_among_known = false;
    plan.ways[field] = {Shape::sized, 1};
    const Trace less = trial(plan);
    plan.ways[field].amount = 6;
    const Trace more = trial(plan);
    const int64_t reads = more.fields[field].reads;
    for (size_t other = 0; other < runner_.field_count() && reads > 0; ++other) {
      const FieldTrace& before = less.fields[other];
      const FieldTrace& after = more.fields[other];
      // A number that chooses among commands adds one read at most.
      if (other != field && after.reads - before.reads >= 2 * reads && after.first_step > more.fields[field].first_step)
        facts_.fields[other].counts[field] = facts_.fields[field].is_count = true;
      if (before.reads > 0 && after.reads > 0 && (before.least != after.least || before.most != after.most))
        facts_.fields[other].has_moving_bounds = facts_.fields[field].moves_bounds = true;
    }
  }

  void try_as_keyword(size_t field, Plan plan) {
    if (facts_.fields[field].known_tokens.empty() || field + 1 == runner_.field_count() ||
        field_that_gives(field + 1) < kMostFields)
      return;
    const Trace spelled = trial(plan);
    plan.ways[field].is_among_known = true;
    const Trace known = trial(plan);
    keywords_[field] = known.end > spelled.end || (known.end == spelled.end && known.failures < spelled.failures);
  }

  void find_sizes(const Trace& usual) {
    int64_t reads_of_a_count = 1;
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      if (facts_.fields[field].is_count && runner_.part_of(field) == Part::number)
        reads_of_a_count = std::max(reads_of_a_count, usual.fields[field].reads);
    }
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      FieldFacts& facts = facts_.fields[field];
      const Part part = runner_.part_of(field);
      const int64_t reads = usual.fields[field].reads;
      const bool is_parameter = part == Part::number && reads > 0 && reads <= reads_of_a_count &&
                                (facts.moves_bounds || !facts.has_moving_bounds);
      facts.is_size = facts.is_count || part == Part::length || part == Part::rounds || is_parameter;
    }
  }

  Plan starting_plan(const Trace& usual) const {
    Plan plan = trial_plan();
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      const FieldFacts& facts = facts_.fields[field];
      if (facts.is_size) continue;
      // Without a pattern, only the known inputs say which characters a token may have.
      const bool has_no_pattern = runner_.part_of(field) == Part::character && usual.fields[field].most >= '~' - '!';
      plan.ways[field] = {Shape::uniform, 0, 0, keywords_[field] || has_no_pattern};
    }
    return plan;
  }

  Runner& runner_;
  Facts& facts_ = runner_.facts;
  std::map<size_t, std::set<Int>> values_;
  std::map<size_t, std::set<Int>> once_;
  std::map<size_t, std::set<std::string>> tokens_;
  /// By the field of a length.
  PerField<FieldSet> may_equal_;
  FieldSet keywords_;
  std::string last_line_;
  size_t last_line_reader_ = kMostFields;
};

}  // namespace backwards
