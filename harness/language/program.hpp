#pragma once

#include <mutex>

#include "language/scanner.hpp"
#include "sandbox/run.hpp"

namespace umpire {

/// A built program: a plain value that holds all it needs but its toolchain.
struct Program {
  const Recipe* recipe = nullptr;
  Form form = Form::program;
  std::string bundle;
  /// Its data files, which it expects in its working folder.
  Files working_files;
  Strings command;
  Confinement confinement;
  std::string staged_name;
  std::string author_name;
  std::string digest;

  /// A compiler's or a crash's message, with the author's file name and without the driver's frames.
  std::string in_author_terms(const std::string& message) const;
};

/// How a driver serves its inputs. docs/languages.md has the protocol.
enum class Serving {
  once,
  /// One input after another, on the solution as the last call left it.
  shared,
  /// One input after another, each on a newly loaded solution.
  reload,
};

/// What a driver says when it cannot call the solution, or gets nothing back.
struct Complaint {
  std::string code;
  std::string detail;
};

std::optional<Complaint> driver_complaint(const Ending& ending, const std::string& errors);

/// Runs one program any number of times, from any number of threads, keeping its boxes between runs.
class Runner {
 public:
  Runner(Isolation isolation, Program program) : isolation_(isolation), program_(std::move(program)) {}

  /// The use of a box. It goes back to the pool unless it is in the middle of a run.
  class Lease {
   public:
    explicit Lease(Runner& runner);
    Lease(const Lease&) = delete;
    ~Lease();
    Box& box() { return *box_; }

   private:
    Runner& runner_;
    std::unique_ptr<Box> box_;
  };

  const Program& program() const { return program_; }
  Channel channel() const { return program_.form == Form::function ? Channel::aside : Channel::standard; }
  /// The language's own overhead is added to the memory limit.
  Launch launch(RunLimits limits, const Strings& arguments = {}, Serving serving = Serving::once) const;

 private:
  Isolation isolation_;
  Program program_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Box>> idle_;
};

}  // namespace umpire
