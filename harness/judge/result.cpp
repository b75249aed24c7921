#include "judge/result.hpp"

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

Result without_hidden(Result result) {
  std::map<std::string, size_t> numbers;
  for (CaseResult& test : result.cases) {
    if (test.is_public()) continue;
    // A file's name can give its content away.
    const std::string folder = test.name.substr(0, test.name.rfind('/') + 1);
    test = {folder + std::to_string(++numbers[folder]), test.verdict, test.cpu_ms, test.wall_ms, test.memory_kib};
  }
  const CaseResult* failure = result.first_failure();
  if (failure != nullptr ? !failure->is_public() : result.sweep.has_value()) result.message = {};
  if (result.sweep) result.sweep->counterexamples.clear();
  return result;
}

}  // namespace umpire
