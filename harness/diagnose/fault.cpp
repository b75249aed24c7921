#include "diagnose/fault.hpp"

#include "diagnose/probe_record.hpp"
#include "support/encoding.hpp"

namespace umpire {
namespace {

constexpr size_t kLongestError = 240;

using Groups = std::vector<std::string_view>;

std::string group_of(const Pattern& pattern, const Groups& groups, const std::string& name, size_t otherwise = 0) {
  const size_t number = pattern.group_named(name) > 0 ? pattern.group_named(name) : otherwise;
  return number > 0 ? std::string(groups.at(number)) : "";
}

/// The first at or after `from` that is the author's.
std::optional<SourceLine> first_place(const Pattern& place, std::string_view text, size_t from,
                                      const AuthorSource& source) {
  for (Groups found = place.find(text, from); !found.empty(); found = place.find(text, end_in(text, found[0]))) {
    if (std::optional<SourceLine> line = source.line_at(found[1], found[2])) return line;
  }
  return {};
}

bool has_side_effect(const std::string& code) { return contains(code, "++") || contains(code, "--"); }

/// Whether a condition on the line may have kept the subscript from being worked out.
bool may_be_skipped(const Subscript& written, const std::string& code) {
  static const Pattern before(R"(&&|\|\||\?|\b(?:and|or)\b|\b(?:if|while|for)\b.*(?:\)\s*[{\w]|:))");
  static const Pattern anywhere(R"(\belse\b|\S.*\bfor\b.*\bif\b)");
  const size_t place = std::min(code.find(written.array + "[" + written.index), code.size());
  return before.found_in(code.substr(0, place + 1)) || anywhere.found_in(code);
}

/// The one subscript on the line that can be to blame. `index` and `length` are the runtime's, or empty.
std::optional<BadIndex> culprit_of(const ProbeRecord& record, const SourceLine& line, const Cause& cause,
                                   const std::string& index, const std::string& length) {
  std::vector<BadIndex> suspects = record.bad_indexes;
  // Some subscript failed, and the probe has worked out all of them.
  const bool are_all_known = cause.name == "out_of_bounds" && !has_calls(line.code) && !has_side_effect(line.code);
  std::erase_if(suspects, [&](const BadIndex& one) {
    if (!index.empty()) return one.index != index && !one.index.starts_with('-');
    return !are_all_known && may_be_skipped(one.written, line.code);
  });
  // A call on the line may have a subscript of its own, as `list.get(a[i])` has.
  static const Pattern call(R"(\.\s*\w+\s*\()");
  const bool goes_by_text = record.bad_indexes.empty() && !index.empty() && !length.empty() &&
                            !call.found_in(replace_all(replace_all(line.code, ".println(", ""), ".Println(", ""));
  for (const Subscript& written : goes_by_text ? subscripts_on(line.code) : std::vector<Subscript>{}) {
    const auto value = std::ranges::find_if(record.values, [&](const auto& one) { return one.first == written.index; });
    const std::string known = value != record.values.end()  ? value->second
                              : parse_number(written.index) ? written.index
                                                            : index;
    if (known == index || !parse_number(known)) suspects.push_back({written, length, index});
  }
  return suspects.size() == 1 ? std::optional(suspects[0]) : std::nullopt;
}

Message index_sentence(const BadIndex& bad) {
  const auto& [array, index] = bad.written;
  const double value = parse_number(bad.index).value_or(0);
  if (value > 0x1p63) return say("`{}` would be below 0, and so is no index of `{}`.", index, array);
  const auto length = static_cast<size_t>(std::clamp(parse_number(bad.length).value_or(0), 0.0, 1e15));
  const Message items = length == 0   ? say("`{}` is empty", array)
                        : length == 1 ? say("`{}` has 1 item", array)
                                      : say("`{}` has {} items", array, format_count(length));
  return index == bad.index || has_side_effect(index) ? say("{}, and the index is {}.", items, bad.index)
                                                      : say("{}, and `{}` is {}.", items, index, bad.index);
}

Diagnosis fault_in_words(const Symptoms::Fault& fault, const Groups& found, const ProbeRecord& record,
                         const SourceLine& line) {
  using enum Diagnosis::Kind;
  Diagnosis made{fault.cause->kind, fault.cause->sentence, line, one_line_excerpt(trim(found[0]), kLongestError),
                 record.values};
  const std::string index_said = group_of(fault.when, found, "index");
  const std::string length_said = group_of(fault.when, found, "length");
  // An item past the end is undefined in one language, and at a wild address in another.
  const bool may_be_index = has({"out_of_bounds", "no_object", "wild_address", "beyond_stack"}, fault.cause->name);
  if (const auto bad = may_be_index ? culprit_of(record, line, *fault.cause, index_said, length_said) : std::nullopt) {
    made.kind = index;
    made.message = index_sentence(*bad);
  } else if (!index_said.empty() && !length_said.empty()) {
    made.message = say("It asks for item {}, and the length is {}.", index_said, length_said);
  }
  // The line is the function's first, and its arguments have nothing to do with it.
  if (fault.cause->name == "no_return") made.values.clear();
  if (made.kind == recursion && record.limit > 0)
    made.message = say("The recursion is {} calls deep, and the limit is {}.", format_count(record.depth),
                       format_count(record.limit));
  return made;
}

}  // namespace

std::optional<Diagnosis> fault_in_errors(const std::string& errors, const Symptoms& symptoms,
                                         const AuthorSource& source) {
  const ProbeRecord record = read_probe_record(errors, source);
  const std::string& said = record.error.empty() ? errors : record.error;
  const SourceLine line =
      (record.at ? record.at : first_place(symptoms.trace_place, errors, 0, source)).value_or(SourceLine{});
  for (const Symptoms::Fault& fault : symptoms.faults) {
    const Groups found = fault.when.find(said);
    if (found.empty() || (fault.on_line && !fault.on_line->found_in(line.code))) continue;
    if (static_cast<double>(record.depth) < fault.least_depth) continue;
    if (line.number == 0 && fault.cause->kind == Diagnosis::Kind::other) return {};
    return fault_in_words(fault, found, record, line);
  }
  return {};
}

std::optional<Diagnosis> first_compile_error(const std::string& messages, const Symptoms& symptoms,
                                             const AuthorSource& source) {
  const Groups found = symptoms.compile_error.find(messages);
  if (found.empty()) return {};
  const auto group = [&](const char* name, size_t number) {
    return group_of(symptoms.compile_error, found, name, number);
  };
  Diagnosis made{
      .message = say("It does not compile."), .error = excerpt(group("text", 3), kLongestError), .is_public = true};
  std::optional<SourceLine> line = source.line_at(group("file", 1), group("line", 2));
  if (!line) {
    line = first_place(symptoms.compile_place, messages.substr(0, end_in(messages, found[0])), 0, source);
    made.message = say("It does not compile. The error is inside a library that this line uses.");
  }
  if (!line) return {};
  made.line = std::move(*line);
  return made;
}

}  // namespace umpire
