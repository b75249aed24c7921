#include "judge/self_test.hpp"

#include "judge/trial.hpp"
#include "language/templates.hpp"

namespace umpire {
namespace {

/// What went wrong; else empty.
std::string try_starter(Court& court, const Recipe& recipe, const Signature* signature, const std::string& expected) {
  const Source source{&recipe, {{"solution" + recipe.extensions[0], starter_code(recipe, signature)}}};
  Build built = court.builder.build(source, signature);
  if (!built.program) return "does not compile: " + built.error.english();
  const Solution solution{std::make_shared<Runner>(court.isolation, std::move(*built.program))};
  const Trial trial = execute(solution, {"야구\n", "", std::make_shared<CaseSettings>()}, {10, 512, 1});
  if (!trial.passed()) return trial.ruling.message.english();
  return trim(trial.output) == expected ? "" : "printed `" + trial.output + "` for `" + expected + "`";
}

}  // namespace

SelfTest self_test(Court& court, const Recipe& recipe) {
  try {
    const Signature signature = parse_signature("int solution(string word)");
    std::string fault = try_starter(court, recipe, nullptr, "야구");
    if (fault.empty()) fault = try_starter(court, recipe, &signature, "0");
    if (fault.empty()) return {true, court.builder.version(recipe)};
    return {false, "The self-test " + fault + ". Reinstall the package " + recipe.package + "."};
  } catch (const JudgeError& error) {
    return {false, error.what()};
  }
}

}  // namespace umpire
