#include "sweep/size_climb.hpp"

#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"

namespace umpire {
namespace {

constexpr size_t kStylesOnTheWay = 3;
/// Of the time limit, and of the time for the search.
constexpr double kDearShare = 0.1;
/// By more than chance, so that the same seed takes the same way.
constexpr double kClearlySlower = 2;
/// From one step to the next an input grows tenfold at most, so a model that slows by more will not last.
constexpr double kMostSlowing = 12;

/// One input of a step, and what came of it.
struct Attempt {
  std::optional<Test> test;
  inputs::Bulk bulk;
  bool could_grow = false;
  bool is_too_large = false;
  std::set<std::string> unbounded;
  std::optional<TestRun> models;
  TestRun solutions;
};

Message no_larger() { return say("No larger input could be made that the rules and the validators both take."); }

InputLook look_of(const inputs::Style& style) {
  if (style.sharing == inputs::Sharing::evenly) return InputLook::many_tests;
  switch (style.shape) {
    case inputs::Shape::uniform:
      return InputLook::random;
    case inputs::Shape::ascending:
      return InputLook::ascending;
    case inputs::Shape::descending:
      return InputLook::descending;
    case inputs::Shape::greatest:
      return InputLook::greatest;
    case inputs::Shape::least:
      return InputLook::least;
    default:
      return InputLook::mixed;
  }
}

class Climber {
 public:
  Climber(FailureFinder& finder, ThreadPool& pool, const Model::Checked* model, ModelReach& reach,
          const ClimbOptions& options)
      : finder_(finder),
        rules_(finder.problem().rules.get()),
        pool_(pool),
        model_(model),
        reach_(reach),
        options_(options) {}

  Climb run() {
    const std::optional<inputs::Generated> first =
        rules_ != nullptr ? inputs::Generator(*rules_).make(inputs::largest_styles(10)[0], options_.seed)
                          : std::nullopt;
    // Where there is no length to grow, the work lies in the values.
    for (Number magnitude = 10; first && !first->could_grow && magnitude < 1e21L && may_go_on();
         magnitude *= options_.is_out_of_time() ? 1000 : 10) {
      if (!take_step({{10, std::min(magnitude, 1e18L), inputs::Shape::greatest, true}}, false)) break;
    }
    const std::vector<size_t> lengths = inputs::climbing_lengths();
    for (size_t i = 0; i < lengths.size() && may_go_on(); ++i) {
      // An AC says little before the largest size, so when the time is up it only hurries.
      const bool is_late = options_.is_out_of_time();
      // A validator takes long to make each, so it has fewer steps still.
      if (is_late) i = std::min(i + (rules_ != nullptr ? 1 : 3), lengths.size() - 1);
      std::vector<inputs::Style> styles = inputs::largest_styles(lengths[i]);
      // Once a run is dear, only the shape that costs most goes on to the top.
      const bool is_dear =
          is_late || last_seconds() > kDearShare * std::min(finder_.limits().time_seconds, options_.seconds);
      if (is_dear)
        std::stable_partition(styles.begin(), styles.end(),
                              [&](const inputs::Style& one) { return one.shape == slowest_; });
      const auto middle = styles.begin() + (is_dear ? 1 : kStylesOnTheWay);
      take_step({styles.begin(), middle}, false);
      if (could_grow_) continue;
      try_other_shapes({middle, styles.end()});
      return std::move(climb_);
    }
    if (may_go_on()) climb_.shortfall = too_large();
    return std::move(climb_);
  }

 private:
  Message too_large() const {
    if (rules_ == nullptr) return no_larger();
    return say("The rules allow larger inputs than those tried, but none is made with more than {} items.",
               format_count(inputs::kMostItems));
  }

  bool may_go_on() const { return !climb_.failure && climb_.shortfall.empty(); }

  double last_seconds() const { return climb_.timings.empty() ? 0 : climb_.timings.back().cpu_ms / 1000; }

  /// At the largest size. Quick ones are tried even when the time is up.
  void try_other_shapes(const std::vector<inputs::Style>& styles) {
    for (auto next = styles.begin(); next != styles.end() && may_go_on();) {
      if (options_.is_out_of_time() && last_seconds() > kDearShare * options_.seconds) {
        climb_.shortfall =
            say("The time was up before the largest size was tried in every shape. Allow more with --seconds.");
        return;
      }
      const auto end = next + std::min<ptrdiff_t>(2, styles.end() - next);
      take_step({std::exchange(next, end), end}, true);
    }
  }

  /// Nothing if none could be made.
  std::optional<std::string> input_by_rules(const inputs::Style& style, uint64_t seed, Attempt& made) const {
    inputs::Generator generator(*rules_);
    const std::optional<inputs::Generated> generated = generator.make(style, seed);
    made.is_too_large = generator.was_too_large();
    made.unbounded = generator.unbounded();
    if (!generated) return {};
    made.bulk = inputs::bulk_of(*rules_, generated->input);
    made.could_grow = generated->could_grow;
    return inputs::text_of(*rules_, generated->input);
  }

