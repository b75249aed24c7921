#include "language/beside_driver.hpp"

#include "language/templates.hpp"

namespace umpire {

Compiled compile_beside(Compiler& compiler, const ProgramSource& program, const Task& task, const Staged& staged,
                        const StopToken& stop) {
  const Recipe& recipe = compiler.recipe();
  const DriverRecipe& driver = recipe.driver;
  Staged whole = staged;
  if (driver.inclusion.empty()) {
    whole.sources.push_back(driver.beside);
  } else {
    whole.files.at(staged.main) += "\n" + driver.inclusion;
  }
  SourceFacts facts{.function = staged.main, .obstacle = Obstacle::no_function};
  for (const Values& variant : variants_for(recipe, task)) {
    whole.files[driver.beside] = render(recipe, "{{>driver.mustache}}", task, {variant});
    Compiled compiled = compiler.compile({driver.compile, program.compile_limits, &task, true}, whole, stop);
    if (compiled.succeeded()) {
      const bool is_program = variant.contains("is_program");
      compiled.made[kFactsFile] = facts_as_json({.is_program = is_program, .function = staged.main, .values = variant});
      return compiled;
    }
    if (recipe.compile.no_main.found_in(compiled.messages) || driver.has_main.found_in(compiled.messages)) continue;
    if (!driver.error_in_driver.found_in(compiled.messages)) return compiled;
    if (has_repair(recipe, task, compiled.messages, staged)) return compiled;
    if (!driver.no_function.found_in(compiled.messages)) facts.obstacle = Obstacle::wrong_signature;
  }
  return {.made = {{kFactsFile, facts_as_json(facts)}}};
}

}  // namespace umpire
