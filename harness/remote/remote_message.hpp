#pragma once

#include "remote/file_store.hpp"
#include "support/bundle.hpp"

namespace umpire {

/// Raise it whenever a job, an outcome or a message changes its shape or meaning.
constexpr int kRemoteProtocol = 2;

/// Both sides must have the same: "1.1.0, protocol 1".
std::string remote_version();

/// One message between a sender and a worker.
struct RemoteMessage {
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
  /// By their names on a file store.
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

/// What does not fit in one message goes on the file store.
std::string sealed(const RemoteMessage& message, FileStore& store, const StopToken& stop);
/// Takes it off the file store, if it is there. Throws JudgeError if it is no message, or one of another version.
RemoteMessage opened(std::string_view data, FileStore& store, const StopToken& stop);

}  // namespace umpire
