#pragma once

#include "remote/file_shelf.hpp"
#include "support/bundle.hpp"

namespace umpire {

/// Raise it whenever a job, an outcome or a letter changes its shape or meaning.
constexpr int kRemoteProtocol = 1;

/// Both sides must have the same: "1.1.0, protocol 1".
std::string remote_version();

/// One message between a sender and a worker.
struct Letter {
  enum class Kind : uint8_t {
    job,
    outcome,
    // The body of all the rest is a Message.
    judge_error,
    unfit_input,
    /// The worker did nothing with it, or nothing that can be trusted.
    returned,
    lacks_file,
    /// Another worker had it, and was not heard of again.
    lapsed,
  };

  Kind kind = Kind::job;
  /// JSON.
  std::string body;
  /// By their names on a shelf.
  Files enclosed;
  /// Only in a reply.
  std::string worker;
  /// Only as it is sealed.
  std::string ticket;

  /// Gives its name.
  std::string enclose(const std::string& bytes);
  /// Null if it is not enclosed. Throws FileLacking if it is damaged.
  const std::string* find(const std::string& name) const;
};

/// What does not fit in one message goes on the shelf.
std::string sealed(const Letter& letter, FileShelf& shelf, const StopToken& stop);
/// Takes it off the shelf, if it is there. Throws JudgeError if it is no letter, or one of another version.
Letter opened(std::string_view data, FileShelf& shelf, const StopToken& stop);

}  // namespace umpire
