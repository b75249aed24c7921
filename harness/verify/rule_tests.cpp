#include "verify/rule_tests.hpp"

#include <unordered_map>

#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"
#include "problem/generated_files.hpp"
#include "support/random.hpp"
#include "support/stopwatch.hpp"
#include "sweep/input_filter.hpp"
#include "sweep/model_reach.hpp"

namespace umpire {
namespace {

enum Folder : uint8_t { kEdges, kSmall, kRandom, kLargest };

constexpr size_t kEdgesOfEachMagnitude = 10;
constexpr size_t kSmallTests = 10;
constexpr size_t kRandomTests = 15;
/// For each test that is wanted, as repeats and rejected inputs are passed over.
constexpr size_t kTriesPerTest = 8;
constexpr size_t kLongestRandom = 300;
constexpr size_t kShortInput = 10;
constexpr double kSecondsWithoutLimit = 2.5;
constexpr double kLongRefusalSeconds = 1;
/// The small tests may use this share of the budget's time, so that the large ones are reached.
constexpr double kShareOfSmall = 0.5;

class RuleTests {
 public:
  using Keep = std::function<void(const RuleTest&)>;

  RuleTests(TestRunner& runner, Model& model, const TestBudget& budget, const Keep& keep)
      : runner_(runner),
        rules_(*runner.problem().rules),
        model_(model),
        budget_(budget),
        keep_(keep),
        filter_(runner, model),
        generator_(rules_) {
    for (const Case& test : runner.problem().cases) {
      if (test.is_sample()) is_test_[std::hash<std::string>()(test.input.text())] = true;
    }
  }

  /// The slightest first, so that the model's reach is known before it is much exceeded.
  RuleTestsReach make() {
    offer(kEdges, inputs::simplest_input(rules_));
    add_edges(3);
    add_growing(kSmall, kSmallTests, 6, 30);
    add_edges(inputs::kHuge);
    const size_t length = largest_length();
    add_growing(kRandom, kRandomTests, std::min(length, kLongestRandom), inputs::kHuge);
    add_largest(length);
    if (kept_ == 0) {
      throw UserError(
          say("{}: no test could be made: the input validators reject, or the model is too slow for, every input that "
              "the rules give. Mend one of the three.",
              runner_.problem().folder.string()));
    }
    const Message where = reach_.describe();
    const Message remedy = say("The tests stay below that size. A faster model would give larger ones.");
    return {where.empty() ? where : where + " " + remedy, repeats_full_size_};
  }

 private:
  bool is_valid(const std::string& text) {
    const Stopwatch clock;
    const bool is_accepted = filter_.accepts(text);
    // For a rule on `result` that runs the model, which may never end where there is no answer.
    if (!is_accepted && clock.seconds() > kLongRefusalSeconds) seconds_ += clock.seconds();
    return is_accepted;
  }

  /// How the model did on one input.
  struct Answering {
    enum class End : uint8_t { answered, crashed, overran };

    End end = End::answered;
    double seconds = 0;
  };

  Answering try_model(const std::string& text, const inputs::Bulk& bulk) {
    using enum Answering::End;
    const Problem& problem = runner_.problem();
    if (problem.is_dialogue()) return {};
    if (!reach_.covers(bulk)) return {overran};
    // An accepted solution must leave a margin.
    CaseLimits limits = stated_limits(problem);
    limits.time_seconds =
        limits.time_seconds > 0 ? limits.time_seconds / problem.limits.accepted_to_limit : kSecondsWithoutLimit;
    limits.time_seconds = std::min(limits.time_seconds, budget_.seconds_each);
    const TestRun run = runner_.run(model_.checked().solution, test_from(problem, text), limits, Output::unjudged);
    if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
    seconds_ += run.ending.cpu_seconds;
    if (run.passed()) {
      reach_.note_answer(bulk);
      return {answered, run.ending.cpu_seconds};
    }
    require_excuse(problem, model_.checked(), text, run);
    if (!is_overrun(model_.checked().solution, run)) return {crashed};
    reach_.note_overrun(bulk);
    return {overran};
  }

