#pragma once

// Makes small inputs, and grows one to the largest that the validator takes.

#include "repair.hpp"
#include "survey.hpp"

namespace backwards {

/// The kinds of large input. Each is too much for some solution that looks right. A chain is a graph that is one path
/// of the heaviest edges, whose length overflows a small stand-in for infinity.
enum class Look : uint8_t { random, ascending, greatest, descending, least, many_tests, chain, mixed };

/// A valid input, as far as the validator has said in these runs.
struct Made {
  std::string text;
  /// No count in it can be raised by much: its bound, an `ensure` or the limit on bytes forbids that.
  bool is_largest = false;
};

/// What bounds the inputs.
struct MakerOptions {
  size_t most_bytes = 0;
  /// A round bound on the number of tests may be a guess of the validator's author.
  bool doubts_test_count = false;
};

class Maker {
 public:
  Maker(Runner& runner, const std::vector<std::string>& known_inputs, const MakerOptions& options)
      : runner_(runner), options_(options), start_(Surveyor(runner).survey(known_inputs, usual_)) {
    for (size_t field = 0; field < runner.field_count(); ++field) {
      if (facts_of(field).is_size && usual_.fields[field].first_step == 1 && counts_tests(field)) tests_ = field;
    }
    // What has to be just so is found once, and is then where every input starts from.
    Dice dice(0);
    for (const int64_t scale : {6, 3, 1}) {
      const Attempt made = Repairer(runner, dice, kSmallBytes).repaired(at_scale(start_, scale), allow(800'000, 1));
      if (!made.trace.is_valid()) continue;
      start_ = made.plan;
      has_start_ = true;
      break;
    }
    for (size_t field = 0; field < runner.field_count() && has_start_; ++field) vary_start(field, dice);
  }

  /// No count is above about `scale`. The first few seeds give the boundaries.
  std::optional<Made> small(uint64_t seed, int64_t scale) {
    Dice dice(seed);
    Repairer repairer(runner_, dice, kSmallBytes);
    Attempt made = repairer.attempt(small_plan(seed, scale, value_fields(), dice));
    if (!made.trace.is_valid())
      made = repairer.repaired(small_plan(seed, scale, free_fields(), dice), allow(has_start_ ? 100'000 : 20'000, 0.1));
    return made.trace.is_valid() ? std::optional(Made{std::move(made.text)}) : std::nullopt;
  }

  /// No size is above about `scale`.
  std::optional<Made> large(uint64_t seed, Look look, int64_t scale = kTop) {
    if (!has_start_) return {};
    Dice dice(seed);
    whole_ = allow(kWorkToGrow, kSecondsToGrow);
    settled_.reset();
    Repairer repairer(runner_, dice, options_.most_bytes);
    if (look == Look::chain) return chain(repairer, scale, dice);
    const Plan bold = in_look(look, look == Look::random ? free_fields() : value_fields(), dice);
    best_ = repairer.attempt(spelled_out(bold));
    if (!best_.trace.is_valid()) best_ = repairer.attempt(bold);
    if (!best_.trace.is_valid()) best_ = repairer.repaired(in_look(look, free_fields(), dice), allow(400'000, 0.5));
    if (!best_.trace.is_valid()) best_ = repairer.repaired(start_, allow(400'000, 0.5));
    if (!best_.trace.is_valid()) return {};
    // A repair may have taken a size from the known inputs, and such a size would not grow.
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      if (start_.ways[field].shape == Shape::sized && best_.plan.ways[field].is_among_known)
        best_.plan.ways[field] = {Shape::sized, static_cast<int64_t>(best_.trace.fields[field].reached)};
    }
    set_ceilings(look, scale, dice);
    Repairer short_repairer(runner_, dice, std::min(options_.most_bytes, std::max(kManyTestsBytes, best_.text.size())));
    const FieldSet tests = tests_ < kMostFields ? FieldSet().set(tests_) : FieldSet();
    const FieldSet first = look == Look::many_tests && tests.any() ? tests : ~tests;
    grow(repairer, first, dice);
    grow(short_repairer, ~first, dice);
    return Made{best_.text, is_largest(first)};
  }

 private:
  static constexpr size_t kSmallBytes = size_t{1} << 18;
  /// Tests that are each as large as they may be are not repeated beyond this: few problems mean that.
  static constexpr size_t kManyTestsBytes = size_t{1} << 20;
  static constexpr int64_t kWorkToGrow = 12'000'000;
  static constexpr double kSecondsToGrow = 3;
  /// For a count whose bound nobody has stated.
  static constexpr int64_t kModestCount = 20;
  static constexpr std::array<Way, 5> kBoundaries = {
      {{Shape::least}, {Shape::greatest}, {Shape::extreme, 0}, {Shape::extreme, 1}, {Shape::few, 1}}};

  const FieldFacts& facts_of(size_t field) const { return runner_.facts.fields[field]; }
  Allowance allow(int64_t work, double seconds) const { return Allowance::from_now(runner_, work, seconds); }

  /// Equal values satisfy most orders, and so are often what a repair finds first. They make poor tests.
  void vary_start(size_t field, Dice& dice) {
    const Shape found = start_.ways[field].shape;
    if (facts_of(field).is_size || found < Shape::least || found > Shape::mostly) return;
    for (const Shape shape :
         {Shape::uniform, Shape::distinct, Shape::ascending, Shape::descending, Shape::above_last, Shape::below_last}) {
      Plan plan = start_;
      restyle(plan.ways[field], {shape});
      // Once may be luck.
      bool holds = true;
      for (int tries = 0; tries < 3 && holds; ++tries) {
        plan.seed = dice.roll();
        holds = runner_.run(plan, {kSmallBytes}).is_valid();
      }
      if (!holds) continue;
      start_ = plan;
      return;
    }
  }

  /// The size of the input hangs on it.
  bool shapes_input(size_t field) const {
    const auto is_tied_to_it = [&](const Way& way) { return way.shape == Shape::tied && way.other == field; };
    return facts_of(field).is_count || facts_of(field).moves_bounds || runner_.part_of(field) != Part::number ||
           std::any_of(start_.ways.begin(), start_.ways.end(), is_tied_to_it);
  }

  FieldSet value_fields() const {
    FieldSet fields;
    for (size_t field = 0; field < runner_.field_count(); ++field) fields[field] = !facts_of(field).is_size;
    return fields;
  }

  /// Those of them for which no `ensure` has called for a shape. The others often bear more shapes than the one found.
  FieldSet free_fields() const {
    FieldSet fields = value_fields();
    for (size_t field = 0; field < runner_.field_count(); ++field)
      fields[field] = fields[field] && start_.ways[field].shape == Shape::uniform;
    return fields;
  }

  static void restyle(Way& way, const Way& style) { way = {style.shape, style.amount, 0, way.is_among_known}; }

  bool counts_tests(size_t field) const {
    bool repeats_a_count = false;
    for (size_t other = 0; other < runner_.field_count(); ++other)
      repeats_a_count |=
          facts_of(other).counts[field] && facts_of(other).is_count && runner_.part_of(other) == Part::number;
    return runner_.part_of(field) == Part::rounds ||
           (facts_of(field).is_count && !facts_of(field).moves_bounds && (repeats_a_count || usual_.numbers_tests));
  }

  Plan at_scale(Plan plan, int64_t scale) const {
    for (size_t field = 0; field < kMostFields; ++field) {
      if (plan.ways[field].shape == Shape::sized) plan.ways[field].amount = field == tests_ ? 0 : scale;
    }
    return plan;
  }

  /// Two fields in a row whose values are numbers of vertices, by the look of them.
  bool ends_edges(size_t field) const {
    return field > 0 && !facts_of(field).is_size && !facts_of(field - 1).is_size && facts_of(field).has_moving_bounds &&
           facts_of(field - 1).has_moving_bounds && facts_of(field).counts.any();
  }

  /// Of the fields that are no sizes, only those that are `open` get another shape.
  Plan small_plan(uint64_t seed, int64_t scale, const FieldSet& open, Dice& dice) const {
    Plan plan = start_;
    plan.seed = dice.roll();
    const bool is_boundary = seed < kBoundaries.size();
    const Way usual = is_boundary ? kBoundaries[seed] : any_way(dice);
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      Way& way = plan.ways[field];
      if (facts_of(field).is_size && way.shape == Shape::sized) {
        const bool is_least = is_boundary && usual.shape == Shape::least;
        way.amount = is_least ? 0 : dice.one_in(3) ? dice.below(scale + 1) : scale;
        if (field == tests_) way.amount = std::min<int64_t>(way.amount, 3);
        if (!shapes_input(field) && (is_boundary || dice.one_in(2))) way = is_boundary ? usual : any_way(dice);
      } else if (open[field] && (is_boundary || !dice.one_in(3))) {
        restyle(way, is_boundary || dice.one_in(2) ? usual : any_way(dice));
      }
    }
    return plan;
  }

  Plan in_look(Look look, const FieldSet& open, Dice& dice) const {
    static constexpr std::array<Way, 5> kWays = {
        {{}, {Shape::ascending}, {Shape::greatest}, {Shape::descending}, {Shape::mostly}}};
    static constexpr std::array<Graph, 5> kGraphs = {Graph::tree, Graph::path, Graph::star, Graph::dense, Graph::tree};
    Plan plan = start_;
    plan.seed = dice.roll();
    const auto style = [&] {
      return look == Look::mixed ? dice.below(kWays.size()) : static_cast<size_t>(look) % kWays.size();
    };
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      Way& way = plan.ways[field];
      // A solution that is slow for one command is slow only if all the commands come.
      const bool is_command = usual_.fields[field].room < 8 && !facts_of(field).has_moving_bounds &&
                              facts_of(field).counts.any() && look == Look::mixed && dice.one_in(2);
      if (!open[field] || is_command || runner_.part_of(field) == Part::alternative) continue;
      restyle(way, look == Look::mixed && dice.one_in(3) ? any_way(dice) : kWays[style()]);
      // As a search's start and goal, or a query's two ends: far apart.
      if (look != Look::random && facts_of(field).counts.none() && facts_of(field).has_moving_bounds)
        way = {field > 0 && plan.ways[field - 1].shape == Shape::least ? Shape::greatest : Shape::least};
    }
    for (size_t field = 1; field < runner_.field_count() && look != Look::random; ++field) {
      if (!ends_edges(field)) continue;
      if (look == Look::least && open[field] && open[field - 1]) {
        plan.ways[field - 1] = {Shape::low, 3};
        plan.ways[field] = {Shape::high, 3};
      } else {
        shape_as_graph(kGraphs[style()], plan.ways[field - 1], plan.ways[field]);
      }
      ++field;
    }
    return plan;
  }

  /// Nothing unless the input has a graph that may be a path.
  std::optional<Made> chain(Repairer& repairer, int64_t scale, Dice& dice) const {
    size_t ends = 1;
    while (ends < runner_.field_count() && !ends_edges(ends)) ++ends;
    size_t vertices = ends;
    size_t edges = ends;
    for (size_t field = 0; field < ends && ends < runner_.field_count(); ++field) {
      if (field == tests_ || !facts_of(field).is_size) continue;
      if (vertices == ends && facts_of(field).moves_bounds) vertices = field;
      if (facts_of(ends).counts[field]) edges = field;
    }
    if (vertices >= edges || edges == ends) return {};
    Plan plan = in_look(Look::greatest, value_fields(), dice);
    shape_as_graph(Graph::path, plan.ways[ends - 1], plan.ways[ends]);
    plan.ways[vertices] = {Shape::sized, scale};
    plan.ways[edges] = {Shape::tied, -1, vertices};
    if (tests_ < kMostFields) plan.ways[tests_] = {Shape::sized, 1};
    Attempt made = repairer.attempt(plan);
    return made.trace.is_valid() ? std::optional(Made{std::move(made.text)}) : std::nullopt;
  }

  /// A token that chance never gets right, such as balanced brackets, is taken from the known inputs. It cannot grow
  /// so.
  Plan spelled_out(Plan plan) const {
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      if (runner_.part_of(field) == Part::alternative) plan.ways[field].is_among_known = false;
    }
    return plan;
  }

  /// Whether the validator takes a count that is far too large to have been meant.
  bool has_no_limit(size_t field) {
    if (best_.trace.fields[field].room < kOpenBound - 1) return false;
    Plan plan = best_.plan;
    plan.ways[field] = {Shape::sized, 1'100'000};
    const Trace trace = runner_.run(plan, {options_.most_bytes});
    return trace.failures == 0;
  }

  void set_ceilings(Look look, int64_t scale, Dice& dice) {
    ceilings_.fill(scale);
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      const FieldTrace& seen = best_.trace.fields[field];
      if (!can_grow(field)) continue;
      const bool is_round = seen.most == 100'000 || seen.most >= 1'000'000;
      if (runner_.part_of(field) == Part::rounds || (field == tests_ && options_.doubts_test_count && is_round)) {
        ceilings_[field] = look == Look::many_tests || !has_inner_size() ? kModestCount : 0;
        settled_.set(field);
      } else if ((facts_of(field).is_count || runner_.part_of(field) == Part::length) && has_no_limit(field)) {
        ceilings_[field] = std::min(scale, kModestCount);
      } else if (look == Look::mixed && dice.one_in(facts_of(field).is_count ? 4 : 2)) {
        const double share = 0.3 + 0.7 * static_cast<double>(dice.below(100)) / 100;
        ceilings_[field] =
            std::min(scale, static_cast<int64_t>(std::pow(static_cast<double>(std::min<Int>(seen.room, kTop)), share)));
      }
    }
  }

  bool has_inner_size() const {
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      if (field != tests_ && facts_of(field).is_count) return true;
    }
    return false;
  }

