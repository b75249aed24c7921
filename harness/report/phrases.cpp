#include "report/phrases.hpp"

#include "language/recipe.hpp"
#include "support/messages.hpp"

namespace umpire {
namespace {

constexpr size_t kMostExchanges = 24;
constexpr size_t kMostBins = 20;
constexpr size_t kLongestPastedInput = 1000;

Message coverage_sentence(const Sweep& sweep) {
  const std::string run = format_count(sweep.run);
  if (sweep.is_proof()) return say("All {} inputs pass.", run);
  if (sweep.is_complete()) {
    return sweep.failed == 0 ? say("Each of the {} inputs passed once. That is no proof.", run)
                             : say("{} of all {} inputs fail.", format_count(sweep.failed), run);
  }
  const Message found = say("{} of the {} inputs tried fail.", format_count(sweep.failed), run);
  if (!sweep.total) return found + " " + say("They were drawn at random, so this is only a sample.");
  return found + " " + say("This is only part of the {} that there are.", format_count(*sweep.total));
}

Message stage_text(const std::string& stage, size_t count) {
  const std::string number = format_count(count);
  return stage == "small"       ? say("{} small", number)
         : stage == "boundary"  ? say("{} on boundaries", number)
         : stage == "random"    ? say("{} random", number)
         : stage == "large"     ? say("{} of growing size", number)
         : stage == "validator" ? say("{} from the validator", number)
         : stage == "generator" ? say("{} from the generator", number)
         : stage == "listed"    ? say("{} from the enumerator", number)
                                : say("{} from the tests", number);
}

Messages search_sentences(const Sweep& sweep, const SearchCoverage& search) {
  const std::string run = format_count(sweep.run);
  Messages sentences = {sweep.failed > 0 ? say("Found a counterexample at input {}.", run)
                        : sweep.is_proof()
                            ? say("All {} inputs pass.", run)
                            : say("No counterexample among {} inputs. That is no proof that there is none.", run)};
  Message stages;
  for (const auto& [stage, count] : search.stages) stages += (stages.empty() ? "" : ", ") + stage_text(stage, count);
  if (!stages.empty())
    sentences.push_back(say("Tried: {}. It took {}.", stages, format_duration(sweep.seconds)) + " " +
                        say("Seed: {}.", sweep.seed.value_or(0)));
  sentences.insert(sentences.end(), search.remarks.begin(), search.remarks.end());
  return sentences;
}

Message reach_caveat(Tested tested) {
  return tested == Tested::examples ? say("on the examples alone")
         : tested == Tested::small  ? say("on small tests alone")
                                    : "";
}

Message mean_and_most(const Histogram& histogram) {
  return say("mean {}, most {}", fmt::format("{:.2f}", histogram.mean()), format_number(histogram.max()));
}

}  // namespace

std::string score_text(double score, double max_score) {
  return max_score == kUnbounded ? format_number(score) : format_number(score) + " / " + format_number(max_score);
}

Message grade_caveat(const Result& result) {
  if (result.verdict == Verdict::AC) return reach_caveat(result.reach());
  if (!is_failure(result.verdict) || result.max_score <= 0 || result.score < result.max_score) return {};
  if (result.verdict == Verdict::JE) return say("the points are from the tests, but the judge failed after them");
  const CaseResult* failure = result.first_failure();
  if (failure == nullptr)
    return say("the points are from the tests, which it passes; the sweep found inputs that it fails");
  return failure->is_public() ? say("it fails a sample, and samples carry no points")
                              : say("it fails a case that costs no points");
}

Message attempt_caveat(const Attempt& attempt) {
  if (attempt.is_refuted) return say("the review found an input that it fails");
  if (attempt.verdict == Verdict::AC) return reach_caveat(attempt.tested);
  const bool has_full_marks = attempt.max_score > 0 && attempt.score >= attempt.max_score;
  return has_full_marks && is_failure(attempt.verdict) ? say("it fails a case that costs no points") : "";
}

Message sweep_title(bool is_sample) { return is_sample ? say("Sampled sweep") : say("Sweep"); }

Message sweep_title(const Sweep& sweep) { return sweep.search ? say("Search") : sweep_title(sweep.is_sample()); }

Messages timing_headings() { return {say("size"), say("values up to"), say("time"), say("memory")}; }

Strings timing_cells(const Timing& timing) {
  const std::string values = timing.magnitude >= 1e15 ? fmt::format("{:.3g}", timing.magnitude)
                                                      : format_count(static_cast<size_t>(std::ceil(timing.magnitude)));
  return {format_count(timing.items), timing.magnitude > 0 ? values : "", milliseconds_text(timing.cpu_ms),
          memory_text(timing.memory_kib)};
}

Message language_text(const Result& result) {
  const Recipe* known = language_with_id(result.language);
  if (known != nullptr && known->is_query()) return known->name;
  return (known != nullptr ? known->name : result.language) + ", " +
         (result.form == "function" ? say("function") : say("program"));
}

std::string milliseconds_text(double ms) {
  ms = std::round(ms * 100) / 100;  // As a saved report has it.
  return fmt::format("{:.{}f} ms", ms, ms < 10 ? 1 : 0);
}

std::string memory_text(uint64_t kib) { return fmt::format("{:.1f} MiB", static_cast<double>(kib) / 1024); }

std::string clock_text(double seconds) {
  const auto whole = static_cast<int64_t>(std::clamp(seconds, 0.0, 1e12));
  return whole >= 3600 ? fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
                       : fmt::format("{}:{:02}", whole / 60, whole % 60);
}

Messages sweep_sentences(const Sweep& sweep) {
  Messages sentences = sweep.search ? search_sentences(sweep, *sweep.search) : Messages{coverage_sentence(sweep)};
  if (!sweep.differences.empty()) sentences[0] = say("Found a difference to look at. It gives no verdict.");
  sentences.insert(sentences.begin() + 1, sweep.caveats.begin(), sweep.caveats.end());
  if (!sweep.stopped.empty()) sentences.push_back(say("The sweep ended early: {}.", sweep.stopped));
  if (sweep.behaves_randomly)
    sentences.push_back(
        say("The solution behaves randomly, so this proves nothing about another run, and a replay may differ."));
  if (sweep.keeps_state) sentences.push_back(say("The solution may keep state that loading it anew does not clear."));
  if (sweep.search) return sentences;
  const Message how =
      sweep.method == "shared" ? say("many calls in one process, checked against fresh runs")
      : sweep.resumes_games ? say("each game resumed from a paused copy of the solution, checked against new processes")
      : sweep.process_per_input ? say("a new process for each input")
                                : say("the solution loaded anew for each input, checked against new processes");
  sentences.push_back(say("Method: {} ({}). It took {}.", sweep.method, how, format_duration(sweep.seconds)));
  if (sweep.seed) sentences.back() += " " + say("Seed: {}.", *sweep.seed);
  return sentences;
}

Messages metric_sentences(const Result& result) {
  Messages sentences;
  for (const auto& [name, histogram] : result.metrics()) {
    sentences.push_back(metric_name(name) + ": " + mean_and_most(histogram));
    if (result.reference && result.reference->metrics.contains(name)) {
      sentences.back() += " " + say("(model solution: {})", mean_and_most(result.reference->metrics.at(name)));
    }
  }
  return sentences;
}

std::string replay_command(const Result& result, const Counterexample& example) {
  if (result.replay.empty()) return "";
  // A search finds the same one again, and a long input is no use on a command line.
  const bool is_stress = result.replay.starts_with("umpire stress ");
  if (example.is_cut || (is_stress && example.input.size() > kLongestPastedInput))
    return is_stress ? result.replay : "";
  const std::string quoted = shell_quoted(example.input);
  return result.replay + (example.input.starts_with('-') ? " --input=" : " --input ") +
         (quoted == example.input ? "'" + quoted + "'" : quoted);
}

std::vector<Exchange> exchanges_of(const std::string& dialogue) {
  std::vector<Exchange> exchanges;
  size_t number = 0;
  for (const std::string& line : lines_of(dialogue)) {
    const bool is_reply = line.starts_with("< ");
    if (is_reply && !exchanges.empty() && exchanges.back().reply.empty()) {
      exchanges.back().reply = line.substr(2);
      exchanges.back().number = ++number;
    } else {
      exchanges.push_back(is_reply ? Exchange{0, "", line.substr(2)}
                                   : Exchange{0, line.substr(line.starts_with("> ") ? 2 : 0), ""});
    }
  }
  if (exchanges.size() > kMostExchanges) {
    // Numbers after a part that was never kept would be wrong.
    const bool was_clipped =
        std::any_of(exchanges.begin(), exchanges.end(), [](const Exchange& one) { return contains(one.said, "…"); });
    exchanges.erase(exchanges.begin() + kMostExchanges / 2 + 1, exchanges.end() - kMostExchanges / 4);
    exchanges[kMostExchanges / 2] = {0, "…", ""};
    for (size_t i = kMostExchanges / 2; was_clipped && i < exchanges.size(); ++i) exchanges[i].number = 0;
  }
  return exchanges;
}

std::vector<HistogramRow> histogram_rows(const Histogram& own, const Histograms& model, const std::string& name) {
  std::map<double, HistogramRow> by_value;
  for (const auto& [value, count] : own.counts) by_value[value].count = count;
  if (model.contains(name)) {
    for (const auto& [value, count] : model.at(name).counts) by_value[value].model_count = count;
  }
  const size_t per_bin = (by_value.size() + kMostBins - 1) / kMostBins;
  std::vector<HistogramRow> rows;
  size_t seen = 0;
  for (const auto& [value, row] : by_value) {
    if (seen++ % per_bin == 0) rows.emplace_back();
    rows.back() = {value, rows.back().count + row.count, rows.back().model_count + row.model_count};
  }
  return rows;
}

}  // namespace umpire
