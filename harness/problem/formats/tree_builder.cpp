#include "problem/formats/tree_builder.hpp"

namespace umpire {

TreeBuilder::TreeBuilder(Problem& problem) : problem_(problem) {
  open(problem.is_scoring ? Group{.aggregation = Aggregation::sum, .stops_at_failure = false}
                          : Group{.max_score = kFullScore});
}

size_t TreeBuilder::open(Group group) {
  const size_t index = problem_.groups.size();
  group.first_case = problem_.cases.size();
  if (!open_.empty()) problem_.groups[group.parent = open_.back()].children.push_back(index);
  problem_.groups.push_back(std::move(group));
  open_.push_back(index);
  return index;
}

void TreeBuilder::close() {
  const size_t index = open_.back();
  open_.pop_back();
  Group& group = problem_.groups[index];
  group.end_case = problem_.cases.size();
  if (group.aggregation != Aggregation::sum) return;
  for (const size_t child : group.children) group.max_score += problem_.groups[child].max_score;
  for (size_t i = group.first_case; i < group.end_case; ++i)
    group.max_score += problem_.cases[i].group == index ? problem_.cases[i].max_score : 0;
}

void TreeBuilder::add(Case test) {
  if (!names_.insert(test.name).second) {
    do {
      test.name += "-" + std::to_string(problem_.cases.size() + 1);
    } while (!names_.insert(test.name).second);
  }
  test.group = open_.back();
  problem_.cases.push_back(std::move(test));
}

void TreeBuilder::finish() {
  while (!open_.empty()) close();
}

void fit_output_limit(Problem& problem) {
  double& mib = problem.limits.output_mib;
  for (const Case& test : problem.cases)
    mib = std::clamp(std::ceil(2 * static_cast<double>(test.answer.size()) / kMiB), mib, kLargestOutputMib);
}

}  // namespace umpire
