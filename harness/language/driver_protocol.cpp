#include "language/driver_protocol.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

#include "language/values.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

static_assert(std::endian::native == std::endian::little, "The drivers read numbers as they lie in memory.");

constexpr size_t kHeaderBytes = 5;
constexpr size_t kDeepestResult = 32;

template <class Number>
void append_number(Number number, std::string& bytes) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void store_count(size_t count, size_t offset, std::string& bytes) {
  const auto narrow = static_cast<uint32_t>(count);
  std::memcpy(&bytes[offset], &narrow, sizeof narrow);
}

void append_text(std::string_view text, std::string& bytes) {
  append_number(static_cast<uint32_t>(text.size()), bytes);
  bytes += text;
}

/// Reads JSON of one known type straight into a payload, with no tree between.
class LineEncoder {
 public:
  LineEncoder(const Type& type, std::string_view line, std::string& payload)
      : kind_(type.scalar[0]), is_character_(type.is_character), depth_(type.depth), rest_(line), payload_(payload) {}

  bool encode() {
    const size_t start = payload_.size();
    if (depth_ > 1) payload_.append((depth_ - 1) * sizeof(uint32_t), '\0');
    if (!value(0)) return false;
    for (size_t level = 1; level < depth_; ++level)
      store_count(longest_.at(level), start + (level - 1) * sizeof(uint32_t), payload_);
    return trim(rest_).empty();
  }

 private:
  void skip_space() {
    while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\t')) rest_.remove_prefix(1);
  }

  bool take(std::string_view token) {
    skip_space();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  bool value(size_t level) {
    if (level == depth_) return scalar();
    if (!take("[")) return false;
    const size_t start = payload_.size();
    append_number(uint32_t{0}, payload_);
    if (take("]")) return true;
    size_t count = 0;
    do {
      if (!value(level + 1)) return false;
      ++count;
    } while (take(","));
    store_count(count, start, payload_);
    longest_.at(level) = std::max(longest_.at(level), count);
    return take("]");
  }

  bool scalar() {
    skip_space();
    if (kind_ == 's') return string();
    if (kind_ != 'b') return kind_ == 'i' ? number<int32_t>() : kind_ == 'l' ? number<int64_t>() : number<double>();
    const bool is_true = take("true");
    payload_ += static_cast<char>(is_true);
    return is_true || take("false");
  }

  template <class Number>
  bool number() {
    Number parsed{};
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), parsed);
    rest_.remove_prefix(static_cast<size_t>(end - rest_.data()));
    append_number(parsed, payload_);
    return error == std::errc() && std::isfinite(static_cast<double>(parsed));
  }

  bool string() {
    size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
    if (!rest_.starts_with('"') || end >= rest_.size()) return false;
    const std::string_view literal = rest_.substr(0, end + 1);
    rest_.remove_prefix(literal.size());
    const std::optional<std::string> text =
        contains(literal, "\\") ? unquoted(literal) : std::string(literal.substr(1, end - 1));
    if (text) append_text(*text, payload_);
    return text && (!is_character_ || text->size() == 1);
  }

  char kind_;
  bool is_character_;
  size_t depth_;
  std::string_view rest_;
  std::string& payload_;
  std::array<size_t, kDeepestArray + 1> longest_{};
};

/// Writes a driver's tagged values as text, and sees whether they are of the expected type.
class ValueDecoder {
 public:
  ValueDecoder(std::string_view payload, std::string& text) : rest_(payload), text_(text) {}

  bool is_done() const { return rest_.empty(); }
  bool is_garbled() const { return is_garbled_; }

  /// Whether the next value is `kind` inside `depth` arrays. A number fits any kind of number.
  bool value(char kind, size_t depth, bool is_bare, size_t level = 0) {
    const char tag = take<char>();
    if (tag == 'a' || tag == 'I') return array(tag, kind, depth, level);
    return scalar(tag, kind, is_bare) && level == depth;
  }