  bool offer(Folder folder, const Value& input, bool is_full_size = false) {
    RuleTest test{rule_test_folders().at(folder), inputs::text_of(rules_, input), is_full_size};
    const auto [entry, is_new] = is_test_.try_emplace(std::hash<std::string>()(test.input), false);
    repeats_full_size_ |= entry->second && is_full_size;
    if (!is_new || !is_valid(test.input)) return false;
    const Answering answering = try_model(test.input, inputs::bulk_of(rules_, input));
    if (answering.end != Answering::End::answered) return false;
    entry->second = true;
    test.model_seconds = answering.seconds;
    bytes_ += test.input.size();
    keep_(test);
    runner_.request().notify(InputsPrepared{++kept_, 2 * kEdgesOfEachMagnitude + kSmallTests + kRandomTests + 7});
    return true;
  }

  /// In a short input the work may lie in the numbers, as in a board of n by n.
  bool is_full_size(const inputs::Generated& made, const inputs::Style& style) const {
    const inputs::Bulk bulk = inputs::bulk_of(rules_, made.input);
    const bool has_numbers = std::ranges::any_of(rules_.variables, std::not_fn(&inputs::Variable::is_text));
    return made.is_full_size && style.magnitude == inputs::kHuge &&
           (style.shape == inputs::Shape::greatest || bulk.items > kShortInput || !has_numbers);
  }

  bool offer(Folder folder, const inputs::Style& style) {
    if (seconds_ > kShareOfSmall * budget_.seconds) return false;
    const std::optional<inputs::Generated> made = generator_.make(style, ++seed_);
    return made && offer(folder, made->input, is_full_size(*made, style));
  }

  void add_largest(size_t length) {
    std::vector<inputs::Style> styles = inputs::largest_styles(length);
    // An accepted solution may be too slow for the largest, which are then left out.
    if (runner_.problem().is_imported() && length > 10 * kLongestRandom) {
      for (const size_t share : {10, 100}) styles.insert(styles.begin(), inputs::largest_styles(length / share)[0]);
    }
    bool has_one = false;
    for (const inputs::Style& style : styles) {
      if (has_one && (bytes_ > budget_.bytes || seconds_ > budget_.seconds)) return;
      const std::optional<inputs::Generated> made = generator_.make(style, ++seed_);
      has_one |= made && offer(kLargest, made->input, is_full_size(*made, style)) && style.length == length;
    }
  }

  /// The least and the greatest always, and a fair share of the rest.
  void add_edges(Number magnitude) {
    const std::vector<inputs::Style> styles = inputs::boundary_styles(magnitude);
    for (const size_t i : {0, 1}) offer(kEdges, styles[i]);
    for (const size_t i : choose_distinct(kEdgesOfEachMagnitude - 2, styles.size() - 8, seed_))
      offer(kEdges, styles[8 + i]);
  }

  void add_growing(Folder folder, size_t count, size_t length, Number magnitude) {
    for (size_t kept = 0, tries = 0; kept < count && tries < kTriesPerTest * count; ++tries) {
      inputs::Style style = inputs::growing_style(tries % count, count, length, magnitude);
      if (folder == kRandom && tries % 2 == 0) style.magnitude = magnitude;
      kept += offer(folder, style) ? 1 : 0;
    }
  }

  /// That the rules allow, and the model can take.
  size_t largest_length() {
    size_t largest = 5;
    for (const size_t length : inputs::climbing_lengths()) {
      const std::optional<inputs::Generated> made = generator_.make(inputs::largest_styles(length)[0], 1);
      if (!made) break;
      const std::string text = inputs::text_of(rules_, made->input);
      const inputs::Bulk bulk = inputs::bulk_of(rules_, made->input);
      // A crash may only show that this one input breaks an unread constraint.
      if (is_valid(text) && try_model(text, bulk).end == Answering::End::overran) break;
      largest = length;
      if (!made->could_grow) break;
    }
    return largest;
  }

  TestRunner& runner_;
  const inputs::Rules& rules_;
  Model& model_;
  TestBudget budget_;
  const Keep& keep_;
  InputFilter filter_;
  inputs::Generator generator_;
  ModelReach reach_;
  /// By the hash of each input that has come up.
  std::unordered_map<size_t, bool> is_test_;
  bool repeats_full_size_ = false;
  uint64_t seed_ = 0;
  size_t kept_ = 0;
  size_t bytes_ = 0;
  /// That the model has computed.
  double seconds_ = 0;
};

}  // namespace

RuleTestsReach make_rule_tests(TestRunner& runner, Model& model, const TestBudget& budget,
                               const std::function<void(const RuleTest&)>& keep) {
  return RuleTests(runner, model, budget, keep).make();
}

}  // namespace umpire
