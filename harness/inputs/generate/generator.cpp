#include "inputs/generate/generator.hpp"

#include "inputs/generate/enumerator.hpp"
#include "inputs/generate/graphs.hpp"
#include "inputs/generate/scatter.hpp"
#include "support/errors.hpp"

namespace umpire::inputs {
namespace {

constexpr size_t kMostAttempts = 24;
constexpr size_t kMostEffort = 3'000'000;
constexpr size_t kMostFailuresOfARow = 60;
/// A row this short is a record, whose columns each have a shape.
constexpr size_t kWidestRecord = 4;
constexpr size_t kEchoes = 16;
/// A class's fault shows only once several calls have built up its state, so even a small input may have this many
/// more.
constexpr Number kCallsToBuildState = 40;

class RandomChooser : public Chooser {
 public:
  RandomChooser(const Rules& rules, const Style& style, uint64_t seed, bool lets_sort)
      : rules_(rules), style_(style), random_(seed), lets_sort_(lets_sort), common_(new_column(style.shape)) {}

  std::optional<Number> choose(const Slot& slot) override {
    const Domain& domain = slot.domain();
    if (domain.spans.empty()) return {};
    if (slot.stock != nullptr) return domain.nearest(structure_rank(slot, domain));
    if (domain.is_open) open.insert(slot.path.generic());
    // A planned edge is tried both ways round.
    if (slot.edge_end && slot.failures < 2 && slot.edge_end->second < edges_.size()) {
      const Number vertex = first_vertex_ + edges_[slot.edge_end->second].at(slot.edge_end->first ^ slot.failures);
      return domain.nearest(vertex) == vertex ? std::optional(vertex) : std::nullopt;
    }
    if (rules_.is_size(slot.path)) return domain.nearest(domain.tick_at(size_rank(slot, domain)));
    if (rules_.is_structure(slot.path)) return domain.nearest(domain.tick_at(structure_rank(slot, domain)));
    const std::optional<Number> echoed = echo(slot);
    const std::optional<Number> value =
        domain.nearest(echoed ? domain.tick_of(*echoed) : domain.tick_at(value_rank(slot, domain)));
    if (value && style_.shape == Shape::mixed && !rules_.variables[slot.path.variable()].is_text())
      (earlier_.size() < kEchoes ? earlier_.emplace_back() : earlier_[random_.below(kEchoes)]) = *value;
    return value;
  }

  bool tries_again(size_t failures) override { return failures < kMostFailuresOfARow; }
  bool lets_sort() const override { return lets_sort_; }

  void expect_graph(const Constraint& graph, Number vertices, size_t edges) override {
    const auto has_rule = [&](Constraint::Kind kind) {
      return std::any_of(rules_.constraints.begin(), rules_.constraints.end(), [&](const Constraint& other) {
        return other.kind == kind && other.terms[0].index == graph.terms[0].index;
      });
    };
    first_vertex_ = graph.first_vertex;
    const Shape shape = style_.shape == Shape::mixed ? new_column(Shape::mixed).shape : style_.shape;
    edges_ = draw_graph(static_cast<uint64_t>(std::min(vertices, 1e18L)), edges, has_rule(Constraint::Kind::connected),
                        has_rule(Constraint::Kind::simple), shape, random_);
  }

  bool could_grow = false;
  bool is_full_size = true;
  std::set<Path> open;

 private:
  struct Column {
    Shape shape = Shape::uniform;
    /// Where in their range its few values lie.
    std::array<Number, 3> shares{};
    /// Whether it spreads a sum over all its items, or lets the first take what they like.
    bool shares_evenly = true;
  };

  Column new_column(Shape shape) {
    if (shape == Shape::corners) shape = random_.one_in(2) ? Shape::least : Shape::greatest;
    if (shape == Shape::mixed)
      shape =
          random_.one_in(3) ? Shape::spread : static_cast<Shape>(random_.below(static_cast<size_t>(Shape::corners)));
    return {shape, {random_.share(), random_.share(), random_.share()}, shape != Shape::greatest && !random_.one_in(4)};
  }

  /// Whether it is the number of tests, or of rows whose lengths a rule adds up.
  bool counts_sharers(const Path& path) const {
    bool does = rules_.variables[path.variable()].counts_tests;
    for (size_t i = 0; path.size() == 1 && i < rules_.constraints.size(); ++i) {
      for (const Expr& term : rules_.constraints[i].terms) {
        const Expr& body = term.op == Expr::Op::sum ? term.operands[1] : term;
        does = does || (term.op == Expr::Op::sum && body.op == Expr::Op::measure && body.index == path.variable() &&
                        rules_.is_array(body));
      }
    }
    return does;
  }