 private:
  std::string_view take_bytes(size_t size) {
    is_garbled_ = is_garbled_ || size > rest_.size();
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  template <class Number>
  Number take() {
    Number number{};
    const std::string_view bytes = take_bytes(sizeof number);
    if (!is_garbled_) std::memcpy(&number, bytes.data(), sizeof number);
    return number;
  }

  bool array(char tag, char kind, size_t depth, size_t level) {
    const auto count = take<uint32_t>();
    if (level > kDeepestResult) is_garbled_ = true;
    bool fits = level < depth;
    text_ += '[';
    for (uint32_t i = 0; i < count && !is_garbled_; ++i) {
      if (i > 0) text_ += ',';
      fits =
          (tag == 'I' ? scalar('i', kind, false) && level + 1 == depth : value(kind, depth, false, level + 1)) && fits;
    }
    text_ += ']';
    return fits;
  }

  void put_integer(int64_t number) { text_ += fmt::format_int(number).c_str(); }

  void put_real(double number) {
    if (number >= -0x1p63 && number < 0x1p63 && number == std::floor(number))
      return put_integer(static_cast<int64_t>(number));
    text_ += fmt::format("{}", number);
  }

  bool scalar(char tag, char kind, bool is_bare) {
    switch (tag) {
      case 'i':
      case 'd':
        tag == 'i' ? put_integer(take<int64_t>()) : put_real(take<double>());
        return kind == 'i' || kind == 'l' || kind == 'd';
      case 't':
      case 'f':
      case 'n':
        text_ += tag == 't' ? "true" : tag == 'f' ? "false" : "null";
        return tag != 'n' && kind == 'b';
      case 's': {
        const std::string_view string = take_bytes(take<uint32_t>());
        text_ += is_bare ? std::string(string) : json_quoted(string);
        return kind == 's';
      }
      case 'N':  // An integer of more than 64 bits.
      case 'x':  // Anything else, as its language prints it.
        text_ += take_bytes(take<uint32_t>());
        return tag == 'N' && kind == 'd';
      default:
        is_garbled_ = true;
        return false;
    }
  }

  std::string_view rest_;
  std::string& text_;
  bool is_garbled_ = false;
};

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

bool encode_value(const Type& type, std::string_view line, bool alone, std::string& payload) {
  if (!type.is_string()) return LineEncoder(type, line, payload).encode();
  const std::optional<std::string> text = !alone && line.starts_with('"') ? unquoted(line) : std::nullopt;
  append_text(text ? *text : line, payload);
  return !type.is_character || (text ? *text : line).size() == 1;
}

std::optional<Message> encode_call(const Function& function, std::string_view input, std::string_view answer,
                                   std::string& stream) {
  const size_t start = stream.size();
  append_frame(FrameKind::call, "", stream);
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
  if (!trim(rest).empty()) return miscounted();
  for (const size_t length : shape_of(answer)) append_number(static_cast<uint32_t>(length), stream);
  store_count(stream.size() - start - kHeaderBytes, start + 1, stream);
  return {};
}

CallEnd decode_call_end(const Frame& frame, const Type& expected, std::string& text) {
  if (frame.kind == FrameKind::failed) return CallEnd::threw;
  if (frame.kind == FrameKind::complaint)
    return frame.payload == "no_function" ? CallEnd::no_function : CallEnd::wrong_signature;
  if (frame.kind != FrameKind::result) return CallEnd::garbled;
  if (frame.payload == "n") return CallEnd::returned_nothing;
  ValueDecoder decoder(frame.payload, text);
  const bool fits = decoder.value(expected.scalar[0], expected.depth, expected.is_string());
  if (decoder.is_garbled() || !decoder.is_done()) return CallEnd::garbled;
  return fits ? CallEnd::returned : CallEnd::returned_wrong_type;
}

std::optional<Question> decode_question(const Signature& signature, std::string_view payload) {
  Question question;
  ValueDecoder decoder(payload, question.line);
  decoder.value('i', 0, false);
  const double index = parse_number(std::exchange(question.line, "?")).value_or(-1);
  if (index < 0 || index >= static_cast<double>(signature.callbacks.size())) return {};
  question.callback = &signature.callbacks[static_cast<size_t>(index)];
  const std::vector<Parameter>& parameters = question.callback->parameters;
  // Whether the arguments make a good question is for the validator to say.
  while (!decoder.is_done() && !decoder.is_garbled()) {
    question.line += ' ';
    decoder.value('s', 0, parameters.size() == 1 && parameters[0].type.is_string());
  }
  return decoder.is_garbled() ? std::nullopt : std::optional(std::move(question));
}

}  // namespace umpire
