#pragma once

#include "judge/court.hpp"
#include "judge/result.hpp"
#include "problem/references.hpp"

namespace umpire {

struct Submission {
  /// What the report calls it.
  std::string name;
  Source source;
  /// Detected unless given.
  std::optional<Form> form;
  /// The function's name, where it is not the problem's.
  std::string entry;
};

/// A submission, built in one form.
struct Solution {
  /// Null if it did not build.
  std::shared_ptr<Runner> runner;
  Message error;
  /// Set in function form.
  std::optional<Signature> signature;
};

/// 0 leaves a limit as the package has it.
struct LimitOverrides {
  double time_seconds = 0;
  double memory_mib = 0;
};

/// One problem, with its own programs built as they are needed. Safe to use from several threads.
class Judge {
 public:
  /// Throws UserError if the package lies where submissions could read it.
  Judge(Court& court, Problem problem, LimitOverrides overrides = {});

  Court& court() const { return court_; }
  const Problem& problem() const { return problem_; }
  /// Infers the time limit, once, if there is none.
  const CaseLimits& limits();
  const CaseLimits& stated_limits() const { return stated_limits_; }

  /// Throws UserError if it cannot be read, and UnsupportedLanguage.
  Submission load_submission(const fs::path& path, const std::string& language = "") const;
  Submission load_reference(const Reference& reference) const;
  /// The forms to try, the likelier first.
  std::vector<Form> forms_of(const Submission& submission) const;
  Solution build(const Submission& submission, Form form);

  /// A validator, generator or grader. Throws UserError if it does not compile.
  Runner& tool(const fs::path& path);

  const std::vector<Reference>& references() const { return references_; }
  const Strings& warnings() const { return problem_.warnings; }
  /// The solution marked as the model, or else the accepted one likeliest to be fast; null if there is none.
  const Reference* model_reference() const;
  /// Throws UserError if there is none, or it does not build.
  const Solution& model();

 private:
  Source with_included_files(Source source) const;

  Court& court_;
  Problem problem_;
  CaseLimits stated_limits_;
  std::vector<Reference> references_;
  OncePerKey<CaseLimits> limits_;
  OncePerKey<std::unique_ptr<Runner>> tools_;
  OncePerKey<Solution> model_;
};

}  // namespace umpire
