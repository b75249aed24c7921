// Each target checks two things: what is made from the bytes by the format's rules is read back exactly, and whatever
// the bytes themselves give, an answer or a refusal, keeps the reader's promises.

#include "parsers.hpp"

#include <nlohmann/json.hpp>

#include "../typed.hpp"
#include "execute/conversation.hpp"
#include "execute/job_json.hpp"
#include "gradebook/download/layout.hpp"
#include "gradebook/journal.hpp"
#include "gradebook/roster/roster.hpp"
#include "importer/drafting.hpp"
#include "importer/example_values.hpp"
#include "inputs/check/check.hpp"
#include "inputs/check/python_validator.hpp"
#include "inputs/generate/generator.hpp"
#include "inputs/shrink/shrink.hpp"
#include "inputs/text/input_text.hpp"
#include "judge/ruling.hpp"
#include "problem/comparison.hpp"
#include "report/json.hpp"
#include "report/phrases.hpp"
#include "report/report_text.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "task/declaration.hpp"
#include "value/frames.hpp"
#include "value/json.hpp"

namespace umpire {
namespace {

/// Nothing if it was taken.
std::optional<std::string> refusal_of(const std::function<void()>& read) {
  try {
    read();
  } catch (const UserError& error) {
    return error.what();
  }
  return {};
}

Type type_from(unsigned char byte) {
  return typed(Strings{"int", "long", "double", "bool", "string", "ListNode", "TreeNode"}[byte % 7], byte / 7U % 4);
}

/// By another parser than the one under test.
bool is_json_of(const nlohmann::json& value, const Type& type) {
  const std::string scalar = type.name();
  if (type.is_array())
    return value.is_array() &&
           std::all_of(value.begin(), value.end(), [&](const auto& item) { return is_json_of(item, type.item()); });
  if (scalar != "int" && scalar != "long")
    return scalar == "string" ? value.is_string() : scalar == "bool" ? value.is_boolean() : value.is_number();
  const long double bound = scalar == "int" ? 0x1p31L : 0x1p63L;
  return value.is_number_integer() && value.get<long double>() >= -bound && value.get<long double>() < bound;
}

bool values_hold_up(const std::string& bytes) {
  const std::string text = valid_utf8(bytes);
  const nlohmann::json parsed = nlohmann::json::parse(text, nullptr, false);
  for (const Type& type :
       {typed("string", 1), typed("long", 2), typed("int", 1), typed("double", 0), typed("bool", 1)}) {
    std::string payload;
    const bool is_value = is_json_of(parsed, type);
    if (is_value && !encode_value(type, parsed.dump(), false, payload)) return false;
    if (is_value && difference_in_value(type, parsed.dump(), text, ComparisonRules(), false)) return false;
    const std::optional<std::string> line = value_line(type, text, false);
    if (line && !is_json_of(nlohmann::json::parse(*line, nullptr, false), type)) return false;
  }
  return unquoted(json_quoted(text)) == text;
}

bool frames_hold_up(const std::string& bytes) {
  std::string text;
  for (const Type& type : {typed("long", 1), typed("string", 1), typed("bool", 0)}) {
    text.clear();
    const bool fits = decode_call_end({FrameKind::result, bytes}, type, text) == CallEnd::returned;
    const nlohmann::json parsed = nlohmann::json::parse(text, nullptr, false);
    if (fits && type.leaf() != Type::int64 && !is_json_of(parsed, type)) return false;
  }
  std::string stream;
  std::string string = "s";
  encode_value(typed("string", 0), bytes, true, string);
  append_frame(FrameKind::result, string, stream);
  FrameReader reader;
  std::optional<Frame> frame;
  for (size_t at = 0; at < stream.size() && !frame; at += 3) {
    reader.add(std::string_view(stream).substr(at, 3));
    frame = reader.next();
  }
  text.clear();
  return frame && decode_call_end(*frame, typed("string", 0), text) == CallEnd::returned && text == bytes;
}

bool protocol_holds_up(const std::string& bytes) {
  Transcript transcript;
  for (size_t at = 0; at < bytes.size(); at += 7)
    transcript.add(at % 3 == 0 ? '<' : '>', std::string_view(bytes).substr(at, 7));
  const Strings lines = lines_of(transcript.text());
  const auto has_speaker = [](const std::string& line) { return line.starts_with("< ") || line.starts_with("> "); };
  const Metrics metrics = parse_metrics(bytes);
  return (bytes.size() > kKiB || std::all_of(lines.begin(), lines.end(), has_speaker)) &&
         exchanges_of(transcript.text()).size() <= 24 &&
         std::all_of(metrics.begin(), metrics.end(), [](const auto& metric) { return std::isfinite(metric.second); });
}

std::string spelled(const Signature& signature) {
  Strings parameters;
  for (const auto& [name, type] : signature.parameters) parameters.push_back(type.name() + " " + name);
  return signature.returns.name() + " " + signature.name + "(" + join(parameters, ", ") + ")";
}

bool signatures_hold_up(const std::string& bytes) {
  Signature made{"f", {}, type_from(static_cast<unsigned char>(bytes.size()))};
  for (const char byte : bytes.substr(0, 6) + "x")
    made.parameters.push_back({"p" + std::to_string(made.parameters.size()), type_from(byte)});
  if (spelled(parse_signature(spelled(made))) != spelled(made)) return false;
  Signature read;
  if (const auto refusal = refusal_of([&] { read = parse_signature(bytes); }))
    return contains(*refusal, "signature") || contains(bytes, {"\0", 1});
  return contains(bytes, read.name) && spelled(parse_signature(spelled(read))) == spelled(read);
}

bool tables_hold_up(const std::string& bytes) {
  static const Declaration declaration = parse_declaration("int[] solution(int[] a, string s)");
  static const Task task{FunctionTask{signature_from({}, declaration)}};
  const auto examples_of = [](const std::string& text) {
    return function_examples(argument_table(parse_examples(text, "table"), &declaration, "table"), task, "table");
  };
  const std::string numbers = nlohmann::json(std::vector<int>(bytes.begin(), bytes.end())).dump();
  const std::string word = "w" + fold_name(bytes);
  for (const std::string separator : {"\t", " | ", ";"}) {
    const std::string table =
        join({"a", "s", "result"}, separator) + "\n" + join({numbers, json_quoted(word), "[]"}, separator) + "\n";
    const std::vector<Example> made = examples_of(table);
    if (made.size() != 1 || made[0].input != numbers + "\n" + word + "\n" || made[0].answer != "[]\n") return false;
  }
  const std::string text = decode_text(bytes).value_or("");
  if (parse_roster(text).size() > lines_of(text).size()) return false;
  std::vector<Example> examples;
  if (const auto refusal = refusal_of([&] { examples = examples_of(text); })) return refusal->starts_with("table:");
  return !examples.empty() && std::none_of(examples.begin(), examples.end(), [](const Example& example) {
    return fault_in_arguments(task, example.input);
  });
}

/// Whatever a page is, the rules that come of it hold for its examples, and its statement has no live markup.
bool pages_hold_up(const std::string& bytes) {
  PackageDraft draft;
  const auto read = [&] {
    for (const Page& page : read_pages(decode_text(bytes).value_or(""), "page"))
      draft = draft_package(page, "", Locale()).package;
  };
  if (refusal_of(read)) return true;
  std::vector<inputs::Written> written;
  for (const std::string& rule : draft.rules.all()) written.push_back({"", rule});
  if (!contains(draft.statement, "`") && Pattern("<[a-gi-z]").found_in(draft.statement)) return false;
  if (!draft.task.is_callable()) return true;
  const inputs::Rules rules = inputs::rules_for(draft.task, written);
  return std::none_of(draft.examples.begin(), draft.examples.end(),
                      [&](const Example& example) { return inputs::fault_in(rules, example.input); });
}

bool names_hold_up(const std::string& bytes) {
  ProblemNames names;
  names.add({"dart", "17682", "다트 게임"});
  const std::string name = decode_name(bytes);
  if (name.find_first_of("*{},\n") == std::string::npos && !glob_pattern(name + "x").found_in(name + "x/below"))
    return false;
  const Strings parts = split(name, '/');
  const Origin origin = read_layout({"owner", false, {parts}}, names).origins.at(0);
  return origin.student == "owner" || (is_utf8(origin.student) && contains(name, origin.student));
}

bool journals_hold_up(const std::string& bytes) {
  static const TempFolder folder(true);
  const fs::path file = folder.path() / "journal";
  write_file(file, bytes);
  const std::string_view heading = "umpire-journal 1\n";
  const bool is_ours = bytes.starts_with(heading) || heading.starts_with(bytes);
  if (refusal_of([&] { Journal(file).append("key", "text"); })) return !is_ours && read_file(file) == bytes;
  return is_ours && Journal(file).read("key") == "text" && read_file(file).starts_with(bytes);
}

/// Here a file's or a program's name is its content.
bool jobs_hold_up(const std::string& bytes) {
  const auto itself = [](const std::string& text) { return valid_utf8(text); };
  const Keeper keeper{itself, [&](const ProgramHandle& program) { return umpire::as_json(*program, {itself}); }};
  const Finder finder{itself, [&](const std::string& text) {
                        return std::make_shared<const ProgramSource>(from_json_text<ProgramSource>(text, {itself}));
                      }};
  std::string text;
  try {
    const Job job = from_json_text<Job>(bytes, finder);
    const auto* cases = job.as<CasesJob>();
    for (const auto& [name, content] : cases != nullptr ? cases->files : Files()) {
      if (!is_within("/box" / fs::path(name).lexically_normal(), "/box")) return false;
    }
    text = umpire::as_json(job, keeper);
  } catch (const JudgeError&) {
    return true;
  }
  return umpire::as_json(from_json_text<Job>(text, finder), keeper) == text;
}

std::string as_json(const Report& report) {
  std::string text;
  write_json(report, Locale(), [&](std::string_view piece) { text += piece; });
  return text;
}

bool reports_hold_up(const std::string& bytes) {
  Report made;
  made.hold_results({{.submission = valid_utf8(bytes), .message = valid_utf8(bytes)}});
  if (report_from_json(as_json(made), "report").result_at(0).message.english() != valid_utf8(bytes)) return false;
  Report read;
  if (const auto refusal = refusal_of([&] { read = report_from_json(bytes, "report"); }))
    return refusal->starts_with("report: ");
  Screen screen(false);
  show_report(screen, read);
  const Report again = report_from_json(as_json(read), "report");
  return !contains(screen.text(), "\x1b") && again.result_count == read.result_count &&
         as_json(report_from_json(as_json(again), "report")) == as_json(again);
}

/// A mistake is pointed at. What is made or shrunk from rules that are taken is read back as valid.
bool holds_up_as_rules(const std::function<inputs::Rules()>& declare, const std::string& other_text) {
  inputs::Rules rules;
  if (const auto refusal = refusal_of([&] { rules = declare(); }))
    return refusal->starts_with("fuzz: ") && refusal->ends_with('^');
  inputs::fault_in(rules, other_text);
  if (!contains(inputs::python_validator(rules), "run(validate)")) return false;
  const std::optional<inputs::Generated> made = inputs::Generator(rules).make({25, 9, inputs::Shape::mixed}, 1);
  if (!made || inputs::bulk_of(rules, made->input).items > 200) return true;
  bool are_valid = !inputs::fault_in(rules, inputs::text_of(rules, made->input));
  const auto last_fails = [&](const Strings& texts) {
    for (const std::string& text : texts) are_valid = are_valid && !inputs::fault_in(rules, text);
    return std::optional(texts.size() - 1);
  };
  inputs::shrink(rules, made->input, {last_fails, 1, 8});
  return are_valid;
}

std::vector<inputs::Written> as_written(const Strings& lines) {
  std::vector<inputs::Written> written;
  for (const std::string& line : lines) written.push_back({"fuzz", line});
  return written;
}

bool rules_hold_up(const std::string& bytes) {
  static const Task function = parse_task("int f(int n, long[] a, int[][] e, string s, string[] w, double x)");
  return holds_up_as_rules([&] { return inputs::rules_for(function, as_written(lines_of(bytes))); }, bytes);
}

/// Layout lines parted by |, then a rule on each further line.
bool layouts_hold_up(const std::string& bytes) {
  const Strings lines = split(bytes, '\n');
  return holds_up_as_rules(
      [&] {
        return inputs::rules_for(as_written(split(lines[0], '|')), as_written({lines.begin() + 1, lines.end()}));
      },
      bytes);
}

}  // namespace

const std::vector<FuzzedParser>& fuzzed_parsers() {
  using namespace std::string_literals;
  static const std::vector<FuzzedParser> parsers = {
      {"values",
       {"[[1, -2], []]", R"(["a\"\u00e9", "b"])", "['b']", "1e308", "[True]", "[2147483647]"},
       values_hold_up},
      {"frames",
       {"a\2\0\0\0s\1\0\0\0\"s\0\0\0\0"s, "I\1\0\0\0\1\0\0\0\0\0\0\0"s, "t", "a\1\0\0\0d\0\0\0\0\0\0\xf8\x7f"s},
       frames_hold_up},
      {"protocol", {"6\n? 1234\n0S 1B\n! 1357\n", "questions 5\nx nan\n"}, protocol_holds_up},
      {"signatures",
       {"int[] solution(int[][] a, string s)", "vector<long long> f(const vector<string>& a, bool b[]);"},
       signatures_hold_up},
      {"rules",
       {"1 <= n <= len(a) <= 10^2\ndistinct(a)\na[i] < a[i+1]", "tree(n, e)\n0 <= e[i][2] % 3 != max(a)",
        "s matches (a|[b-d]*#?){1,3}\nw[i] in ['a', 's']",
        "sum(len(w[i])) ≤ 2 * n and -0.5 < x\nsorted(w)\npermutation(e[0])"},
       rules_hold_up},
      {"layouts",
       {"n m|a[n]|m: u v\n1 <= n <= 9\nsimple(n, u, v)", "t|t: k s; k - 1: g[k]\nsum(k) < 9\ns matches [.#]+",
        "...: x w[]\n0.5 < x\nlen(w[i][j]) < 3"},
       layouts_hold_up},
      {"tables",
       {"a\ts\tresult\n[1]\t\"x\"\t[2]\n", "|a|s|r|\n|-|-|-|\n|[1, 2]|`\"|\"`|[]|\n",
        "이름,s,id\n\"[1,2]\",\"\"\"a\nb\"\"\",[3]\n"},
       tables_hold_up},
      {"pages",
       {"<h5>제한사항</h5><li>1 ≤ a의 길이 = n ≤ 10<sup>2</sup><li>a의 원소는 [u, v] 형태이며 (0 < u != v ≤ "
        "n)<h5>입출력 예</h5>"
        "<table><tr><th>a<th>result<tr><td>[[1,2],[2,1]]<td>&lt;b></table>",
        "1. A\nExample 1:\nInput: s = \"ab\", k = 1\nOutput: 2\nConstraints:\n1 <= k <= s.length <= 104\ns consists of "
        "'a' or 'b'.",
        "입력\n첫째 줄에 N이 주어진다. N은 9 이하의 자연수이다. 다음 N개의 줄에 a, b가 주어진다.\n예제 입력 1\n1\n1 "
        "2\n예제 출력 1\n3",
        R"({"name":"a","url":"http://a.test/","timeLimit":1,"tests":[{"input":"1","output":"2"}]})"},
       pages_hold_up},
      {"names",
       {"김_1_assignsubmission_file_/dart.py", "kim_LATE_1_2_{a,b}*.zip/x.c", "a/프로그래머스/1/17682. 다트/b.py",
        "kim_dart_v2.py"},
       names_hold_up},
      {"jobs",
       {R"({"kind":[1,{"program":"{\"source\":{\"recipe\":\"c\"}}","cases":[{"input":"1"}],)"
        R"("files":[["a/./.b",{"file":"x"}]],"limits":{"cpu_seconds":1.5,"memory_bytes":9}}]})",
        R"({"kind":[2,{"program":"{\"source\":{\"recipe\":\"c\"},\"form\":1,)"
        R"(\"task\":{\"kind\":[1,{\"signature\":{\"name\":\"f\"}}]}}","reuse":2}]})"},
       jobs_hold_up},
      {"journals", {"umpire-journal 1\n\nkey 0123456789abcdef {}\n\nother 01"}, journals_hold_up},
      {"reports",
       {R"({"format":1,"results":[{"verdict":"WA","message":"\u001b","groups":[{"name":"a","verdict":"WA"}],)"
        R"("cases":[{"name":"a/1","verdict":"WA","input":"1","dialogue":"< 6\n> ? 1\n","metrics":{"q":1}}],)"
        R"("sweep":{"run":1,"metrics":{"q":{"histogram":{"1":2}}},"counterexamples":[{"verdict":"WA"}]}}]})"},
       reports_hold_up}};
  return parsers;
}

}  // namespace umpire
