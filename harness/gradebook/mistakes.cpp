#include "gradebook/mistakes.hpp"

#include <algorithm>

namespace umpire {
namespace {

/// One mistake can be right by luck on a test or two, in one program and not in the next.
constexpr double kShareFailedAlike = 0.8;

struct Cluster {
  const Failures* first = nullptr;
  Strings students;
  /// What all of them fail.
  FailedInputs shared;
};

FailedInputs common_to(const FailedInputs& one, const FailedInputs& other) {
  FailedInputs both;
  std::set_intersection(one.begin(), one.end(), other.begin(), other.end(), std::inserter(both, both.end()));
  return both;
}

/// Null if there is no example among the inputs.
const std::pair<const std::string, Counterexample>* smallest_among(const Failures& failures,
                                                                   const FailedInputs& inputs) {
  const std::pair<const std::string, Counterexample>* smallest = nullptr;
  const auto size = [](const Counterexample& example) {
    return std::pair(example.input.size(), std::string_view(example.input));
  };
  for (const auto& entry : failures.examples) {
    if (inputs.contains(entry.first) && (smallest == nullptr || size(entry.second) < size(smallest->second)))
      smallest = &entry;
  }
  return smallest;
}

bool join_cluster(Cluster& cluster, const std::vector<const Failures*>& alike) {
  const Failures& first = *cluster.first;
  const Failures& newcomer = *alike[0];
  if (first.problem != newcomer.problem) return false;
  const auto both = static_cast<double>(common_to(first.inputs, newcomer.inputs).size());
  if (both < kShareFailedAlike * (static_cast<double>(first.inputs.size() + newcomer.inputs.size()) - both))
    return false;
  FailedInputs shared = common_to(cluster.shared, newcomer.inputs);
  if (smallest_among(first, shared) == nullptr) return false;
  cluster.shared = std::move(shared);
  for (const Failures* one : alike) cluster.students.push_back(one->student);
  return true;
}

}  // namespace

Failures failures_of(const Result& result) {
  Failures failures{result.student, result.problem};
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE || result.verdict == Verdict::AC) return failures;
  for (const CaseResult& test : result.cases) {
    if (!is_failure(test.verdict)) continue;
    failures.inputs[test.name] = test.verdict;
    if (test.evidence)
      failures.examples[test.name] = {test.evidence->input, test.verdict, test.message, *test.evidence};
  }
  if (!result.sweep) return failures;
  for (const Counterexample& example : result.sweep->counterexamples) {
    failures.inputs["\n" + example.input] = example.verdict;
    failures.examples["\n" + example.input] = example;
  }
  return failures;
}

std::vector<Mistake> group_mistakes(const std::vector<Failures>& all) {
  std::map<std::pair<std::string, FailedInputs>, size_t> places;
  std::vector<std::vector<const Failures*>> identical;
  for (const Failures& failures : all) {
    if (failures.examples.empty()) continue;
    const auto [place, is_new] = places.try_emplace({failures.problem, failures.inputs}, identical.size());
    (is_new ? identical.emplace_back() : identical[place->second]).push_back(&failures);
  }
  std::stable_sort(identical.begin(), identical.end(),
                   [](const auto& a, const auto& b) { return a.size() > b.size(); });
  std::vector<Cluster> clusters;
  for (const auto& alike : identical) {
    if (std::any_of(clusters.begin(), clusters.end(), [&](Cluster& cluster) { return join_cluster(cluster, alike); }))
      continue;
    join_cluster(clusters.emplace_back(Cluster{alike[0], {}, alike[0]->inputs}), alike);
  }
  std::vector<Mistake> mistakes;
  for (const Cluster& cluster : clusters) {
    const auto& [name, example] = *smallest_among(*cluster.first, cluster.shared);
    Mistake& mistake = mistakes.emplace_back(
        Mistake{cluster.first->problem, cluster.students, {}, example, name.starts_with('\n') ? "" : name});
    for (const auto& [input, verdict] : cluster.shared) {
      if (!input.starts_with('\n')) mistake.cases.push_back(input);
    }
  }
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [](const Mistake& a, const Mistake& b) { return a.students.size() > b.students.size(); });
  return mistakes;
}

}  // namespace umpire
