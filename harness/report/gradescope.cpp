#include "report/gradescope.hpp"

#include <nlohmann/json.hpp>

#include "judge/public_result.hpp"
#include "report/result_text.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

nlohmann::ordered_json gradescope_test(const std::string& name, Verdict verdict, const std::string& output,
                                       bool is_visible) {
  return {{"name", name},     {"score", 0},
          {"max_score", 0},   {"status", verdict == Verdict::AC ? "passed" : "failed"},
          {"output", output}, {"visibility", is_visible ? "visible" : "hidden"}};
}

std::string case_output(const CaseResult& test, const Locale& locale) {
  Screen screen(false, locale);
  screen.line({{meaning_of(test.verdict)}, {test.message}});
  const Evidence evidence = test.evidence.value_or(Evidence{});
  for (const auto& [label, text] : {std::pair(say("input"), evidence.input),
                                    {say("expected"), evidence.expected},
                                    {say("actual"), evidence.actual},
                                    {say("prints"), evidence.prints}}) {
    if (!text.empty()) screen.block(label, text);
  }
  return screen.text();
}

}  // namespace

std::string gradescope_results(const Result& whole, const Locale& locale) {
  const PublicResult allowed(whole);
  const Result& result = allowed.shown();
  Screen summary(false, locale);
  // A hidden case is not even named.
  const CaseResult* failure = result.first_failure();
  summary.line({{meaning_of(result.verdict)}, {failure == nullptr || failure->is_public() ? result.message : ""}});
  for (const Message& note : result.notes) summary.line(note);
  // A package scores groups and not cases, so the first test carries all the points.
  nlohmann::ordered_json tests = {gradescope_test(result.problem, result.verdict, summary.text(), true)};
  tests[0]["score"] = result.score;
  tests[0]["max_score"] = std::isfinite(result.max_score) ? result.max_score : result.score;
  for (const CaseResult& test : result.cases) {
    if (test.verdict != Verdict::SKIP)
      tests.push_back(gradescope_test(test.name, test.verdict, case_output(test, locale), test.is_public()));
  }
  // What umpire prints shows the first failed case, hidden or not.
  const nlohmann::ordered_json results = {{"score", result.score}, {"stdout_visibility", "hidden"}, {"tests", tests}};
  return results.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace umpire
