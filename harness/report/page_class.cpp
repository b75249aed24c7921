#include "report/class_phrases.hpp"
#include "report/page_data.hpp"
#include "report/phrases.hpp"
#include "report/result_html.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kScoreBands = 10;
constexpr size_t kMostFailedShown = 6;
constexpr size_t kMistakesOpen = 3;
constexpr size_t kPairsOnPage = 200;

double highest_total(const Report& report) {
  double most = report.full_marks();
  if (std::isfinite(most)) return most;
  most = 0;
  for (const Student& student : report.students) most = std::max(most, student.total);
  return most;
}

PageData student_row(const Report& report, const std::vector<GradeCell>& cells, const Student& student, double most,
                     const Locale& locale) {
  auto problem = report.problems.begin();
  const auto cell_of = [&](const GradeCell& cell) {
    const PolicyGrade* grade = student.grade_for((problem++)->id);
    return page_object({{"score", cell.score ? format_number(*cell.score) : "-"},
                        {"key", fmt::format("{}", cell.score.value_or(-1e300))},
                        {"status", locale(cell.status())},
                        {"is_ungraded", cell.is_ungraded},
                        {"is_late", grade != nullptr && grade->is_late},
                        {"caveat", page_text(locale(cell.caveat))},
                        {"index", page_text(cell.result_index ? std::to_string(*cell.result_index) : "")}});
  };
  return page_object({{"name", page_text(student.name)},
                      {"id", page_text(contains(student.name, "(" + student.id + ")") ? "" : student.id)},
                      {"cells", page_list(cells, cell_of)},
                      {"total", format_number(student.total)},
                      {"share", percent_of(student.total, most)}});
}

PageData distribution(const Report& report, double most) {
  std::vector<size_t> counts(kScoreBands + 1);
  for (const Student& student : report.students)
    ++counts[most > 0
                 ? static_cast<size_t>(std::clamp(student.total / most * kScoreBands + 1e-9, 0.0, 1.0 * kScoreBands))
                 : 0];
  const auto tallest = static_cast<double>(*std::max_element(counts.begin(), counts.end()));
  double band = 0;
  return page_list(counts, [&](size_t count) {
    return page_object({{"from", format_number(std::round(band++ * most) / kScoreBands)},
                        {"count", page_text(count > 0 ? std::to_string(count) : "")},
                        {"share", percent_of(static_cast<double>(count), tallest)}});
  });
}

PageData most_failed(const Report& report) {
  std::map<std::string, size_t> failures;
  std::map<std::string, std::string> inputs;
  report.for_each_result([&](const Result& result) {
    for (const CaseResult& test : result.cases) {
      if (!is_failure(test.verdict) || result.verdict == Verdict::CE) continue;
      ++failures[result.problem + " " + test.name];
      if (test.evidence) inputs[result.problem + " " + test.name] = excerpt(trim(test.evidence->input), 40);
    }
  });
  std::vector<std::pair<std::string, size_t>> ranked(failures.begin(), failures.end());
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  ranked.resize(std::min(ranked.size(), kMostFailedShown));
  return page_list(ranked, [&](const auto& entry) {
    return page_object(
        {{"name", page_text(entry.first)},
         {"input", page_text(inputs[entry.first])},
         {"count", std::to_string(entry.second)},
         {"share", percent_of(static_cast<double>(entry.second), static_cast<double>(ranked[0].second))}});
  });
}

PageData pieces_data(const std::vector<SourcePiece>& pieces) {
  return page_list(pieces, [](const SourcePiece& piece) {
    return page_object({{"text", page_text(piece.text)},
                        {"match", page_text(piece.match == Match::none ? "" : name_of(piece.match))}});
  });
}

PageData pair_data(const SimilarPair& pair, bool is_open) {
  const auto side_data = [&](size_t side) {
    return page_object({{"student", page_text(pair.students.at(side))},
                        {"file", page_text(pair.files.at(side))},
                        {"pieces", pieces_data(pair.sources.at(side))}});
  };
  const auto answer_data = [](const WrongAnswer& wrong) {
    return page_object({{"test", page_text(wrong.test)}, {"answer", page_text(excerpt(wrong.answer, 80))}});
  };
  const size_t answers = pair.same_wrong_answers.size();
  return page_object({{"first", page_text(pair.students[0])},
                      {"second", page_text(pair.students[1])},
                      {"problem", page_text(pair.problem)},
                      {"similarity", similarity_text(pair.similarity)},
                      {"share", percent_of(pair.similarity, 1)},
                      {"is_open", is_open},
                      {"has_sources", !pair.sources[0].empty()},
                      {"sides", kainjow::mustache::list{side_data(0), side_data(1)}},
                      {"answer_count", page_text(answers > 0 ? std::to_string(answers) : "")},
                      {"answers", page_list(pair.same_wrong_answers, answer_data)}});
}

}  // namespace

