#include "language/source_facts.hpp"

#include <nlohmann/json.hpp>

#include "language/templates.hpp"
#include "support/errors.hpp"
#include "support/json_depth.hpp"

namespace umpire {

constexpr int kDeepestFacts = 4;

NLOHMANN_JSON_SERIALIZE_ENUM(Obstacle, {{Obstacle::none, ""},
                                        {Obstacle::no_function, "no_function"},
                                        {Obstacle::wrong_signature, "wrong_signature"},
                                        {Obstacle::framework, "framework"},
                                        {Obstacle::nothing_returned, "nothing_returned"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Traits, holds_state, uses_chance, uses_hash_order)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceFacts, is_program, main, function, rivals, obstacle, doubt, framework,
                                   can_skip_tests, test_lines, tests, rewrote_modules, moves_lines, imports, traits,
                                   values)

SourceFacts facts_from_json(const std::string& text) {
  if (json_depth(text) > kDeepestFacts) throw JudgeError("a language's tools left facts that nest too deeply");
  try {
    nlohmann::json facts = SourceFacts();
    facts.update(nlohmann::json::parse(text));
    return facts;
  } catch (const nlohmann::json::exception& error) {
    throw JudgeError(std::string("a language's tools left facts that cannot be read: ") + error.what());
  }
}

std::string facts_as_json(const SourceFacts& facts) { return nlohmann::json(facts).dump(); }

Message explain(Obstacle obstacle, const Recipe& recipe, const Task& task, const std::string& framework) {
  Message cause = say("`{}` has the wrong parameters or result type", task.entry().name);
  if (obstacle == Obstacle::no_function) cause = say("there is no function named `{}`", task.entry().name);
  if (task.as<MethodsTask>() != nullptr) cause = say("there is no class `{}` with these methods", task.entry().name);
  if (obstacle == Obstacle::nothing_returned)
    cause = say("`{}` returned nothing; return the answer rather than print it", task.entry().name);
  if (obstacle == Obstacle::framework)
    cause = say("it imports the test framework {}, which is not there when grading; remove the tests", framework);
  return cause + "\n" + say("expected: {}", declaration_of(recipe, task));
}

}  // namespace umpire
