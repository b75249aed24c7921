#include "gradebook/policy/policy.hpp"

#include <set>

#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr double kPolicyFormat = 1;

/// A misspelt key would change grades in silence.
void require_known_keys(const Yaml& map, const Strings& known) {
  for (const Yaml& entry : map.entries()) {
    if (!has(known, entry.key())) entry.fail(say("is not a known key. Use one of: {}.", join(known, ", ")));
  }
}

ClockTime time_in(const Yaml& value) {
  const std::optional<ClockTime> time = parse_clock_time(value.text());
  if (!time)
    value.fail(say("is `{}`. Write it as 2026-03-02 23:59, or 2026-03-02 23:59 +09:00.", excerpt(value.text(), 60)));
  return *time;
}

double number_within(const Yaml& value, double fallback, double most) {
  const double number = value.number(fallback);
  if (number < 0 || number > most)
    value.fail(say("`{}` is not a number from {} to {}", value.text(), "0", format_number(most)));
  return number;
}

/// A bare 0.1 could mean a tenth or a thousandth, so the sign is required.
double percent_in(const Yaml& value, double fallback) {
  if (!value) return fallback;
  const std::string text = value.text();
  const std::optional<double> number =
      text.ends_with('%') ? parse_number(trim(text.substr(0, text.size() - 1))) : std::nullopt;
  if (!number || *number < 0 || *number > 100)
    value.fail(say("is `{}`. Write it as a share from 0% to 100%.", excerpt(text, 60)));
  return *number;
}

LatePenalty penalty_in(const Yaml& late) {
  require_known_keys(late, {"penalty", "per", "at_most", "grace_minutes"});
  if ((late["per"] || late["at_most"]) && !late["penalty"]) late.fail(say("lacks `{}`. Add it.", "penalty"));
  return {percent_in(late["penalty"], 0), late["per"].one_of({"day", "hour"}, ""), percent_in(late["at_most"], 100),
          60 * number_within(late["grace_minutes"], 0, 1e6)};
}

class PolicyReader {
 public:
  PolicyReader(const ProblemNames& names, const std::vector<double>& max_scores)
      : names_(names), max_scores_(max_scores) {}

  Policy read(const Yaml& file) {
    if (!file["format"]) file.fail(say("lacks `{}`. Add it.", "format: 1"));
    if (file["format"].number(0) != kPolicyFormat)
      file["format"].fail(say("is not 1, the only format that this umpire reads. Upgrade, or mend it."));
    require_known_keys(file, {"format", "weights", "credit", "attempt", "deadline", "late", "extensions", "handed_in",
                              "missing", "drafts", "groups", "ignore", "answers", "scores"});
    policy_.is_given = true;
    read_weights(file["weights"]);
    policy_.credits_each_case = file["credit"].one_of({"package", "each_case"}, "package") == "each_case";
    const std::string attempt = file["attempt"].one_of({"last", "best", "last_on_time"}, "last");
    policy_.attempt = attempt == "last"   ? CountedAttempt::last
                      : attempt == "best" ? CountedAttempt::best
                                          : CountedAttempt::last_on_time;
    read_deadlines(file["deadline"]);
    policy_.late = penalty_in(file["late"]);
    policy_.fills_zero_for_missing = file["missing"].one_of({"blank", "zero"}, "blank") == "zero";
    const std::string drafts = file["drafts"].one_of({"grade", "ignore"}, "");
    policy_.drafts = drafts.empty() ? Drafts::undecided : drafts == "grade" ? Drafts::graded : Drafts::ignored;
    policy_.groups = file["groups"].entries();
    policy_.ignored = file["ignore"].texts();
    for (const Yaml& item : file["answers"].items()) policy_.answers.push_back(file_rule(item));
    for (const Yaml& item : file["extensions"].items()) policy_.extensions.push_back(extension(item));
    for (const Yaml& item : file["handed_in"].items()) policy_.handed_in.push_back(handing_in(item));
    for (const Yaml& item : file["scores"].items()) policy_.scores.push_back(score_by_hand(item));
    return std::move(policy_);
  }

 private:
  size_t problem_called(const std::string& name, const Yaml& place) const {
    const std::optional<size_t> problem = names_.named_by(name);
    if (!problem) place.fail(say("`{}` is not among the problems. Use one of: {}.", name, join(names_.ids(), ", ")));
    return *problem;
  }

  std::optional<size_t> problem_in(const Yaml& item) const {
    return item["problem"] ? std::optional(problem_called(item["problem"].text(), item["problem"])) : std::nullopt;
  }

