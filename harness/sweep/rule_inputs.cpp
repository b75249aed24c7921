#include "sweep/rule_inputs.hpp"

#include <random>
#include <unordered_set>

#include "inputs/generate/enumerator.hpp"
#include "inputs/generate/generator.hpp"
#include "inputs/text/input_text.hpp"

namespace umpire {
namespace {

constexpr size_t kMostListed = 10'000'000;
constexpr size_t kQuicklyListed = 200'000;
constexpr uint64_t kMostListedBytes = 4096 * kMiB;
constexpr size_t kListingPatience = 1'000'000;
constexpr size_t kMostBarrenStretches = 100;
constexpr size_t kLongestSampled = 30;
constexpr size_t kFilteredAtOnce = 256;
/// A sample ends short when this many in a row are repeats, or are rejected.
constexpr size_t kMostFruitless = 2000;

[[noreturn]] void refuse_listing(const Problem& problem, const Message& cause) {
  throw UserError(
      say("{}: the inputs cannot all be tried: {}. Use --sample N or `umpire stress`, or tighten the rules.",
          (problem.folder / "umpire.yaml").string(), cause));
}

Message too_many() { return say("the rules allow more than {}", format_count(kMostListed)); }

Strings accepted_among(ThreadPool& pool, const InputFilter& filter, Strings inputs) {
  if (!filter.runs_programs()) return inputs;
  std::vector<uint8_t> is_accepted(inputs.size());
  pool.for_each(inputs.size(), [&](size_t i) { is_accepted[i] = filter.accepts(inputs[i]) ? 1 : 0; });
  Strings accepted;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (is_accepted[i] != 0) accepted.push_back(std::move(inputs[i]));
  }
  return accepted;
}

InputList finished(InputList inputs, const Problem& problem) {
  inputs.finish();
  if (inputs.size() > 0) return inputs;
  throw UserError(say("{}: the input validators reject every input that was made from the rules. Make the two agree.",
                      problem.folder.string()));
}

}  // namespace

void require_listable(const Problem& problem) {
  inputs::simplest_input(*problem.rules);
  const inputs::Survey survey = inputs::survey(*problem.rules);
  if (survey.is_real) refuse_listing(problem, say("{} is a real number", survey.unbounded));
  if (!survey.unbounded.empty()) refuse_listing(problem, say("no rule bounds {}", survey.unbounded));
  // It is only an estimate, so near the limit the listing itself decides.
  if (survey.count > 2 * kMostListed) refuse_listing(problem, too_many());
}

bool can_be_listed(const Problem& problem) {
  return problem.rules && inputs::survey(*problem.rules).count <= kMostListed;
}

bool is_quickly_listed(const Problem& problem) {
  const Number count = inputs::survey(*problem.rules).count;
  return count > 0 && count <= kQuicklyListed;
}

InputList list_by_rules(const Problem& problem, const Request& request) {
  InputList list;
  inputs::Enumerator enumerator(*problem.rules);
  const auto expected = static_cast<size_t>(std::min<Number>(inputs::survey(*problem.rules).count, kMostListed));
  for (size_t barren = 0; !enumerator.is_done();) {
    const std::optional<Value> input = enumerator.next(kListingPatience);
    if (input) list.add(inputs::text_of(*problem.rules, *input));
    barren += input ? 0 : 1;
    if (barren > kMostBarrenStretches || enumerator.was_cut())
      refuse_listing(problem, say("they are too hard to list"));
    if (list.size() > kMostListed || list.bytes() > kMostListedBytes) refuse_listing(problem, too_many());
    if (input && list.size() % 4096 != 0) continue;
    request.stop.throw_if_stopped();
    request.notify(InputsPrepared{list.size(), std::max(expected, list.size())});
  }
  return finished(std::move(list), problem);
}

InputList sample_by_rules(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, size_t count,
                          uint64_t seed) {
  const inputs::Rules& rules = *runner.problem().rules;
  std::vector<inputs::Style> boundaries = inputs::boundary_styles(inputs::kHuge);
  boundaries.resize(std::min(boundaries.size(), count / 4));
  inputs::Generator generator(rules);
  std::mt19937_64 seeds(seed);
  std::unordered_set<size_t> seen;
  InputList sample;
  for (size_t made = 0, fruitless = 0; sample.size() < count && fruitless < kMostFruitless;) {
    Strings batch;
    for (const size_t end = made + std::min(count - sample.size(), kFilteredAtOnce); made < end; ++made, ++fruitless) {
      runner.request().stop.throw_if_stopped();
      const inputs::Style style = made < boundaries.size()
                                      ? boundaries[made]
                                      : inputs::growing_style(made % count, count, kLongestSampled, inputs::kHuge);
      const std::optional<inputs::Generated> generated = generator.make(style, seeds());
      std::string text = generated ? inputs::text_of(rules, generated->input) : "";
      if (generated && seen.insert(std::hash<std::string>()(text)).second) batch.push_back(std::move(text));
    }
    for (const std::string& input : accepted_among(pool, filter, std::move(batch))) {
      sample.add(input);
      fruitless = 0;
    }
    runner.request().notify(InputsPrepared{sample.size(), count});
  }
  return finished(std::move(sample), runner.problem());
}

InputList keep_accepted(TestRunner& runner, ThreadPool& pool, const InputFilter& filter, const InputList& inputs) {
  InputList kept;
  for (size_t first = 0; first < inputs.size(); first += kFilteredAtOnce) {
    for (const std::string& input : accepted_among(pool, filter, inputs.range(first, kFilteredAtOnce))) kept.add(input);
    runner.request().notify(InputsPrepared{first, inputs.size()});
  }
  return finished(std::move(kept), runner.problem());
}

}  // namespace umpire
