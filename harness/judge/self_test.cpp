#include "judge/self_test.hpp"

#include "language/declaration.hpp"
#include "language/templates.hpp"

namespace umpire {

SelfTest self_test(Executor& executor, const Request& request, const Recipe& recipe) {
  Problem problem;
  problem.signature = parse_signature("int solution(string word)");
  TestRunner runner(problem, executor, request);
  std::string version;
  try {
    for (const auto& [form, expected] : {std::pair{Form::program, "야구"}, {Form::function, "0"}}) {
      const std::string code = starter_code(recipe, form == Form::function ? &*problem.signature : nullptr);
      const Solution solution =
          runner.build(program_of(problem, {"", {&recipe, {{"a" + recipe.extensions[0], code}}}}, form));
      version = solution.build.toolchain;
      const Ruling ruling = solution.is_built()
                                ? runner.run(solution, test_from(problem, "야구\n", expected), {10, 512, 1}).ruling
                                : Ruling{Verdict::CE, say("does not compile: {}", solution.build.error)};
      if (ruling.verdict == Verdict::JE) return {false, ruling.message};
      if (ruling.verdict != Verdict::AC)
        return {false, say("The self-test failed: {}. Reinstall the package {}.", ruling.message, recipe.package)};
    }
  } catch (const JudgeError& error) {
    return {false, error.message()};
  }
  return {true, version};
}

}  // namespace umpire
