#pragma once

#include "inputs/check/evaluator.hpp"
#include "inputs/generate/domain.hpp"

namespace umpire::inputs {

/// Thrown when making one input takes far more work than its size warrants.
struct TooHard : std::exception {};

/// Tells what the rules leave open for each part of an input that is being made. For parts that are yet to be made, it
/// looks ahead to their own rules.
class Bounds : public Evaluator {
 public:
  Bounds(const Rules& rules, const Value& input);

  /// Call it as work moves on to these variables.
  void begin(const std::vector<size_t>& variables);
  /// Past this many steps(), everything here throws TooHard.
  void allow_steps(size_t most) { most_steps_ = most; }
  /// Fills in all but the characters that a pattern allows, and what is taken. It holds until the next call.
  void describe(const Path& path, Domain& domain);
  /// All the patterns of a text as one; null if it has none. `is_stated` tells whether a person wrote any.
  const Automaton* pattern_of(const Path& text, bool* is_stated = nullptr);
  /// Binds the positions with which `measure` stands for `path`, if it can.
  bool match(const Expr& measure, const Path& path, Binding& binding);

 private:
  /// Where a constraint mentions a measure.
  struct Use {
    const Constraint* constraint;
    const Expr* measure;
  };
  struct Instance {
    const Constraint* constraint;
    Binding binding;
  };
  /// A part whose range is being worked out, and what is known or supposed of it meanwhile.
  struct Pending {
    Path path;
    Range range;
  };

  Range guess_at(const Path& path) override;
  const std::vector<Use>& uses_of(const Path& path) const { return uses_[path.variable()][path.size() - 1]; }
  bool is_real(const Path& path) const;
  template <class Visit>
  void for_each_instance(const Use& use, const Path& path, const Visit& visit);
  template <class Visit>
  void bind_loops(const Constraint& constraint, size_t first, Binding& binding, const Visit& visit);
  Range range_of(const Path& path, std::vector<Instance>* indirect);
  void narrow_directly(const Use& use, Binding& binding, Range& range);
  void narrow_length(const Path& path, Range& range);
  Number variety_of(const Path& path);
  bool may_all_hold(std::vector<Instance>& instances, const Range& supposed);
  Range shave(std::vector<Instance>& instances, Range ticks, const Domain& units);
  void take_step(Domain& domain, Range& ticks);

  /// By variable, then level.
  std::vector<std::vector<std::vector<Use>>> uses_;
  std::vector<bool> is_being_made_;
  std::vector<Pending> pending_;
  std::vector<Instance> filters_;
  std::map<std::vector<const Automaton*>, std::optional<Automaton>> products_;
  bool may_shave_ahead_ = false;
  size_t most_steps_ = SIZE_MAX;
};

}  // namespace umpire::inputs
