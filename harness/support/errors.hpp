#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace umpire {

/// The user's or the package's mistake. The message names the file, the cause and the remedy.
struct UserError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Our own failure, or the machine's. It is never turned into a contestant's verdict.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Unwinds the stack after Ctrl-C. Not a runtime_error, so that no error handler swallows it.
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