  bool can_grow(size_t field) const {
    return best_.plan.ways[field].shape == Shape::sized && best_.trace.fields[field].reads > 0;
  }

  /// How far it is from where it may go, as a ratio.
  double headroom(size_t field) const {
    const FieldTrace& seen = best_.trace.fields[field];
    const Int top = ceilings_[field] == kTop ? seen.room : std::min<Int>(seen.room, ceilings_[field]);
    return can_grow(field) ? static_cast<double>(top + 1) / static_cast<double>(seen.reached + 1) : 1;
  }

  double bulk_of(const Trace& trace, const FieldSet& fields) const {
    double bulk = 0;
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      if (fields[field] && facts_of(field).is_size)
        bulk += std::log(static_cast<double>(trace.fields[field].reached + 1));
    }
    return bulk;
  }

  /// Raises these sizes to `scale`. Gives how that ended: finished only if the best input is now a larger one.
  End raise(Repairer& repairer, const FieldSet& fields, int64_t scale, Dice& dice) {
    Plan plan = best_.plan;
    plan.seed = dice.roll();
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      Way& way = plan.ways[field];
      if (!fields[field] || !can_grow(field)) continue;
      way.amount = std::max(way.amount, std::min(scale, ceilings_[field]));
      if (way.amount == kTop && !shapes_input(field)) way = {Shape::greatest};
    }
    const int64_t work = std::min(300'000 + 600 * std::min<int64_t>(scale, 20'000), (whole_.work - runner_.work()) / 2);
    Attempt made = repairer.repaired(plan, allow(work, (whole_.seconds - runner_.seconds()) / 2), &best_.trace);
    if (!made.trace.is_valid()) return made.trace.end == End::finished ? End::broken : made.trace.end;
    if (bulk_of(made.trace, fields) <= bulk_of(best_.trace, fields)) {
      // The repair went back to the old size. That is a limit only if the size itself was at fault, and not the values.
      const Trace unrepaired = repairer.attempt(plan).trace;
      return unrepaired.end == End::broken || (unrepaired.end == End::finished && unrepaired.failures > 0)
                 ? End::broken
                 : End::refused_size;
    }
    best_ = std::move(made);
    return End::finished;
  }

  /// Raises them together for as long as that works, and then closes in on the most that does.
  void grow_together(Repairer& repairer, FieldSet fields, Dice& dice) {
    double refused = 0;
    bool is_at_a_limit = false;
    for (double scale = 0; whole_.is_left(runner_);) {
      double least = HUGE_VAL;
      double most = 0;
      for (size_t field = 0; field < runner_.field_count(); ++field) {
        if (!fields[field] || headroom(field) <= 1) continue;
        const auto reached = static_cast<double>(best_.trace.fields[field].reached + 1);
        least = std::min(least, reached);
        most = std::max(most, reached * headroom(field));
      }
      least = std::max(least, scale);
      if (most == 0 || least >= most) return;
      if (refused > 0 && refused < std::max(1.1 * least, least + 2)) break;
      const double next = refused > 0 ? std::sqrt(least * refused) : least < 30 ? 40 : least < 700 ? 1000 : 4e18;
      const End end = raise(repairer, fields, next >= 4e18 ? kTop : static_cast<int64_t>(next), dice);
      if (end == End::finished) {
        scale = next;
      } else {
        refused = std::min(next, most);
        is_at_a_limit = end != End::broken;
      }
    }
    if (is_at_a_limit && refused > 0 && (fields.count() == 1 || best_.text.size() > options_.most_bytes / 2))
      settled_ |= fields;
  }

  void grow(Repairer& repairer, const FieldSet& fields, Dice& dice) {
    grow_together(repairer, fields, dice);
    // A tie may have been only the easiest way to hold, as of a connected graph's edges to its vertices.
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      const Way tie = best_.plan.ways[field];
      if (!fields[field] || !facts_of(field).is_size || tie.shape != Shape::tied ||
          runner_.part_of(field) != Part::number)
        continue;
      const auto reached = static_cast<int64_t>(std::min<Int>(best_.trace.fields[field].reached, kTop / 2));
      best_.plan.ways[field] = {Shape::sized, reached};
      if (headroom(field) <= 1.1 ||
          raise(repairer, FieldSet().set(field), reached + reached / 8 + 2, dice) != End::finished)
        best_.plan.ways[field] = tie;
    }
    // The counts go first, since the work may not last for all.
    for (const bool takes_counts : {true, false}) {
      for (size_t field = 0; field < runner_.field_count(); ++field) {
        if (fields[field] && facts_of(field).is_count == takes_counts && headroom(field) > 1.01 && !settled_[field])
          grow_together(repairer, FieldSet().set(field), dice);
      }
    }
  }

  bool is_largest(const FieldSet& fields) const {
    for (size_t field = 0; field < runner_.field_count(); ++field) {
      const FieldTrace& seen = best_.trace.fields[field];
      // With no count at all, the work lies in the numbers.
      const bool matters = facts_of(field).is_size && (shapes_input(field) || best_.trace.steps == usual_.steps);
      if (!fields[field] || !matters || settled_[field] || best_.plan.ways[field].shape == Shape::tied) continue;
      if (seen.reads > 0 ? 10 * seen.reached < 9 * seen.room : usual_.fields[field].reads > 0) return false;
    }
    return true;
  }

  Runner& runner_;
  MakerOptions options_;
  Trace usual_;
  Plan start_;
  bool has_start_ = false;
  /// The field that counts the tests in one input, if there is one.
  size_t tests_ = kMostFields;

  // Of the input that is being grown.
  Attempt best_;
  Allowance whole_;
  PerField<int64_t> ceilings_{};
  /// The sizes that are short of their bounds, and yet can go no higher.
  FieldSet settled_;
};

}  // namespace backwards
