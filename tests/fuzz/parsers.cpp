#include "parsers.hpp"

#include "gradebook/journal.hpp"
#include "gradebook/naming.hpp"
#include "gradebook/roster.hpp"
#include "gradebook/signature_match.hpp"
#include "judge/ruling.hpp"
#include "language/program.hpp"
#include "language/staging.hpp"
#include "language/values.hpp"
#include "practice/examples.hpp"
#include "problem/comparison.hpp"
#include "problem/references.hpp"
#include "report/json.hpp"
#include "report/phrases.hpp"
#include "report/report_text.hpp"
#include "sandbox/dialogue.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"

namespace umpire {
namespace {

/// A refusal is as good as an answer; any other exception is not.
std::function<bool(const std::string&)> or_refuses(bool (*check)(const std::string&)) {
  return [check](const std::string& bytes) {
    try {
      return check(bytes);
    } catch (const UserError&) {
      return true;
    }
  };
}

bool values_hold_up(const std::string& bytes) {
  const std::string text = valid_utf8(bytes);
  shape_of(bytes);
  for (const Type& type : {Type{"string", 0}, {"string", 1}, {"long", 2}, {"double", 0}, {"bool", 1}}) {
    difference_in_value(type, "[[1]]", bytes, ComparisonRules({"float_tolerance", "1"}), false);
    const std::optional<std::string> line = value_line(type, text, false);
    if (line && fault_in_arguments({"f", {{"a", type}}, type}, *line + "\n")) return false;
  }
  return unquoted(json_quoted(text)) == text;
}

bool protocol_holds_up(const std::string& bytes) {
  Transcript transcript;
  for (size_t at = 0; at < bytes.size(); at += 7)
    transcript.add(at % 3 == 0 ? '<' : '>', std::string_view(bytes).substr(at, 7));
  Ending ending;
  ending.exit_code = 97;
  driver_complaint(ending, bytes);
  const Metrics metrics = parse_metrics(bytes);
  return exchanges_of(transcript.text()).size() <= 24 &&
         std::all_of(metrics.begin(), metrics.end(), [](const auto& metric) { return std::isfinite(metric.second); });
}

bool signatures_hold_up(const std::string& bytes) {
  const Signature signature = parse_signature(bytes);
  const std::optional<Type> again = parse_type(signature.returns.name());
  return is_identifier(signature.name) && again && again->name() == signature.returns.name();
}

bool scanning_holds_up(const std::string& bytes) {
  static const Signature signature{
      parse_signature("int solution(int n)"), {parse_signature("string submit(int question)")}, true};
  const std::string text = valid_utf8(bytes);
  return std::all_of(languages().begin(), languages().end(), [&](const Recipe* recipe) {
    const Source source{recipe, {{"a" + recipe->extensions[0], text}}};
    likeness(source, signature);
    const Staged staged =
        find_function(source, signature.name) ? stage_function(source, signature, false) : stage_program(source);
    return masked(*recipe, text).size() == text.size() && !possible_forms(source, signature.name).empty() &&
           staged.files.contains(staged.main_file);
  });
}

bool tables_hold_up(const std::string& bytes) {
  static const Signature signature = parse_signature("int[] solution(int[] a, string s)");
  const std::string text = decode_text(bytes).value_or("");
  parse_roster(text);
  const std::vector<Example> examples = parse_examples(text, &signature, "table");
  return std::none_of(examples.begin(), examples.end(),
                      [](const Example& example) { return fault_in_arguments(signature, example.input); });
}

bool names_hold_up(const std::string& bytes) {
  ProblemNames names;
  names.add({"dart", "17682", "다트 게임"});
  glob_pattern(decode_name(bytes));
  const Origin origin = origin_of(split(decode_name(bytes), '/'), names, "owner");
  return is_utf8(origin.student) && origin.problem.value_or(0) == 0;
}

bool journals_hold_up(const std::string& bytes) {
  static const TempFolder folder(true);
  write_file(folder.path() / "journal", bytes);
  Journal(folder.path() / "journal").append("key", "text");
  return Journal(folder.path() / "journal").read("key") == "text";
}

bool reports_hold_up(const std::string& bytes) {
  Screen screen(false);
  show_report(screen, report_from_json(bytes, "report"));
  return !contains(screen.text(), "\x1b");
}

}  // namespace

const std::vector<FuzzedParser>& fuzzed_parsers() {
  static const std::vector<FuzzedParser> parsers = {
      {"values", {"[[1, -2], []]", R"(["a\"\u00e9", 'b'])", "1e308", "[True]"}, values_hold_up},
      {"protocol",
       {"6\n? 1234\n0S 1B\n! 1357\n", "questions 5\nx nan\n", "umpire-driver: no_function f\n"},
       protocol_holds_up},
      {"signatures",
       {"int[] solution(int[][] a, string s)", "vector<long long> f(const vector<string>& a, bool b[]);"},
       or_refuses(signatures_hold_up)},
      {"sources",
       {"package a; public class 가 { /* } */ int solution(int n) { return \"{\"; } void main() {} }",
        "#define A\nstring submit(int q) { R\"x(\")x\"; }\nint solution(int n) {}",
        "def solution(n, submit):\n  '''\n  x = `a`"},
       scanning_holds_up},
      {"tables",
       {"a\ts\tresult\n[1]\t\"x\"\t[2]\n", "|a|s|r|\n|-|-|-|\n|[1, 2]|`\"|\"`|[]|\n",
        "이름,s,id\n\"[1,2]\",\"\"\"a\nb\"\"\",[3]\n"},
       or_refuses(tables_hold_up)},
      {"names",
       {"김_1_assignsubmission_file_/dart.py", "kim_LATE_1_2_{a,b}*.zip/x.c", "a/프로그래머스/1/17682. 다트/b.py",
        "kim_dart_v2.py"},
       names_hold_up},
      {"journals", {"umpire-journal 1\n\nkey 0123456789abcdef {}\n\nother 01"}, or_refuses(journals_hold_up)},
      {"reports",
       {R"({"format":1,"results":[{"verdict":"WA","message":"\u001b","groups":[{"name":"a","verdict":"WA"}],)"
        R"("cases":[{"name":"a/1","verdict":"WA","input":"1","dialogue":"< 6\n> ? 1\n","metrics":{"q":1}}],)"
        R"("sweep":{"run":1,"metrics":{"q":{"histogram":{"1":2}}},"counterexamples":[{"verdict":"WA"}]}}]})"},
       or_refuses(reports_hold_up)}};
  return parsers;
}

}  // namespace umpire
