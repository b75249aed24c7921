#include "diagnose/slowness.hpp"

#include "diagnose/costs.hpp"
#include "diagnose/growth.hpp"
#include "inputs/check/check.hpp"
#include "inputs/shrink/scaling.hpp"
#include "inputs/text/input_text.hpp"
#include "sweep/input_filter.hpp"
#include "sweep/smallest.hpp"

namespace umpire {
namespace {

constexpr size_t kSmallInputBytes = 1000;
constexpr double kSmallInputNumber = 10'000;
/// With larger numbers than this, a loop that counts may only be long.
constexpr double kTinyNumber = 10;
constexpr double kHangSeconds = 0.6;
constexpr double kFloodSeconds = 0.25;
constexpr double kLongestProfileSeconds = 2;
constexpr double kSteepestFineGrowth = 1.3;
/// Exponents that are this near may be the same.
constexpr double kExponentNoise = 0.3;
constexpr double kLongestForecastSeconds = 86400;

double largest_number_in(const std::string& input) {
  static const Pattern number(R"(\d+)");
  double largest = 0;
  for (auto found = number.find(input); !found.empty(); found = number.find(input, end_in(input, found[0])))
    largest = std::max(largest, parse_number(found[0]).value_or(HUGE_VAL));
  return largest;
}

/// How a solution's time and the model's grow, on smaller inputs of the failing one's shape.
struct GrowthFinding {
  Growth own;
  std::optional<Growth> model;
  /// On the slow input, where that is too little for the model's growth to be measured.
  std::optional<double> model_seconds;
  inputs::Scaling::Measure measure = inputs::Scaling::Measure::length;
  /// That the problem allows, as far as is known.
  double largest = 0;
};

class GrowthFinder {
 public:
  GrowthFinder(Examination& examination, bool may_time_model)
      : open_(examination.open),
        graded_(examination.graded),
        filter_(open_.runner, open_.model),
        may_time_model_(may_time_model) {}

  std::optional<GrowthFinding> find(const std::string& input) {
    // With neither, nothing says whether a part of the input is an input.
    if (!open_.problem.rules && !filter_.runs_programs()) return {};
    for (const inputs::Rules& rules : views_of(open_.problem, input)) {
      Value value;
      if (inputs::read_input(rules, input, value)) continue;
      for (const auto measure : {inputs::Scaling::Measure::length, inputs::Scaling::Measure::magnitude}) {
        inputs::Scaling scaling(rules, value, measure);
        made_.clear();
        const std::optional<Growth> own = growth_of(graded_.solution, rules, scaling);
        if (own) {
          GrowthFinding found{.own = *own,
                              .measure = measure,
                              .largest = open_.problem.rules ? scaling.largest_size() : scaling.size()};
          time_model(rules, scaling, found);
          return found;
        }
        if (has_overrun_above_the_least_) return {};
      }
    }
    return {};
  }

 private:
  void time_model(const inputs::Rules& rules, inputs::Scaling& scaling, GrowthFinding& found) {
    if (!may_time_model_ || open_.problem.is_dialogue() || model_reference(open_.problem) == nullptr) return;
    at_full_size_.reset();
    found.model = growth_of(open_.model.checked().solution, rules, scaling);
    found.model_seconds = at_full_size_;
  }

  /// Empty if there is no valid one.
  const std::string& input_at(double size, const inputs::Rules& rules, inputs::Scaling& scaling) {
    const auto [entry, is_new] = made_.try_emplace(size);
    if (const std::optional<Value> input = is_new ? scaling.at(size) : std::nullopt) {
      std::string text = inputs::text_of(rules, *input);
      if (filter_.accepts(text)) entry->second = std::move(text);
    }
    return entry->second;
  }

  std::optional<Growth> growth_of(const Solution& solution, const inputs::Rules& rules, inputs::Scaling& scaling) {
    bool has_finished = false;
    const auto run = [&](double size, double seconds) -> SizedRun {
      const std::string& input = input_at(size, rules, scaling);
      if (input.empty()) return {};
      CaseLimits limits = graded_.result.limits;
      // A run is ended at one and a half times its limit, and one that ends by itself in between would be repeated.
      limits.time_seconds = seconds / 1.5;
      const TestRun ran =
          open_.runner.run(solution, test_from(open_.problem, input), limits,
                           open_.problem.is_interactive ? Output::left_to_interactor : Output::unjudged);
      if (ran.ending.killed_for == KilledFor::cpu) {
        has_overrun_above_the_least_ |= has_finished;
        return {SizedRun::End::too_slow};
      }
      has_finished |= ran.ending.succeeded();
      if (ran.ending.succeeded() && size == scaling.size()) at_full_size_ = ran.ending.cpu_seconds;
      return ran.ending.succeeded() ? SizedRun{SizedRun::End::finished, ran.ending.cpu_seconds} : SizedRun{};
    };
    return scaling.size() > 1 ? measure_growth(run, scaling.size()) : std::nullopt;
  }

