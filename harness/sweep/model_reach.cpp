#include "sweep/model_reach.hpp"

namespace umpire {
namespace {

/// After this many, each overrun gives up more ground, since each costs a whole time limit.
constexpr size_t kPatientOverruns = 2;
constexpr size_t kMostProbes = 4;

Message bulk_text(const inputs::Bulk& bulk) {
  const std::string size = format_count(bulk.items);
  return bulk.magnitude == 0 ? say("size {}", size)
                             : say("size {} and values up to {}", size,
                                   format_count(static_cast<size_t>(std::ceil(std::min(bulk.magnitude, 1e19L)))));
}

}  // namespace

bool ModelReach::covers(const inputs::Bulk& bulk) const {
  // It feels its way up by halves, in orders of magnitude.
  const bool may_probe = overruns_ < kMostProbes && too_great_ > 2 * answered_.magnitude;
  if (bulk.magnitude > (may_probe ? std::sqrt((answered_.magnitude + 0.5L) * too_great_) : answered_.magnitude) &&
      too_great_ < inputs::kHuge)
    return false;
  return std::none_of(ceilings_.begin(), ceilings_.end(), [&](const inputs::Bulk& ceiling) {
    return bulk.items >= ceiling.items && bulk.magnitude >= ceiling.magnitude;
  });
}

void ModelReach::note_answer(const inputs::Bulk& bulk) {
  answered_ = {std::max(answered_.items, bulk.items), std::max(answered_.magnitude, bulk.magnitude)};
}

void ModelReach::note_overrun(const inputs::Bulk& bulk) {
  if (!least_overrun_ ||
      std::pair(bulk.items, bulk.magnitude) < std::pair(least_overrun_->items, least_overrun_->magnitude))
    least_overrun_ = bulk;
  const bool has_more_items = bulk.items > answered_.items;
  const bool has_greater_values = bulk.magnitude > answered_.magnitude;
  const bool is_patient = ++overruns_ <= kPatientOverruns;
  if (has_more_items && !has_greater_values) {
    ceilings_.push_back({(answered_.items + bulk.items + 1) / 2, 0});
  } else if (has_greater_values && !has_more_items) {
    too_great_ = std::min(too_great_, bulk.magnitude);
  } else if (has_more_items || !is_patient) {
    ceilings_.push_back({bulk.items - (is_patient ? 0 : bulk.items / 3), bulk.magnitude / (is_patient ? 2 : 4)});
  }
}

Message ModelReach::describe() const {
  if (!least_overrun_) return {};
  return say("The model ran out of time or memory at {}; it has answered up to {}.", bulk_text(*least_overrun_),
             bulk_text(answered_));
}

void require_excuse(const Problem& problem, const Model::Checked& model, const std::string& input, const TestRun& run) {
  if (!is_overrun(model.solution, run) && problem.unread.empty() && !problem.is_unofficial && !problem.schema)
    throw model_failure(*model.reference, input, run);
}

}  // namespace umpire
