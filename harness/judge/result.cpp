#include "judge/result.hpp"

#include <algorithm>
#include <functional>

namespace umpire {

double Histogram::mean() const {
  double sum = 0;
  double total = 0;
  for (const auto& [value, count] : counts) {
    sum += value * static_cast<double>(count);
    total += static_cast<double>(count);
  }
  return total > 0 ? sum / total : 0;
}

void add_metrics(Histograms& histograms, const Metrics& metrics) {
  for (const auto& [name, value] : metrics) ++histograms[name].counts[value];
}

const CaseResult* Result::first_failure() const {
  const CaseResult* first = nullptr;
  for (const CaseResult& test : cases) {
    if (is_failure(test.verdict) && test.verdict == verdict) return &test;
    if (is_failure(test.verdict) && first == nullptr) first = &test;
  }
  return first;
}

Histograms Result::metrics() const {
  Histograms histograms;
  for (const CaseResult& test : cases) add_metrics(histograms, test.metrics);
  return histograms;
}

size_t Result::passed_cases() const {
  return static_cast<size_t>(
      std::count_if(cases.begin(), cases.end(), [](const CaseResult& test) { return test.verdict == Verdict::AC; }));
}

bool Result::is_on_examples_alone() const {
  return !groups.empty() && !cases.empty() &&
         std::all_of(cases.begin(), cases.end(), std::mem_fn(&CaseResult::is_public));
}

}  // namespace umpire
