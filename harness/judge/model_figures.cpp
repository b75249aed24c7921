#include "judge/model_figures.hpp"

#include <fmt/format.h>

#include <sstream>

#include "judge/case_runs.hpp"
#include "judge/sweep.hpp"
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

bool is_the_model(const Judge& judge, const Result& result) {
  return result.verdict == Verdict::AC &&
         result.submission_digest == judge.load_reference(*judge.model_reference()).source.digest();
}

/// A comparison is a courtesy: a model that is missing or broken does not stop a grade.
Histograms cached_figures(Judge& judge, const std::string& subject, const std::function<Histograms()>& measure) {
  static OncePerKey<Histograms> known;
  const Reference* model = judge.model_reference();
  if (model == nullptr) return {};
  try {
    const std::string key = Digest()
                                .add("model figures")
                                .add(judge.problem().digest)
                                .add(judge.load_reference(*model).source.digest())
                                .add(subject)
                                .hex();
    return known.get(key, [&] {
      if (const auto cached = judge.court().cache.get(key)) return histograms_from_text(*cached);
      Histograms measured = measure();
      if (!measured.empty()) judge.court().cache.put(key, histograms_as_text(measured));
      return measured;
    });
  } catch (const UserError&) {
    return {};
  } catch (const MissingToolchain&) {
    return {};
  }
}

}  // namespace

std::optional<ReferenceResult> model_on_tests(Judge& judge, const Result& result) {
  Histograms figures = cached_figures(judge, "tests", [&] {
    if (is_the_model(judge, result)) return result.metrics();
    Result own;
    CaseRuns runs = run_cases(judge, judge.model(), judge.limits(), false, "");
    own.cases = std::move(runs.cases);
    return runs.card.verdict == Verdict::AC ? own.metrics() : Histograms{};
  });
  if (figures.empty()) return {};
  return ReferenceResult{judge.model_reference()->name, std::move(figures)};
}

Histograms model_on_sweep(Judge& judge, const Result& result, const Sweep& sweep) {
  SweepRequest request;
  request.sample = sweep.seed ? sweep.run : 0;
  request.seed = sweep.seed.value_or(0);
  const SweepSources& sources = judge.problem().sweep;
  const std::string& generator =
      judge.tool(sources.enumerator.empty() ? sources.random : sources.enumerator).program().digest;
  return cached_figures(judge, fmt::format("{} {} {}", generator, request.sample, request.seed), [&] {
    if (is_the_model(judge, result)) return sweep.metrics;
    Sweep own = run_sweep(judge, judge.model(), request);
    return own.stopped.empty() && own.failed == 0 ? std::move(own.metrics) : Histograms{};
  });
}

}  // namespace umpire
