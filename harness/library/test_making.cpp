#include "library/test_making.hpp"

#include <fmt/format.h>

#include <set>

#include "judge/input_validation.hpp"
#include "judge/open_answers.hpp"
#include "language/toolchain.hpp"
#include "sandbox/run.hpp"
#include "support/digest.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kSeededRuns = 100;
constexpr size_t kInputsAtOnce = 10;
/// Once the generators or a model have computed for this long, the inputs so far will do.
constexpr double kMakingSeconds = 15;
constexpr uint64_t kLargestMadeInput = 128 * kMiB;
constexpr size_t kMostSeededBytes = 32 * kMiB;

/// A hidden test on its way into the package.
struct MadeTest {
  /// In the order in which they are run.
  enum class Kind : uint8_t { fixed, small, large };

  Kind kind = Kind::fixed;
  std::string input;
  /// Unset until it is given, or a model has answered.
  std::optional<std::string> answer;
};

std::string first_error_in(const Message& message) {
  static const Pattern error(R"(^.*(?:\berror\b|Error\b).*$)");
  const std::string text = message.english();
  const auto found = error.find(text);
  return excerpt(trim(found.empty() ? text.substr(0, text.find('\n')) : found[0]), 200);
}

Message no_model() { return say("It has no model solution, so no hidden test could be answered."); }

class TestMaker {
 public:
  TestMaker(PackagePlan plan, const fs::path& folder, const OpenPackage& open, ThreadPool& pool)
      : plan_(std::move(plan)), folder_(folder), open_package_(open), pool_(pool) {}

  Messages make() {
    if (!plan_.states_limits)
      remarks_.push_back(say("Its time or memory limit is missing, so the limits may not be the site's."));
    // Nothing could answer their inputs.
    if (plan_.accepted.empty() && !materials_.generators.empty()) {
      materials_.generators.clear();
      remarks_.push_back(no_model());
    }
    write_and_open();
    if (drop_what_does_not_build()) write_and_open();
    if (!materials_.validator.empty()) validators_ = {open_->problem.folder / PackagePlan::kValidatorPlace};
    for (Example& example : plan_.draft.examples) make_valid(example.input);
    drop_examples_that_are_cut_short();
    std::vector<MadeTest> tests = valid_inputs();
    answer_by_first_sound_model(tests);
    open_.reset();
    write_with(std::move(tests));
    remarks_.erase(std::unique(remarks_.begin(), remarks_.end()), remarks_.end());
    return std::move(remarks_);
  }

 private:
  void write() {
    fs::remove_all(folder_);
    write_files(folder_, plan_.files());
  }

  void write_and_open() {
    write();
    open_ = open_package_(folder_);
  }

  TestRunner& runner() { return open_->runner; }
  fs::path placed(const std::string& place) const { return open_->problem.folder / place; }

  /// Empty if it builds.
  std::string build_fault(const std::string& place) {
    try {
      runner().tool(placed(place));
      return "";
    } catch (const UserError& error) {
      return first_error_in(error.message());
    } catch (const MissingToolchain& error) {
      return error.what();
    }
  }

  /// Builds them side by side, and the first model with them. True if the plan has changed.
  bool drop_what_does_not_build() {
    std::vector<std::pair<fs::path, std::string>> tools = {{materials_.validator, PackagePlan::kValidatorPlace},
                                                           {materials_.checker, PackagePlan::kCheckerPlace}};
    for (const fs::path& file : materials_.generators) tools.emplace_back(file, PackagePlan::place_of_generator(file));
    for (const GivenTest& one : materials_.single_generators)
      tools.emplace_back(one.source, PackagePlan::place_of_generator(one.source));
    Strings faults(tools.size());
    pool_.for_each(tools.size() + 1, [&](size_t i) {
      if (i < tools.size() && !tools[i].first.empty()) faults[i] = build_fault(tools[i].second);
      if (Message unused; i == tools.size() && !plan_.accepted.empty()) built(plan_.accepted[0], unused);
    });
    for (size_t i = 0; i < tools.size(); ++i) {
      if (faults[i].empty()) continue;
      const fs::path& file = tools[i].first;
      remarks_.push_back(say("{} does not build here, and is left out: {}", file.filename().string(), faults[i]));
      std::erase(materials_.generators, file);
      std::erase_if(materials_.single_generators, [&](const GivenTest& one) { return one.source == file; });
    }
    if (!faults[1].empty()) plan_.drop_checker();
    if (!faults[0].empty()) {
      remarks_.push_back(say("Without its validator, no input but the examples can be trusted."));
      materials_ = {
          .has_no_input = materials_.has_no_input, .checker = materials_.checker, .testlib = materials_.testlib};
    }
    return std::ranges::any_of(faults, [](const std::string& fault) { return !fault.empty(); });
  }

