#include "gradebook/roster/sheet_dates.hpp"

#include <unicode/dtfmtsym.h>
#include <unicode/smpdtfmt.h>

#include <map>
#include <set>
#include <span>

#include "support/errors.hpp"
#include "support/pattern.hpp"
#include "support/text.hpp"

namespace umpire {
namespace {

constexpr size_t kLongestDate = 160;
/// A search tries every language, and a sheet has only a spelling or two.
constexpr int kMostSearches = 8;

/// Moodle's language packs punctuate dates in their own ways, so punctuation is taken out of texts and patterns alike.
std::string without_punctuation(const std::string& text) {
  static const Pattern punctuation(R"([,،:()/\pZ]|([\dydMHhms])[-.])");
  return join(words_of(punctuation.replace(text, R"(\1 )")), " ");
}

std::string date_pattern(icu::DateFormat::EStyle style, const icu::Locale& locale) {
  const std::unique_ptr<icu::DateFormat> format(icu::DateFormat::createDateInstance(style, locale));
  const auto* simple = dynamic_cast<const icu::SimpleDateFormat*>(format.get());
  icu::UnicodeString pattern;
  std::string text;
  return simple == nullptr ? "" : without_punctuation(simple->toPattern(pattern).toUTF8String(text));
}

/// Its months, its days and its word for the afternoon, as they are compared.
std::vector<icu::UnicodeString> words_of_calendar(const icu::Locale& locale) {
  using Symbols = icu::DateFormatSymbols;
  UErrorCode status = U_ZERO_ERROR;
  const Symbols symbols(locale, status);
  std::vector<icu::UnicodeString> words;
  int32_t count = 0;
  const auto add = [&](const icu::UnicodeString* names) {
    for (icu::UnicodeString name : std::span(names, static_cast<size_t>(count))) {
      if (name.isEmpty() == 0) words.push_back(name.foldCase().findAndReplace(u".", u""));
    }
  };
  for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
    for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) add(symbols.getMonths(count, context, width));
  }
  add(symbols.getWeekdays(count));
  add(symbols.getAmPmStrings(count));
  return words;
}

/// English, and those of whose calendar the text has a word.
std::vector<icu::Locale> languages_that_may_have_written(icu::UnicodeString text) {
  static const auto calendars = [] {
    std::vector<std::pair<icu::Locale, std::vector<icu::UnicodeString>>> all;
    int32_t count = 0;
    const icu::Locale* first = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale& language : std::span(first, static_cast<size_t>(count))) {
      const icu::Locale gregorian(fmt::format("{}@calendar=gregorian", language.getName()).c_str());
      if (*language.getCountry() == '\0') all.emplace_back(gregorian, words_of_calendar(gregorian));
    }
    return all;
  }();
  text.foldCase();
  std::vector<icu::Locale> found = {icu::Locale::getEnglish()};
  for (const auto& [locale, words] : calendars) {
    const auto is_there = [&](const icu::UnicodeString& word) { return text.indexOf(word) >= 0; };
    if (std::any_of(words.begin(), words.end(), is_there)) found.push_back(locale);
  }
  return found;
}

std::vector<icu::UnicodeString> patterns_of(const icu::Locale& locale) {
  std::set<std::string> days = {"d MMMM y", "d LLLL y", "MMMM d y", "y M d"};
  for (const auto style : {icu::DateFormat::kFull, icu::DateFormat::kLong}) {
    // A month in figures could be taken for the day, unless the year comes first.
    if (const std::string own = date_pattern(style, locale); contains(own, "MMM") || own.starts_with("y"))
      days.insert(own);
  }
  std::vector<icu::UnicodeString> patterns;
  for (const std::string& day : days) {
    for (const std::string& date : contains(day, "E") ? Strings{day} : Strings{day, "EEEE " + day, day + " EEEE"}) {
      for (const char* clock : {" H mm", " H mm ss", " h mm a", " a h mm"})
        patterns.push_back(icu::UnicodeString::fromUTF8(date + clock));
    }
  }
  return patterns;
}

}  // namespace

struct SheetDates::Language {
  explicit Language(const icu::Locale& locale) : patterns(patterns_of(locale)) {
    UErrorCode status = U_ZERO_ERROR;
    format = std::make_unique<icu::SimpleDateFormat>(patterns[0], locale, status);
    format->setTimeZone(*icu::TimeZone::getGMT());
    format->setCalendarLenient(false);
    format->setBooleanAttribute(UDAT_PARSE_ALLOW_NUMERIC, false, status);
    format->setBooleanAttribute(UDAT_PARSE_PARTIAL_LITERAL_MATCH, false, status);
    if (U_FAILURE(status) != 0) throw JudgeError(std::string("ICU cannot read dates: ") + u_errorName(status));
  }

  std::optional<ClockTime> read(const icu::UnicodeString& text, size_t pattern) const {
    constexpr double kYear2000 = 946'684'800;
    format->applyPattern(patterns[pattern]);
    icu::ParsePosition position;
    const double seconds = format->parse(text, position) / 1000;
    if (position.getIndex() != text.length() || seconds < kYear2000 || seconds > 4 * kYear2000) return {};
    return ClockTime{static_cast<int64_t>(seconds), patterns[pattern].endsWith(u"ss") != 0 ? 0 : 59};
  }

  std::vector<icu::UnicodeString> patterns;
  std::unique_ptr<icu::SimpleDateFormat> format;
};

std::vector<SheetDates::Spelling> SheetDates::spellings_of(const std::string& words) {
  // They take a while to load, and a format is for one thread.
  thread_local std::map<std::string, Language> languages;
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(words);
  std::vector<Spelling> found;
  for (const icu::Locale& locale : languages_that_may_have_written(text)) {
    const Language& language = languages.try_emplace(locale.getName(), locale).first->second;
    for (size_t pattern = 0; pattern < language.patterns.size(); ++pattern) {
      if (language.read(text, pattern)) found.emplace_back(&language, pattern);
    }
  }
  return found;
}

std::optional<ClockTime> SheetDates::read(const std::string& text) {
  if (text.size() > kLongestDate || !has_year(text)) return {};
  if (const std::optional<ClockTime> iso = parse_clock_time(text); iso && contains(text, ":")) return iso;
  const std::string words = without_punctuation(text);
  const auto readings = [&] {
    std::vector<ClockTime> times;
    for (const auto& [language, pattern] : known_) {
      if (const auto time = language->read(icu::UnicodeString::fromUTF8(words), pattern)) times.push_back(*time);
    }
    return times;
  };
  std::vector<ClockTime> times = readings();
  if (times.empty() && ++searches_ <= kMostSearches) {
    const std::vector<Spelling> more = spellings_of(words);
    known_.insert(known_.end(), more.begin(), more.end());
    times = readings();
  }
  const auto agrees = [&](const ClockTime& time) { return time.seconds == times[0].seconds; };
  return !times.empty() && std::all_of(times.begin(), times.end(), agrees) ? std::optional(times[0]) : std::nullopt;
}

std::optional<ClockTime> SheetDates::read_after_label(const std::string& text) {
  static const Pattern labelled(R"(\A.*(?:\D:|：)[\s\pZ]*(.+)\z)");
  const auto found = labelled.find(text);
  return found.empty() ? std::nullopt : read(std::string(found[1]));
}

bool has_year(const std::string& text) {
  static const Pattern year(R"((?:\A|\D)20\d\d(?:\D|\z))");
  return year.found_in(text);
}

}  // namespace umpire
