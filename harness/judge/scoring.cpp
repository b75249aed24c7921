#include "judge/scoring.hpp"

#include <algorithm>
#include <numeric>

namespace umpire {
namespace {

Verdict verdict_of_group(const Group& group, const std::vector<Mark>& marks) {
  const auto any_is = [&](Verdict verdict) {
    return std::any_of(marks.begin(), marks.end(), [&](const Mark& mark) { return mark.verdict == verdict; });
  };
  if (any_is(Verdict::JE)) return Verdict::JE;
  if (group.verdict_rule == VerdictRule::always_accept || (group.accepts_if_any && any_is(Verdict::AC)))
    return Verdict::AC;
  if (group.verdict_rule == VerdictRule::worst_error) {
    for (const Verdict verdict : {Verdict::RTE, Verdict::MLE, Verdict::TLE, Verdict::OLE, Verdict::WA}) {
      if (any_is(verdict)) return verdict;
    }
  }
  const auto failure =
      std::find_if(marks.begin(), marks.end(), [](const Mark& mark) { return is_failure(mark.verdict); });
  return failure != marks.end() ? failure->verdict : any_is(Verdict::SKIP) ? Verdict::SKIP : Verdict::AC;
}

double score_of_group(const Group& group, Verdict verdict, const std::vector<Mark>& marks) {
  if (marks.empty()) return 0;
  if (group.flat_score && std::none_of(marks.begin(), marks.end(), [](const Mark& mark) { return mark.is_validators; }))
    return verdict == Verdict::AC ? *group.flat_score : 0;
  const auto lower = [](const Mark& a, const Mark& b) { return a.score < b.score; };
  const double sum = std::accumulate(marks.begin(), marks.end(), 0.0,
                                     [](double so_far, const Mark& mark) { return so_far + mark.score; });
  switch (group.aggregation) {
    case Aggregation::all_or_nothing:
      return verdict == Verdict::AC ? group.max_score : 0;
    case Aggregation::min:
      return std::min_element(marks.begin(), marks.end(), lower)->score;
    case Aggregation::max:
      return std::max_element(marks.begin(), marks.end(), lower)->score;
    case Aggregation::average:
      return sum / static_cast<double>(marks.size());
    case Aggregation::sum:
      break;
  }
  // Thirds of 100 must add up to 100.
  return std::abs(sum - group.max_score) < 1e-7 ? group.max_score : sum;
}

class Folding {
 public:
  Folding(const Problem& problem, const std::vector<Mark>& marks, const CustomGrader& grader)
      : problem_(problem), marks_(marks), grader_(grader) {
    card_.counted.resize(marks.size());
    for (const Group& group : problem.groups) card_.groups.push_back({group.name, Verdict::SKIP, 0, group.max_score});
  }

  Scorecard finish() {
    const Mark whole = fold(0);
    const bool lost_nothing = whole.score >= problem_.groups[0].max_score || !problem_.is_scoring;
    const bool hides_failure = whole.verdict == Verdict::AC && !lost_nothing;
    card_.verdict = hides_failure ? first_failure_ : whole.verdict;
    return std::move(card_);
  }

 private:
  Mark fold(size_t index) {
    const Group& group = problem_.groups[index];
    const auto has_passed = [&](size_t required) { return card_.groups[required].verdict == Verdict::AC; };
    if (!std::all_of(group.required.begin(), group.required.end(), has_passed)) return {};
    std::vector<Mark> items;
    auto child = group.children.begin();
    for (size_t next = group.first_case; next < group.end_case || child != group.children.end();) {
      Mark mark;
      bool stops = group.stops_at_failure;
      if (child != group.children.end() && problem_.groups[*child].first_case == next) {
        const Group& subgroup = problem_.groups[*child];
        mark = fold(*child++);
        stops = stops || subgroup.is_gate;
        const bool is_ignored = subgroup.end_case == next ||
                                (group.ignores_sample && subgroup.name == "sample" && mark.verdict != Verdict::JE);
        next = subgroup.end_case;
        if (is_ignored) continue;
      } else {
        mark = count_case(next++, group);
      }
      items.push_back(mark);
      if (mark.verdict == Verdict::JE || (stops && is_failure(mark.verdict))) break;
    }
    const Mark mark = mark_of_group(group, items);
    card_.groups[index].verdict = mark.verdict;
    card_.groups[index].score = mark.score;
    return mark;
  }

