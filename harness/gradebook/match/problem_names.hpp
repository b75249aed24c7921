#pragma once

#include <optional>

#include "problem/problem.hpp"

namespace umpire {

/// The names and aliases of the problems being graded.
class ProblemNames {
 public:
  /// The first name is its id.
  void add(const Strings& names, std::optional<bool> is_function = {});
  void add_problem(const Problem& problem);

  const Strings& ids() const { return ids_; }
  /// The problem that `text` is a name of, whatever its case, spacing and punctuation.
  std::optional<size_t> named_by(const std::string& text) const;
  /// The one problem whose name is in `text`.
  std::optional<size_t> mentioned_in(const std::string& text) const;
  /// Sites reuse each other's numbers, so the title must agree as well, or else the kind of problem that the site sets.
  std::optional<size_t> numbered(const std::string& number, const std::string& title, const std::string& site) const;

 private:
  Strings ids_;
  std::vector<std::pair<std::string, size_t>> folded_;
  std::vector<std::optional<bool>> are_functions_;
};

/// Whether BaekjoonHub keeps a judge's problems in a folder of this name.
bool is_judge_folder(const std::string& name);

}  // namespace umpire