  Number size_rank(const Slot& slot, const Domain& domain) {
    Number siblings = 1;
    bool is_first = true;
    for (size_t level = 1; level < slot.path.size(); ++level) {
      siblings *= static_cast<Number>(slot.path.first(level).at(slot.input).items.size());
      is_first = is_first && slot.path[level] == 0;
    }
    // Of many rows or tests only the first may be as long as all the rest, or the input would grow as the square.
    auto length = static_cast<Number>(style_.length + (slot.failures >> 2));
    if (slot.path.variable() == rules_.calls && !style_.is_full) length += std::min(4 * length, kCallsToBuildState);
    Number wanted = is_first ? length : std::min(length, std::floor(5 * length / siblings) + 2 + slot.failures);
    // Listed sizes, such as the powers of two, lie far apart.
    if (domain.spans.size() > 1)
      wanted = domain.rank_of(std::max(domain.tick_at(0), 0.0L) + wanted) - domain.rank_of(0);
    const Number possible =
        domain.is_open ? std::min(domain.count() - 1, kOpenLength - std::min<Number>(kOpenLength, domain.tick_at(0)))
                       : domain.count() - 1;
    could_grow = could_grow || wanted < possible;
    Number most = std::min(wanted, possible);
    if (style_.sharing == Sharing::only_one && counts_sharers(slot.path))
      most = std::min<Number>(most, domain.rank_of(1) - domain.rank_of(0));
    if (style_.sharing == Sharing::evenly && domain.is_shared && slot.path.size() == 2)
      most = std::min(most, std::floor(possible / (siblings - slot.path.back())));
    const Number rank =
        style_.is_full && slot.failures == 0
            ? most
            : std::floor(std::max(random_.share(), random_.one_in(2) ? random_.share() : 0) * (most + 1));
    const auto size_at = [&](Number place) {
      return domain.tick_at(domain.rank_of(0) + place) - domain.tick_at(domain.rank_of(0));
    };
    if (is_first && !counts_sharers(slot.path) && size_at(rank) < std::floor(0.9L * size_at(possible)))
      is_full_size = false;
    // An open size may be negative by its type, though never by its use.
    return domain.rank_of(0) + rank;
  }

  /// For which method is called, which item is copied, or how deep a node lies. Rising depths make a path, and equal
  /// ones a balanced tree.
  Number structure_rank(const Slot& slot, const Domain& domain) {
    const auto count = static_cast<Number>(slot.path.first(slot.path.size() - 1).at(slot.input).items.size());
    const Number along = (slot.path.back() + 0.5L) / count;
    const bool is_depth = rules_.variables[slot.path.variable()].scalar == Scalar::node_depth;
    const Shape shape = slot.failures > 0 ? Shape::uniform : common_.shape;
    Number share = random_.share();
    if (shape == Shape::ascending || shape == Shape::descending) share = shape == Shape::ascending ? along : 1 - along;
    if (shape == Shape::equal || (shape == Shape::greatest && is_depth)) share = common_.shares[0];
    // Some methods are then called far more often than others.
    if (shape == Shape::repeated) share = common_.shares.at(random_.below(common_.shares.size()));
    return std::floor(share * domain.count());
  }

  std::optional<Number> echo(const Slot& slot) {
    const Variable& variable = rules_.variables[slot.path.variable()];
    if (earlier_.empty() || variable.is_text() || !random_.one_in(variable.depth == variable.test_levels ? 2 : 12))
      return {};
    const Number value = earlier_[random_.below(earlier_.size())];
    const size_t kind = random_.below(6);
    return value + (kind == 0 ? 1 : kind == 1 ? -1 : kind == 2 ? earlier_[random_.below(earlier_.size())] : 0);
  }

  Number spread_offset(Number reach) {
    const Number offset = std::floor(std::pow(reach + 2, random_.share())) - 1;
    if (offset < 8 || !random_.one_in(3)) return offset;
    const Number base = random_.one_in(2) ? 2 : 10;
    const Number round = random_.one_in(3) ? std::pow(std::floor(std::sqrt(offset)), 2)
                                           : std::pow(base, std::round(std::log(offset) / std::log(base)));
    return round - static_cast<Number>(random_.below(3));
  }

