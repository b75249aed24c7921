#pragma once

// Wording that the terminal and the page share.

#include "report/report.hpp"

namespace umpire {

/// "90 / 100", or "12" where there is no bound.
std::string score_text(double score, double max_score);

/// Why a result has full marks and is not accepted; else empty.
Message grade_caveat(const Result& result);
Message attempt_caveat(const Attempt& attempt);

/// A sample is never called by the name of a whole sweep.
Message sweep_title(bool is_sample);
Message sweep_title(const Sweep& sweep);

/// "Python, function"
Message language_text(const Result& result);

std::string milliseconds_text(double ms);
std::string memory_text(uint64_t kib);
/// "12:05", or "1:02:05"
std::string clock_text(double seconds);

/// What a sweep found and how far it can be trusted, the main point first.
Messages sweep_sentences(const Sweep& sweep);

/// The headings of the table of times at growing sizes, and the cells of a row but for its verdict.
Messages timing_headings();
Strings timing_cells(const Timing& timing);

/// A metric's name is translated where a catalogue has it.
inline Message metric_name(const std::string& name) { return is_identifier(name) ? Message(name, {}) : name; }

/// "questions: mean 4.8, most 6 (model solution: mean 4.2, most 5)", for each metric.
Messages metric_sentences(const Result& result);

std::string replay_command(const Result& result, const Counterexample& example);

/// One line of the solution's and the judge's reply; either may be empty.
struct Exchange {
  /// 0 unless the solution spoke and got a reply.
  size_t number = 0;
  std::string said;
  std::string reply;
};

/// A long dialogue keeps its start and its end.
std::vector<Exchange> exchanges_of(const std::string& dialogue);

/// One bin of a histogram, with the model's count beside the solution's.
struct HistogramRow {
  double value = 0;
  size_t count = 0;
  size_t model_count = 0;
};

/// Values are put in at most 20 bins, each named by its highest value.
std::vector<HistogramRow> histogram_rows(const Histogram& own, const Histograms& model, const std::string& name);

}  // namespace umpire
