#include "library/input_making.hpp"

#include <set>

#include "judge/input_validation.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kSeededRuns = 100;
constexpr uint64_t kLargestMadeInput = 128 * kMiB;
constexpr size_t kMostSeededBytes = 32 * kMiB;

std::optional<std::string> answer_of(const GivenTest& given) {
  return given.answer.empty() ? std::nullopt : std::optional(DataFile(given.answer).text());
}

class InputMaker {
 public:
  explicit InputMaker(const PackageTrial& trial) : trial_(trial) {
    if (!materials_.validator.empty()) validators_ = {trial.placed(PackagePlan::kValidatorPlace)};
  }

  std::vector<MadeTest> make() {
    std::vector<Example>& examples = trial_.plan.draft.examples;
    for (Example& example : examples) {
      make_valid(example.input);
      seen_.insert(digest_of(example.input));
    }
    if (materials_.has_no_input) return {};
    add_given();
    add_seeded();
    if (invalid_ > 0)
      trial_.remarks.push_back(say(
          "{} of {} inputs are left out, since the generator failed or the validator rejects them.", invalid_, tried_));
    if (validators_.empty() && !tests_.empty())
      trial_.remarks.push_back(say("It has no validator, so nothing has checked that its inputs are valid."));
    return std::move(tests_);
  }

 private:
  bool is_valid(const std::string& input) {
    return !complaint_of_validators(runner_, validators_, test_from(runner_.problem(), input));
  }

  /// A page or a generator may leave spaces at the ends of its lines, which the site's tests did not have.
  bool make_valid(std::string& input) {
    if (is_valid(input)) return true;
    std::string tidy = without_trailing_space(input);
    if (tidy == input || !is_valid(tidy)) return false;
    input = std::move(tidy);
    return true;
  }

  /// Nothing if the generator fails.
  std::optional<std::string> generated(const fs::path& generator, Strings arguments) {
    CaseOutcome outcome = runner_.run_tool(trial_.placed(PackagePlan::place_of_generator(generator)),
                                           {{.cases = {{}},
                                             .arguments = std::move(arguments),
                                             .limits = runner_.problem().limits.validation,
                                             .output_bytes = kLargestMadeInput}});
    seconds_ += outcome.ending.cpu_seconds;
    return outcome.ending.succeeded() ? std::optional(clean_test_data(std::move(outcome.output))) : std::nullopt;
  }

  /// Keeps those that are new and valid.
  void add_valid(size_t count, const std::function<std::optional<MadeTest>(size_t)>& make_one) {
    std::vector<std::optional<MadeTest>> made(count);
    trial_.pool.for_each(count, [&](size_t i) {
      std::optional<MadeTest> test = make_one(i);
      if (test) test->input = with_final_newline(std::move(test->input));
      if (test && make_valid(test->input)) made[i] = std::move(test);
    });
    for (std::optional<MadeTest>& test : made) {
      ++tried_;
      if (!test) ++invalid_;
      if (test && seen_.insert(digest_of(test->input)).second) tests_.push_back(std::move(*test));
    }
    runner_.request().notify(InputsPrepared{tried_, 2 * std::max(tried_, kSeededRuns)});
  }

  void add_given() {
    add_valid(materials_.fixed_tests.size(), [&](size_t i) {
      const GivenTest& given = materials_.fixed_tests[i];
      return MadeTest{MadeTest::Kind::fixed, DataFile(given.source).text(), answer_of(given)};
    });
    add_valid(materials_.single_generators.size(), [&](size_t i) -> std::optional<MadeTest> {
      const GivenTest& given = materials_.single_generators[i];
      std::optional<std::string> input = generated(given.source, {});
      return input ? std::optional(MadeTest{MadeTest::Kind::single, std::move(*input), answer_of(given)})
                   : std::nullopt;
    });
  }

  void add_seeded() {
    const std::vector<fs::path>& generators = materials_.generators;
    seconds_ = 0;
    size_t bytes = 0;
    for (size_t first = 0;
         !generators.empty() && first < kSeededRuns && bytes < kMostSeededBytes && seconds_ < kMakingSeconds;
         first += kInputsAtOnce) {
      const size_t before = tests_.size();
      add_valid(kInputsAtOnce, [&](size_t i) -> std::optional<MadeTest> {
        std::optional<std::string> input =
            generated(generators[(first + i) % generators.size()], {std::to_string(first + i + 1)});
        return input ? std::optional(MadeTest{MadeTest::Kind::small, std::move(*input)}) : std::nullopt;
      });
      for (size_t i = before; i < tests_.size(); ++i) bytes += tests_[i].input.size();
    }
  }

  const PackageTrial& trial_;
  const Materials& materials_ = trial_.plan.materials;
  TestRunner& runner_ = trial_.open.runner;
  std::vector<fs::path> validators_;
  std::vector<MadeTest> tests_;
  std::set<std::string> seen_;
  size_t tried_ = 0;
  size_t invalid_ = 0;
  /// That the generators have computed.
  std::atomic<double> seconds_ = 0;
};

}  // namespace

std::vector<MadeTest> make_inputs(const PackageTrial& trial) { return InputMaker(trial).make(); }

}  // namespace umpire
