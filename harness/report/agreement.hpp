#pragma once

// How a replay's verdicts compare with the site's.

#include "report/report.hpp"
#include "report/terminal.hpp"

namespace umpire {

/// Counts of submissions, by the site's verdict and then by ours.
struct Agreement {
  std::map<std::string, std::map<Verdict, size_t>> counts;
  /// Of those that the site rejected and we accept.
  std::map<Tested, size_t> missed;

  /// The site's verdicts and ours that came up, each in the usual order.
  Strings rows() const;
  std::vector<Verdict> columns() const;
  size_t count(const std::string& site, Verdict ours) const;
  /// The main figures. Submissions that were not graded are in none.
  Messages sentences() const;
};

Agreement agreement_of(const Report& report);

/// The smallest failing input on one line, or why there is no verdict, or how far an AC goes.
Message replay_remark(const Result& result);

/// A line for each submission, and then the table of agreement.
void show_replay(Screen& screen, const Report& report);

}  // namespace umpire
