#include "problem/bare_problem.hpp"

#include <fmt/format.h>

#include "problem/settings.hpp"
#include "support/digest.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

constexpr double kBareTimeLimit = 2;
constexpr double kBareMemoryMib = 512;

}  // namespace

Strings ProblemSketch::comparison() const {
  const auto returns_reals = [](const Signature& method) { return method.returns.leaf() == Type::real; };
  const bool has_reals =
      task.is_callable() && (task.result().leaf() == Type::real || std::ranges::any_of(task.others(), returns_reals));
  Strings arguments = task.as<ProgramTask>() == nullptr ? Strings{} : Strings{"case_sensitive"};
  if (tolerance > 0 || has_reals)
    append(arguments, {"float_tolerance", tolerance > 0 ? fmt::to_string(tolerance) : "1e-6"});
  return arguments;
}

Problem bare_problem(const ProblemSketch& sketch) {
  Problem problem{.id = "stress", .format = {"plain"}};
  problem.limits.time_seconds = kBareTimeLimit;
  problem.limits.memory_mib = kBareMemoryMib;
  problem.limits.output_mib = 64;
  problem.groups.emplace_back();
  problem.task = sketch.task;
  problem.answers = sketch.answers;
  problem.bare_settings = std::make_shared<const CaseSettings>(CaseSettings{{}, sketch.comparison()});
  if (sketch.task.as<ProgramTask>() == nullptr || !sketch.layout.empty() || !sketch.rules.empty())
    add_rules(problem, sketch.layout, sketch.rules);
  Digest digest;
  for (const auto* lines : {&sketch.layout, &sketch.rules}) {
    for (const inputs::Written& line : *lines) digest.add(line.text);
  }
  digest.add(task_settings(sketch.task)).add(kAnswersNames.at(static_cast<size_t>(sketch.answers)));
  problem.digest = digest.add_all(sketch.comparison()).hex();
  return problem;
}

void use_as_model(Problem& problem, const fs::path& file) {
  if (problem.is_dialogue())
    throw UserError(
        say("{}: {} is judged by its validator alone, and takes no model. Leave it out.", file.string(), problem.id));
  problem.references.push_back({.name = file.string(), .path = file, .is_model = true, .is_guest = true});
}

}  // namespace umpire
