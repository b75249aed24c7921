#include "report/ci_formats.hpp"

#include <fmt/format.h>

#include <set>

#include "report/check_text.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

std::string with_replacements(std::string text, const std::vector<std::pair<const char*, const char*>>& replacements) {
  for (const auto& [from, to] : replacements) text = replace_all(text, from, to);
  return text;
}

std::string xml_text(std::string_view text) {
  return with_replacements(
      printable(text),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\uFFFE", "\uFFFD"}, {"\uFFFF", "\uFFFD"}});
}

struct Suite {
  std::string cases;
  std::map<std::string, size_t> counts;
  std::set<std::string> names;

  /// Viewers merge tests of one name, and a pass could hide a failure.
  std::string unique(const std::string& name) {
    std::string numbered = name;
    for (size_t number = 2; !names.insert(numbered).second; ++number) numbered = fmt::format("{} ({})", name, number);
    return numbered;
  }

  /// `outcome` is "failure", "error", "skipped", or empty for a pass.
  void add(const std::string& problem, const std::string& name, const std::string& outcome,
           const std::string& message) {
    ++counts["tests"];
    ++counts[outcome];
    const std::string detail = outcome.empty()
                                   ? "<system-out>" + xml_text(message) + "</system-out>"
                                   : fmt::format(R"(<{0} message="{1}">{2}</{0}>)", outcome,
                                                 xml_text(message.substr(0, message.find('\n'))), xml_text(message));
    cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\">{}</testcase>\n", xml_text(problem),
                         unique(xml_text(name)), detail);
  }
};

}  // namespace

void write_junit(const Report& report, const Locale& locale, const TextSink& sink) {
  std::map<std::string, Suite> suites;
  for (const Check& check : report.checks) {
    suites[check.problem].add(check.problem, check.name,
                              check.status == Check::Status::failed    ? "failure"
                              : check.status == Check::Status::skipped ? "skipped"
                                                                       : "",
                              check.message);
  }
  if (report.checks.empty()) {
    report.for_each_result([&](const Result& result) {
      const std::string outcome = result.verdict == Verdict::AC   ? ""
                                  : result.verdict == Verdict::JE ? "error"
                                                                  : "failure";
      suites[result.problem].add(result.problem, result.submission, outcome,
                                 fmt::format("{} {} {}", name_of(result.verdict), format_number(result.score),
                                             locale(result.message.empty() ? grade_caveat(result) : result.message)));
    });
  }
  sink("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"umpire\">\n");
  for (auto& [name, suite] : suites) {
    sink(fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}  </testsuite>\n",
        xml_text(name), suite.counts["tests"], suite.counts["failure"], suite.counts["error"], suite.counts["skipped"],
        suite.cases));
  }
  sink("</testsuites>\n");
}

std::string github_summary(const Report& report) {
  // GitHub drops a summary of more than 1 MiB.
  constexpr size_t kMostBytes = 900 * kKiB;
  std::string text = "## umpire verify\n\n" + tally_of(report.checks) + "\n\n";
  for (const auto& [problem, checks] : checks_by_problem(report)) {
    Screen screen(false);
    for (const Check& check : checks) {
      if (check.status != Check::Status::passed || check.name == "strength") show_check(screen, check);
    }
    show_case_grid(screen, results_of(report, problem));
    const bool has_failed = std::any_of(checks.begin(), checks.end(),
                                        [](const Check& check) { return check.status == Check::Status::failed; });
    // Within <pre>, which must start a line, nothing is read as Markdown.
    const std::string part = fmt::format(
        "<details{}><summary>{} {}: {}</summary>\n\n<pre>\n{}</pre>\n\n</details>\n\n", has_failed ? " open" : "",
        has_failed ? "❌" : "✅", replace_all(xml_text(problem), "\n", " "), tally_of(checks), xml_text(screen.text()));
    if (text.size() + part.size() > kMostBytes) return text + "The rest is in the log.\n";
    text += part;
  }
  return text;
}

std::string github_annotations(const Report& report) {
  const auto data = [](std::string_view text) {
    return with_replacements(printable(text), {{"%", "%25"}, {"\n", "%0A"}});
  };
  const auto property = [&](std::string_view text) {
    return with_replacements(data(text), {{":", "%3A"}, {",", "%2C"}});
  };
  static const Pattern place_in_file(R"(\A([^\n:]+):(\d+):)");
  std::string commands;
  for (const Check& check : report.checks) {
    if (check.status == Check::Status::passed) continue;
    const auto place = place_in_file.find(check.message);
    const bool has_line = !place.empty() && is_file(place[1]);
    std::error_code ignored;
    const std::string file = fs::proximate(has_line ? std::string(place[1]) : check.file, ignored).string();
    commands += fmt::format("::{} {}{}title={}::{}\n", check.status == Check::Status::failed ? "error" : "warning",
                            check.file.empty() && !has_line ? "" : "file=" + property(file) + ",",
                            has_line ? fmt::format("line={},", place[2]) : "",
                            property(check.problem + ": " + check.name), data(check.message));
  }
  return commands;
}

}  // namespace umpire
