#include "report/page_data.hpp"
#include "report/phrases.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kFailuresOnPage = 6;
constexpr size_t kCounterexamplesOnPage = 3;

PageData cases_in_detail(const Result& result, const Locale& locale) {
  PageData list(PageData::type::list);
  const CaseResult* first = result.first_failure();
  if (result.verdict == Verdict::CE) return list;
  if (first != nullptr)
    list.push_back(
        failure_data(locale, say("First failure: {}", first->name), first->verdict, first->message, first->evidence));
  for (const CaseResult& test : result.cases) {
    const bool is_worth_showing = test.evidence && &test != first && (first == nullptr || is_failure(test.verdict));
    if (is_worth_showing && list.list_value().size() < kFailuresOnPage)
      list.push_back(failure_data(locale, test.name, test.verdict, test.message, test.evidence));
  }
  return list;
}

PageData histograms_data(const Histograms& own, const Histograms& model) {
  return page_list(own, [&](const auto& entry) {
    const std::vector<HistogramRow> rows = histogram_rows(entry.second, model, entry.first);
    size_t tallest = 0;
    for (const HistogramRow& row : rows) tallest = std::max({tallest, row.count, row.model_count});
    const auto share = [&](size_t count) {
      return percent_of(static_cast<double>(count), static_cast<double>(tallest));
    };
    const auto row_data = [&](const HistogramRow& row) {
      return page_object({{"value", format_number(row.value)},
                          {"count", format_count(row.count)},
                          {"share", share(row.count)},
                          {"model_count", format_count(row.model_count)},
                          {"model_share", share(row.model_count)}});
    };
    return page_object({{"name", page_text(entry.first)},
                        {"has_model", model.contains(entry.first)},
                        {"rows", page_list(rows, row_data)}});
  });
}

PageData timings_data(const std::vector<Timing>& timings, const Locale& locale) {
  if (timings.empty()) return PageData(false);
  const auto row_data = [&](const Timing& timing) {
    const Strings cells = timing_cells(timing);
    return page_object({{"cells", page_texts({cells.begin(), cells.end()}, locale)},
                        {"failure", page_text(timing.verdict == Verdict::AC ? "" : name_of(timing.verdict))}});
  };
  return page_object({{"headings", page_texts(timing_headings(), locale)}, {"rows", page_list(timings, row_data)}});
}

PageData sweep_data(const Result& result, const Sweep& sweep, const Locale& locale) {
  PageData examples(PageData::type::list);
  for (size_t i = 0; i < std::min(kCounterexamplesOnPage, sweep.counterexamples.size()); ++i) {
    const Counterexample& example = sweep.counterexamples[i];
    examples.push_back(
        failure_data(locale, say("Counterexample {}", i + 1), example.verdict, example.message, example.evidence));
  }
  for (size_t i = 0; i < std::min(kCounterexamplesOnPage, sweep.differences.size()); ++i) {
    const Counterexample& difference = sweep.differences[i];
    PageData data =
        failure_data(locale, say("Difference {}", i + 1), difference.verdict, difference.message, difference.evidence);
    data.set("verdict", "?");
    examples.push_back(data);
  }
  return page_object(
      {{"heading", locale(sweep_title(sweep))},
       {"timings", timings_data(sweep.search.value_or(SearchCoverage{}).timings, locale)},
       {"shrinking", page_text(locale(sweep.shrinking))},
       {"sentences", page_texts(sweep_sentences(sweep), locale)},
       {"histograms", histograms_data(sweep.metrics, sweep.reference_metrics)},
       {"examples", examples},
       {"replay", page_text(sweep.counterexamples.empty() ? "" : replay_command(result, sweep.counterexamples[0]))}});
}

PageData group_data(const Result& result, const GroupResult& group) {
  PageData marks(PageData::type::list);
  for (const CaseResult& test : result.cases) {
    if (test.name.starts_with(group.name + "/") && marks.list_value().size() < 200)
      marks.push_back(page_object({{"mark", name_of(test.verdict)}}));
  }
  return page_object({{"name", page_text(group.name)},
                      {"verdict", name_of(group.verdict)},
                      {"marks", marks},
                      {"score", page_text(group.max_score > 0 ? score_text(group.score, group.max_score) : "")}});
}

}  // namespace

PageData failure_data(const Locale& locale, const Message& title, Verdict verdict, const Message& message,
                      const std::optional<Evidence>& given) {
  const Evidence evidence = given.value_or(Evidence{});
  const auto with_drawing = [](const std::string& text, const std::string& drawing) {
    return page_text(drawing.empty() ? text : with_final_newline(text) + "\n" + drawing);
  };
  const auto exchange_data = [](const Exchange& exchange) {
    return page_object({{"number", page_text(exchange.number > 0 ? std::to_string(exchange.number) : "")},
                        {"said", page_text(exchange.said)},
                        {"reply", page_text(exchange.reply)}});
  };
  return page_object({{"title", page_text(locale(title))},
                      {"verdict", name_of(verdict)},
                      {"message", page_text(locale(message))},
                      {"input", with_drawing(evidence.input, evidence.drawings.input)},
                      {"expected", with_drawing(evidence.expected, evidence.drawings.expected)},
                      {"actual", with_drawing(evidence.actual, evidence.drawings.actual)},
                      {"prints", page_text(trim_end(evidence.prints))},
                      {"hint", page_text(evidence.hint)},
                      {"has_dialogue", !evidence.dialogue.empty()},
                      {"dialogue", page_list(exchanges_of(evidence.dialogue), exchange_data)}});
}

PageData result_data(const Result& result, const Locale& locale, size_t index, bool is_open) {
  const bool could_not_run = result.verdict == Verdict::CE || result.verdict == Verdict::JE;
  return page_object(
      {{"index", std::to_string(index)},
       {"is_open", is_open},
       {"student", page_text(result.student)},
       {"problem", page_text(result.problem)},
       {"submission", page_text(result.submission)},
       {"language", page_text(locale(language_text(result)))},
       {"verdict", name_of(result.verdict)},
       {"meaning", locale(meaning_of(result.verdict))},
       {"score", result.groups.empty() ? "" : score_text(result.score, result.max_score)},
       {"caveat", page_text(locale(grade_caveat(result)))},
       {"obstacle", page_text(could_not_run ? locale(result.message) : "")},
       {"notes", page_texts(result.notes, locale)},
       {"has_groups", !could_not_run && !result.groups.empty()},
       {"groups", page_list(result.groups, [&](const GroupResult& group) { return group_data(result, group); })},
       {"metrics", page_texts(metric_sentences(result), locale)},
       {"histograms", histograms_data(result.sweep ? Histograms{} : result.metrics(),
                                      result.reference ? result.reference->metrics : Histograms{})},
       {"cases", cases_in_detail(result, locale)},
       {"sweep", result.sweep ? sweep_data(result, *result.sweep, locale) : PageData(false)},
       {"source", page_text(result.source)}});
}

}  // namespace umpire
