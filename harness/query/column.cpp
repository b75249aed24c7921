#include "query/column.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "query/dates.hpp"
#include "query/tokens.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/pattern.hpp"

namespace umpire::query {
namespace {

constexpr size_t kLongestText = 10'000;

std::optional<std::string> time_in(std::string_view text) {
  static const Pattern time(R"(\A([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d)?(?:\.0*)?\z)");
  const auto found = time.find(text);
  if (found.empty()) return {};
  return fmt::format("{:0>2}:{}{}", found[1], found[2], found[3].empty() ? ":00" : found[3]);
}

void bound_by_type(Column& column, double least, double most) {
  column.bounds = {{kAtLeast, {Cell::Kind::number, fmt::to_string(least)}, column.type},
                   {kAtMost, {Cell::Kind::number, fmt::to_string(most)}, column.type}};
}

}  // namespace

std::string collated(const std::string& text) {
  // These bytes start the Latin letters that have accents.
  if (text.find_first_of("\xC3\xC4\xC5") == std::string::npos) return ascii_lower(text);
  std::string plain;
  for (const char32_t letter : code_points(text)) {
    const std::string one = utf8_of(std::u32string(1, letter));
    plain += letter >= U'À' && letter <= U'ſ' ? fold_accents(one) : ascii_lower(one);
  }
  return plain;
}

bool holds(const Cell& left, Relation relation, const Cell& right) {
  if (left.is_null() || right.is_null()) return true;
  const auto ruling = [&](const auto& one, const auto& other) {
    return one < other ? relation.less : other < one ? relation.greater : relation.equal;
  };
  if (left.kind != Cell::Kind::number || right.kind != Cell::Kind::number)
    return ruling(collated(left.text), collated(right.text));
  return ruling(std::strtold(left.text.c_str(), nullptr), std::strtold(right.text.c_str(), nullptr));
}

bool is_same_value(const Cell& one, const Cell& other) {
  return !one.is_null() && !other.is_null() && holds(one, {.equal = true}, other);
}

std::optional<Cell> Column::value_of(std::string_view text) const {
  static const Pattern whole(R"(\A(-?)0*(\d+)(?:\.0*)?\z)");
  static const Pattern after_day(R"(\A[^ T]*[ T]?)");
  if (kind == Kind::text) return Cell{Cell::Kind::text, std::string(text)};
  if (is_numeric()) {
    if (is_same_name(text, "true") || is_same_name(text, "false")) return value_of(text.size() == 4 ? "1" : "0");
    if (const auto found = whole.find(text); !found.empty())
      return Cell{Cell::Kind::number, std::string(found[2] == "0" ? "" : found[1]).append(found[2])};
    const std::optional<double> number = kind == Kind::real ? parse_number(text) : std::nullopt;
    if (!number) return {};
    const double scale =
        std::pow(10.0, static_cast<double>(std::min<size_t>(most_length, std::abs(*number) < 1 ? 15 : 9)));
    return Cell{Cell::Kind::number, fmt::to_string(std::round(*number * scale) / scale)};
  }
  const std::string clock = kind == Kind::time ? std::string(text) : after_day.replace(std::string(text), "");
  const std::optional<std::string> time = clock.empty() && has_days() ? "00:00:00" : time_in(clock);
  const std::optional<Day> day = day_in(text);
  if (!time || has_days() != day.has_value() || (kind == Kind::date && time != "00:00:00")) return {};
  return Cell{Cell::Kind::text, !day ? *time : kind == Kind::date ? day_text(*day) : day_text(*day) + " " + *time};
}

std::optional<Message> Column::fault_in(const Cell& value) const {
  if (value.is_null()) return is_nullable ? std::nullopt : std::optional(say("`{}` may not be NULL", name));
  const auto breaks = [&](const std::string& rule) {
    return say("`{}` is {}, which breaks `{}`", name, excerpt(cell_text(value), 60), rule);
  };
  if (kind == Kind::text && code_points(value.text).size() > most_length) return breaks(type);
  if (!choices.empty() && std::ranges::find(choices, value) == choices.end())
    return breaks(excerpt("in [" + replace_all(row_text(choices), " | ", ", ") + "]", 100));
  for (const Bound& bound : bounds) {
    if (!holds(value, bound.relation, bound.value)) return breaks(bound.rule);
  }
  return {};
}

Column column_of(std::string name, const std::string& type) {
  const SqlTokens tokens = sql_tokens(type);
  Column column{std::move(name), type};
  std::vector<double> sizes;
  for (const SqlToken& token : tokens) {
    if (token.kind == SqlToken::Kind::number) sizes.push_back(std::min(parse_number(token.spelling).value_or(0), 1e6));
    if (token.kind == SqlToken::Kind::text) column.choices.push_back({Cell::Kind::text, token.content()});
  }
  const auto is = [&](std::string_view words) { return spells(tokens, 0, {words}); };
  const bool is_unsigned = !tokens.empty() && tokens.back().is("unsigned");
  if (is("tinyint smallint mediumint int integer bigint bool boolean")) {
    column.kind = Column::Kind::whole;
    const double half = is("tinyint")     ? 0x1p7
                        : is("smallint")  ? 0x1p15
                        : is("mediumint") ? 0x1p23
                        : is("bigint")    ? 0x1p63
                                          : 0x1p31;
    bound_by_type(column, is_unsigned ? 0 : -half, (is_unsigned ? 2 * half : half) - 1);
    if (is("bool boolean")) bound_by_type(column, 0, 1);
  } else if (is("year")) {
    column.kind = Column::Kind::whole;
    bound_by_type(column, 1901, 2155);
  } else if (is("decimal numeric dec") || (is("float double real") && sizes.size() > 1)) {
    const double digits = sizes.empty() ? 10 : sizes[0];
    const double scale = sizes.size() > 1 ? sizes[1] : 0;
    const double most = std::pow(10.0, std::min(digits - scale, 65.0)) - std::pow(10.0, -scale);
    column.kind = scale == 0 ? Column::Kind::whole : Column::Kind::real;
    column.most_length = static_cast<size_t>(scale);
    bound_by_type(column, is_unsigned ? 0 : -most, most);
  } else if (is("float double real")) {
    column.kind = Column::Kind::real;
  } else if (is("date datetime timestamp time")) {
    column.kind = is("date") ? Column::Kind::date : is("time") ? Column::Kind::time : Column::Kind::datetime;
    if (is("timestamp"))
      column.bounds = {{kAtLeast, {Cell::Kind::text, "1970-01-02 00:00:00"}, type},
                       {kAtMost, {Cell::Kind::text, "2038-01-18 00:00:00"}, type}};
  } else if (is("char varchar text tinytext mediumtext longtext enum")) {
    column.most_length = !sizes.empty()   ? static_cast<size_t>(sizes[0])
                         : is("char")     ? 1
                         : is("tinytext") ? 63
                                          : kLongestText;
  } else {
    throw UserError(
        say("`{}` has the type `{}`. Use a type of whole numbers, decimals, texts, dates or times", column.name, type));
  }
  return column;
}

}  // namespace umpire::query
