#pragma once

#include "sweep/backwards.hpp"
#include "sweep/rule_inputs.hpp"

namespace umpire {

struct SweepRequest;

/// Throws UserError unless the package has what the request needs.
void require_sweepable(const Problem& problem, const SweepRequest& request);

/// Makes the inputs of a problem's sweeps, once for all its submissions. Safe to use from several threads.
class SweepInputs {
 public:
  struct Made {
    InputList list;
    /// Whether they are all that there are.
    bool are_all = false;
    /// The validators have seen only a sample of them, or none.
    bool are_unchecked = false;
  };

  SweepInputs(TestRunner& runner, ThreadPool& pool, Model& model) : runner_(runner), pool_(pool), model_(model) {}

  const InputFilter& filter();
  /// Null if the problem has no validator that can be run backwards.
  const BackwardsValidator* backwards();
  const Made& for_request(const SweepRequest& request);
  /// Call it when an unchecked input matters. If that is invalid, it blames the enumerator by a UserError; or, if the
  /// rules listed it, gives false and has the validators see every input from then on.
  bool vouch_for(const std::string& input);
  /// The same, where it is not known which input is in doubt. True if the sweep is to be run again.
  bool check_all();

 private:
  Made make(const SweepRequest& request, bool checks_all);

  TestRunner& runner_;
  ThreadPool& pool_;
  Model& model_;
  OncePerKey<InputFilter> filter_;
  OncePerKey<std::optional<BackwardsValidator>> backwards_;
  OncePerKey<Made> made_;
  std::atomic<bool> checks_all_ = false;
};

}  // namespace umpire
