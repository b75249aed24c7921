#pragma once

#include <map>
#include <vector>

#include "judge/diagnosis.hpp"
#include "problem/verdict.hpp"
#include "support/text.hpp"

namespace umpire {

/// The numbers that a validator left in metrics.txt.
using Metrics = std::map<std::string, double>;

/// How often each value of a metric came up.
struct Histogram {
  std::map<double, size_t> counts;

  double mean() const;
  double max() const { return counts.empty() ? 0 : counts.rbegin()->first; }
};

using Histograms = std::map<std::string, Histogram>;

void add_metrics(Histograms& histograms, const Metrics& metrics);

/// The small trees in a case, drawn with lines. Each is empty if there is none.
struct Drawings {
  std::string input;
  std::string expected;
  std::string actual;
};

/// What a person needs to understand a case. Each text is an excerpt.
struct Evidence {
  std::string input;
  std::string expected;
  std::string actual;
  std::string dialogue;
  /// Standard error, and a function's debug prints.
  std::string prints;
  std::string hint;
  /// The input and the answer are not for contestants, even if the case is a sample.
  bool is_for_judges = false;
  Drawings drawings;
  /// The input and both outputs are tables, in which the rows that differ are marked.
  bool are_tables = false;
};

/// The verdict on one case, and what it used.
struct CaseResult {
  std::string name;
  Verdict verdict = Verdict::SKIP;
  double cpu_ms = 0;
  double wall_ms = 0;
  uint64_t memory_kib = 0;
  Message message;
  Metrics metrics;
  std::optional<Evidence> evidence;
  /// We ended it, so its time says only how long we waited.
  bool was_killed = false;
  /// Those that the package's rules ask for, of all that the validator said. `message` is only an excerpt.
  Strings found_messages;
  /// Empty if it ran on this machine.
  std::string worker;
  /// The part of the case's points that a validator gave it.
  double share = 1;
  /// As in Ruling.
  std::optional<Message> team_message;

  /// Whether a contestant may see it before the test is over.
  bool is_public() const { return !name.starts_with("secret/"); }
};

/// The verdict on one group of cases, and its score.
struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::SKIP;
  double score = 0;
  double max_score = 0;
};

/// An input of our own making that a solution fails.
struct Counterexample {
  std::string input;
  Verdict verdict = Verdict::WA;
  Message message;
  Evidence evidence;
  /// The input is only the start of a longer one.
  bool is_cut = false;
  /// It is known to be the input of no hidden test, so a contestant may see it.
  bool is_public = false;
  /// As in Ruling.
  std::optional<Message> team_message;
};

/// What a search for a counterexample went through.
struct SearchCoverage {
  /// How many inputs of each kind.
  std::vector<std::pair<std::string, size_t>> stages;
  /// How many of them were run with no answer to compare.
  size_t unanswered = 0;
  std::vector<Timing> timings;
  Messages remarks;
};

/// What came of trying inputs beyond the tests.
struct Sweep {
  /// Unknown when the inputs come from a random generator.
  std::optional<size_t> total;
  size_t run = 0;
  size_t failed = 0;
  /// Set for a sample.
  std::optional<uint64_t> seed;
  /// "fresh"; stored reports may have "shared".
  std::string method;
  bool process_per_input = false;
  /// Each game went on from a paused copy of the solution.
  bool resumes_games = false;
  bool keeps_state = false;
  bool behaves_randomly = false;
  /// Why it ended early; else empty.
  Message stopped;
  double seconds = 0;
  Histograms metrics;
  Histograms reference_metrics;
  /// Shortest first, then in the order of the inputs. The first has been shrunk, if it could be.
  std::vector<Counterexample> counterexamples;
  /// How the first was shrunk, or why it was not.
  Message shrinking;
  /// Set if it was a search, which stops at the first failure.
  std::optional<SearchCoverage> search;

  /// In place of counterexamples, where the input may be invalid or the answer wrong. They give no verdict.
  std::vector<Counterexample> differences;
  /// Why those are only differences, or why another run on an input that passed might not.
  Messages caveats;

  bool is_complete() const { return total == run && stopped.empty() && differences.empty(); }
  bool is_proof() const { return is_complete() && failed == 0 && !behaves_randomly && caveats.empty(); }
  bool is_sample() const { return seed.has_value(); }
};

/// The model solution's figures on the same tests.
struct ReferenceResult {
  std::string name;
  Histograms metrics;
};

/// What one run of a solution may use.
struct CaseLimits {
  double time_seconds = 0;
  double memory_mib = 0;
  double output_mib = 0;
  /// A run may go on for at least this many time limits before it is killed.
  double patience = 1;
};

/// The grade of one submission.
struct Result {
  std::string problem;
  std::string submission;
  std::string student;
  std::string language;
  std::string form = "program";
  Verdict verdict = Verdict::JE;
  double score = 0;
  double max_score = 0;
  Message message;
  Messages notes;
  std::vector<GroupResult> groups;
  std::vector<CaseResult> cases;
  std::optional<ReferenceResult> reference;
  std::optional<Sweep> sweep;

  std::string toolchain;
  /// Those that built it or ran a case, with commas between; empty if this machine did.
  std::string worker;
  CaseLimits limits;
  std::string problem_digest;
  std::string submission_digest;
  std::string source;
  /// The command that grades it again; `--input` may be added.
  std::string replay;
  /// Those of the notes that tell of a hidden case.
  Messages private_notes;
  /// What each line of an input is called, where the lines are arguments.
  Strings parameters;
  /// Unset where no test of the problem's was tried, and in a report from before it was recorded.
  std::optional<Tested> tested;
  /// For a submission from a backup: the site's verdict in our words, and in its own.
  std::string site_verdict;
  std::string site_result;
  /// Only where it was asked for, and a cause was found.
  std::optional<Diagnosis> diagnosis;

  void add_private_note(const Message& note) { notes.push_back(private_notes.emplace_back(note)); }
  /// Whether the problem had no hidden tests to grade it on.
  bool is_on_examples_alone() const;
  /// `tested`, or what the cases show where that is unset.
  Tested reach() const { return tested.value_or(is_on_examples_alone() ? Tested::examples : Tested::full); }

  /// Null if no case failed.
  const CaseResult* first_failure() const;
  size_t passed_cases() const;
  Histograms metrics() const;
};

}  // namespace umpire
