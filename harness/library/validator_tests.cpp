#include "library/validator_tests.hpp"

#include <set>

#include "judge/input_validation.hpp"
#include "support/digest.hpp"

namespace umpire {
namespace {

using Orders = std::vector<BackwardsValidator::Order>;

constexpr size_t kSmallOrders = 48;
constexpr size_t kMostLargeOrders = 24;
/// Large inputs are made until they, or the time that the model has spent on them, come to this.
constexpr size_t kLargeBytes = 24 * kMiB;
constexpr double kLargeSeconds = 6;
/// A test is fair only if the model needs no more than this share of the time limit, since another right solution may
/// well be slower.
constexpr double kModelsShare = 0.5;

/// With fewer, it is no surprise that some answer is missing among them.
constexpr size_t kFewestEarlierTests = 20;

Orders small_orders(size_t first, size_t step) {
  constexpr std::array<uint64_t, 8> kScales = {2, 4, 4, 8, 8, 15, 50, 200};
  Orders orders;
  for (size_t i = first; i < kSmallOrders; i += step)
    orders.push_back({i, i < BackwardsValidator::kBoundarySeeds ? 4 : kScales.at(i % kScales.size())});
  return orders;
}

BackwardsValidator::Order large_order(size_t number) {
  const auto last = static_cast<size_t>(InputLook::mixed);
  return {number, BackwardsValidator::kLargest, static_cast<InputLook>(std::min(number, last))};
}

class ValidatorTests {
 public:
  ValidatorTests(const PackageTrial& trial, BackwardsValidator validator, const Solution& model)
      : trial_(trial), validator_(std::move(validator)), model_(model) {}

  std::vector<MadeTest> make(const std::vector<MadeTest>& earlier) {
    for (const Example& example : trial_.plan.draft.examples) note_known(example.input);
    for (const MadeTest& test : earlier) note_known(test.input);
    add({small_orders(0, 2), small_orders(1, 2)}, MadeTest::Kind::varied);
    const std::optional<std::string> ruled_out = answer_that_is_ruled_out(earlier);
    size_t next = 0;
    bytes_ = 0;
    seconds_ = 0;
    // Two processes at a time, whatever the number of cores, so that the tests are the same.
    for (size_t each = 1; next < kMostLargeOrders && bytes_ < kLargeBytes && seconds_ < kLargeSeconds;) {
      std::vector<Orders> batches(2);
      for (size_t i = 0; i < 2 * each && next < kMostLargeOrders; ++i) batches[i % 2].push_back(large_order(next++));
      const size_t longest = add(batches, MadeTest::Kind::large);
      runner_.request().notify(InputsPrepared{kMostLargeOrders + next, 2 * kMostLargeOrders});
      // Short inputs cost little, and so come in more shapes.
      const bool are_short = longest > 0 && longest < 256 * kKiB;
      if (!are_short && (longest == 0 || next > static_cast<size_t>(InputLook::mixed))) break;
      each = are_short ? 3 : 1;
    }
    if (std::erase_if(tests_, [&](const MadeTest& test) { return test.answer == ruled_out; }) > 0)
      trial_.plan.materials.is_validator_loose = true;
    // The largest may have been a test already, as a boundary is where the input is one number.
    const auto is_largest = [&](const auto& test) { return largest_.contains(digest_of(test.input)); };
    if (std::ranges::any_of(tests_, is_largest) || std::ranges::any_of(earlier, is_largest) ||
        std::ranges::any_of(trial_.plan.draft.examples, is_largest))
      trial_.plan.tested = Tested::full;
    return std::move(tests_);
  }

 private:
  /// A validator may leave out a promise of the statement, such as that an answer exists. The generator's author kept
  /// it. So the sign is an answer that most of the validator's inputs have, and none of the others.
  std::optional<std::string> answer_that_is_ruled_out(const std::vector<MadeTest>& earlier) const {
    if (earlier.size() < kFewestEarlierTests) return {};
    for (const MadeTest& test : tests_) {
      const auto has_it = [&](const auto& other) { return other.answer == test.answer; };
      if (2 * static_cast<size_t>(std::ranges::count_if(tests_, has_it)) > tests_.size() &&
          std::ranges::none_of(earlier, has_it) && std::ranges::none_of(trial_.plan.draft.examples, has_it))
        return test.answer;
    }
    return {};
  }

  void note_known(const std::string& input) {
    validator_.learn_from(input);
    seen_.insert(digest_of(input));
  }

  /// Nothing if the input is not valid, or not fair.
  std::optional<std::string> answer_to(const std::string& input) {
    const Problem& problem = runner_.problem();
    Test test = test_from(problem, input);
    if (complaint_of_validators(runner_, {problem.sweep.validator}, test)) return {};
    CaseLimits limits = limits_for(problem, *model_.program->source.recipe, stated_limits(problem));
    limits.time_seconds *= kModelsShare;
    TestRun run = runner_.run(model_, test, limits, Output::unjudged);
    if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
    seconds_ += run.ending.cpu_seconds;
    test.answer = std::move(run.output);
    if (!run.passed() || test.answer.size() > BackwardsValidator::kMostBytes) return {};
    if (!problem.output_validators.empty() && !runner_.validate(test, test.answer).passed()) return {};
    return std::move(test.answer);
  }

  /// Gives the length of the longest that was made.
  size_t add(const std::vector<Orders>& batches, MadeTest::Kind kind) {
    std::vector<std::vector<BackwardsValidator::Made>> made(batches.size());
    trial_.pool.for_each(batches.size(), [&](size_t i) { made[i] = validator_.make(batches[i]); });
    std::vector<MadeTest> fresh;
    size_t longest = 0;
    for (auto& batch : made) {
      for (auto& [input, is_largest] : batch) {
        longest = std::max(longest, input.size());
        const std::string digest = digest_of(input);
        if (is_largest) largest_.insert(digest);
        if (!input.empty() && seen_.insert(digest).second) fresh.push_back({kind, std::move(input)});
      }
    }
    trial_.pool.for_each(fresh.size(), [&](size_t i) {
      if (kind == MadeTest::Kind::large || seconds_ < kLargeSeconds) fresh[i].answer = answer_to(fresh[i].input);
    });
    for (MadeTest& test : fresh) {
      bytes_ += test.input.size() + test.answer.value_or("").size();
      if (test.answer) tests_.push_back(std::move(test));
    }
    return longest;
  }

  const PackageTrial& trial_;
  TestRunner& runner_ = trial_.open.runner;
  BackwardsValidator validator_;
  const Solution& model_;
  /// Digests of inputs.
  std::set<std::string> seen_;
  std::set<std::string> largest_;
  std::vector<MadeTest> tests_;
  size_t bytes_ = 0;
  /// That the model has computed.
  std::atomic<double> seconds_ = 0;
};

}  // namespace

std::vector<MadeTest> tests_from_validator(const PackageTrial& trial, BackwardsValidator validator,
                                           const Solution& model, const std::vector<MadeTest>& earlier) {
  return ValidatorTests(trial, std::move(validator), model).make(earlier);
}

}  // namespace umpire