  Mark count_case(size_t index, const Group& group) {
    card_.counted[index] = true;
    if (!is_failure(marks_[index].verdict)) return marks_[index];
    const bool is_ignored = problem_.groups[0].ignores_sample && problem_.cases[index].is_sample();
    if (first_failure_ == Verdict::AC && !is_ignored) first_failure_ = marks_[index].verdict;
    return marks_[index].is_validators ? marks_[index] : Mark{marks_[index].verdict, group.reject_score};
  }

  Mark mark_of_group(const Group& group, const std::vector<Mark>& items) const {
    const Verdict verdict = verdict_of_group(group, items);
    const bool is_custom = group.has_custom_grader && grader_ && verdict != Verdict::JE;
    Mark mark = is_custom ? grader_(group, items) : Mark{verdict, score_of_group(group, verdict, items)};
    if (problem_.scoring.scheme == Scheme::accepted_only && mark.verdict != Verdict::AC) mark.score = 0;
    return mark;
  }

  const Problem& problem_;
  const std::vector<Mark>& marks_;
  const CustomGrader& grader_;
  Scorecard card_;
  Verdict first_failure_ = Verdict::AC;
};

Message why_no_sum(const Problem& problem, const Group& group, Verdict verdict) {
  if (problem.scoring.scheme == Scheme::accepted_only && verdict != Verdict::AC)
    return say("in this package's format, what is not accepted as a whole earns nothing");
  if (group.has_custom_grader) return say("the package's own grader decides");
  if (group.aggregation == Aggregation::all_or_nothing) return say("it is all or nothing");
  if (group.aggregation == Aggregation::min) return say("it takes the lowest");
  if (group.aggregation == Aggregation::max) return say("it takes the highest");
  return group.aggregation == Aggregation::average ? say("it takes their average") : say("the samples do not count");
}

}  // namespace

Scorecard fold_marks(const Problem& problem, const std::vector<Mark>& marks, const CustomGrader& grader) {
  return Folding(problem, marks, grader).finish();
}

Message explain_total(const Problem& problem, const std::vector<GroupResult>& groups) {
  Message all;
  for (size_t index = 0; index < groups.size() && problem.is_scoring; ++index) {
    const Group& group = problem.groups[index];
    double sum = 0;
    for (const size_t child : group.children) sum += groups[child].score;
    const double score = groups[index].score;
    const bool has_own_cases = std::any_of(problem.cases.begin() + static_cast<ptrdiff_t>(group.first_case),
                                           problem.cases.begin() + static_cast<ptrdiff_t>(group.end_case),
                                           [&](const Case& test) { return test.group == index; });
    if (std::abs(score - sum) < 1e-6 || (has_own_cases && score > sum)) continue;
    all += (all.empty() ? "" : " ") + say("{} scores {}, though its groups add up to {}: {}.",
                                          index == 0 ? say("The whole") : group.name, format_number(score),
                                          format_number(sum), why_no_sum(problem, group, groups[index].verdict));
  }
  return all;
}

std::vector<std::pair<size_t, size_t>> cases_cut_off_by(const Problem& problem, size_t failed_case, Verdict verdict) {
  std::vector<std::pair<size_t, size_t>> ranges;
  size_t failed_item_end = failed_case + 1;
  for (size_t index = problem.cases[failed_case].group;; index = problem.groups[index].parent) {
    const Group& group = problem.groups[index];
    if (group.stops_at_failure || verdict == Verdict::JE) ranges.emplace_back(failed_item_end, group.end_case);
    failed_item_end = group.end_case;
    const bool may_forgive =
        group.accepts_if_any || group.has_custom_grader || group.verdict_rule == VerdictRule::always_accept;
    if (index == 0 || may_forgive || (group.name == "sample" && problem.groups[0].ignores_sample)) return ranges;
    for (const Group& other : problem.groups) {
      if (std::count(other.required.begin(), other.required.end(), index) > 0)
        ranges.emplace_back(other.first_case, other.end_case);
    }
  }
}

std::vector<size_t> running_order(const Problem& problem) {
  std::vector<size_t> order(problem.cases.size());
  std::iota(order.begin(), order.end(), 0);
  if (problem.groups[0].stops_at_failure) return order;
  const auto place_in_group = [&](size_t index) {
    return index - problem.groups[problem.cases[index].group].first_case;
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return place_in_group(a) < place_in_group(b); });
  return order;
}

}  // namespace umpire
