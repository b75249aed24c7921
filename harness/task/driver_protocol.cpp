#include "task/driver_protocol.hpp"

#include <cstring>

#include "support/text.hpp"
#include "task/calls.hpp"
#include "value/frames.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kHeaderBytes = 5;

std::optional<Message> encode_arguments(const Signature& function, std::string_view input, std::string& stream) {
  std::string_view rest = input;
  const auto miscounted = [&] {
    return say("it has {} line(s), but needs {}: one for each argument", lines_of(input).size(),
               function.parameters.size());
  };
  size_t number = 0;
  for (const auto& [name, type] : function.parameters) {
    // An empty string's line may have been trimmed from the end of its file.
    if (rest.empty() && !type.is_string()) return miscounted();
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    ++number;
    if (!encode_value(type, line, function.parameters.size() == 1, stream))
      return say("line {} must be {} ({}), written as JSON", number, name, type.name());
  }
  return trim(rest).empty() ? std::nullopt : std::optional(miscounted());
}

/// The names as an array of strings, and then all the arguments in turn.
std::optional<Message> encode_calls(const MethodsTask& task, std::string_view input, std::string& stream) {
  std::vector<MethodCall> calls;
  if (std::optional<Message> fault = read_calls(task, input, calls)) return fault;
  append_count(calls.size(), stream);
  for (const MethodCall& call : calls) append_text(call.method->name, stream);
  for (size_t number = 0; number < calls.size(); ++number) {
    const auto& [method, arguments] = calls[number];
    for (size_t i = 0; i < arguments.size(); ++i) {
      const auto& [name, type] = method->parameters[i];
      if ((type.is_string() && !unquoted(arguments[i])) || !encode_value(type, arguments[i], false, stream))
        return say("in call {}, {} must be {}, written as JSON", number + 1, name, type.name());
    }
  }
  return {};
}

}  // namespace

void FrameReader::add(std::string_view bytes) {
  unread_.erase(0, std::exchange(position_, 0));
  unread_ += bytes;
}

std::optional<Frame> FrameReader::next() {
  if (std::exchange(gave_parts_, false)) parts_.clear();
  for (uint32_t size = 0; unread_.size() - position_ >= kHeaderBytes;) {
    std::memcpy(&size, &unread_[position_ + 1], sizeof size);
    if (unread_.size() - position_ - kHeaderBytes < size) break;
    const Frame frame{static_cast<FrameKind>(unread_[position_]),
                      std::string_view(unread_).substr(position_ + kHeaderBytes, size)};
    position_ += kHeaderBytes + size;
    if (frame.kind != FrameKind::part && parts_.empty()) return frame;
    parts_ += frame.payload;
    if (frame.kind == FrameKind::part) continue;
    gave_parts_ = true;
    return Frame{frame.kind, parts_};
  }
  return {};
}

void append_frame(FrameKind kind, std::string_view payload, std::string& stream) {
  stream += static_cast<char>(kind);
  append_text(payload, stream);
}

std::optional<Message> encode_call(const Task& task, std::string_view input, std::string_view answer,
                                   std::string& stream) {
  const size_t start = stream.size();
  append_frame(FrameKind::call, "", stream);
  const auto* methods = task.as<MethodsTask>();
  if (auto fault =
          methods != nullptr ? encode_calls(*methods, input, stream) : encode_arguments(task.entry(), input, stream))
    return fault;
  for (const size_t length : shape_of(answer)) append_count(length, stream);
  store_count(stream.size() - start - kHeaderBytes, start + 1, stream);
  return {};
}

std::optional<Message> fault_in_arguments(const Task& task, std::string_view input) {
  std::string unused;
  return encode_call(task, input, "", unused);
}

CallEnd decode_call_end(const Frame& frame, const Type& expected, std::string& text) {
  if (frame.kind == FrameKind::failed) return CallEnd::threw;
  if (frame.kind == FrameKind::complaint)
    return frame.payload == "no_function" ? CallEnd::no_function : CallEnd::wrong_signature;
  if (frame.kind != FrameKind::result) return CallEnd::garbled;
  if (frame.payload == "n") return CallEnd::returned_nothing;
  ValueDecoder decoder(frame.payload, text);
  const bool fits = decoder.value(expected, expected.is_string());
  if (decoder.is_garbled() || !decoder.is_done()) return CallEnd::garbled;
  return fits ? CallEnd::returned : CallEnd::returned_wrong_type;
}

std::optional<Question> decode_question(const Task& task, std::string_view payload) {
  Question question;
  ValueDecoder decoder(payload, question.line);
  decoder.value({Type::int32}, false);
  const double index = parse_number(std::exchange(question.line, "?")).value_or(-1);
  if (index < 0 || index >= static_cast<double>(task.callbacks().size())) return {};
  question.callback = &task.callbacks()[static_cast<size_t>(index)];
  const std::vector<Parameter>& parameters = question.callback->parameters;
  // Whether the arguments make a good question is for the validator to say.
  while (!decoder.is_done() && !decoder.is_garbled()) {
    question.line += ' ';
    decoder.value({Type::any}, parameters.size() == 1 && parameters[0].type.is_string());
  }
  return decoder.is_garbled() ? std::nullopt : std::optional(std::move(question));
}

}  // namespace umpire
