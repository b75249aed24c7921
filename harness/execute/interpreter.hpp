#pragma once

#include "task/driver_protocol.hpp"

namespace umpire {

/// Stands between a validator's lines and a function's driver, for one game.
class Interpreter {
 public:
  /// What is to be passed on.
  struct Words {
    std::string to_validator;
    std::string to_driver;
  };

  /// `frames` may outlive the game, as the driver does. `answer` has the lengths of a C function's result, or is empty.
  Interpreter(const Task& task, FrameReader& frames, std::string_view answer, bool is_loaded)
      : task_(task), frames_(frames), answer_(answer), end_(is_loaded ? CallEnd::unfinished : CallEnd::not_loaded) {}

  Words hear_driver(std::string_view bytes);
  Words hear_validator(std::string_view text);
  /// The validator will say no more. With `calls_off`, a driver that asks is told to give up this game.
  Words validator_ended(bool calls_off);

  /// Whether the driver has nothing more to say in this game.
  bool is_over() const { return is_over_; }
  /// Whether the driver waits for a line that the validator has not said.
  bool is_stuck() const { return !was_called_ || asked_ != nullptr; }
  size_t backlog() const { return unread_.size() - read_; }
  CallEnd end() const { return end_; }
  /// A result that could not be passed on.
  const std::string& result() const { return result_; }
  /// What the validator said that is not of the signature's type; else empty.
  const Message& fault() const { return fault_; }

 private:
  void take(const Frame& frame, Words& words);
  void serve_driver(Words& words);
  std::optional<std::string> take_lines(size_t count);

  const Task& task_;
  FrameReader& frames_;
  std::string_view answer_;
  CallEnd end_;
  std::string unread_;
  size_t read_ = 0;
  /// The callback whose reply the driver waits for.
  const Signature* asked_ = nullptr;
  bool was_called_ = false;
  bool is_over_ = false;
  bool calls_off_ = false;
  bool was_called_off_ = false;
  std::string result_;
  Message fault_;
};

}  // namespace umpire
