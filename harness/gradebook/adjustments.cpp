#include "gradebook/adjustments.hpp"

namespace umpire {
namespace {

/// The rules as they hold for one student and one problem.
class Terms {
 public:
  Terms(const Policy& policy, size_t student, size_t problem, double max_score)
      : policy_(policy),
        problem_(problem),
        max_score_(max_score),
        extension_(rule_for(policy.extensions, student, problem)),
        handed_in_(rule_for(policy.handed_in, student, problem)) {
    if (policy.deadlines.contains(problem)) deadline_ = policy.deadlines.at(problem);
    if (extension_ == nullptr) return;
    if (extension_->time) {
      const std::optional<int64_t> zone = deadline_.value_or(ClockTime{}).zone_seconds;
      deadline_ = extension_->time;
      if (!deadline_->zone_seconds) deadline_->zone_seconds = zone;
    }
    if (deadline_) deadline_->seconds += std::llround(extension_->number * 86'400);
  }

  Settlement settle(const AttemptFacts& attempt) const {
    Settlement settled{{.raw = attempt.score, .score = attempt.score}};
    PolicyGrade& grade = settled.grade;
    find_lateness(attempt.arrival, attempt.precedence.replaced_by == 0, settled);
    if (policy_.credits_each_case && attempt.cases > 0 && std::isfinite(max_score_)) {
      const double earned = max_score_ * static_cast<double>(attempt.passed) / static_cast<double>(attempt.cases);
      adjust(grade, "credit", std::max(earned, grade.score),
             fmt::format("{} of {} cases", attempt.passed, attempt.cases));
    }
    if (!policy_.weights.empty()) {
      const double weight = policy_.weights[problem_];
      adjust(grade, "weight", grade.score * weight / max_score_, "out of " + format_number(weight));
    }
    if (grade.is_late) take_penalty(settled);
    return settled;
  }

  static void adjust(PolicyGrade& grade, const std::string& kind, double score, const std::string& reason) {
    const double rounded = std::round(score * 1e4) / 1e4;
    if (std::abs(rounded - grade.score) < 1e-4 && kind != "by_hand") return;
    grade.adjustments.push_back({kind, rounded - grade.score, reason});
    grade.score = rounded;
  }

 private:
  void find_lateness(const Arrival& arrival, bool is_last, Settlement& settled) const {
    const std::optional<ClockTime> stated = handed_in_ != nullptr && is_last ? handed_in_->time : arrival.stated;
    const bool is_marked = arrival.is_marked_late.value_or(false);
    if (deadline_) {
      const int64_t moment = stated ? moment_of(*stated, *deadline_) : arrival.file_time;
      const auto seconds_past = [&](const ClockTime& time) {
        return static_cast<double>(moment - moment_of(time, *deadline_) - time.vagueness);
      };
      double over = seconds_past(*deadline_);
      if (arrival.extended_until && extension_ == nullptr && over > policy_.late.grace_seconds) {
        over = std::min(over, seconds_past(*arrival.extended_until));
        settled.is_within_sites_extension = over <= policy_.late.grace_seconds;
      }
      const bool is_over = over > policy_.late.grace_seconds;
      if (is_over && (stated || !arrival.file_time_is_doubtful)) {
        settled.grade.is_late = true;
        settled.grade.late_seconds = over;
        if (!stated) settled.assumption = "only the file's own time says that it is late";
        return;
      }
      // Even the time of the download shows that the work had come by then.
      if (!is_over && (stated || !is_marked || extension_ != nullptr)) return;
    }
    settled.is_undated = !arrival.is_marked_late && (deadline_ || policy_.late.percent > 0);
    settled.grade.is_late = is_marked && extension_ == nullptr;
    if (is_marked && extension_ != nullptr)
      settled.assumption = "marked late, with no time; taken to be within the extension";
  }

  void take_penalty(Settlement& settled) const {
    const LatePenalty& late = policy_.late;
    PolicyGrade& grade = settled.grade;
    const bool is_counted = late.period_seconds > 0 && grade.late_seconds;
    const double periods = is_counted ? std::ceil(grade.late_seconds.value_or(0) / late.period_seconds) : 1;
    if (late.period_seconds > 0 && !is_counted && late.percent > 0)
      settled.assumption = "marked late, with no time; taken to be one " + late.period + " late";
    const double percent = std::min(late.percent * periods, late.most_percent);
    const std::string length =
        is_counted ? format_number(periods) + " " + late.period + (periods > 1 ? "s " : " ") : "";
    adjust(grade, "late", grade.score - std::abs(grade.score) * percent / 100,
           format_number(percent) + "% off, " + length + "late");
  }

  const Policy& policy_;
  size_t problem_;
  double max_score_;
  const StudentRule* extension_;
  const StudentRule* handed_in_;
  std::optional<ClockTime> deadline_;
};

using Merit = std::tuple<bool, double, bool, bool, bool, double, bool>;

/// An attempt that met a judge error could have any score, so it must stand in the way of its equals.
Merit merit_of(CountedAttempt counted, const AttemptFacts& attempt, const PolicyGrade& grade) {
  const Precedence& precedence = attempt.precedence;
  return {counted != CountedAttempt::last_on_time || !grade.is_late,
          counted == CountedAttempt::best ? 0 : -static_cast<double>(precedence.replaced_by),
          attempt.is_judge_error,
          grade.score > 0,
          !precedence.is_fallback,
          grade.score,
          precedence.has_shortest_name};
}

}  // namespace

Settlement settle(const Policy& policy, size_t student, size_t problem, double max_score,
                  const std::vector<AttemptFacts>& attempts) {
  const Terms terms(policy, student, problem, max_score);
  Settlement chosen;
  Merit best_merit;
  for (size_t i = 0; i < attempts.size(); ++i) {
    Settlement settled = terms.settle(attempts[i]);
    const Merit merit = merit_of(policy.attempt, attempts[i], settled.grade);
    if (i > 0 && merit < best_merit) continue;
    best_merit = merit;
    chosen = attempts[i].is_judge_error ? Settlement{} : std::move(settled);
    chosen.grade.attempt = i + 1;
  }
  chosen.grade.attempts = attempts.size();
  if (const StudentRule* by_hand = rule_for(policy.scores, student, problem)) {
    Terms::adjust(chosen.grade, "by_hand", by_hand->number, by_hand->reason);
    chosen.is_undated = false;
  }
  return chosen;
}

}  // namespace umpire
