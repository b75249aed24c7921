#pragma once

#include <random>

#include "inputs/generate/enumerator.hpp"
#include "inputs/generate/generator.hpp"
#include "inputs/shrink/shrink.hpp"
#include "query/maker.hpp"
#include "sweep/search.hpp"
#include "sweep/sweep_inputs.hpp"

namespace umpire {

/// Inputs of one kind, none of which has come before.
struct SearchBatch {
  /// As the report names it.
  std::string stage;
  Strings inputs;
  std::vector<inputs::Bulk> bulks;
};

/// The order in which a search tries inputs, short of the largest. It goes in rounds, each larger than the last, so
/// that no kind of input waits long. It depends on the seed, and on no clock.
class SearchPlan {
 public:
  /// `is_quick` makes the rounds larger. Making a batch is cut short once `is_out_of_time`.
  SearchPlan(TestRunner& runner, ThreadPool& pool, SweepInputs& sweep_inputs, const Solution& solution,
             const SearchRequest& request, bool is_quick, std::function<bool()> is_out_of_time);

  /// Each makes its batch when called, and they are to be called in turn.
  std::vector<std::function<SearchBatch()>> round(size_t number);
  /// Those that are valid, of the given ones.
  SearchBatch batch_of(const std::string& stage, const Strings& inputs);
  /// False if it has come before.
  bool is_new(const std::string& input) { return seen_.insert(std::hash<std::string>()(input)).second; }

  /// Whether its batches so far have held every input that there is.
  bool has_listed_all() const { return has_listed_all_; }
  /// The widest reach of which they have held every input.
  const std::optional<inputs::Reach>& listed_reach() const { return listed_reach_; }
  std::set<std::string> unbounded() const { return generator_ ? generator_->unbounded() : std::set<std::string>{}; }

 private:
  void add(const Value& input, SearchBatch& batch);
  SearchBatch small(size_t count);
  SearchBatch in_styles(const std::string& stage, const std::vector<inputs::Style>& styles);
  SearchBatch listed(size_t count);
  SearchBatch databases(const query::DatabaseMaker& maker, size_t round);
  SearchBatch from_validator(const BackwardsValidator& validator, size_t round);

  TestRunner& runner_;
  ThreadPool& pool_;
  SweepInputs& sweep_inputs_;
  const inputs::Rules* rules_;
  std::mt19937_64 seeds_;
  size_t unit_;
  /// For one batch from a validator, which may never meet the validator's conditions.
  double backwards_seconds_;
  std::function<bool()> is_out_of_time_;
  std::unordered_set<size_t> seen_;
  std::optional<inputs::Generator> generator_;
  std::optional<inputs::Enumerator> enumerator_;
  std::optional<query::DatabaseMaker> database_maker_;
  size_t reach_step_ = 0;
  /// How many inputs this reach has had, and the last one. A wider reach may hold no more.
  size_t listed_in_reach_ = 0;
  size_t listed_before_ = 0;
  std::optional<inputs::Reach> listed_reach_;
  size_t next_listed_ = 0;
  bool has_listed_all_ = false;
};

}  // namespace umpire
