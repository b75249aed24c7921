#include "diagnose/output_form.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace umpire {
namespace {

constexpr size_t kContextBytes = 30;
constexpr size_t kShownLines = 12;
constexpr size_t kShownBytes = 200;
constexpr double kExactlyHeld = 9007199254740992;

Strings values_in(std::string_view text, bool is_result) {
  static const Pattern punctuation(R"([\[\],])");
  return words_of(is_result ? punctuation.replace(std::string(text), " ") : std::string(text));
}

size_t first_difference(std::string_view one, std::string_view other) {
  return static_cast<size_t>(std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin());
}

std::string visible_around(std::string_view text, size_t place) {
  size_t start = place - std::min(place, kContextBytes);
  while (start > 0 && start < text.size() && (text[start] & 0xC0) == 0x80) --start;
  std::string part = excerpt(text.substr(std::min(start, text.size())), 2 * kContextBytes);
  for (const auto& [blank, sign] : {std::pair{" ", "·"}, {"\t", "→"}, {"\r", "␍"}, {"\n", "⏎"}})
    part = replace_all(part, blank, sign);
  return (start > 0 ? "…" : "") + part;
}

Diagnosis with_context(Diagnosis::Kind kind, Message message, std::string_view expected, std::string_view actual) {
  const size_t place = first_difference(expected, actual);
  return {.kind = kind,
          .message = std::move(message),
          .values = {{"expected", visible_around(expected, place)}, {"actual", visible_around(actual, place)}}};
}

/// Whether the words are as many, and each pair that differs is alike in this way.
bool differ_only(const Strings& expected, const Strings& actual,
                 const std::function<bool(const std::string&, const std::string&)>& are_alike) {
  return std::ranges::equal(expected, actual, [&](const std::string& one, const std::string& other) {
    return one == other || are_alike(one, other);
  });
}

bool is_same_number(const std::string& expected, const std::string& actual) {
  const std::optional<double> number = parse_number(expected);
  // A text of digits, such as 007, is no number.
  static const Pattern digits(R"(\A\d+\z)");
  return number && std::abs(*number) < kExactlyHeld && number == parse_number(actual) &&
         !(digits.found_in(expected) && digits.found_in(actual));
}

bool is_in_scientific_notation(const std::string& expected, const std::string& actual) {
  const double number = parse_number(expected).value_or(0);
  return contains(ascii_lower(actual), "e") && !contains(ascii_lower(expected), "e") &&
         std::abs(parse_number(actual).value_or(0) - number) < 1e-5 * std::abs(number);
}

/// What it printed besides the answer, if that looks like a prompt or a note; else empty.
std::string extra_words(const WrongOutput& output) {
  static const Pattern note(R"([:=?>])");
  static const Pattern letter(R"(\pL)");
  const std::string expected = join(words_of(output.expected), " ");
  const bool is_numeric = !letter.found_in(expected);
  const auto is_note = [&](std::string_view text) {
    return note.found_in(text) || (is_numeric && letter.found_in(text));
  };
  const std::string actual = join(words_of(output.actual), " ");
  if (expected.empty()) return "";
  if (actual.size() > expected.size() && actual.ends_with(expected)) {
    const std::string before = actual.substr(0, actual.size() - expected.size());
    if (is_note(before) && contains(" :=?>", before.substr(before.size() - 1))) return std::string(trim(before));
  }
  Strings kept;
  Strings notes;
  for (const std::string& line : lines_of(output.actual))
    (is_note(line) && !contains(output.expected, line) ? notes : kept).push_back(line);
  return !notes.empty() && join(words_of(join(kept, " ")), " ") == expected ? notes[0] : "";
}

/// Not where the order is the very thing that is asked for, as when the input is to be sorted or ranked.
bool is_reordered(const WrongOutput& output, Strings expected, Strings actual) {
  std::ranges::sort(expected);
  std::ranges::sort(actual);
  if (expected != actual || expected.size() < 2 || std::ranges::adjacent_find(expected) != expected.end()) return false;
  const Strings given = values_in(output.input, true);
  const std::set<std::string> known(given.begin(), given.end());
  const auto is_rank = [&](const std::string& word) {
    const double number = parse_number(word).value_or(-1);
    return number >= 0 && number <= static_cast<double>(expected.size());
  };
  return !std::ranges::all_of(expected, [&](const std::string& word) { return known.contains(word); }) &&
         !std::ranges::all_of(expected, is_rank);
}

/// Its lowest 64 bits; nothing unless it is a whole number.
std::optional<uint64_t> low_bits_of(const std::string& word) {
  static const Pattern whole(R"(\A-?\d+\z)");
  if (!whole.found_in(word)) return {};
  uint64_t bits = 0;
  for (const char digit : word.substr(word[0] == '-' ? 1 : 0)) bits = 10 * bits + static_cast<uint64_t>(digit - '0');
  return word[0] == '-' ? -bits : bits;
}

Message width_sentence(const std::string& expected, const std::string& actual, const NumberLosses& losses) {
  const std::optional<uint64_t> right = low_bits_of(expected);
  const std::optional<uint64_t> given = low_bits_of(actual);
  const double size = std::abs(parse_number(expected).value_or(HUGE_VAL));
  const double own_size = std::abs(parse_number(actual).value_or(HUGE_VAL));
  if (!right) return {};
  for (const int bits : {64, 32}) {
    // Many mistakes give 0, and every large power of two wraps round to it.
    if (losses.may_wrap && given && *given != 0 && (*right - *given) << (64 - bits) == 0 &&
        size >= std::ldexp(1, bits - 1) && own_size <= std::ldexp(1, bits))
      return say("The answer is {}, which does not fit in {} bits. {} is that number wrapped round.",
                 excerpt(expected, 40), bits, actual);
  }
  if (!losses.may_round || size < kExactlyHeld || !std::isfinite(size) || std::abs(own_size - size) > 1e-14 * size)
    return {};
  // Only a number that a double holds exactly can have come from one, and it is printed with at most 17 digits.
  const size_t digits = actual.find_last_not_of('0') + 1 - (actual[0] == '-' ? 1 : 0);
  if (given && digits > 17 && fmt::format("{:.0f}", parse_number(actual).value_or(0)) != actual) return {};
  return say("The answer is {}, and {} is that number rounded. A floating-point number keeps only about 16 digits.",
             excerpt(expected, 40), excerpt(actual, 40));
}

}  // namespace