  Number value_rank(const Slot& slot, const Domain& domain) {
    const Path& path = slot.path;
    const Variable& variable = rules_.variables[path.variable()];
    const auto count_at = [&](size_t level) { return level == 0 ? 1 : path.first(level).at(slot.input).items.size(); };
    const bool is_record =
        variable.depth >= variable.test_levels + 2 && !variable.is_text() && count_at(variable.depth) <= kWidestRecord;
    const size_t level = variable.depth - (is_record ? 1 : 0);
    const auto count = static_cast<Number>(count_at(level));
    const Number index = level == 0 ? 0 : path[level];
    const auto [entry, is_new] = columns_.try_emplace({path.variable(), is_record ? path.back() : -1}, common_);
    if (is_new && style_.shape >= Shape::corners) entry->second = new_column(style_.shape);
    const Column& column = entry->second;

    const bool must_differ = !domain.taken.empty();
    Number reach = std::max(style_.magnitude * (domain.scale > 1 ? domain.scale / 4 : 1), must_differ ? count : 0);
    if (slot.failures > 0) reach = std::ldexp(reach + 1, static_cast<int>(std::min<size_t>(slot.failures, 64)));
    if (domain.is_open) reach = std::min(reach, kOpenMagnitude * domain.scale);
    const Number middle = domain.rank_of(0);
    const Number least = std::max(middle - reach, 0.0L);
    Number most = std::min(middle + reach, domain.count() - 1);
    if (domain.is_shared && column.shares_evenly)
      most = std::min(most, middle + std::ceil(2 * (domain.count() - 1 - middle) / (count - index + 1)));
    const auto at = [&](Number share) { return std::min(most, least + std::floor(share * (most - least + 1))); };
    switch (slot.failures > 0 ? Shape::uniform : column.shape) {
      case Shape::least:
        return least;
      case Shape::greatest:
        return most;
      case Shape::equal:
        return at(column.shares[0]);
      case Shape::nearly_equal:
        return at(column.shares[0]) + static_cast<Number>(random_.below(3)) - 1;
      case Shape::nearly_least:
        return least + (index == 0 ? 1 : static_cast<Number>(random_.below(3)));
      case Shape::nearly_greatest:
        return most - (index == 0 ? 1 : static_cast<Number>(random_.below(3)));
      case Shape::repeated:
        return at(column.shares.at(random_.below(column.shares.size())));
      case Shape::ascending:
        return at((index + random_.share()) / count);
      case Shape::descending:
        return at(1 - (index + random_.share()) / count);
      case Shape::extremes:
        return random_.one_in(2) ? least : most;
      case Shape::spread:
        return least < middle && random_.one_in(2) ? middle - spread_offset(middle - least)
                                                   : middle + spread_offset(most - middle);
      default:
        return at(random_.share());
    }
  }

  const Rules& rules_;
  Style style_;
  Random random_;
  bool lets_sort_;
  /// Shared, so that "equal" holds between variables too.
  Column common_;
  std::map<std::pair<size_t, int32_t>, Column> columns_;
  std::vector<Number> earlier_;
  std::vector<Edge> edges_;
  Number first_vertex_ = 1;
};

std::optional<Value> any_input(const Rules& rules) {
  if (std::optional<Value> first = Enumerator(rules).next(kMostEffort / 10)) return first;
  Generator generator(rules);
  for (const Style& style : {Style{2, 10}, Style{10}, Style{100}}) {
    if (std::optional<Generated> made = generator.make(style, 1)) return std::move(made->input);
  }
  return {};
}

}  // namespace

std::optional<Generated> Generator::make(Style style, uint64_t seed) {
  const size_t start = builder_.effort();
  size_t allowed = kMostEffort;
  // Small inputs are cheap enough to try until chance meets rules that cannot be built towards.
  for (size_t attempt = 0;
       attempt < (style.length > 20 ? 1 : 20) * kMostAttempts && builder_.effort() - start < allowed; ++attempt) {
    RandomChooser chooser(rules_, style, seed * 1009 + attempt, attempt % 4 != 3);
    std::optional<Value> input = builder_.build(chooser);
    for (const Path& path : chooser.open) unbounded_.insert(rules_.measure_name(path));
    if (input) {
      Random random(seed);
      scatter_rare_values(rules_, *input, random);
      return Generated{std::move(*input), chooser.could_grow, chooser.is_full_size};
    }
    if (builder_.was_too_large()) return {};
    if (attempt == 0) allowed += 3 * (builder_.effort() - start);
    style.shape = attempt % 2 == 0 ? Shape::uniform : Shape::mixed;
    if (attempt % 3 == 2) style.magnitude = std::min(kHuge, 4 * style.magnitude + 1);
    if (attempt >= 2 && style.length > 4) style.length -= style.length / 3;
    if (attempt >= 6) style.is_full = false;
  }
  return {};
}

Value simplest_input(const Rules& rules) {
  if (std::optional<Value> input = any_input(rules)) return std::move(*input);
  size_t culprit = 0;
  for (; culprit + 1 < rules.written.size(); ++culprit) {
    Rules fewer = rules;
    std::erase_if(fewer.constraints, [&](const Constraint& constraint) { return constraint.rule > culprit; });
    if (!any_input(fewer)) break;
  }
  throw UserError(point_at(rules.written.at(culprit),
                           (culprit > rules.first_rule ? say("this rule cannot be met together with those before it")
                                                       : say("this rule cannot be met")) +
                               ": " + say("no such input of at most 4,000,000 items was found. Mend or loosen it")));
}

}  // namespace umpire::inputs
