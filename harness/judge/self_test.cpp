#include "judge/self_test.hpp"

#include "language/templates.hpp"
#include "language/toolchain.hpp"
#include "problem/bare_problem.hpp"
#include "task/declaration.hpp"

namespace umpire {

namespace {

SelfTest query_test(Executor& executor, const Request& request, const Recipe& recipe) {
  const Problem problem = bare_problem({{QueryTask{"CREATE TABLE t (word TEXT)"}}});
  TestRunner runner(problem, executor, request);
  const Solution solution =
      runner.build(program_of(problem, {"", {&recipe, {{"a.sql", "SELECT * FROM T"}}}}, Form::program));
  const std::string table = "| word |\n| 야구 |\n";
  const Ruling ruling = solution.is_built()
                            ? runner.run(solution, test_from(problem, table, table), {10, 512, 1}).ruling
                            : Ruling{Verdict::CE, solution.build.error};
  if (ruling.verdict == Verdict::AC) return {true, solution.build.toolchain};
  return {false, say("The self-test failed: {}. Install {} again.", ruling.message, recipe.name)};
}

}  // namespace

SelfTest self_test(Executor& executor, const Request& request, const Recipe& recipe) {
  Problem problem;
  problem.task = parse_task("int solution(string word)");
  TestRunner runner(problem, executor, request);
  std::string version;
  try {
    if (recipe.is_query()) return query_test(executor, request, recipe);
    for (const auto& [form, expected] : {std::pair{Form::program, "야구"}, {Form::function, "0"}}) {
      if (form == Form::function && !recipe.has_driver()) break;
      const std::string code = starter_code(recipe, form == Form::function ? problem.task : Task{});
      const Solution solution =
          runner.build(program_of(problem, {"", {&recipe, {{"a" + recipe.extensions[0], code + "\n"}}}}, form));
      version = solution.build.toolchain;
      if (code.empty()) return {true, version + " " + say("(not tried: its recipe has no `starter`)")};
      const Ruling ruling = solution.is_built()
                                ? runner.run(solution, test_from(problem, "야구\n", expected), {10, 512, 1}).ruling
                                : Ruling{Verdict::CE, say("does not compile: {}", solution.build.error)};
      if (ruling.verdict == Verdict::JE) return {false, ruling.message};
      if (ruling.verdict != Verdict::AC)
        return {false, recipe.has_driver()
                           ? say("The self-test failed: {}. Install {} again.", ruling.message, recipe.name)
                           : say("The self-test failed: {}. Check {}.", ruling.message, recipe.origin.string())};
    }
  } catch (const MissingToolchain& error) {
    return {false, error.message(), true};
  } catch (const JudgeError& error) {
    return {false, error.message()};
  }
  return {true, version};
}

}  // namespace umpire
