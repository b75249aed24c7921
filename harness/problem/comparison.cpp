#include "problem/comparison.hpp"

#include <cmath>

#include "support/encoding.hpp"
#include "support/messages.hpp"
#include "task/calls.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

constexpr size_t kQuotedBytes = 60;

std::string_view take_run(std::string_view& text, bool of_space) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  size_t size = 0;
  while (size < text.size() && is_space(text[size]) == of_space) ++size;
  const std::string_view run = text.substr(0, size);
  text.remove_prefix(size);
  return run;
}

bool same_token(std::string_view expected, std::string_view actual, const ComparisonRules& rules) {
  if (expected == actual) return true;
  if (rules.absolute_tolerance || rules.relative_tolerance) {
    if (const std::optional<double> wanted = parse_number(expected)) {
      const std::optional<double> given = parse_number(actual);
      return given && rules.close_enough(*wanted, *given);
    }
  }
  return !rules.case_sensitive && ascii_lower(expected) == ascii_lower(actual);
}

/// To DMOJ, a lone CR ends a line too.
bool has_line_end(std::string_view space) { return space.find_first_of("\r\n") != std::string_view::npos; }

/// Of two runs of white space that are each followed by a token.
bool same_spacing(Spacing spacing, std::string_view one, std::string_view other) {
  const auto lines = [](std::string_view space) { return static_cast<size_t>(std::ranges::count(space, '\n')); };
  const auto last_line = [](std::string_view space) { return space.substr(space.rfind('\n') + 1); };
  if (spacing == Spacing::counted) return lines(one) + last_line(one).size() == lines(other) + last_line(other).size();
  return spacing == Spacing::any || (lines(one) == lines(other) && last_line(one) == last_line(other));
}

Message mismatch(std::string_view expected, std::string_view actual) {
  if (actual.empty()) return say("expected {}, but the output ended", excerpt(expected, kQuotedBytes));
  if (expected.empty()) return say("expected no more output, got {}", excerpt(actual, kQuotedBytes));
  return say("expected {}, got {}", excerpt(expected, kQuotedBytes), excerpt(actual, kQuotedBytes));
}

std::string_view without_line_end(std::string_view text) {
  return text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
}

/// The parts of a text that a likeness compares, in an order that does not depend on what it forgives.
Strings parts_of(std::string_view text, Comparison comparison) {
  if (comparison == Comparison::any_letter_order) {
    std::string letters = ascii_lower(join(words_of(text), ""));
    std::sort(letters.begin(), letters.end());
    return {letters};
  }
  Strings parts = comparison == Comparison::any_token_order
                      ? words_of(text)
                      : split(replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n"), '\n');
  for (std::string& part : parts)
    part = comparison == Comparison::any_line_order ? join(words_of(part), " ") : std::string(trim_end(part));
  if (comparison != Comparison::trimmed_lines) std::erase(parts, "");
  if (comparison >= Comparison::any_line_order) std::sort(parts.begin(), parts.end());
  return parts;
}

std::optional<Message> difference_in_parts(std::string_view expected, std::string_view actual, Comparison comparison) {
  const Strings wanted = parts_of(expected, comparison);
  const Strings given = parts_of(actual, comparison);
  const auto [one, other] = std::mismatch(wanted.begin(), wanted.end(), given.begin(), given.end());
  if (one == wanted.end() && other == given.end()) return {};
  const std::string missed = one == wanted.end() ? "" : *one;
  const std::string found = other == given.end() ? "" : *other;
  if (trim(missed) == trim(found)) return say("the spacing differs");
  return comparison >= Comparison::any_line_order ? say("with both sorted, {}", mismatch(missed, found))
                                                  : mismatch(missed, found);
}

/// Each result is compared as its own method's type, so a tolerance is only for those that return real numbers.
std::optional<Message> difference_in_calls(const MethodsTask& task, std::string_view input, std::string_view expected,
                                           std::string_view actual, const ComparisonRules& rules) {
  std::vector<MethodCall> calls;
  const Strings wanted = items_of(expected).value_or(Strings{});
  const Strings given = items_of(actual).value_or(Strings{});
  if (read_calls(task, input, calls) || wanted.size() != calls.size() || given.size() != calls.size())
    return mismatch(trim(expected), trim(actual));
  const auto close = [&](double one, double other) { return rules.close_enough(one, other); };
  for (size_t i = 0; i < calls.size(); ++i) {
    if (wanted[i] != given[i] && !same_value(calls[i].method->returns, wanted[i], given[i], close).value_or(false))
      return say("call {}: {}", i + 1, mismatch(wanted[i], given[i]));
  }
  return {};
}

}  // namespace

