#pragma once

#include "judge/test_runner.hpp"
#include "support/cache.hpp"

namespace umpire {

/// The model solution's metrics, to show beside a submission's. They are cached by digest.
class ModelFigures {
 public:
  ModelFigures(const Problem& problem, Cache& cache) : problem_(problem), cache_(cache) {}

  /// `subject` says what they are measured on. A comparison is a courtesy: with a model that is missing or broken,
  /// they are empty.
  Histograms get(const std::string& subject, const std::function<Histograms(const Submission& model)>& measure);

 private:
  const Problem& problem_;
  Cache& cache_;
  OncePerKey<Histograms> known_;
};

}  // namespace umpire
