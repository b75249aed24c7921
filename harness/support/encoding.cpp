#include "support/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "support/text.hpp"

namespace umpire {
namespace {

constexpr int32_t kInvalidCharacter = -1;

/// Calls `visit(code point, its bytes)` for each character, and for each stray byte.
template <class Visit>
void for_each_character(std::string_view bytes, Visit visit) {
  while (!bytes.empty()) {
    int32_t code = kInvalidCharacter;
    const auto size = utf8proc_iterate(reinterpret_cast<const uint8_t*>(bytes.data()), std::ssize(bytes), &code);
    const size_t taken = size > 0 ? static_cast<size_t>(size) : 1;
    visit(size > 0 ? code : kInvalidCharacter, bytes.substr(0, taken));
    bytes.remove_prefix(taken);
  }
}

std::optional<std::string> convert_from(const char* encoding, std::string_view bytes) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) return {};
  std::string source(bytes);
  std::string text(bytes.size() * 3 + 4, '\0');
  char* in = source.data();
  char* out = text.data();
  size_t in_left = source.size();
  size_t out_left = text.size();
  const bool converted = iconv(converter, &in, &in_left, &out, &out_left) != SIZE_MAX;
  iconv_close(converter);
  if (!converted) return {};
  text.resize(text.size() - out_left);
  return text;
}

/// UTF-16 with no BOM gives itself away by the zero halves of its ASCII characters.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  size_t even_zeros = 0;
  size_t odd_zeros = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] == '\0') ++(i % 2 == 0 ? even_zeros : odd_zeros);
  }
  if (odd_zeros * 4 > bytes.size() && even_zeros * 8 < odd_zeros) return "UTF-16LE";
  if (even_zeros * 4 > bytes.size() && odd_zeros * 8 < even_zeros) return "UTF-16BE";
  return nullptr;
}

bool is_control(char byte) { return byte >= 0 && byte < ' ' && !contains(kWhitespace, {&byte, 1}); }

std::optional<std::string> to_utf8(std::string_view bytes) {
  if (const char* wide = wide_encoding(bytes)) return convert_from(wide, bytes);
  if (is_utf8(bytes)) return std::string(bytes);
  if (std::any_of(bytes.begin(), bytes.end(), is_control)) return {};
  if (auto korean = convert_from("CP949", bytes)) return korean;
  // Nearly any bytes are valid Windows-1252, so it is believed only of text that is mostly ASCII.
  const auto foreign = std::count_if(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) != 0; });
  return foreign * 4 <= std::ssize(bytes) ? convert_from("CP1252", bytes) : std::nullopt;
}

std::string normalized(std::string_view text, int options) {
  uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text), &mapped,
                                 static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (size < 0) return std::string(text);
  std::string result(reinterpret_cast<char*>(mapped), static_cast<size_t>(size));
  std::free(mapped);
  return result;
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // The end-of-file mark of old Windows editors.
  auto text = to_utf8(bytes);
  if (!text || text->find('\0') != std::string::npos) return {};
  while (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  return replace_all(replace_all(*text, "\r\n", "\n"), "\r", "\n");
}

std::string decode_name(std::string_view bytes) { return normalized(to_utf8(bytes).value_or(valid_utf8(bytes)), 0); }

std::string fold_name(std::string_view name) {
  std::string folded;
  for_each_character(normalized(decode_name(name), UTF8PROC_COMPAT | UTF8PROC_CASEFOLD),
                     [&](int32_t code, std::string_view bytes) {
                       const auto category = utf8proc_category(code);
                       if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) folded += bytes;
                     });
  return folded;
}

bool is_utf8(std::string_view bytes) {
  bool valid = true;
  for_each_character(bytes, [&](int32_t code, std::string_view) { valid = valid && code != kInvalidCharacter; });
  return valid;
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  for_each_character(bytes,
                     [&](int32_t code, std::string_view same) { text += code == kInvalidCharacter ? "\uFFFD" : same; });
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  for_each_character(bytes, [&](int32_t code, std::string_view same) {
    const bool control = (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    const bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (control) {
      text += fmt::format("\\x{:02x}", static_cast<uint8_t>(same.back()));
    } else {
      text += reorders_text ? fmt::format("\\u{:04x}", code) : std::string(same);
    }
  });
  return text;
}

std::string excerpt(std::string_view bytes, size_t most) {
  if (bytes.size() <= most) return valid_utf8(bytes);
  while (most > 0 && (bytes[most] & 0xC0) == 0x80) --most;
  return valid_utf8(bytes.substr(0, most)) + "…";
}

size_t display_width(std::string_view text) {
  size_t width = 0;
  for_each_character(text, [&](int32_t code, std::string_view) {
    width += code == kInvalidCharacter ? 1 : static_cast<size_t>(utf8proc_charwidth(code));
  });
  return width;
}

}  // namespace umpire