  bool is_valid(const std::string& input) {
    return !complaint_of_validators(runner(), validators_, test_from(open_->problem, input));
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
    CaseOutcome outcome = runner().run_tool(placed(PackagePlan::place_of_generator(generator)),
                                            {{.cases = {{}},
                                              .arguments = std::move(arguments),
                                              .limits = open_->problem.limits.validation,
                                              .output_bytes = kLargestMadeInput}});
    generating_seconds_ += outcome.ending.cpu_seconds;
    return outcome.ending.succeeded() ? std::optional(clean_test_data(std::move(outcome.output))) : std::nullopt;
  }

  /// Keeps those that are new and valid.
  void add_valid(size_t count, const std::function<std::optional<MadeTest>(size_t)>& make_one,
                 std::vector<MadeTest>& tests) {
    std::vector<std::optional<MadeTest>> made(count);
    pool_.for_each(count, [&](size_t i) {
      std::optional<MadeTest> test = make_one(i);
      if (test) test->input = with_final_newline(std::move(test->input));
      if (test && make_valid(test->input)) made[i] = std::move(test);
    });
    for (std::optional<MadeTest>& test : made) {
      ++tried_;
      if (!test) ++invalid_;
      if (test && seen_.insert(digest_of(test->input)).second) tests.push_back(std::move(*test));
    }
    runner().request().notify(InputsPrepared{tried_, 2 * std::max(tried_, kSeededRuns)});
  }

  std::vector<MadeTest> valid_inputs() {
    using enum MadeTest::Kind;
    const auto answer_of = [](const GivenTest& given) {
      return given.answer.empty() ? std::nullopt : std::optional(DataFile(given.answer).text());
    };
    if (materials_.has_no_input)
      return {{large, "", plan_.draft.examples.empty() ? std::nullopt : std::optional(plan_.draft.examples[0].answer)}};
    for (const Example& example : plan_.draft.examples) seen_.insert(digest_of(example.input));
    std::vector<MadeTest> tests;
    add_valid(
        materials_.fixed_tests.size(),
        [&](size_t i) {
          const GivenTest& given = materials_.fixed_tests[i];
          return MadeTest{fixed, DataFile(given.source).text(), answer_of(given)};
        },
        tests);
    add_valid(
        materials_.single_generators.size(),
        [&](size_t i) -> std::optional<MadeTest> {
          const GivenTest& given = materials_.single_generators[i];
          std::optional<std::string> input = generated(given.source, {});
          return input ? std::optional(MadeTest{large, std::move(*input), answer_of(given)}) : std::nullopt;
        },
        tests);
    generating_seconds_ = 0;
    const std::vector<fs::path>& generators = materials_.generators;
    size_t bytes = 0;
    for (size_t first = 0;
         !generators.empty() && first < kSeededRuns && bytes < kMostSeededBytes && generating_seconds_ < kMakingSeconds;
         first += kInputsAtOnce) {
      const size_t before = tests.size();
      add_valid(
          kInputsAtOnce,
          [&](size_t i) -> std::optional<MadeTest> {
            std::optional<std::string> input =
                generated(generators[(first + i) % generators.size()], {std::to_string(first + i + 1)});
            return input ? std::optional(MadeTest{small, std::move(*input)}) : std::nullopt;
          },
          tests);
      for (size_t i = before; i < tests.size(); ++i) bytes += tests[i].input.size();
    }
    if (invalid_ > 0)
      remarks_.push_back(say("{} of {} inputs are left out, since the generator failed or the validator rejects them.",
                             invalid_, tried_));
    if (validators_.empty() && !tests.empty())
      remarks_.push_back(say("It has no validator, so nothing has checked that its inputs are valid."));
    return tests;
  }

