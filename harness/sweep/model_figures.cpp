#include "sweep/model_figures.hpp"

#include <fmt/format.h>

#include <sstream>

#include "judge/model.hpp"
#include "support/digest.hpp"

namespace umpire {
namespace {

std::string histograms_as_text(const Histograms& histograms) {
  std::string text;
  for (const auto& [name, histogram] : histograms) {
    for (const auto& [value, count] : histogram.counts) text += fmt::format("{} {} {}\n", name, value, count);
  }
  return text;
}

Histograms histograms_from_text(const std::string& text) {
  Histograms histograms;
  std::istringstream lines(text);
  std::string name;
  for (double value = 0; lines >> name >> value;) lines >> histograms[name].counts[value];
  return histograms;
}

}  // namespace

Histograms ModelFigures::get(const std::string& subject, const std::function<Histograms(const Submission&)>& measure) {
  const Reference* reference = model_reference(problem_);
  if (reference == nullptr) return {};
  try {
    const Submission model = load_reference(problem_, *reference);
    const std::string key =
        Digest().add("model figures").add(problem_.digest).add(model.source.digest()).add(subject).hex();
    return known_.get(key, [&] {
      if (const auto cached = cache_.get(key)) return histograms_from_text(*cached);
      Histograms measured = measure(model);
      if (!measured.empty()) cache_.put(key, histograms_as_text(measured));
      return measured;
    });
  } catch (const Error&) {
    return {};
  }
}

}  // namespace umpire