void add_class_data(PageData& data, const Report& report, const Locale& locale) {
  const GradeGrid grid = grade_grid(report);
  const double most = highest_total(report);
  std::vector<double> totals;
  double sum = 0;
  size_t missing = 0;
  ptrdiff_t accepted = 0;
  ptrdiff_t ungraded = 0;
  PageData rows(PageData::type::list);
  for (const Student& student : report.students) {
    const std::vector<GradeCell>& cells = grid[totals.size()];
    rows.push_back(student_row(report, cells, student, most, locale));
    sum += totals.emplace_back(student.total);
    missing += student.missing.size();
    accepted += std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return cell.verdict == Verdict::AC; });
    ungraded += std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return cell.is_ungraded; });
  }
  std::sort(totals.begin(), totals.end());
  const size_t count = totals.size();
  kainjow::mustache::list tiles = {
      page_tile(locale(say("students")), std::to_string(count)),
      page_tile(locale(say("mean")), score_text(std::round(10 * sum / static_cast<double>(count)) / 10, most)),
      page_tile(locale(say("median")), format_number((totals[(count - 1) / 2] + totals[count / 2]) / 2)),
      page_tile(locale(say("accepted")), fmt::format("{} / {}", accepted, report.result_count)),
      page_tile(locale(say("missing")), std::to_string(missing))};
  if (ungraded > 0) tiles.push_back(page_tile(locale(say("ungraded")), std::to_string(ungraded)));
  data.set("tiles", tiles);
  data.set("grades", page_object({{"students", rows},
                                  {"distribution", distribution(report, most)},
                                  {"most_failed", most_failed(report)}}));
}

PageData adjustments_data(const Report& report) {
  PageData rows(PageData::type::list);
  for (const Student& student : report.students) {
    for (const PolicyGrade& grade : student.grades) {
      if (grade.adjustments.empty() && !is_remarkable(grade)) continue;
      Strings steps;
      for (const Adjustment& adjustment : grade.adjustments) steps.push_back(adjustment_text(adjustment));
      rows.push_back(page_object(
          {{"student", page_text(student.name)},
           {"problem", page_text(grade.problem)},
           {"attempt", page_text(grade.attempts > 1 ? fmt::format("{} / {}", grade.attempt, grade.attempts) : "")},
           {"lateness", page_text(lateness_text(grade))},
           {"raw", grade.raw ? format_number(*grade.raw) : "-"},
           {"steps", page_text(join(steps, "\n"))},
           {"score", format_number(grade.score)}}));
    }
  }
  return rows.is_empty_list() ? PageData(false) : page_object({{"rows", rows}, {"is_open", !report.is_gradebook()}});
}

PageData mistakes_data(const Report& report, const Locale& locale) {
  ResultHtml html(locale);
  size_t shown = 0;
  return page_list(report.mistakes, [&](const Mistake& mistake) {
    const Counterexample& example = mistake.example;
    const Message title = mistake.example_case.empty() ? say("Smallest counterexample")
                                                       : say("Smallest test failed: {}", mistake.example_case);
    return page_object({{"problem", page_text(mistake.problem)},
                        {"count", std::to_string(mistake.students.size())},
                        {"students", page_text(join(mistake.students, ", "))},
                        {"start", page_text(one_line_excerpt(example.input, 40))},
                        {"verdict", name_of(example.verdict)},
                        {"case_count", std::to_string(mistake.cases.size())},
                        {"is_open", shown++ < kMistakesOpen && mistake.students.size() > 1},
                        {"example", failure_data(locale(title), name_of(example.verdict),
                                                 html.evidence(example.verdict, example.message, example.evidence))}});
  });
}

PageData similar_data(const Report& report) {
  if (report.pairs.empty()) return PageData(report.is_similar() ? page_object({{"is_empty", true}}) : PageData(false));
  PageData pairs(PageData::type::list);
  for (size_t i = 0; i < std::min(report.pairs.size(), kPairsOnPage); ++i)
    pairs.push_back(pair_data(report.pairs[i], i == 0));
  const auto group_data = [](const SimilarGroup& group) {
    return page_object({{"problem", page_text(group.problem)},
                        {"count", std::to_string(group.students.size())},
                        {"students", page_text(join(group.students, ", "))}});
  };
  const size_t left = report.pairs.size() - std::min(report.pairs.size(), kPairsOnPage);
  return page_object({{"pairs", pairs},
                      {"groups", page_list(report.groups, group_data)},
                      {"left_out", page_text(left > 0 ? format_count(left) : "")}});
}

}  // namespace umpire
