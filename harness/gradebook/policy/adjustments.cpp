#include "gradebook/policy/adjustments.hpp"

namespace umpire {
namespace {

double seconds_past(const ClockTime& due, int64_t moment) {
  return static_cast<double>(moment - moment_of(due) - due.vagueness);
}

/// An extension never shortens anyone's time. If it has no zone of its own, it is in the deadline's.
ClockTime later_of(const ClockTime& deadline, ClockTime extension) {
  if (!extension.zone_seconds) extension.zone_seconds = deadline.zone_seconds;
  return seconds_past(deadline, moment_of(extension) + extension.vagueness) > 0 ? extension : deadline;
}

/// A day ends at the deadline's time of day, so it has 23 or 25 hours when the clocks change.
double periods_begun(const ClockTime& due, int64_t moment, const std::string& period) {
  if (period != "day") return period.empty() ? 0 : std::ceil(seconds_past(due, moment) / 3600);
  double days = std::max(1.0, std::floor(seconds_past(due, moment) / 86'400) - 1);
  while (seconds_past(due.days_later(days), moment) > 0) ++days;
  return days;
}

/// The rules as they hold for one student and one problem.
class Terms {
 public:
  Terms(const Policy& policy, size_t student, size_t problem, double max_score)
      : policy_(policy),
        problem_(problem),
        max_score_(max_score),
        handed_in_(rule_for(policy.handed_in, student, problem)) {
    if (policy.deadlines.contains(problem)) deadline_ = policy.deadlines.at(problem);
    const std::optional<ClockTime> of_class = deadline_;
    for (const StudentRule& rule : policy.extensions) {
      if (rule.index != student || rule.problem.value_or(problem) != problem) continue;
      has_extension_ = true;
      if (of_class) {
        deadline_ = later_of(deadline_.value_or(*of_class), rule.time.value_or(of_class->days_later(rule.number)));
      } else if (rule.time) {
        until_ = later_of(until_.value_or(*rule.time), *rule.time);
      }
    }
  }

  Settlement settle(const AttemptFacts& attempt) const {
    Settlement settled{{.raw = attempt.score, .score = attempt.score}};
    PolicyGrade& grade = settled.grade;
    const double periods = find_lateness(attempt.arrival, attempt.precedence.replaced_by == 0, settled);
    if (policy_.credits_each_case && attempt.cases > 0 && std::isfinite(max_score_)) {
      const double earned = max_score_ * attempt.passed / static_cast<double>(attempt.cases);
      adjust(grade, "credit", std::max(earned, grade.score),
             fmt::format("{} of {} cases", format_number(std::round(attempt.passed * 100) / 100), attempt.cases));
    }
    if (!policy_.weights.empty()) {
      const double weight = policy_.weights[problem_];
      adjust(grade, "weight", grade.score * weight / max_score_, "out of " + format_number(weight));
    }
    if (grade.is_late) take_penalty(periods, settled);
    return settled;
  }

  static void adjust(PolicyGrade& grade, const std::string& kind, double score, const std::string& reason) {
    const double rounded = std::round(score * 1e4) / 1e4;
    if (std::abs(rounded - grade.score) < 1e-4 && kind != "by_hand") return;
    grade.adjustments.push_back({kind, rounded - grade.score, reason});
    grade.score = rounded;
  }

 private:
  /// Gives how many of the penalty's periods have begun; 0 if that is not known.
  double find_lateness(const Arrival& arrival, bool is_last, Settlement& settled) const {
    const std::optional<ClockTime> stated = handed_in_ != nullptr && is_last ? handed_in_->time : arrival.stated;
    const bool is_marked = arrival.is_marked_late.value_or(false);
    // An extension sets no deadline for work that had none.
    const std::optional<ClockTime> own = deadline_ || !is_marked ? deadline_ : until_;
    if (own) {
      const int64_t moment = stated ? moment_of(*stated, *own) : arrival.file_time;
      const auto is_past = [&](const ClockTime& time) {
        return seconds_past(time, moment) > policy_.late.grace_seconds;
      };
      const ClockTime due = later_of(*own, arrival.extension.until.value_or(*own));
      settled.is_within_sites_extension = is_past(*own) && !is_past(due);
      const bool is_sure =
          (stated || !arrival.file_time_is_doubtful) && (!arrival.extension.is_unread || has_extension_);
      if (is_past(due) && is_sure) {
        settled.grade.is_late = true;
        settled.grade.late_seconds = seconds_past(due, moment);
        if (!stated) settled.assumption = "only the file's own time says that it is late";
        return periods_begun(due, moment, policy_.late.period);
      }
      // Even the time of the download shows that the work had come by then.
      if (!is_past(due) && (stated || !is_marked || has_extension_)) return 0;
    }
    settled.is_undated = !arrival.is_marked_late && (own || policy_.late.percent > 0);
    settled.grade.is_late = is_marked && !has_extension_;
    if (is_marked && has_extension_) settled.assumption = "marked late, with no time; taken to be within the extension";
    settled.is_late_by_unknown_time = is_marked && policy_.late.percent > 0 &&
                                      (has_extension_ || arrival.extension.is_unread || !policy_.late.period.empty());
    return 0;
  }

  void take_penalty(double periods, Settlement& settled) const {
    const LatePenalty& late = policy_.late;
    PolicyGrade& grade = settled.grade;
    const bool is_counted = periods > 0;
    periods = std::max(periods, 1.0);
    if (!late.period.empty() && !is_counted && late.percent > 0)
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
  bool has_extension_ = false;
  const StudentRule* handed_in_;
  /// With the policy's extensions.
  std::optional<ClockTime> deadline_;
  /// The end of an extension, where the class has no deadline.
  std::optional<ClockTime> until_;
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
    chosen.is_undated = chosen.is_late_by_unknown_time = false;
  }
  return chosen;
}

}  // namespace umpire
