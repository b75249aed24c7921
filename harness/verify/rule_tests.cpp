#include "verify/rule_tests.hpp"

#include <unordered_set>

#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"
#include "problem/generated_files.hpp"
#include "support/random.hpp"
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
constexpr double kSecondsWithoutLimit = 2.5;

class RuleTests {
 public:
  using Keep = std::function<void(const std::string&, const std::string&)>;

  RuleTests(TestRunner& runner, Model& model, const TestBounds& bounds, const Keep& keep)
      : runner_(runner),
        rules_(*runner.problem().rules),
        model_(model),
        bounds_(bounds),
        keep_(keep),
        filter_(runner),
        generator_(rules_) {
    for (const Case& test : runner.problem().cases) {
      if (test.is_sample()) seen_.insert(std::hash<std::string>()(test.input.text()));
    }
  }

  /// The slightest first, so that the model's reach is known before it is much exceeded.
  Message make() {
    offer(kEdges, inputs::simplest_input(rules_));
    add_edges(3);
    add_growing(kSmall, kSmallTests, 6, 30);
    add_edges(inputs::kHuge);
    const size_t length = largest_length();
    add_growing(kRandom, kRandomTests, std::min(length, kLongestRandom), inputs::kHuge);
    for (const inputs::Style& style : inputs::largest_styles(length)) offer(kLargest, style);
    if (kept_ == 0) {
      throw UserError(
          say("{}: no test could be made: the input validators reject, or the model is too slow for, every input that "
              "the rules give. Mend one of the three.",
              runner_.problem().folder.string()));
    }
    const Message where = reach_.describe();
    return where.empty() ? where
                         : where + " " + say("The tests stay below that size. A faster model would give larger ones.");
  }

 private:
  bool is_answered(const std::string& text, const inputs::Bulk& bulk) {
    const Problem& problem = runner_.problem();
    if (problem.is_dialogue()) return true;
    if (!reach_.covers(bulk) || bulk.items > bounds_.most_items) return false;
    // An accepted solution must leave a margin.
    CaseLimits limits = stated_limits(problem);
    limits.time_seconds =
        limits.time_seconds > 0 ? limits.time_seconds / problem.limits.accepted_to_limit : kSecondsWithoutLimit;
    limits.time_seconds = std::min(limits.time_seconds, bounds_.model_seconds);
    const TestRun run = runner_.run(model_.checked().solution, test_from(problem, text), limits, Output::unjudged);
    if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
    if (run.passed()) {
      reach_.note_answer(bulk);
    } else {
      require_excuse(problem, model_.checked(), text, run);
      if (is_overrun(model_.checked(), run)) reach_.note_overrun(bulk);
    }
    return run.passed();
  }

  bool offer(Folder folder, const Value& input) {
    const std::string text = inputs::text_of(rules_, input);
    if (!seen_.insert(std::hash<std::string>()(text)).second || !filter_.validators_accept(text) ||
        !is_answered(text, inputs::bulk_of(rules_, input)))
      return false;
    keep_(rule_test_folders().at(folder), text);
    runner_.request().notify(InputsPrepared{++kept_, 2 * kEdgesOfEachMagnitude + kSmallTests + kRandomTests + 7});
    return true;
  }

  bool offer(Folder folder, const inputs::Style& style) {
    const std::optional<inputs::Generated> made = generator_.make(style, ++seed_);
    return made && offer(folder, made->input);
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
      if (filter_.validators_accept(text) && !is_answered(text, inputs::bulk_of(rules_, made->input))) break;
      largest = length;
      if (!made->could_grow) break;
    }
    return largest;
  }

  TestRunner& runner_;
  const inputs::Rules& rules_;
  Model& model_;
  TestBounds bounds_;
  const Keep& keep_;
  InputFilter filter_;
  inputs::Generator generator_;
  ModelReach reach_;
  std::unordered_set<size_t> seen_;
  uint64_t seed_ = 0;
  size_t kept_ = 0;
};

}  // namespace

Message make_rule_tests(TestRunner& runner, Model& model, const TestBounds& bounds,
                        const std::function<void(const std::string&, const std::string&)>& keep) {
  return RuleTests(runner, model, bounds, keep).make();
}

}  // namespace umpire
