#include "cli/sketch_flags.hpp"

#include "cli/command.hpp"
#include "language/declaration.hpp"
#include "report/phrases.hpp"
#include "support/encoding.hpp"

namespace umpire {

void SketchFlags::declare(CLI::App& app) {
  app.add_option("--signature", signature, "The function, as in 'int solution(int[] a, string s)'");
  app.add_option("--layout", layout, "For a program: a line of its input, as in 'n m', 'a[n]' or 'm: u v'. Repeat it")
      ->type_name("LINE")
      ->allow_extra_args(false)
      ->excludes("--signature");
  app.add_option("--where", rules, "A rule for the inputs, as in '1 <= a[i] <= 1000'. Repeat it")
      ->type_name("RULE")
      ->allow_extra_args(false);
  app.add_option("--tolerance", tolerance, "The error allowed in real numbers, absolute or relative")
      ->type_name("X")
      ->check(number_between(0, 1e6));
}

ProblemSketch SketchFlags::sketch(const std::optional<Signature>& typed) const {
  ProblemSketch made{typed || signature.empty() ? typed : std::optional(parse_signature(signature)), {}, {}, tolerance};
  for (const std::string& line : layout) made.layout.push_back({"--layout", decode_name(line)});
  for (const std::string& rule : rules) made.rules.push_back({"--where", decode_name(rule)});
  return made;
}

std::string SketchFlags::as_typed() const {
  std::string text = signature.empty() ? "" : " --signature " + shell_quoted(signature);
  for (const std::string& line : layout) text += " --layout " + shell_quoted(line);
  for (const std::string& rule : rules) text += " --where " + shell_quoted(rule);
  return text + (tolerance > 0 ? fmt::format(" --tolerance {}", tolerance) : "");
}

}  // namespace umpire