  std::optional<std::string> input_by_validator(const inputs::Style& style, uint64_t seed, Attempt& made) const {
    const bool is_last = style.length == inputs::climbing_lengths().back();
    auto [input, is_largest] = std::move(
        options_.validator->make({{seed, is_last ? BackwardsValidator::kLargest : style.length, look_of(style)}})[0]);
    made.bulk = {input.size()};
    made.could_grow = !is_largest;
    return input.empty() ? std::nullopt : std::optional(std::move(input));
  }

  Attempt attempt(const inputs::Style& style, uint64_t seed) {
    Attempt made;
    std::optional<std::string> input =
        rules_ != nullptr ? input_by_rules(style, seed, made) : input_by_validator(style, seed, made);
    if (!input) return made;
    Test test = test_from(finder_.problem(), *std::exchange(input, {}));
    if (!finder_.filter().accepts(test.input)) return made;
    if (model_ != nullptr && reach_.covers(made.bulk)) {
      const double seconds =
          std::min(options_.brief_seconds + kMostSlowing * model_seconds_, finder_.limits().time_seconds);
      made.models = finder_.run_model(test.input, std::max(seconds, options_.brief_seconds));
      if (made.models->passed()) test.answer = std::move(made.models->output);
    }
    made.solutions = finder_.run_solution(test, finder_.limits().time_seconds, made.models && made.models->passed());
    made.test = std::move(test);
    return made;
  }

  void record(Attempt& made, Timing& timing) {
    climb_.unbounded.merge(made.unbounded);
    could_grow_ = could_grow_ || made.could_grow;
    if (made.is_too_large) climb_.shortfall = too_large();
    if (!made.test || climb_.failure) return;
    const bool is_answered = made.models && made.models->passed();
    if (is_answered) {
      reach_.note_answer(made.bulk);
      model_seconds_ = std::max(model_seconds_, made.models->ending.cpu_seconds);
    } else if (made.models) {
      require_excuse(finder_.problem(), *model_, made.test->input, *made.models);
      if (!is_overrun(model_->solution, *made.models)) return;
      reach_.note_overrun(made.bulk);
    }
    options_.count(made.test->input, is_answered);
    const Ending& ending = made.solutions.ending;
    timing = {std::max(timing.items, made.bulk.items), std::max<double>(timing.magnitude, made.bulk.magnitude),
              std::max(timing.cpu_ms, ending.cpu_seconds * 1000),
              std::max<uint64_t>(timing.memory_kib, ending.peak_memory_bytes / kKiB), made.solutions.ruling.verdict};
    if (!made.solutions.passed()) climb_.failure = {std::move(*made.test), std::move(made.solutions)};
  }

  /// False if its inputs were no larger than the last step's, with which it then counts.
  bool take_step(const std::vector<inputs::Style>& styles, bool continues_last) {
    std::vector<Attempt> attempts(styles.size());
    const uint64_t seed = options_.seed + 16 * ++steps_;
    pool_.first_where(styles.size(), [&](size_t i) {
      attempts[i] = attempt(styles[i], seed + i);
      return !attempts[i].solutions.passed();
    });
    Timing timing;
    could_grow_ = false;
    for (size_t i = 0; i < attempts.size(); ++i) {
      if (attempts[i].solutions.ending.cpu_seconds * 1000 > kClearlySlower * timing.cpu_ms) slowest_ = styles[i].shape;
      record(attempts[i], timing);
    }
    if (timing.items == 0) {
      if (!continues_last && styles.size() > 1 && climb_.shortfall.empty()) ++barren_steps_;
      if (barren_steps_ > 1 || (barren_steps_ > 0 && !could_grow_)) climb_.shortfall = no_larger();
      return true;
    }
    Timing* last = climb_.timings.empty() ? nullptr : &climb_.timings.back();
    if (last == nullptr ||
        (!continues_last && (timing.items > last->items || timing.magnitude > 2 * last->magnitude))) {
      climb_.timings.push_back(timing);
      return true;
    }
    *last = {std::max(last->items, timing.items), std::max(last->magnitude, timing.magnitude),
             std::max(last->cpu_ms, timing.cpu_ms), std::max(last->memory_kib, timing.memory_kib), timing.verdict};
    return false;
  }

  FailureFinder& finder_;
  /// Null if the validator makes the inputs.
  const inputs::Rules* rules_;
  ThreadPool& pool_;
  const Model::Checked* model_;
  ModelReach& reach_;
  const ClimbOptions& options_;
  Climb climb_;
  size_t steps_ = 0;
  size_t barren_steps_ = 0;
  bool could_grow_ = false;
  inputs::Shape slowest_ = inputs::Shape::uniform;
  /// The longest that the model has taken.
  double model_seconds_ = 0;
};

}  // namespace

Climb climb_sizes(FailureFinder& finder, ThreadPool& pool, const Model::Checked* model, ModelReach& reach,
                  const ClimbOptions& options) {
  return Climber(finder, pool, model, reach, options).run();
}

}  // namespace umpire
