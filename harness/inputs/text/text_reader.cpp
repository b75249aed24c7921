#include <charconv>

#include "inputs/check/evaluator.hpp"
#include "inputs/text/arguments.hpp"
#include "inputs/text/input_text.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire::inputs {
namespace {

struct Misfit : Error {
  using Error::Error;
};

class LayoutParser {
 public:
  LayoutParser(const Rules& rules, std::string_view text, Value& input)
      : rules_(rules), rest_(text), input_(input), evaluator_(rules, input) {}

  void read_all() {
    read(rules_.layout, Path() / 0);
    if (!trim(rest_).empty()) throw Misfit(say("it goes on after line {}, where the layout ends", line_number_));
  }

 private:
  [[noreturn]] void fail(const LayoutLine& line, const Message& what) const {
    throw Misfit(say("line {} does not fit the layout `{}`: {}", line_number_, rules_.written[line.rule].text, what));
  }

  size_t count_of(const LayoutLine& line, const Expr& count) {
    const Number number = evaluator_.value_of(count, binding_).least;
    if (number < 0 || number > static_cast<Number>(rest_.size() + words_.size() + 1))
      fail(line, say("its count is {}", number_text(number)));
    return static_cast<size_t>(number);
  }

  void read(const std::vector<LayoutLine>& lines, const Path& place) {
    for (const LayoutLine& line : lines) {
      if (line.block.empty()) {
        read_line(line, place);
        continue;
      }
      const size_t count = line.count ? count_of(line, *line.count) : 0;
      for (size_t i = 0; line.count ? i < count : rest_.find_first_not_of(kWhitespace) != std::string::npos; ++i) {
        for (const size_t variable : line.variables) place.with(0, variable).at(input_).items.emplace_back();
        binding_[place.size() - 1] = static_cast<int32_t>(i);
        read(line.block, place / i);
      }
    }
  }

  bool has_word() {
    words_.remove_prefix(std::min(words_.size(), words_.find_first_not_of(kWhitespace)));
    return !words_.empty();
  }

  Value take_value(const LayoutLine& line, const Path& path) {
    if (!has_word()) fail(line, say("{} is missing", rules_.name_of(path)));
    const std::string_view word = words_.substr(0, words_.find_first_of(kWhitespace));
    words_.remove_prefix(word.size());
    if (rules_.is_text(path)) return text_value(word);
    if (rules_.variables[path.variable()].scalar == Scalar::real) {
      const std::optional<double> real = parse_number(word);
      if (!real) fail(line, say("{} is `{}`, which is not a number", rules_.name_of(path), excerpt(word, 40)));
      return {*real};
    }
    int64_t whole = 0;
    std::from_chars(word.begin(), word.end(), whole);
    if (std::to_string(whole) != word)
      fail(line, say("{} is `{}`, which is not a plain 64-bit integer", rules_.name_of(path), excerpt(word, 40)));
    return {static_cast<Number>(whole)};
  }

  void read_line(const LayoutLine& line, const Path& place) {
    ++line_number_;
    // An empty last line may have been trimmed off, but only one.
    if (rest_.empty() && std::exchange(has_ended_, true)) fail(line, say("the input has ended"));
    words_ = take_line(rest_);
    for (const LayoutLine::Item& item : line.items) {
      const Path path = place.with(0, item.variable);
      Value& value = path.at(input_);
      if (line.is_whole_text) {
        value = text_value(trim_end(std::exchange(words_, {})));
      } else if (!item.is_list) {
        value = take_value(line, path);
      } else {
        const size_t count = item.count ? count_of(line, *item.count) : 0;
        while (item.count ? value.items.size() < count : has_word())
          value.items.push_back(take_value(line, path / value.items.size()));
      }
    }
    if (has_word()) fail(line, say("`{}` is left over", excerpt(words_, 40)));
  }

  const Rules& rules_;
  std::string_view rest_;
  Value& input_;
  Evaluator evaluator_;
  Binding binding_;
  /// What is left of the line.
  std::string_view words_;
  size_t line_number_ = 0;
  bool has_ended_ = false;
};

}  // namespace

Value text_value(std::string_view text) {
  Value value;
  for (const char32_t character : code_points(text)) value.items.push_back({static_cast<Number>(character)});
  return value;
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  return line;
}

std::optional<Message> read_input(const Rules& rules, std::string_view text, Value& input) {
  input = {0, std::vector<Value>(rules.variables.size())};
  if (!is_utf8(text)) return say("it is not UTF-8 text");
  if (rules.task.is_callable()) return read_arguments(rules, text, input);
  try {
    LayoutParser(rules, text, input).read_all();
  } catch (const Misfit& misfit) {
    return misfit.message();
  }
  return {};
}

}  // namespace umpire::inputs
