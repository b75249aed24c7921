#include "inputs/text/layout_guess.hpp"

#include <fmt/format.h>

#include <charconv>

#include "inputs/check/check.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kMostNames = 48;
constexpr size_t kWidestHeading = 6;

std::optional<int64_t> integer_in(const std::string& word) {
  int64_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return std::to_string(number) == word ? std::optional(number) : std::nullopt;
}

/// Names the lines of an input in turn. An earlier number that equals a length is taken for its count.
class Guesser {
 public:
  Guesser(const std::vector<Strings>& lines, size_t first) : lines_(lines), next_(first) {}

  bool is_done() const { return next_ == lines_.size() || names_ >= kMostNames; }
  const std::vector<Written>& layout() const { return layout_; }
  const std::vector<Written>& rules() const { return rules_; }

  void name_next() {
    const size_t width = lines_[next_].size();
    size_t alike = 1;
    while (next_ + alike < lines_.size() && lines_[next_ + alike].size() == width) ++alike;
    const std::string columns = count_for(width, width, true);
    // Two lines as long as a count are likelier two arrays than a block.
    const std::string rows =
        width > 0 && (columns.empty() || alike > 2) ? count_for(columns.empty() ? 1 : 2, alike, false) : "";
    const size_t height = rows.empty() ? 1 : found_;
    const bool is_list = width == 0 || width > kWidestHeading || (!columns.empty() && (rows.empty() || width > 3));
    Strings items;
    for (size_t column = 0; column < (is_list ? 1 : width); ++column) {
      const std::string name = fmt::format("v{}", ++names_);
      items.push_back(is_list ? fmt::format("{}[{}]", name, columns) : name);
      if (!are_integers(height, is_list ? 0 : column, is_list ? width : column + 1)) {
        name_as_text(name, column, height, is_list, !rows.empty());
      } else if (!is_list && rows.empty()) {
        counts_.push_back({name, integer_in(lines_[next_][column]).value_or(0)});
      }
    }
    for (Count& count : counts_)
      count.is_used =
          count.is_used || (is_list && count.name == columns) || count.name == rows.substr(0, rows.find(' '));
    layout_.push_back({"", (rows.empty() ? "" : rows + ": ") + join(items, " ")});
    next_ += height;
  }

 private:
  struct Count {
    std::string name;
    int64_t value = 0;
    bool is_used = false;
  };

  /// One that is from `least` to `most`, which is left in `found_`. The greatest wins, then one that is not yet used.
  std::string count_for(size_t least, size_t most, bool is_for_columns) {
    std::string best;
    std::tuple<int64_t, bool, bool> best_merit;
    for (const Count& count : counts_) {
      for (const int64_t less : {0, 1}) {
        const std::tuple merit(count.value - (count.value > 0 ? less : 0), less == 0, !count.is_used);
        const int64_t length = std::get<0>(merit);
        const bool is_doubtful = less == 1 && (is_for_columns || length != static_cast<int64_t>(most));
        if (length < static_cast<int64_t>(least) || length > static_cast<int64_t>(most) || is_doubtful ||
            (!best.empty() && merit < best_merit))
          continue;
        best = count.name + (less == 1 ? " - 1" : "");
        best_merit = merit;
        found_ = static_cast<size_t>(length);
      }
    }
    return best;
  }

  bool are_integers(size_t height, size_t first, size_t end) const {
    for (size_t row = next_; row < next_ + height; ++row) {
      for (size_t column = first; column < end; ++column) {
        if (!integer_in(lines_[row][column])) return false;
      }
    }
    return true;
  }

  void name_as_text(const std::string& name, size_t column, size_t height, bool is_list, bool is_repeated) {
    rules_.push_back({"", name + " matches .+"});
    const size_t length = lines_[next_][column].size();
    const auto is_as_long = [&](const Strings& line) { return line[column].size() == length; };
    const auto first = lines_.begin() + static_cast<ptrdiff_t>(next_);
    if (is_list || !std::all_of(first, first + static_cast<ptrdiff_t>(height), is_as_long)) return;
    if (const std::string count = count_for(length, length, true); !count.empty())
      rules_.push_back({"", fmt::format("len({}{}) == {}", name, is_repeated ? "[i]" : "", count)});
  }

  const std::vector<Strings>& lines_;
  size_t next_;
  size_t names_ = 0;
  size_t found_ = 0;
  std::vector<Count> counts_;
  std::vector<Written> layout_;
  std::vector<Written> rules_;
};

}  // namespace

std::vector<Rules> guess_layouts(const std::string& input) {
  std::vector<Strings> lines;
  for (const std::string& line : lines_of(input)) lines.push_back(words_of(line));
  std::vector<Rules> guesses;
  const auto offer = [&](const std::vector<Written>& layout, const std::vector<Written>& rules) {
    Rules guess = rules_for(layout, rules);
    // Any character would do for these rules, so they list none to shrink towards.
    for (Constraint& constraint : guess.constraints) constraint.is_implied = true;
    if (!fault_in(guess, input)) guesses.push_back(std::move(guess));
  };
  // The first line may count tests, each of a few lines.
  for (Guesser test(lines, 1);
       lines.size() > 2 && lines[0].size() == 1 && guesses.empty() && !test.is_done() && test.layout().size() < 5;) {
    test.name_next();
    offer({{"", "tests"}, {"", "tests:", test.layout()}}, test.rules());
  }
  Guesser whole(lines, 0);
  while (!whole.is_done()) whole.name_next();
  if (!lines.empty()) offer(whole.layout(), whole.rules());
  const size_t before = guesses.size();
  offer({{"", "...: words[]"}}, {});
  if (guesses.size() == before) offer({{"", "...: words[]"}}, {{"", "words matches .+"}});
  return guesses;
}

}  // namespace umpire::inputs
