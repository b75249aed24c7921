#include "report/phrases.hpp"
#include "report/result_html.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kFailuresOnPage = 6;
constexpr size_t kCounterexamplesOnPage = 3;

PageData cases_in_detail(const Result& result, ResultHtml& html, const Locale& locale) {
  PageData list(PageData::type::list);
  if (result.verdict == Verdict::CE) return list;
  const auto add = [&](const Message& title, const CaseResult& test) {
    list.push_back(failure_data(locale(title), name_of(test.verdict),
                                html.evidence(test.verdict, test.message, test.evidence, result.parameters)));
  };
  const CaseResult* first = result.first_failure();
  if (first != nullptr) add(say("First failure: {}", first->name), *first);
  for (const CaseResult& test : result.cases) {
    const bool is_worth_showing = test.evidence && &test != first && (first == nullptr || is_failure(test.verdict));
    if (is_worth_showing && list.list_value().size() < kFailuresOnPage) add(test.name, test);
  }
  return list;
}

PageData sweep_data(const Result& result, const Sweep& sweep, ResultHtml& html, const Locale& locale) {
  PageData examples(PageData::type::list);
  const auto add = [&](const Message& title, const std::string& badge, const Counterexample& example) {
    examples.push_back(failure_data(
        locale(title), badge, html.evidence(example.verdict, example.message, example.evidence, result.parameters)));
  };
  for (size_t i = 0; i < std::min(kCounterexamplesOnPage, sweep.counterexamples.size()); ++i)
    add(say("Counterexample {}", i + 1), name_of(sweep.counterexamples[i].verdict), sweep.counterexamples[i]);
  for (size_t i = 0; i < std::min(kCounterexamplesOnPage, sweep.differences.size()); ++i)
    add(say("Difference {}", i + 1), "?", sweep.differences[i]);
  return page_object(
      {{"heading", locale(sweep_title(sweep))},
       {"shrinking", page_text(locale(sweep.shrinking))},
       {"examples", examples},
       {"replay", page_text(sweep.counterexamples.empty() ? "" : replay_command(result, sweep.counterexamples[0]))}});
}

}  // namespace

PageData failure_data(const std::string& title, const std::string& badge, const std::string& evidence_html) {
  return page_object({{"title", page_text(title)}, {"verdict", badge}, {"evidence", evidence_html}});
}

PageData result_data(const Result& result, ResultHtml& html, const Locale& locale, size_t index, bool is_open) {
  return page_object({{"index", std::to_string(index)},
                      {"is_open", is_open},
                      {"student", page_text(result.student)},
                      {"problem", page_text(result.problem)},
                      {"submission", page_text(result.submission)},
                      {"language", page_text(locale(language_text(result)))},
                      {"verdict", name_of(result.verdict)},
                      {"meaning", locale(meaning_of(result.verdict))},
                      {"score", result.groups.empty() ? "" : score_text(result.score, result.max_score)},
                      {"caveat", page_text(locale(grade_caveat(result)))},
                      {"remarks", html.remarks(result)},
                      // A replay may have thousands of results, each with a hundred cases.
                      {"groups", result.site_verdict.empty() ? html.groups(result) : ""},
                      {"site_result", page_text(result.site_result)},
                      {"cases", cases_in_detail(result, html, locale)},
                      {"figures", html.figures(result)},
                      {"sweep", result.sweep ? sweep_data(result, *result.sweep, html, locale) : PageData(false)},
                      {"source", page_text(result.source)}});
}

}  // namespace umpire
