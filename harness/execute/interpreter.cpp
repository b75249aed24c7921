#include "execute/interpreter.hpp"

#include "support/encoding.hpp"
#include "support/text.hpp"
#include "value/frames.hpp"

namespace umpire {

Interpreter::Words Interpreter::hear_driver(std::string_view bytes) {
  Words words;
  frames_.add(bytes);
  while (const std::optional<Frame> frame = is_over_ ? std::nullopt : frames_.next()) take(*frame, words);
  serve_driver(words);
  return words;
}

Interpreter::Words Interpreter::hear_validator(std::string_view text) {
  Words words;
  if (read_ > unread_.size() / 2) unread_.erase(0, std::exchange(read_, 0));
  if (!is_over_) unread_ += text;
  serve_driver(words);
  return words;
}

Interpreter::Words Interpreter::validator_ended(bool calls_off) {
  calls_off_ = calls_off;
  Words words = hear_validator(unread_.size() > read_ && !unread_.ends_with('\n') ? "\n" : "");
  is_over_ = is_over_ || (calls_off && !was_called_);
  return words;
}

void Interpreter::take(const Frame& frame, Words& words) {
  if (frame.kind == FrameKind::loaded && end_ == CallEnd::not_loaded) {
    end_ = CallEnd::unfinished;
    return;
  }
  const bool may_ask = frame.kind == FrameKind::question && asked_ == nullptr;
  if (const auto question = may_ask ? decode_question(task_, frame.payload) : std::nullopt) {
    asked_ = question->callback;
    words.to_validator += question->line + "\n";
    return;
  }
  is_over_ = true;
  if (was_called_off_) return;
  end_ = decode_call_end(frame, task_.result(), result_);
  if (end_ == CallEnd::returned) words.to_validator += "! " + std::exchange(result_, "") + "\n";
}

std::optional<std::string> Interpreter::take_lines(size_t count) {
  size_t end = read_;
  for (; count > 0; --count) {
    end = unread_.find('\n', end);
    if (end++ == std::string::npos) return {};
  }
  const size_t start = std::exchange(read_, end);
  return replace_all(std::string_view(unread_).substr(start, end - start), "\r\n", "\n");
}

void Interpreter::serve_driver(Words& words) {
  if (is_over_ || (was_called_ && asked_ == nullptr)) return;
  const auto lines = fault_.empty() ? take_lines(was_called_ ? 1 : task_.entry().parameters.size()) : std::nullopt;
  std::string payload;
  if (lines && !was_called_) {
    const std::optional<Message> fault = encode_call(task_, *lines, answer_, payload);
    was_called_ = !fault;
    if (was_called_) words.to_driver += payload;
    if (fault) fault_ = say("the validator's opening does not fit the function's signature: {}", *fault);
  } else if (lines &&
             encode_value(asked_->returns, std::string_view(*lines).substr(0, lines->size() - 1), true, payload)) {
    append_frame(FrameKind::reply, payload, words.to_driver);
    asked_ = nullptr;
  } else if (lines) {
    fault_ = say("the validator replied `{}`, but `{}` returns {}", excerpt(trim(*lines), 60), asked_->name,
                 asked_->returns.name());
  }
  if (asked_ == nullptr || !calls_off_) return;
  append_frame(FrameKind::call_off, "", words.to_driver);
  asked_ = nullptr;
  was_called_off_ = true;
}

}  // namespace umpire
