#include "value/frames.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

#include "support/text.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

static_assert(std::endian::native == std::endian::little, "The drivers read numbers as they lie in memory.");

constexpr size_t kDeepestResult = 32;
/// Stands for a missing child. No int has this value.
constexpr int64_t kNoChild = INT64_MIN;

template <class Fixed>
void append_number(Fixed number, std::string& bytes) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Reads JSON of one known type straight into a payload, with no tree between.
class LineEncoder {
 public:
  LineEncoder(const Type& type, std::string_view line, std::string& payload)
      : leaf_(type.leaf()), depth_(type.depth() + (type.has_nodes() ? 1 : 0)), rest_(line), payload_(payload) {}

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
    append_count(0, payload_);
    if (take("]")) return true;
    size_t count = 0;
    open_places_ = 1;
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
    switch (leaf_) {
      case Type::int32:
        return number<int32_t>();
      case Type::int64:
        return number<int64_t>();
      case Type::real:
        return number<double>();
      case Type::truth:
        payload_ += static_cast<char>(rest_.starts_with('t'));
        return take("true") || take("false");
      case Type::character:
      case Type::string:
        return string();
      case Type::list_node:
        return number<int32_t, int64_t>();
      case Type::tree_node:
        return tree_node();
      default:
        return false;
    }
  }

  /// Each node takes one place for a child, and opens two.
  bool tree_node() {
    if (!take("null")) return open_places_++ > 0 && number<int32_t, int64_t>();
    open_places_ -= open_places_ > 0 ? 1 : 0;
    append_number(kNoChild, payload_);
    return true;
  }

  template <class Read, class Written = Read>
  bool number() {
    Read parsed{};
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), parsed);
    rest_.remove_prefix(static_cast<size_t>(end - rest_.data()));
    append_number<Written>(parsed, payload_);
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
    return text && (leaf_ != Type::character || text->size() == 1);
  }

  Type::Kind leaf_;
  size_t depth_;
  std::string_view rest_;
  std::string& payload_;
  std::array<size_t, kDeepestArray + 2> longest_{};
  size_t open_places_ = 0;
};

std::string real_as_text(double number) {
  const bool is_whole = number >= -0x1p63 && number < 0x1p63 && number == std::floor(number);
  return is_whole ? fmt::to_string(static_cast<int64_t>(number)) : fmt::to_string(number);
}

}  // namespace

void append_count(size_t count, std::string& payload) { append_number(static_cast<uint32_t>(count), payload); }

void store_count(size_t count, size_t offset, std::string& payload) {
  const auto narrow = static_cast<uint32_t>(count);
  std::memcpy(&payload[offset], &narrow, sizeof narrow);
}

void append_text(std::string_view text, std::string& payload) {
  append_count(text.size(), payload);
  payload += text;
}

bool encode_value(const Type& type, std::string_view line, bool alone, std::string& payload) {
  if (!type.is_string()) return LineEncoder(type, line, payload).encode();
  const std::optional<std::string> text = !alone && line.starts_with('"') ? unquoted(line) : std::nullopt;
  append_text(text ? *text : line, payload);
  return type.kind != Type::character || (text ? *text : line).size() == 1;
}

std::string_view ValueDecoder::take_bytes(size_t size) {
  is_garbled_ = is_garbled_ || size > rest_.size();
  const std::string_view bytes = rest_.substr(0, size);
  rest_.remove_prefix(bytes.size());
  return bytes;
}

template <class Fixed>
Fixed ValueDecoder::take() {
  Fixed number{};
  const std::string_view bytes = take_bytes(sizeof number);
  if (!is_garbled_) std::memcpy(&number, bytes.data(), sizeof number);
  return number;
}

bool ValueDecoder::value(const Type& type, bool is_bare, size_t level) {
  const char tag = take<char>();
  return tag == 'a' || tag == 'I' ? array(tag, type, level) : scalar(tag, type, is_bare);
}

bool ValueDecoder::array(char tag, const Type& type, size_t level) {
  static const Type node_value{Type::int32};
  const Type& item = type.is_array() ? type.item() : type.is_node() ? node_value : type;
  const auto count = take<uint32_t>();
  if (level > kDeepestResult) is_garbled_ = true;
  bool fits = type.is_array() || type.is_node() || type.kind == Type::any;
  text_ += '[';
  for (uint32_t i = 0; i < count && !is_garbled_; ++i) {
    if (i > 0) text_ += ',';
    const bool is_no_child = tag == 'a' && type.kind == Type::tree_node && rest_.starts_with('n');
    fits = ((tag == 'I' ? scalar('i', item, false) : value(item, false, level + 1)) || is_no_child) && fits;
  }
  text_ += ']';
  return fits;
}

bool ValueDecoder::scalar(char tag, const Type& type, bool is_bare) {
  const bool takes_any = type.kind == Type::any;
  switch (tag) {
    case 'i':
    case 'd':
      tag == 'i' ? text_ += fmt::format_int(take<int64_t>()).c_str() : text_ += real_as_text(take<double>());
      return type.kind == Type::int32 || type.kind == Type::int64 || type.kind == Type::real || takes_any;
    case 't':
    case 'f':
    case 'n':
      text_ += tag == 't' ? "true" : tag == 'f' ? "false" : "null";
      return (tag != 'n' && type.kind == Type::truth) || takes_any;
    case 's': {
      const std::string_view string = take_bytes(take<uint32_t>());
      text_ += is_bare ? std::string(string) : json_quoted(string);
      return type.is_string() || takes_any;
    }
    case 'N':  // An integer of more than 64 bits.
    case 'x':  // Anything else, as its language prints it.
      text_ += take_bytes(take<uint32_t>());
      return tag == 'N' && type.kind == Type::real;
    default:
      is_garbled_ = true;
      return false;
  }
}

}  // namespace umpire
