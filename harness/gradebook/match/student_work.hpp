#pragma once

#include "gradebook/match/helpers.hpp"
#include "gradebook/match/resemblance.hpp"
#include "sweep/open_problem.hpp"

namespace umpire {

using OpenProblems = std::vector<std::unique_ptr<OpenProblem>>;

/// One attempt at one problem.
struct HandIn {
  /// The solution, then its helpers.
  WorkFiles files;
  /// The solution, or a folder of all the files.
  fs::path path;
  std::string entry_point;
  /// "its name", "its signature" and so on.
  std::string matched_by;
  Arrival arrival;
  Precedence precedence;
};

Submission load_hand_in(const Problem& problem, const HandIn& hand_in);

/// False only for an optional language that is not installed. Any other's absence is a judge error.
bool can_be_run(const WorkFile& source, const OpenProblems& problems);

/// A source, and what has been found out about it.
struct Candidate {
  const WorkFile* file = nullptr;
  std::optional<size_t> problem;
  std::string matched_by;
};

/// A source that was not taken for an attempt.
struct PassedOver {
  const WorkFile* file = nullptr;
  std::string reason;
};

/// Asks the tools what one student's files are. For one thread at a time.
class StudentWork {
 public:
  /// Solutions with helpers are laid out in `folder`.
  StudentWork(const OpenProblems& problems, const WorkFiles& files, fs::path folder);

  /// Finds a language for typed answers, trying `languages` in order, and a problem for each source whose path names
  /// none: by its signature, or by the first tests that it passes.
  void recognise(const std::vector<const Recipe*>& languages);
  /// Oldest first.
  std::vector<HandIn> attempts_at(size_t problem, std::vector<PassedOver>& passed_over);

  /// A typed answer that has found its language is there as a source.
  const WorkFiles& files() const { return files_; }
  std::vector<Candidate>& candidates() { return candidates_; }

 private:
  struct Ranked;

  void add_candidate(const WorkFile& file);
  std::optional<WorkFile> in_its_language(const WorkFile& typed, const std::vector<const Recipe*>& languages);
  void find_problem(Candidate& candidate);
  void look_under_other_names(size_t problem);
  std::vector<Ranked> ranked(const std::vector<const Candidate*>& rivals, size_t problem);
  void add_challengers(std::vector<Ranked>& all, size_t problem);
  const WorkFile* with_later_helper(const WorkFile& main, const WorkFile& helper, size_t problem);
  HandIn hand_in_of(const WorkFiles& files);
  HandIn with_helpers(const WorkFile& main, size_t problem);
  Resemblance resemblance_of(const WorkFiles& files, size_t problem);
  bool passes_first_tests(const HandIn& hand_in, size_t problem) const;

  const OpenProblems& problems_;
  WorkFiles files_;
  fs::path folder_;
  size_t folders_made_ = 0;
  HelperFinder helpers_;
  /// Typed answers in their languages, and solutions as they stood after a later upload.
  std::list<WorkFile> made_files_;
  std::vector<Candidate> candidates_;
};

}  // namespace umpire
