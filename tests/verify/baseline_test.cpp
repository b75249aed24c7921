#include <gtest/gtest.h>

#include "verify/verify.hpp"

namespace umpire {
namespace {

Report report_of(const std::vector<std::pair<std::string, Verdict>>& grades) {
  return {.problems = {{.id = "p"}}, .result_count = grades.size(), .result_at = [grades](size_t index) {
            return Result{.problem = "p", .submission = grades[index].first, .verdict = grades[index].second};
          }};
}

Strings changes(const Report& before, const Report& after, const VerifyOptions& options = {}) {
  Strings lines;
  for (const Check& check : changes_since(before, after, options))
    lines.push_back(name_of(check.status) + " " + check.message);
  return lines;
}

TEST(Baseline, NamesWhatChangedCameOrWent) {
  const Report before = report_of({{"a.py", Verdict::AC}, {"b.py", Verdict::AC}});
  EXPECT_EQ(changes(before, before), Strings{"passed are as they were"});
  EXPECT_EQ(changes(before, report_of({{"a.py", Verdict::WA}, {"c.py", Verdict::AC}}), {.fails_on_change = true}),
            (Strings{"failed was AC 0, now WA 0", "failed was AC 0, now absent", "failed was absent, now AC 0"}));
}

TEST(Baseline, ASolutionThatWasNotSelectedHasNotGone) {
  EXPECT_EQ(changes(report_of({{"a.py", Verdict::AC}, {"b.py", Verdict::AC}}), report_of({{"a.py", Verdict::AC}}),
                    {.only = {"a.py"}}),
            Strings{"passed are as they were"});
}

}  // namespace
}  // namespace umpire