ComparisonRules::ComparisonRules(const Strings& arguments) {
  for (size_t i = 0; i < arguments.size() && fault.empty(); ++i) {
    const std::string& flag = arguments[i];
    if (flag == "case_sensitive") {
      case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      space_change_sensitive = true;
    } else if (has({"float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"}, flag)) {
      const std::optional<double> tolerance = ++i < arguments.size() ? parse_number(arguments[i]) : std::nullopt;
      if (!tolerance || *tolerance < 0) fault = "`" + flag + "` must be followed by a number, such as 1e-6";
      if (flag != "float_relative_tolerance") absolute_tolerance = tolerance;
      if (flag != "float_absolute_tolerance") relative_tolerance = tolerance;
    } else {
      fault = "the default validator has no flag `" + flag +
              "`. Use case_sensitive, space_change_sensitive or float_tolerance";
    }
  }
}

bool ComparisonRules::close_enough(double expected, double actual) const {
  const double error = std::abs(expected - actual);
  return std::isfinite(error) &&
         (error <= absolute_tolerance.value_or(0) || error <= relative_tolerance.value_or(0) * std::abs(expected));
}

std::optional<Message> difference_in_tokens(std::string_view expected, std::string_view actual,
                                            const ComparisonRules& rules) {
  if (expected == actual) return {};
  if (rules.comparison > Comparison::same_lines) return difference_in_parts(expected, actual, rules.comparison);
  for (size_t line = 1, tokens = 0;; ++tokens) {
    const std::string_view wanted_space = take_run(expected, true);
    const std::string_view given_space = take_run(actual, true);
    const bool is_inside = !expected.empty() && !actual.empty();
    const bool breaks_elsewhere = tokens > 0 && has_line_end(wanted_space) != has_line_end(given_space);
    if ((rules.space_change_sensitive && wanted_space != given_space) ||
        (rules.comparison == Comparison::same_lines && is_inside && breaks_elsewhere) ||
        (rules.spacing != Spacing::any && is_inside && !same_spacing(rules.spacing, wanted_space, given_space)))
      return say("line {}: {}", line, say("the spacing differs"));
    line += static_cast<size_t>(std::count(wanted_space.begin(), wanted_space.end(), '\n'));
    const std::string_view wanted = take_run(expected, false);
    const std::string_view given = take_run(actual, false);
    if (!same_token(wanted, given, rules))
      return line == 1 ? mismatch(wanted, given) : say("line {}: {}", line, mismatch(wanted, given));
    if (wanted.empty()) return {};
  }
}

std::optional<Message> difference_in_value(const Type& type, std::string_view expected, std::string_view actual,
                                           const ComparisonRules& rules, bool from_program) {
  if (expected == actual) return {};
  if (type.is_string()) {
    const std::string_view wanted = from_program ? trim_end(expected) : without_line_end(expected);
    const std::string_view given = from_program ? trim_end(actual) : without_line_end(actual);
    if (wanted == given) return {};
    return mismatch('"' + std::string(wanted) + '"', '"' + std::string(given) + '"');
  }
  // A program that prints 37.0 for 37 is wrong on every other judge.
  const bool as_tokens = from_program && !type.is_array() && !type.is_node() && type.kind != Type::real;
  const auto close = [&](double wanted, double given) { return rules.close_enough(wanted, given); };
  const std::optional<bool> same = as_tokens ? std::nullopt : same_value(type, expected, actual, close);
  if (!same) return difference_in_tokens(expected, actual, rules);
  return *same ? std::nullopt : std::optional(mismatch(trim(expected), trim(actual)));
}

std::optional<Message> difference_in_output(const Task& task, std::string_view input, std::string_view expected,
                                            std::string_view actual, const ComparisonRules& rules, bool from_program) {
  if (expected == actual) return {};
  if (const auto* methods = task.as<MethodsTask>())
    return difference_in_calls(*methods, input, expected, actual, rules);
  return task.is_callable() ? difference_in_value(task.result(), expected, actual, rules, from_program)
                            : difference_in_tokens(expected, actual, rules);
}

}  // namespace umpire