  void read_weights(const Yaml& weights) {
    if (!weights) return;
    policy_.weights.assign(max_scores_.size(), -1);
    for (const Yaml& entry : weights.entries()) {
      const size_t problem = problem_called(entry.key(), entry);
      if (!std::isfinite(max_scores_[problem]) || max_scores_[problem] <= 0)
        entry.fail(say("has no highest score, so it cannot be weighed. Leave out `weights`."));
      policy_.weights[problem] = number_within(entry, -1, 1e9);
    }
    for (size_t i = 0; i < max_scores_.size(); ++i) {
      if (policy_.weights[i] < 0) weights.fail(say("lacks `{}`. Add it.", names_.ids()[i]));
    }
  }

  void read_deadlines(const Yaml& deadline) {
    if (deadline.is_map()) {
      for (const Yaml& entry : deadline.entries())
        policy_.deadlines[problem_called(entry.key(), entry)] = time_in(entry);
    } else if (deadline) {
      for (size_t i = 0; i < max_scores_.size(); ++i) policy_.deadlines[i] = time_in(deadline);
    }
  }

  FileRule file_rule(const Yaml& item) const {
    require_known_keys(item, {"file", "student", "problem", "language"});
    item.required_text("file");
    Strings ids;
    for (const Recipe* recipe : languages()) ids.push_back(recipe->id);
    const std::string language = item["language"].one_of(ids, "");
    return {item["file"], item["student"], problem_in(item), language.empty() ? nullptr : &recipe_named(language)};
  }

  StudentRule student_rule(const Yaml& item, Strings keys) const {
    keys.insert(keys.begin(), {"student", "problem", "reason"});
    require_known_keys(item, keys);
    item.required_text("student");
    return {item["student"], problem_in(item), {}, 0, item["reason"].text()};
  }

  StudentRule extension(const Yaml& item) const {
    StudentRule rule = student_rule(item, {"until", "days"});
    if (!item["until"] == !item["days"]) item.fail(say("needs either `until` or `days`. Give one."));
    if (item["until"]) rule.time = time_in(item["until"]);
    rule.number = number_within(item["days"], 0, 1000);
    return rule;
  }

  StudentRule handing_in(const Yaml& item) const {
    StudentRule rule = student_rule(item, {"at"});
    item.required_text("at");
    rule.time = time_in(item["at"]);
    return rule;
  }

  StudentRule score_by_hand(const Yaml& item) const {
    StudentRule rule = student_rule(item, {"score"});
    if (max_scores_.size() > 1) item.required_text("problem");
    item.required_text("score");
    if (trim(rule.reason).empty()) item.fail(say("lacks `{}`. Add it.", "reason"));
    rule.problem = rule.problem.value_or(0);
    rule.number =
        number_within(item["score"], 0, (policy_.weights.empty() ? max_scores_ : policy_.weights)[*rule.problem]);
    return rule;
  }

  const ProblemNames& names_;
  const std::vector<double>& max_scores_;
  Policy policy_;
};

}  // namespace

Policy parse_policy(const Yaml& file, const ProblemNames& names, const std::vector<double>& max_scores) {
  return PolicyReader(names, max_scores).read(file);
}

size_t student_meant_by(const Yaml& name, const ClassList& list) {
  const std::vector<size_t> found = list.called(decode_name(name.text()));
  if (found.empty())
    name.fail(say("nobody in the class is called `{}`. Use a name or an id that --dry-run shows.", name.text()));
  Strings names;
  for (const size_t student : found) names.push_back(list.students()[student].name);
  if (found.size() > 1) name.fail(say("is `{}`. Use one of: {}.", name.text(), join(names, "; ")));
  return found[0];
}

void find_students(Policy& policy, const ClassList& list) {
  for (std::vector<StudentRule>* rules : {&policy.extensions, &policy.handed_in, &policy.scores}) {
    std::set<std::pair<size_t, std::optional<size_t>>> seen;
    for (StudentRule& rule : *rules) {
      rule.index = student_meant_by(rule.student, list);
      if (!seen.insert({rule.index, rule.problem}).second) rule.student.fail(say("is given twice. Keep one."));
    }
  }
}

const StudentRule* rule_for(const std::vector<StudentRule>& rules, size_t student, size_t problem) {
  const StudentRule* general = nullptr;
  for (const StudentRule& rule : rules) {
    if (rule.index == student && rule.problem == problem) return &rule;
    if (rule.index == student && !rule.problem) general = &rule;
  }
  return general;
}

}  // namespace umpire
