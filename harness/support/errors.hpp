#pragma once

#include <cerrno>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

#include "support/messages.hpp"

namespace umpire {

/// what() is the message in English.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.english()), message_(std::make_shared<const Message>(std::move(message))) {}
  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;
};

/// The user's or the package's mistake. The message names the file, the cause and the remedy.
struct UserError : Error {
  using Error::Error;
};

/// Our own failure, or the machine's. It is never turned into a contestant's verdict.
struct JudgeError : Error {
  using Error::Error;
};

/// Unwinds the stack once a request has been stopped. Not a runtime_error, so that no error handler swallows it.
struct Interrupted : std::exception {};

inline std::string error_text(int code = errno) { return std::generic_category().message(code); }

/// Passes on a system call's result, or throws JudgeError when it is negative.
template <class Result>
Result checked(Result result, std::string_view action) {
  if (result < 0) {
    const int code = errno;
    throw JudgeError("cannot " + std::string(action) + ": " + error_text(code));
  }
  return result;
}

}  // namespace umpire
