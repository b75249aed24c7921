#include "sweep/search_plan.hpp"

#include "inputs/check/check.hpp"
#include "inputs/text/input_text.hpp"
#include "support/random.hpp"
#include "sweep/databases.hpp"
#include "sweep/generators.hpp"
#include "sweep/smallest.hpp"
#include "sweep/sweep_run.hpp"

namespace umpire {
namespace {

constexpr size_t kQuickUnit = 256;
constexpr size_t kSlowUnit = 8;
constexpr size_t kMostDoublings = 4;
constexpr size_t kDatabasesInRound = 400;
constexpr double kLeastBackwardsSeconds = 2;
constexpr size_t kSmallPatience = 200'000;
constexpr size_t kBatchBytes = 4 * kMiB;
/// By round, and then from the third on again.
constexpr std::array<size_t, 7> kRandomLengths = {6, 12, 24, 12, 60, 8, 200};

size_t random_length(size_t round) {
  return kRandomLengths.at(round < 2 ? round : 2 + (round - 2) % (kRandomLengths.size() - 2));
}

}  // namespace

SearchPlan::SearchPlan(TestRunner& runner, ThreadPool& pool, SweepInputs& sweep_inputs, const Solution& solution,
                       const SearchRequest& request, bool is_quick, std::function<bool()> is_out_of_time)
    : runner_(runner),
      pool_(pool),
      sweep_inputs_(sweep_inputs),
      rules_(runner.problem().rules.get()),
      seeds_(request.seed),
      unit_(is_quick ? kQuickUnit : kSlowUnit),
      backwards_seconds_(std::max(kLeastBackwardsSeconds, request.seconds / 2)),
      is_out_of_time_(std::move(is_out_of_time)) {
  if (rules_ != nullptr) generator_.emplace(*rules_);
  if (runner.problem().schema)
    database_maker_.emplace(database_maker(runner.problem(), {solution.program->source.listing()}));
}

std::vector<std::function<SearchBatch()>> SearchPlan::round(size_t number) {
  const SweepSources& sources = runner_.problem().sweep;
  const size_t doublings = std::min(number, kMostDoublings);
  const size_t count = unit_ << doublings;
  std::vector<std::function<SearchBatch()>> batches;
  if (rules_ != nullptr) {
    // The first round keeps to small values, which even the slowest model can take.
    const Number magnitude = number == 0 ? 30 : inputs::kHuge;
    const size_t length = random_length(number);
    std::vector<inputs::Style> random;
    for (size_t i = 0; i < 2 * count; ++i) random.push_back(inputs::growing_style(i, 2 * count, length, magnitude));
    batches = {[=, this] { return small(count); },
               [=, this] { return in_styles("boundary", inputs::boundary_styles(number % 2 == 0 ? 3 : magnitude)); },
               [=, this] { return in_styles("random", random); }};
  } else if (!sources.enumerator.empty()) {
    batches.emplace_back([=, this] { return listed(4 * count); });
  }
  if (database_maker_) batches.emplace_back([=, this, &maker = *database_maker_] { return databases(maker, number); });
  if (!sources.random.empty()) {
    batches.emplace_back([=, this] {
      const size_t size = kSlowUnit << doublings;
      return batch_of("generator",
                      random_inputs(runner_, pool_, sweep_inputs_.filter(), size, seeds_()).range(0, size));
    });
  }
  if (const BackwardsValidator* validator = sweep_inputs_.backwards())
    batches.emplace_back([=, this] { return from_validator(*validator, number); });
  return batches;
}

SearchBatch SearchPlan::batch_of(const std::string& stage, const Strings& inputs) {
  SearchBatch batch{stage};
  for (const std::string& input : inputs) {
    if ((rules_ != nullptr && inputs::fault_in(*rules_, input)) || !is_new(input)) continue;
    batch.inputs.push_back(input);
    batch.bulks.push_back(bulk_of_text(runner_.problem(), input));
  }
  return batch;
}

void SearchPlan::add(const Value& input, SearchBatch& batch) {
  std::string text = inputs::text_of(*rules_, input);
  if (!is_new(text)) return;
  batch.inputs.push_back(std::move(text));
  batch.bulks.push_back(inputs::bulk_of(*rules_, input));
}

SearchBatch SearchPlan::small(size_t count) {
  SearchBatch batch{"small"};
  size_t bytes = 0;
  // Each reach lists those of the one before again, and dead ends count as many.
  for (size_t tries = 0; batch.inputs.size() < count && tries < 20 * count && bytes < kBatchBytes && !has_listed_all_;
       ++tries) {
    if (!enumerator_) enumerator_.emplace(*rules_, inputs::Reach::of_step(reach_step_));
    const std::optional<Value> input = enumerator_->next(kSmallPatience);
    if (input) add(*input, batch);
    listed_in_reach_ += input ? 1 : 0;
    bytes += batch.inputs.empty() ? 0 : batch.inputs.back().size();
    if (!input && !enumerator_->is_done()) break;
    if (!enumerator_->is_done()) continue;
    has_listed_all_ = !enumerator_->was_cut();
    if (std::exchange(listed_before_, listed_in_reach_) < listed_in_reach_)
      listed_reach_ = inputs::Reach::of_step(reach_step_);
    ++reach_step_;
    listed_in_reach_ = 0;
    enumerator_.reset();
  }
  return batch;
}

SearchBatch SearchPlan::in_styles(const std::string& stage, const std::vector<inputs::Style>& styles) {
  SearchBatch batch{stage};
  size_t bytes = 0;
  for (size_t i = 0; i < styles.size() && generator_ && bytes < kBatchBytes && !is_out_of_time_(); ++i) {
    if (const std::optional<inputs::Generated> made = generator_->make(styles[i], seeds_())) add(made->input, batch);
    bytes += batch.inputs.empty() ? 0 : batch.inputs.back().size();
  }
  return batch;
}

SearchBatch SearchPlan::databases(const query::DatabaseMaker& maker, size_t round) {
  constexpr std::array<size_t, 4> kRows = {3, 6, 4, 14};
  Strings texts;
  for (const query::Database& database :
       growing_databases(maker, kDatabasesInRound, kRows.at(round % kRows.size()), seeds_()))
    texts.push_back(query::database_text(*runner_.problem().schema, database));
  return batch_of("random", texts);
}

SearchBatch SearchPlan::from_validator(const BackwardsValidator& validator, size_t round) {
  std::vector<BackwardsValidator::Order> orders(4 * kSlowUnit << std::min<size_t>(round, 1));
  for (size_t i = 0; i < orders.size(); ++i)
    orders[i] = {round == 0 && i < BackwardsValidator::kBoundarySeeds ? i : seeds_(),
                 1 + random_length(round) * i / orders.size()};
  Strings inputs;
  for (BackwardsValidator::Made& made : validator.make(orders, backwards_seconds_)) {
    if (!made.input.empty()) inputs.push_back(std::move(made.input));
  }
  return batch_of("validator", inputs);
}

/// Half from the front, where an enumerator usually has its smallest, and half from anywhere.
SearchBatch SearchPlan::listed(size_t count) {
  const InputList& all = sweep_inputs_.for_request({}).list;
  Strings chosen = next_listed_ < all.size() ? all.range(next_listed_, count / 2) : Strings{};
  next_listed_ += chosen.size();
  has_listed_all_ = next_listed_ == all.size();
  const InputList others = all.select(choose_distinct(count / 2, all.size(), seeds_()));
  append(chosen, others.range(0, others.size()));
  return batch_of("listed", chosen);
}

}  // namespace umpire
