// The passes that bring values nearer zero.

#include <bit>
#include <set>

#include "inputs/shrink/shrinking.hpp"

namespace umpire::inputs {
namespace {

/// With more numbers than this, only neighbours are paired.
constexpr size_t kMostPairedFreely = 8;
constexpr size_t kMostListedCharacters = 100;

bool is_character(const Rules& rules, const Path& path) { return rules.variables[path.variable()].is_text(); }

std::vector<Path> numbers_of(const Shrinking& shrinking, bool with_sizes) {
  std::vector<Path> numbers = shrinking.scalars();
  std::erase_if(numbers, [&](const Path& path) {
    return is_character(shrinking.rules(), path) || (!with_sizes && shrinking.rules().is_structure(path));
  });
  return numbers;
}

/// Those of the paths that have one value, for each value that several have.
std::vector<std::vector<Path>> groups_of_equals(const std::vector<Path>& paths, const Value& input) {
  std::map<Number, std::vector<Path>> by_value;
  for (const Path& path : paths) by_value[path.at(input).number].push_back(path);
  std::vector<std::vector<Path>> groups;
  for (auto& [value, group] : by_value) {
    if (group.size() > 1) groups.push_back(std::move(group));
  }
  return groups;
}

/// Numbers that move as one. The first leads, and each other goes as far: the same way, or with -1 the opposite.
using Slide = std::vector<std::pair<Path, int>>;

std::optional<Value> slid(const Shrinking& shrinking, const Slide& slide, Number target) {
  const Value* lead = slide[0].first.find_in(shrinking.best());
  if (lead == nullptr || !is_nearer_zero(target, lead->number)) return {};
  Value input = shrinking.best();
  for (const auto& [path, direction] : slide) {
    Value* node = path.find_in(input);
    if (node == nullptr) return {};
    const bool is_real = shrinking.rules().variables[path.variable()].scalar == Scalar::real;
    const Number moved =
        node->number == lead->number && direction > 0 ? target : node->number + direction * (target - lead->number);
    node->number = is_real ? static_cast<double>(moved) : std::trunc(moved);
  }
  return input;
}

/// Closes in on the value nearest zero that still fails, as if all beyond it did.
void close_in(Shrinking& shrinking, const Slide& slide, Number passes) {
  for (const Value* lead = nullptr;
       (lead = slide[0].first.find_in(shrinking.best())) != nullptr && !shrinking.is_spent();) {
    const Number sign = lead->number < 0 ? -1 : 1;
    const Number gap = std::ceil(std::abs(lead->number)) - passes;
    if (gap <= 1) return;
    const auto count = static_cast<size_t>(std::min<Number>(gap - 1, shrinking.width()));
    // Over many orders of magnitude it is the number of digits that is to be found first.
    const bool is_vast = gap > 16 * (passes + 1) * count;
    const auto point = [&](size_t i) {
      const Number share = static_cast<Number>(i + 1) / (count + 1);
      return passes +
             std::max(1.0L, std::floor(is_vast ? std::pow(gap, share) * std::pow(passes + 1, 1 - share) : gap * share));
    };
    const std::optional<size_t> found =
        shrinking.try_in_turn(0, count, [&](size_t i) { return slid(shrinking, slide, sign * point(i)); });
    if (found != 0) passes = point(found.value_or(count) - 1);
  }
}

/// Tries the few simplest values for each slide, then a few on the way to its own.
void try_slides(Shrinking& shrinking, const std::vector<Slide>& slides, size_t simplest) {
  constexpr size_t kOnTheWay = 7;
  const size_t probes = simplest + kOnTheWay;
  const auto probe = [&](size_t index) -> std::optional<Value> {
    const Slide& slide = slides[index / probes];
    const Value* lead = slide[0].first.find_in(shrinking.best());
    if (lead == nullptr) return {};
    const size_t rank = index % probes;
    const size_t distance = (rank + 1) / 2;
    if (rank < simplest) return slid(shrinking, slide, (rank % 2 == 1 ? 1.0L : -1.0L) * distance + 0);
    const Number own = lead->number;
    const Number sign = own < 0 ? -1 : 1;
    const bool is_whole = own == std::trunc(own);
    const std::array<Number, kOnTheWay> targets = {std::trunc(own / 2),
                                                   is_whole ? own - 2 * sign : std::trunc(own),
                                                   is_whole ? own - sign : std::trunc(own * 10) / 10,
                                                   is_whole ? own : std::trunc(own * 100) / 100,
                                                   -own,
                                                   shrinking.width() > 4 ? std::trunc(own / 10) : own,
                                                   shrinking.width() > 4 ? own - 10 * sign : own};
    return slid(shrinking, slide, targets.at(rank - simplest));
  };
  for (std::optional<size_t> found = 0, from = 0;
       (found = shrinking.try_in_turn(from.value_or(0), slides.size() * probes, probe));) {
    const size_t tried_up_to = simplest / 2;
    if (*found % probes >= simplest) close_in(shrinking, slides[*found / probes], tried_up_to);
    from = (*found / probes + 1) * probes;
  }
}

/// Equal numbers together, then each alone.
std::vector<Slide> single_slides(const Shrinking& shrinking) {
  std::vector<Slide> slides;
  for (const std::vector<Path>& group : groups_of_equals(numbers_of(shrinking, false), shrinking.best())) {
    Slide& slide = slides.emplace_back();
    for (const Path& path : group) slide.emplace_back(path, 1);
  }
  for (const Path& path : numbers_of(shrinking, true)) slides.push_back({{path, 1}});
  return slides;
}

bool rescale(Shrinking& shrinking, const std::vector<Path>& numbers) {
  std::set<Number> magnitudes;
  uint64_t divisor = 0;
  for (const Path& path : numbers) {
    const Number magnitude = std::abs(path.at(shrinking.best()).number);
    if (magnitude > 0) magnitudes.insert(magnitude);
    divisor = std::gcd(divisor, static_cast<uint64_t>(std::min(magnitude, 1e19L)));
  }
  if (magnitudes.empty()) return false;
  const std::vector<Number> ranked(magnitudes.begin(), magnitudes.end());
  // The first way replaces each by its rank.
  const std::array<Number, 6> divisors = {0, ranked.back() / 10, ranked.back() / 100, static_cast<Number>(divisor), 10,
                                          2};
  const auto rescaled = [&](size_t way) -> std::optional<Value> {
    if (way > 0 && divisors.at(way) <= 1) return {};
    Value input = shrinking.best();
    for (const Path& path : numbers) {
      Number& number = path.at(input).number;
      const auto rank =
          static_cast<Number>(std::upper_bound(ranked.begin(), ranked.end(), std::abs(number)) - ranked.begin());
      number = (way == 0 ? std::copysign(rank, number) : std::round(number / divisors.at(way))) + 0;
    }
    return input;
  };
  return shrinking.try_in_turn(0, divisors.size(), rescaled).has_value();
}

/// The characters that the rules list for a variable, if they are few.
std::set<Number> alphabet_of(const Rules& rules, size_t variable) {
  std::set<Number> alphabet;
  for (const Constraint& constraint : rules.constraints) {
    if (constraint.terms[0].op != Expr::Op::measure || constraint.terms[0].index != variable) continue;
    if (constraint.kind == Constraint::Kind::member && !rules.is_array(constraint.terms[0]))
      alphabet.insert(constraint.members.begin(), constraint.members.end());
    if (!constraint.automaton) continue;
    for (const Automaton::State& state : constraint.automaton->states()) {
      for (const Automaton::Edge& edge : state.edges) {
        for (char32_t code = edge.first; !constraint.is_implied && edge.first > ' ' && code <= edge.last &&
                                         code < edge.first + kMostListedCharacters;
             ++code)
          alphabet.insert(code);
      }
    }
  }
  return alphabet;
}

/// Without an alphabet a character stays a letter or a digit, so that the input stays readable.
std::optional<Number> simple_character(const std::set<Number>& alphabet, Number own, size_t rank) {
  if (!alphabet.empty())
    return rank < alphabet.size() ? std::optional(*std::next(alphabet.begin(), static_cast<ptrdiff_t>(rank)))
                                  : std::nullopt;
  if (own > '~' || (own >= 'a' && own <= 'z')) return 'a' + rank % 26;
  if (own >= 'A' && own <= 'Z') return 'A' + rank % 26;
  return own >= '0' && own <= '9' ? std::optional<Number>('0' + rank % 10) : std::nullopt;
}

std::vector<std::set<Number>> alphabets_of(const Rules& rules) {
  std::vector<std::set<Number>> alphabets;
  alphabets.reserve(rules.variables.size());
  for (size_t variable = 0; variable < rules.variables.size(); ++variable)
    alphabets.push_back(alphabet_of(rules, variable));
  return alphabets;
}

}  // namespace

/// Whole stretches at once, since in a long input most values do not matter.
void clear_values(Shrinking& shrinking) {
  const Rules& rules = shrinking.rules();
  const std::vector<std::set<Number>> alphabets = alphabets_of(rules);
  std::vector<Path> paths = shrinking.scalars();
  std::erase_if(paths, [&](const Path& path) { return rules.is_structure(path); });
  std::sort(paths.begin(), paths.end());
  std::vector<std::pair<size_t, size_t>> stretches;
  for (size_t span = std::bit_ceil(paths.size()); span >= 4 && stretches.size() < 200; span /= 2) {
    for (size_t first = 0; first < paths.size(); first += span)
      stretches.emplace_back(first, std::min(first + span, paths.size()));
  }
  const auto cleared = [&](size_t index) {
    Value input = shrinking.best();
    for (size_t i = stretches[index].first; i < stretches[index].second; ++i) {
      if (Value* node = paths[i].find_in(input))
        node->number = is_character(rules, paths[i])
                           ? simple_character(alphabets[paths[i].variable()], node->number, 0).value_or(node->number)
                           : 0;
    }
    return input;
  };
  for (std::optional<size_t> found = shrinking.try_in_turn(0, stretches.size(), cleared); found;)
    found = shrinking.try_in_turn(*found + 1, stretches.size(), cleared);
}

/// Many numbers at once, keeping their order or their proportions: all of them, each variable's, and all but those.
void rescale_values(Shrinking& shrinking) {
  const size_t variables = shrinking.rules().variables.size();
  for (size_t part = 0; part <= 2 * variables; ++part) {
    const auto is_left_out = [&](const Path& path) {
      return part > 0 && (path.variable() == (part - 1) % variables) == (part <= variables);
    };
    for (bool has_improved = true; has_improved;) {
      std::vector<Path> numbers = numbers_of(shrinking, false);
      std::erase_if(numbers, is_left_out);
      has_improved = numbers.size() > 1 && rescale(shrinking, numbers);
    }
  }
}

void halve_values(Shrinking& shrinking) {
  const std::vector<Slide> slides = single_slides(shrinking);
  const std::array<Number, 4> divisors = {kHuge, 1000, 16, 2};
  const auto divided = [&](size_t index) -> std::optional<Value> {
    const Slide& slide = slides[index / divisors.size()];
    const Value* lead = slide[0].first.find_in(shrinking.best());
    if (lead == nullptr) return {};
    return slid(shrinking, slide, std::trunc(lead->number / divisors.at(index % divisors.size())) + 0);
  };
  const size_t end = slides.size() * divisors.size();
  for (std::optional<size_t> found = shrinking.try_in_turn(0, end, divided); found;)
    found = shrinking.try_in_turn(*found, end, divided);
}

void lower_values(Shrinking& shrinking) {
  const std::vector<Slide> slides = single_slides(shrinking);
  try_slides(shrinking, slides, slides.size() > 50 ? 3 : 5 + shrinking.width() / 4 * 2);
}

/// Two at once, keeping their difference or their sum.
void lower_pairs(Shrinking& shrinking) {
  const std::vector<Path> numbers = numbers_of(shrinking, false);
  std::vector<Slide> slides(numbers.size() > 2 ? 1 : 0);
  for (size_t i = 0; numbers.size() > 2 && i < numbers.size(); ++i) slides[0].emplace_back(numbers[i], 1);
  const size_t apart = numbers.size() <= kMostPairedFreely && shrinking.width() > 4 ? kMostPairedFreely : 1;
  for (size_t i = 0; i < numbers.size() && numbers.size() <= 8 * kMostPairedFreely; ++i) {
    for (size_t j = i + 1; j < numbers.size(); ++j) {
      if (j > i + apart && j + 1 < numbers.size()) continue;
      for (const int direction : {1, -1}) slides.push_back({{numbers[i], 1}, {numbers[j], direction}});
    }
  }
  try_slides(shrinking, slides, 1 + shrinking.width() / 8 * 2);
}

void lower_characters(Shrinking& shrinking) {
  const std::vector<std::set<Number>> alphabets = alphabets_of(shrinking.rules());
  std::vector<Path> characters = shrinking.scalars();
  std::erase_if(characters, [&](const Path& path) { return !is_character(shrinking.rules(), path); });
  std::vector<std::vector<Path>> groups = groups_of_equals(characters, shrinking.best());
  for (const Path& path : characters) groups.push_back({path});
  const size_t ranks = groups.size() > 100 ? 2 : 3 + shrinking.width() / 2;
  const auto lowered = [&](size_t index) -> std::optional<Value> {
    const std::vector<Path>& group = groups[index / ranks];
    const Value* lead = group[0].find_in(shrinking.best());
    const std::optional<Number> target =
        lead != nullptr ? simple_character(alphabets[group[0].variable()], lead->number, index % ranks) : std::nullopt;
    if (!target || *target >= lead->number) return {};
    Value input = shrinking.best();
    for (const Path& path : group) {
      if (Value* node = path.find_in(input)) node->number = *target;
    }
    return input;
  };
  for (std::optional<size_t> found = shrinking.try_in_turn(0, groups.size() * ranks, lowered); found;)
    found = shrinking.try_in_turn((*found / ranks + 1) * ranks, groups.size() * ranks, lowered);
}

}  // namespace umpire::inputs
