#include "report/agreement.hpp"

#include <set>

#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/messages.hpp"

namespace umpire {

Strings Agreement::rows() const {
  Strings names;
  for (const auto& [site, ours] : counts) names.push_back(site);
  std::ranges::stable_sort(names, {},
                           [](const std::string& name) { return verdict_named(name).value_or(Verdict::SKIP); });
  return names;
}

std::vector<Verdict> Agreement::columns() const {
  std::set<Verdict> verdicts;
  for (const auto& [site, ours] : counts) {
    for (const auto& [verdict, number] : ours) verdicts.insert(verdict);
  }
  return {verdicts.begin(), verdicts.end()};
}

size_t Agreement::count(const std::string& site, Verdict ours) const {
  return counts.contains(site) && counts.at(site).contains(ours) ? counts.at(site).at(ours) : 0;
}

Messages Agreement::sentences() const {
  size_t accepted = 0;
  size_t rejected = 0;
  size_t caught = 0;
  size_t ungraded = 0;
  for (const auto& [site, ours] : counts) {
    for (const auto& [verdict, number] : ours) {
      if (verdict >= Verdict::JE) {
        ungraded += number;
      } else if (site == "AC") {
        accepted += number;
      } else if (site != "OTHER") {
        rejected += number;
        if (verdict != Verdict::AC) caught += number;
      }
    }
  }
  Messages said;
  if (accepted > 0)
    said.push_back(say("umpire accepts {} of the {} that the site accepted.", count("AC", Verdict::AC), accepted));
  if (rejected > 0) said.push_back(say("umpire rejects {} of the {} that the site rejected.", caught, rejected));
  const auto of = [&](Tested tested) { return missed.contains(tested) ? missed.at(tested) : 0; };
  if (caught < rejected)
    said.push_back(say("Of the rest, {} had only the examples to pass, and {} only small tests.", of(Tested::examples),
                       of(Tested::small)));
  if (ungraded > 0) said.push_back(say("These figures leave out {} with no verdict here.", ungraded));
  return said;
}

Agreement agreement_of(const Report& report) {
  Agreement agreement;
  report.for_each_result([&](const Result& result) {
    ++agreement.counts[result.site_verdict][result.verdict];
    if (result.verdict == Verdict::AC && result.site_verdict != "AC" && result.site_verdict != "OTHER")
      ++agreement.missed[result.reach()];
  });
  return agreement;
}

Message replay_remark(const Result& result) {
  if (result.verdict == Verdict::AC) return grade_caveat(result);
  if (result.verdict >= Verdict::JE) return result.message;
  Message cause;
  if (result.diagnosis && result.diagnosis->kind != Diagnosis::Kind::other) cause = result.diagnosis->message;
  if (result.diagnosis && result.diagnosis->line.number > 0)
    cause = say("line {}", result.diagnosis->line.number) + ": " + (cause.empty() ? result.diagnosis->error : cause);
  if (!result.sweep || result.sweep->counterexamples.empty()) return cause;
  const Counterexample& example = result.sweep->counterexamples[0];
  return say("fails on `{}`", one_line_excerpt(example.input, 50)) + ": " + (cause.empty() ? example.message : cause);
}

void show_replay(Screen& screen, const Report& report) {
  std::vector<Row> rows;
  report.for_each_result([&](const Result& result) {
    const std::optional<Verdict> site = verdict_named(result.site_verdict);
    const Strings remark = lines_of(screen.locale()(replay_remark(result)));
    rows.push_back({{result.problem},
                    {fs::path(result.submission).filename().string()},
                    site ? verdict_cell(*site) : Cell{result.site_result},
                    verdict_cell(result.verdict),
                    {remark.empty() ? "" : excerpt(remark[0], 200), Tone::faint}});
  });
  screen.table(rows, {say("problem"), say("submission"), say("site"), say("here")}, 0);
  const Agreement agreement = agreement_of(report);
  Messages headings = {say("site") + " \\ " + say("here")};
  for (const Verdict ours : agreement.columns()) headings.emplace_back(name_of(ours));
  rows.clear();
  for (const std::string& site : agreement.rows()) {
    Row& row = rows.emplace_back(Row{{site, Tone::strong}});
    for (const Verdict ours : agreement.columns())
      row.push_back(
          number_cell(format_count(agreement.count(site, ours)), name_of(ours) == site ? Tone::good : Tone::plain));
  }
  screen.gap();
  screen.table(rows, headings, 0);
  screen.gap();
  for (const Message& sentence : agreement.sentences()) screen.line(sentence);
}

}  // namespace umpire