std::optional<Diagnosis> fault_of_form(const WrongOutput& output) {
  const Strings expected = values_in(output.expected, output.is_result);
  const Strings actual = values_in(output.actual, output.is_result);
  const auto because = [&](Message message) {
    return with_context(Diagnosis::Kind::format, std::move(message), output.expected, output.actual);
  };
  static const Pattern list_signs(R"([\[\](){},'"])");
  if (expected == actual || (expected.size() != actual.size() && join(expected, "") == join(actual, ""))) {
    if (output.is_result) return {};
    return because(say("The characters are right, but the spaces or the line breaks are not."));
  }
  if (differ_only(expected, actual,
                  [](const auto& one, const auto& other) { return ascii_lower(one) == ascii_lower(other); }))
    return because(say("Only upper and lower case differ."));
  if (differ_only(expected, actual, is_same_number))
    return because(say("The numbers are right, but are written in another way, as 1.0 is for 1."));
  if (differ_only(expected, actual, is_in_scientific_notation))
    return because(say("A number is printed in scientific notation. Print all its digits."));
  if (is_reordered(output, expected, actual)) return because(say("It has the right values, but in another order."));
  if (output.is_result) return {};
  if (!expected.empty() && words_of(list_signs.replace(std::string(output.actual), " ")) == expected)
    return because(say("The values are right, but it prints brackets, commas or quotes with them."));
  if (const std::string extra = extra_words(output); !extra.empty())
    return because(
        say("The answer is there, but it also prints `{}`. Leave out prompts and debug prints.", excerpt(extra, 60)));
  return {};
}

std::optional<Diagnosis> fault_of_width(const WrongOutput& output, const NumberLosses& losses) {
  const Strings expected = values_in(output.expected, output.is_result);
  const Strings actual = values_in(output.actual, output.is_result);
  const auto [right, given] = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
  const Message sentence =
      right == expected.end() || given == actual.end() ? Message() : width_sentence(*right, *given, losses);
  if (sentence.empty()) return {};
  return Diagnosis{Diagnosis::Kind::overflow, sentence};
}

std::optional<Diagnosis> late_difference(const WrongOutput& output) {
  const std::string expected = without_trailing_space(output.expected);
  const std::string actual = without_trailing_space(output.actual);
  const size_t place = first_difference(expected, actual);
  const auto line =
      1 + static_cast<size_t>(std::count(expected.begin(), expected.begin() + static_cast<ptrdiff_t>(place), '\n'));
  if (line <= kShownLines && place <= kShownBytes) return {};
  return with_context(Diagnosis::Kind::other,
                      say("The output is the expected one as far as this place, on its line {}.", format_count(line)),
                      expected, actual);
}

}  // namespace umpire