  /// Nothing, with the cause in `fault`, if it does not build.
  std::optional<Solution> built(const SolutionFile& file, Message& fault) {
    const Problem& problem = open_->problem;
    try {
      const Reference reference{"", problem.reference_folder / PackagePlan::place_of_solution(file), file.language};
      Solution solution = runner().build(program_of(problem, load_reference(problem, reference), Form::program));
      if (solution.is_built()) return solution;
      fault = first_error_in(solution.build.error);
    } catch (const UnsupportedLanguage& error) {
      fault = say("{} is not supported", error.language());
    } catch (const MissingToolchain& error) {
      fault = error.message();
    }
    return {};
  }

  /// Longer than a solution may take, since this machine may be slower than the site's.
  CaseLimits limits_of(const Solution& model) {
    CaseLimits limits = limits_for(open_->problem, *model.program->source.recipe, open_->model.limits());
    limits.time_seconds =
        2 * limits_for(open_->problem, *model.program->source.recipe, stated_limits(open_->problem)).time_seconds + 2;
    return limits;
  }

  std::vector<Example> given_answers(const std::vector<MadeTest>& tests) const {
    std::vector<Example> given = plan_.draft.examples;
    for (const MadeTest& test : tests) {
      if (test.answer) given.push_back({test.input, *test.answer});
    }
    return given;
  }

  /// How it fails the first of them; else empty.
  Message fault_on(const Solution& model, const std::vector<Example>& given) {
    for (const auto& [input, answer] : given) {
      const Test test = test_from(open_->problem, input, answer);
      const TestRun run = runner().run(model, test, limits_of(model));
      if (!run.passed() && !may_be_another_answer(open_->problem, test, run))
        return say("on the input `{}`, {}", replace_all(excerpt(trim(input), 60), "\n", " ⏎ "), run.ruling.message);
    }
    return {};
  }

  /// Those that it answers, and in `failed` how many it does not.
  std::vector<MadeTest> answered_by(const Solution& model, std::vector<MadeTest> tests, size_t& failed) {
    std::atomic<double> seconds = 0;
    size_t end = 0;
    while (end < tests.size() && (seconds < kMakingSeconds || tests[end].kind != MadeTest::Kind::small)) {
      const size_t first = std::exchange(end, std::min(end + kInputsAtOnce, tests.size()));
      pool_.for_each(end - first, [&](size_t offset) {
        MadeTest& made = tests[first + offset];
        if (made.answer) return;
        Test test = test_from(open_->problem, made.input);
        TestRun run = runner().run(model, test, limits_of(model), Output::unjudged);
        if (run.ruling.verdict == Verdict::JE) throw JudgeError(run.ruling.message);
        seconds += run.ending.cpu_seconds;
        test.answer = std::move(run.output);
        // A checker may know better than the model.
        if (run.passed() && (materials_.checker.empty() || runner().validate(test, test.answer).passed()))
          made.answer = std::move(test.answer);
      });
      runner().request().notify(InputsPrepared{tests.size() + end, 2 * tests.size()});
    }
    tests.resize(end);
    failed = std::erase_if(tests, [](const MadeTest& test) { return !test.answer; });
    return tests;
  }

  bool is_failed_by_every_accepted(const Example& example) {
    bool has_failed = false;
    for (const SolutionFile& file : plan_.accepted) {
      Message unused;
      const std::optional<Solution> solution = built(file, unused);
      if (solution && fault_on(*solution, {example}).empty()) return false;
      has_failed |= solution.has_value();
    }
    return has_failed;
  }

