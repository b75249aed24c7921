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
  Strings arguments = signature ? Strings{} : Strings{"case_sensitive"};
  if (tolerance > 0 || (signature && signature->returns.scalar == "double"))
    append(arguments, {"float_tolerance", tolerance > 0 ? fmt::to_string(tolerance) : "1e-6"});
  return arguments;
}

Problem bare_problem(const ProblemSketch& sketch) {
  Problem problem{.id = "stress", .version = "plain"};
  problem.limits.time_seconds = kBareTimeLimit;
  problem.limits.memory_mib = kBareMemoryMib;
  problem.limits.output_mib = 64;
  problem.groups.emplace_back();
  problem.signature = sketch.signature;
  problem.bare_settings = std::make_shared<const CaseSettings>(CaseSettings{{}, sketch.comparison()});
  if (sketch.signature || !sketch.layout.empty() || !sketch.rules.empty())
    add_rules(problem, sketch.layout, sketch.rules);
  Digest digest;
  for (const auto* lines : {&sketch.layout, &sketch.rules}) {
    for (const inputs::Written& line : *lines) digest.add(line.text);
  }
  for (const Parameter& parameter : sketch.signature.value_or(Signature{}).parameters)
    digest.add(parameter.type.name());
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
