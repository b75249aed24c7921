#pragma once

// The frames between umpire and a function's driver. docs/languages.md describes them.

#include "support/messages.hpp"
#include "task/task.hpp"

namespace umpire {

/// The first byte of a frame. docs/languages.md describes each.
enum class FrameKind : char {
  // From umpire.
  call = 'c',
  reply = 'r',
  call_off = 'x',
  pause = 'p',
  // From the driver.
  loaded = 'L',
  question = 'Q',
  result = 'R',
  failed = 'F',
  complaint = 'C',
  /// In a resumed game, in place of any other: the solution has drawn by chance.
  chance = '?',
  /// The start of the next frame's payload.
  part = '+',
};

/// One message to or from a driver. Its payload points into the reader's buffer.
struct Frame {
  FrameKind kind;
  /// Valid until the reader is next used.
  std::string_view payload;
};

/// Cuts a stream into frames.
class FrameReader {
 public:
  FrameReader() = default;
  explicit FrameReader(std::string bytes) : unread_(std::move(bytes)) {}

  void add(std::string_view bytes);
  std::optional<Frame> next();

 private:
  std::string unread_;
  size_t position_ = 0;
  std::string parts_;
  bool gave_parts_ = false;
};

void append_frame(FrameKind kind, std::string_view payload, std::string& stream);

/// Appends the frame that calls a function on an input. A C function also gets the lengths of the arrays in `answer`.
/// Gives what is wrong with the input, if anything.
std::optional<Message> encode_call(const Task& task, std::string_view input, std::string_view answer,
                                   std::string& stream);

/// Why `input` does not hold the task's arguments; nothing if it does.
std::optional<Message> fault_in_arguments(const Task& task, std::string_view input);

/// How a call ended.
enum class CallEnd : uint8_t {
  /// It is a program, which has no calls.
  none,
  /// The process ended before the solution was loaded.
  not_loaded,
  /// It ended before the function returned.
  unfinished,
  returned,
  returned_nothing,
  returned_wrong_type,
  threw,
  no_function,
  wrong_signature,
  /// Something else wrote to the driver's channel.
  garbled,
};

/// Turns a result, failure or complaint into how the call ended, and appends any value to `text`: a string bare if one
/// is expected, and everything else as JSON.
CallEnd decode_call_end(const Frame& frame, const Type& expected, std::string& text);

/// A call of a callback, as the validator is to hear it.
struct Question {
  const Signature* callback = nullptr;
  /// "? 1234"
  std::string line;
};

/// Nothing if it is garbled.
std::optional<Question> decode_question(const Task& task, std::string_view payload);

/// The most that a result can take as frames, if it takes `text_bytes` as text.
inline uint64_t most_frame_bytes(uint64_t text_bytes) { return 5 * text_bytes + 1024; }

}  // namespace umpire
