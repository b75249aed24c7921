#pragma once

// What to run, and what happened. Both are plain values: job_json.hpp writes and reads them.

#include <memory>

#include "language/program.hpp"
#include "task/driver_protocol.hpp"

namespace umpire {

constexpr int kValidatorAccepts = 42;
constexpr int kValidatorRejects = 43;
constexpr int kTestlibGivesPoints = 7;
/// In the feedback folder: what a testlib interactor leaves for the checker.
constexpr const char* kInteractorsOutput = "interactor.out";

/// What a validator's ending means by its convention. If neither, it has failed.
bool accepts(Convention convention, const Ending& ending);
bool rejects(Convention convention, const Ending& ending);

/// An input that a function cannot be given.
struct UnfitInput : UserError {
  using UserError::UserError;
};

/// An executor keeps what it built from one for as long as somebody holds it.
using ProgramHandle = std::shared_ptr<const ProgramSource>;

/// One input of a job.
struct JobCase {
  std::string input;
  /// For the validators, and for a C function the lengths of its result.
  std::string answer;
};

/// The output validators of a job, and how they are run.
struct Validation {
  /// Run in turn until one does not accept. A dialogue is with the first; with testlib, the next checks what that
  /// wrote.
  std::vector<ProgramHandle> programs;
  Strings arguments;
  RunLimits limits;
  uint64_t output_bytes = 0;
  /// What they left in an earlier pass.
  Files feedback;
  bool is_dialogue = false;
  /// They get the output and the answer without the white space that ends a line.
  bool trims_lines = false;
  /// The reader's language, for what they say.
  std::string language = "en";
};

/// Builds a program, and runs nothing.
struct BuildJob {
  ProgramHandle program;
};

/// What the two kinds of job that run a program have in common.
struct RunJob {
  ProgramHandle program;
  std::vector<JobCase> cases;
  Strings arguments;
  /// Put in the program's working folder, over its own.
  Files files;
  RunLimits limits;
  uint64_t output_bytes = 0;
  Validation validation;
  /// The job ends after this long, once it has got through any case; 0 for no bound.
  double longest_seconds = 0;

  bool is_overdue(double seconds) const { return longest_seconds > 0 && seconds > longest_seconds; }
};

/// Runs each case in a process of its own.
struct CasesJob : RunJob {
  /// No other job of the executor's runs meanwhile.
  bool runs_alone = false;
  bool watches_input = false;
  /// Standard error goes to the output too.
  bool merges_errors = false;
  /// The output may be too large for memory.
  bool spools_output = false;
  /// If the program leaves this file in its working folder, that is its output.
  std::string output_file;
  /// The reader's language, for what a package's own program says.
  std::string language = "en";
};

/// Has one process of a function serve case after case.
struct BatchJob : RunJob {
  Reuse reuse = Reuse::reload;
  /// The process is given up after this long over one case.
  double patience_seconds = 0;
};

/// Runs the validators on an output that no program gave.
struct ValidateJob {
  JobCase test;
  /// In a dialogue, it is all that a person has said.
  std::string output;
  Validation validation;
};

/// All that an executor can be asked to do.
struct Job {
  std::variant<BuildJob, CasesJob, BatchJob, ValidateJob> kind;

  /// Null if it is of another kind.
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&kind);
  }
  /// Its own program, if it has one, and then its validators.
  std::vector<ProgramHandle> programs() const;
};

/// How one validator ended, and what it said.
struct ValidatorOutcome {
  Ending ending;
  /// Its standard error, and unless it was in a dialogue its output.
  std::string said;
  /// What it left in its feedback folder.
  Files feedback;
  Convention convention = Convention::package;

  bool has_accepted() const { return accepts(convention, ending); }
  bool has_rejected() const { return rejects(convention, ending); }
};

/// The facts of one case's run.
struct CaseOutcome {
  /// Blank if the process served other cases too.
  Ending ending;
  /// What a program printed, a function's result as a line, or what was said in a dialogue.
  std::string output;
  /// The start and the end of standard error, in the author's terms.
  std::string errors;
  CallEnd call = CallEnd::none;
  /// False only if the job watched for it.
  bool read_input = true;
  /// Its runtime said so.
  bool ran_out_of_memory = false;
  /// The validator ended by what it had been told, not because the solution had gone.
  bool validator_ended_first = false;
  /// None if the program did not get as far. For a person's dialogue, none while the validator waits for more.
  std::vector<ValidatorOutcome> validators;
  /// Why a failure here would say nothing about the program; else empty.
  Message fault;
  /// The output, if the job asked for it on disk.
  std::shared_ptr<const Fd> spooled;
  /// Empty if it ran on this machine.
  std::string worker;
};

/// Whether games can be resumed from paused copies of a solution, or why not.
enum class Resuming : uint8_t {
  works,
  not_on_this_machine,
  has_threads,
  /// It has a file open or written, or memory that a copy would share.
  has_files,
  /// After the same replies it said something else.
  is_random,
  /// Whatever it drew would stand for every game that goes on from there.
  uses_chance,
  failed,
};

/// What came of a Job.
struct Outcome {
  /// Only for a BuildJob.
  BuildReport build;
  /// One for each case, or for the first few; but for those flagged below.
  std::vector<CaseOutcome> cases;
  /// A flag for each case that a reused process got through, which may be only the first few. If it is set, the
  /// function returned the very bytes of the answer, and there is no more to say.
  std::vector<uint8_t> returned_answer;
  /// How a process that served a whole batch ended.
  Ending batch_ending;
  Resuming resuming = Resuming::works;
};

}  // namespace umpire
