#include "cli/sketch_flags.hpp"

#include "cli/command.hpp"
#include "query/schema.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"
#include "task/declaration.hpp"

namespace umpire {

namespace {

constexpr size_t kLargestSchema = 4 * kMiB;

QueryTask query_task(const std::string& file, const Strings& names) {
  QueryTask task{read_text(file, kLargestSchema), names};
  try {
    query::read_schema(task.schema);
  } catch (const UserError& error) {
    throw UserError(file + ": " + error.message() + ".");
  }
  return task;
}

}  // namespace

void SketchFlags::declare(CLI::App& app) {
  app.add_option("--signature", signature, "The function or the class, as in 'int solution(int[] a, TreeNode root)'");
  app.add_option("--result", result,
                 "For a void function: the parameter that it changes (default: the first that can be)")
      ->type_name("NAME")
      ->needs("--signature");
  app.add_option("--any-order", any_order,
                 "The answer's items may be in any order: only the outer ones (default), or all")
      ->expected(0, 1)
      ->default_str("outer")
      ->check(CLI::IsMember({"outer", "all"}));
  app.add_option("--layout", layout, "For a program: a line of its input, as in 'n m', 'a[n]' or 'm: u v'. Repeat it")
      ->type_name("LINE")
      ->allow_extra_args(false)
      ->excludes("--signature");
  app.add_option("--schema", schema, "For an SQL query: a file with CREATE TABLE, and INSERT for example rows")
      ->type_name("FILE")
      ->excludes("--signature")
      ->excludes("--layout");
  app.add_option("--names", names, "The result's column names that count, or * for all")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->needs("--schema");
  app.add_option("--where", rules, "A rule for the inputs, as in '1 <= a[i] <= 1000'. Repeat it")
      ->type_name("RULE")
      ->allow_extra_args(false);
  app.add_option("--tolerance", tolerance, "The error allowed in real numbers, absolute or relative")
      ->type_name("X")
      ->check(number_between(0, 1e6));
}

ProblemSketch SketchFlags::sketch(const Task& typed) const {
  ProblemSketch made{
      typed.is_callable() || signature.empty() ? typed : parse_task(signature, result), {}, {}, tolerance};
  if (!schema.empty()) made.task = {query_task(schema, names)};
  if (!result.empty() && made.task.as<MethodsTask>() != nullptr)
    throw UserError(say("a class is judged by what its calls return. Leave out {}.", "--result"));
  if (!any_order.empty()) {
    if (made.task.as<MethodsTask>() != nullptr)
      throw UserError(say("a class is judged by what its calls return. Leave out {}.", "--any-order"));
    if (made.task.is_callable() && !made.task.result().is_array())
      throw UserError(say("the result is {}, which is no array. Leave out --any-order.", made.task.result().name()));
    made.answers = any_order == "all" ? Answers::any_order_at_all : Answers::any_outer_order;
  }
  for (const std::string& line : layout) made.layout.push_back({"--layout", decode_name(line)});
  for (const std::string& rule : rules) made.rules.push_back({"--where", decode_name(rule)});
  return made;
}

std::string SketchFlags::as_typed() const {
  std::string text = signature.empty() ? "" : " --signature " + shell_quoted(signature);
  text += flag_as_typed("--result", result) + flag_as_typed("--any-order", any_order);
  text += flag_as_typed("--schema", schema) + flag_as_typed("--names", join(names, ","));
  for (const std::string& line : layout) text += " --layout " + shell_quoted(line);
  for (const std::string& rule : rules) text += " --where " + shell_quoted(rule);
  return text + (tolerance > 0 ? fmt::format(" --tolerance {}", tolerance) : "");
}

}  // namespace umpire