  /// A page shortens the long answer of a problem with no input, and a half-written file may be blank.
  void drop_examples_that_are_cut_short() {
    const auto is_cut_short = [&](const Example& example) {
      return (materials_.has_no_input || trim(example.input).empty() || trim(example.answer).empty()) &&
             is_failed_by_every_accepted(example);
    };
    if (std::erase_if(plan_.draft.examples, is_cut_short) > 0)
      remarks_.push_back(say("No accepted solution prints the example's output, so the example is left out."));
  }

  /// Takes out of the plan every accepted solution before that one.
  void answer_by_first_sound_model(std::vector<MadeTest>& tests) {
    const bool has_any = !plan_.accepted.empty();
    for (; !plan_.accepted.empty(); plan_.accepted.erase(plan_.accepted.begin())) {
      const std::string name = plan_.accepted[0].path.filename().string();
      Message fault;
      const std::optional<Solution> model = built(plan_.accepted[0], fault);
      if (!model) {
        remarks_.push_back(say("{} does not build here, and is left out: {}", name, fault));
      } else if (fault = fault_on(*model, given_answers(tests)); !fault.empty()) {
        remarks_.push_back(say("{} fails the problem's own examples, and is left out: {}", name, fault));
      } else {
        size_t failed = 0;
        std::vector<MadeTest> answered = answered_by(*model, tests, failed);
        if (failed > 0) remarks_.push_back(say("{} fails on {} of the inputs, which are left out.", name, failed));
        if (failed > answered.size() && plan_.accepted.size() > 1) continue;
        tests = std::move(answered);
        return;
      }
    }
    if (std::erase_if(tests, [](const MadeTest& test) { return !test.answer; }) > 0)
      remarks_.push_back(
          has_any ? say("No model solution works here, so no hidden test could be answered. That is no fault of yours.")
                  : no_model());
  }

  void write_with(std::vector<MadeTest> tests) {
    // The first failure is then a small one.
    std::ranges::stable_sort(tests, {}, [](const MadeTest& test) { return std::pair(test.kind, test.input.size()); });
    size_t largest = 0;
    for (const MadeTest& test : tests) largest = std::max(largest, test.answer.value_or("").size());
    plan_.output_mib = std::max(Limits().output_mib, std::ceil(2.0 * static_cast<double>(largest) / kMiB));
    // A `singlegen` may make one odd case instead of a large one.
    const auto is_longer = [&](const MadeTest& test) { return test.input.size() > tests.back().input.size(); };
    if (!tests.empty() && tests.back().kind == MadeTest::Kind::large && std::ranges::none_of(tests, is_longer))
      plan_.tested = Tested::full;
    write();
    constexpr std::array kNames = {"1-fixed", "2-small", "3-large"};
    std::array<size_t, kNames.size()> counts{};
    for (const MadeTest& test : tests) {
      const auto kind = static_cast<size_t>(test.kind);
      const std::string stem =
          fmt::format("{}/data/secret/{}-{:03}", folder_.string(), kNames.at(kind), ++counts.at(kind));
      write_file(stem + ".in", test.input);
      write_file(stem + ".ans", test.answer.value_or(""));
    }
  }

  PackagePlan plan_;
  Materials& materials_ = plan_.materials;
  const fs::path& folder_;
  const OpenPackage& open_package_;
  ThreadPool& pool_;
  std::unique_ptr<OpenProblem> open_;
  std::vector<fs::path> validators_;
  std::set<std::string> seen_;
  size_t tried_ = 0;
  size_t invalid_ = 0;
  std::atomic<double> generating_seconds_ = 0;
  Messages remarks_;
};

}  // namespace

Messages make_planned_package(PackagePlan plan, const fs::path& folder, const OpenPackage& open, ThreadPool& pool) {
  return TestMaker(std::move(plan), folder, open, pool).make();
}

}  // namespace umpire