  OpenProblem& open_;
  const Graded& graded_;
  InputFilter filter_;
  bool may_time_model_;
  std::map<double, std::string> made_;
  std::optional<double> at_full_size_;
  /// The time hangs on this measure, though by no law.
  bool has_overrun_above_the_least_ = false;
};

bool grows_well(const GrowthFinding& found) {
  if (found.own.is_exponential) return false;
  if (found.model) return found.own.exponent <= found.model->exponent + kExponentNoise;
  // A loop up to a large number is no fast method, though it is linear.
  return found.measure == inputs::Scaling::Measure::length && found.own.exponent < kSteepestFineGrowth;
}

Message growth_sentences(const GrowthFinding& found) {
  Message text =
      found.measure == inputs::Scaling::Measure::length
          ? say("Its time grows as about {}, where n is the longest length in the input.", growth_name(found.own))
          : say("Its time grows as about {}, where n is the largest number in the input.", growth_name(found.own));
  const double seconds = found.own.seconds_at(found.largest);
  const std::string size = format_count(static_cast<size_t>(found.largest));
  if (!found.own.is_exponential) {
    text += " " + (seconds > kLongestForecastSeconds
                       ? say("So n = {} would take more than a day.", size)
                       : say("So n = {} would take about {}.", size,
                             seconds < 10 ? say("{} s", fmt::format("{:.1f}", seconds)) : format_duration(seconds)));
  }
  if (found.model) text += " " + say("The model's time grows as about {}.", growth_name(*found.model));
  if (!found.model && found.model_seconds)
    text +=
        " " + say("The model takes {} s on the input that is too slow.", fmt::format("{:.2g}", *found.model_seconds));
  if (grows_well(found)) text += " " + say("That growth is fine, but each step costs too much.");
  return text;
}

/// It goes through a list or a range, or up to a large number of the source's own.
bool may_only_be_long(const SourceLoop& loop, const AuthorSource& source) {
  static const Pattern over_items(R"(\bfor\b[^;]*(?:\b(?:in|of|range)\b|:)[^;]*\z|permutation|<<)");
  static const std::string large = R"((?:\d[\d_']{6}|\d[eE]\d|\*\*|pow\b|<<))";
  static const Pattern name(R"([\pL_]\w*)");
  const std::string& header = loop.header.code;
  if (over_items.found_in(header) || Pattern(large).found_in(header)) return true;
  for (auto found = name.find(header); !found.empty(); found = name.find(header, end_in(header, found[0]))) {
    const std::string word(found[0]);
    if (Pattern("(?:\\b" + word + R"(\s*=|#define\s+)" + word + R"(\b)[^;,=\n]*)" + large).found_in(source.text()))
      return true;
  }
  return false;
}

std::optional<Diagnosis> hang_in(Examination& examination, const FailedTest& failure) {
  const bool floods = failure.run.ruling.verdict == Verdict::OLE;
  const ProbeRecord record =
      examination.record_under(Probe::time, failure.test, {floods ? kFloodSeconds : kHangSeconds});
  const std::optional<SourceLoop> loop = busy_loop(record, examination.source);
  if (!loop || may_only_be_long(*loop, examination.source) ||
      (!loop->is_open_ended && !floods && largest_number_in(failure.test.input) > kTinyNumber))
    return {};
  return Diagnosis{
      Diagnosis::Kind::hang,
      say("This loop does not seem to end: the input is small, and it was still in the loop when it was stopped."),
      loop->header};
}

}  // namespace

bool is_small_input(const std::string& input) {
  return input.size() <= kSmallInputBytes && largest_number_in(input) <= kSmallInputNumber;
}

std::optional<Diagnosis> diagnose_slowness(Examination& examination, const FailedTest& failure, bool may_time_model) {
  const double limit = examination.graded.result.limits.time_seconds;
  const bool is_small = is_small_input(failure.test.input);
  if (failure.run.ruling.verdict == Verdict::OLE) return is_small ? hang_in(examination, failure) : std::nullopt;
  std::optional<GrowthFinding> growth;
  std::optional<Diagnosis> hang;
  ProbeRecord record;
  // A little short of the limit, since the solution may end soon after that.
  const double window = std::min(0.9 * limit, kLongestProfileSeconds);
  examination.open.pool.for_each(2, [&](size_t i) {
    if (i == 0) growth = GrowthFinder(examination, may_time_model).find(failure.test.input);
    if (i == 1 && is_small) hang = hang_in(examination, failure);
    if (i == 1 && !hang) record = examination.record_under(Probe::time, failure.test, {window});
  });
  if (hang && !growth) return hang;
  Diagnosis made{.kind = Diagnosis::Kind::growth, .costly_lines = costly_lines(record)};
  if (!growth && made.costly_lines.empty()) return {};
  if (!made.costly_lines.empty()) made.line = made.costly_lines[0].line;
  if (growth) {
    made.message = growth_sentences(*growth);
    made.exponent = growth->own.exponent;
    made.timings = growth->own.timings;
  }
  // Reading comes first, and may fill a short window although the work after it takes far longer.
  const Traffic traffic{words_of(failure.test.input).size(),
                        std::max(words_of(failure.test.answer).size(), words_of(failure.run.output).size())};
  const Strings instead = faster_calls(record, examination.symptoms, examination.source, traffic);
  if (!instead.empty() && (growth ? grows_well(*growth) : window >= 0.9 * limit)) {
    made.message += Message(growth ? " " : "") +
                    say("Most of the time goes to reading or printing. Use `{}`.", join(instead, "`, `"));
  } else if (!growth) {
    made.message = say("In its first {} s, the time went here.", format_number(window));
  }
  return made;
}

}  // namespace umpire
