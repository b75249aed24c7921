#include "support/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "support/errors.hpp"
#include "support/pattern.hpp"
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

std::optional<std::string> converted_from(const std::string& encoding, std::string_view bytes) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) return {};
  std::string text(bytes.size() * 3 + 4, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  const bool converted = iconv(converter, &in, &in_left, &out, &out_left) != SIZE_MAX;
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return converted ? std::optional(std::move(text)) : std::nullopt;
}

std::string& chosen_encoding() {
  static std::string name;
  return name;
}

/// For bytes that are not UTF-8; empty in doubt. Korean comes in runs of common syllables, and Western accents stand
/// among plain letters. Statistical detectors misread most file names, and many short sources and rosters.
std::string usual_encoding_of(std::string_view bytes) {
  static const Pattern two_syllables("[가-힣]{2}");
  static const Pattern korean_sign(R"([\p{Hangul}\x{2000}-\x{33FF}])");
  static const Pattern four_accents(R"([^\x00-\x7F]{4})");
  static const Pattern within_a_word("[A-Za-z][가-힣][A-Za-z]|[A-Z]{2}[가-힣]");
  static const Pattern sign_in_a_word(R"([£¥³¹¼¾][a-zà-ÿ]|[a-z][£¥¼¾])");
  static const Pattern hanja(R"(\p{Han})");
  if (!converted_from("CP949", "")) {
    throw UserError(
        say("a file is not UTF-8, and this machine's C library cannot read CP949. Save the file as UTF-8, or "
            "install the library's converters (glibc-gconv-extra on Fedora)."));
  }
  const std::optional<std::string> common = converted_from("EUC-KR", bytes);
  const std::string western = converted_from("CP1252", bytes).value_or("éééé");
  // Chinese comes out as Hangul and Hanja by turns, and Central European letters as signs.
  const auto count_of = [&](const Pattern& letter) { return common->size() - letter.replace(*common, "").size(); };
  if (common && 3 * count_of(hanja) > count_of(korean_sign) && four_accents.found_in(western)) return "";
  const bool is_accent = common && !two_syllables.found_in(*common) && within_a_word.found_in(*common);
  if (common && korean_sign.found_in(*common) && !is_accent) return "CP949";
  if (!four_accents.found_in(western)) return sign_in_a_word.found_in(western) ? "" : "CP1252";
  return two_syllables.found_in(converted_from("CP949", bytes).value_or("")) ? "CP949" : "";
}

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& declared = "") {
  if (has_utf16_mark(bytes)) return converted_from("UTF-16", bytes);
  if (auto text = declared.empty() ? std::nullopt : converted_from(declared, bytes)) return text;
  if (is_utf8(bytes)) return std::string(bytes);
  const std::string encoding = chosen_encoding().empty() ? usual_encoding_of(bytes) : chosen_encoding();
  return encoding.empty() ? std::nullopt : converted_from(encoding, bytes);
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

bool choose_encoding(const std::string& name) {
  chosen_encoding() = name;
  return converted_from(name, "").has_value();
}

bool has_chosen_encoding() { return !chosen_encoding().empty(); }

bool has_utf16_mark(std::string_view bytes) { return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"); }

bool is_encoding_in_doubt(std::string_view bytes) {
  return bytes.find('\0') == std::string_view::npos && !to_utf8(bytes);
}

std::optional<std::string> decode_text(std::string_view bytes, const std::string& declared) {
  if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // The end-of-file mark of old Windows editors.
  auto text = to_utf8(bytes, declared);
  if (!text || text->find('\0') != std::string::npos) return {};
  while (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  return replace_all(replace_all(*text, "\r\n", "\n"), "\r", "\n");
}

std::string decode_name(std::string_view bytes) { return normalized(to_utf8(bytes).value_or(valid_utf8(bytes)), 0); }

std::string fold_accents(std::string_view name) {
  std::string plain = normalized(fold_name(name), UTF8PROC_STRIPMARK);
  // Unicode does not take these apart.
  for (const auto& [letter, spelling] :
       {std::pair("ø", "o"), {"ł", "l"}, {"đ", "d"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}, {"ð", "d"}, {"þ", "th"}})
    plain = replace_all(plain, letter, spelling);
  return plain;
}

std::string fold_name(std::string_view name) {
  std::string folded;
  for_each_character(normalized(decode_name(name), UTF8PROC_COMPAT | UTF8PROC_CASEFOLD),
                     [&](int32_t code, std::string_view bytes) {
                       const auto category = utf8proc_category(code);
                       if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) folded += bytes;
                     });
  return folded;
}

std::u32string code_points(std::string_view bytes) {
  std::u32string characters;
  for_each_character(bytes, [&](int32_t code, std::string_view) {
    characters += code == kInvalidCharacter ? U'\uFFFD' : static_cast<char32_t>(code);
  });
  return characters;
}

std::string utf8_of(std::u32string_view characters) {
  std::string text;
  std::array<uint8_t, 4> bytes{};
  for (const char32_t character : characters)
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(static_cast<int32_t>(character), bytes.data()));
  return text;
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

std::string one_line_excerpt(std::string_view bytes, size_t most) {
  return replace_all(excerpt(trim(bytes), most), "\n", " ⏎ ");
}

size_t display_width(std::string_view text) {
  size_t width = 0;
  for_each_character(text, [&](int32_t code, std::string_view) {
    width += code == kInvalidCharacter ? 1 : static_cast<size_t>(utf8proc_charwidth(code));
  });
  return width;
}

}  // namespace umpire
