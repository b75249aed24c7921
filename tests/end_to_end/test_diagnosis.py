"""Why a solution failed. In each source, HERE is on the line that is to be named."""
import pytest

from driving import (EVERY_EXTENSION, function_package, grade, package, report, require_language, umpire, write)

MODEL = "input()\nprint(sum(map(int, input().split())))\n"
BIG = " ".join(["1000000000"] * 5)
FRAMES = {
    "c": "#include <stdio.h>\nint main(void) {\n  int n, a[5];\n  scanf(\"%d\", &n);\n"
         "  for (int k = 0; k < n; ++k) scanf(\"%d\", &a[k]);\nBODY\n}\n",
    "cpp": "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n  int n;\n  cin >> n;\n  vector<int> a(n);\n"
           "  for (int& x : a) cin >> x;\nBODY\n}\n",
    "python3": "n = int(input())\na = list(map(int, input().split()))\nBODY\n",
    "java": "import java.util.*;\npublic class Main {\n  public static void main(String[] args) {\n"
            "  Scanner in = new Scanner(System.in);\n  int n = in.nextInt();\n  int[] a = new int[n];\n"
            "  for (int k = 0; k < n; ++k) a[k] = in.nextInt();\nBODY\n  }\n}\n",
    "kotlin": "fun main() {\n  val n = readln().toInt()\n"
              "  val a = readln().split(' ').map { it.toInt() }.toIntArray()\n"
              "BODY\n}\n",
    "javascript": "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\nBODY\n",
    "go": "package main\nimport \"fmt\"\nfunc main() {\n  var n int\n  fmt.Scan(&n)\n  a := make([]int32, n)\n"
          "  for k := range a { fmt.Scan(&a[k]) }\nBODY\n}\n",
    "rust": "use std::io::Read;\nfn main() {\n  let mut text = String::new();\n"
            "  std::io::stdin().read_to_string(&mut text).unwrap();\n"
            "  let a: Vec<i32> = text.split_whitespace().skip(1).map(|x| x.parse().unwrap()).collect();\n"
            "  let n = a.len();\nBODY\n}\n",
    "csharp": "using System;\nclass P {\n  static void Main() {\n  int n = int.Parse(Console.ReadLine());\n"
              "  int[] a = Array.ConvertAll(Console.ReadLine().Split(), int.Parse);\nBODY\n  }\n}\n",
}
FRAMES["pypy3"] = FRAMES["python3"]


def total(folder, given, answer, group="sample", **options):
    return package(folder, {f"{group}/1": (given, answer)}, files={"submissions/accepted/model.py": MODEL}, **options)


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return total(tmp_path_factory.mktemp("p") / "small", "5\n1 2 3 4 5", 15, time_limit=0.5)


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    return total(tmp_path_factory.mktemp("p") / "wide", f"5\n{BIG}", 5 * 10**9)


def solution(folder, language, body):
    require_language(language)
    return write(folder / ("mine." + EVERY_EXTENSION[language]), FRAMES[language].replace("BODY", body).encode())


def marked_line(path):
    return next(number for number, text in enumerate(path.read_text().split("\n"), 1) if "HERE" in text)


def explained(problem, path, *arguments):
    diagnosis = grade(problem, path, "--explain", *arguments)["diagnosis"]
    if "HERE" in path.read_text():
        assert (diagnosis["file"], diagnosis["line"]) == (path.name, marked_line(path)), diagnosis
    return diagnosis


PAST_THE_END = {
    "c": "  int s = 0;\n  for (int i = 0; i <= n; ++i)\n    s += a[i] + 1;  // HERE\n  printf(\"%d\", s);",
    "cpp": "  int s = 0;\n  for (int i = 0; i <= n; ++i)\n    s += a[i] + 1;  // HERE\n  cout << s;",
    "python3": "for i in range(n + 1):\n    print(a[i])  # HERE",
    "pypy3": "for i in range(n + 1):\n    print(a[i])  # HERE",
    "java": "  int s = 0;\n  for (int i = 0; i <= n; ++i)\n    s += a[i];  // HERE",
    "kotlin": "  var s = 0\n  for (i in 0..n)\n    s += a[i]  // HERE",
    "javascript": "for (let i = 0; i <= n; ++i)\n  console.log(a[i].toFixed());  // HERE",
    "go": "  for i := 0; i <= n; i++ {\n    fmt.Println(a[i])  // HERE\n  }",
    "rust": "  for i in 0..=n {\n    println!(\"{}\", a[i]);  // HERE\n  }",
}


@pytest.mark.parametrize("language", PAST_THE_END)
def test_a_bad_index_is_named_with_its_array(small, tmp_path, language):
    diagnosis = explained(small, solution(tmp_path, language, PAST_THE_END[language]))
    assert (diagnosis["kind"], diagnosis["message"]) == ("index", "`a` has 5 items, and `i` is 5.")
    if language not in ("go", "rust"):
        assert diagnosis["values"]["i"] == "5" and "1, 2, 3, 4, 5" in diagnosis["values"]["a"]


@pytest.mark.parametrize("language, body, kind, values", [
    ("c", "  int* p = 0;\n  printf(\"%d\", *p + n);  // HERE", "null", {"p": "null", "n": "5"}),
    ("c", "  int z = n - 5;\n  printf(\"%d\", a[0] / z);  // HERE", "divide", {"z": "0"}),
    ("cpp", "  map<int, int> m{{1, 2}};\n  cout << m.at(n);  // HERE", "key", {"n": "5"}),
    ("cpp", "  stack<int> s;\n  cout << s.top();  // HERE", "index", {}),
    ("cpp", "  int s;\n  for (int x : a) s += x;\n  if (s != 15) s = 0;  // HERE\n  cout << s + 1;",
     "uninitialised", {}),
    ("python3", "d = {1: 2}\nprint(d[n])  # HERE", "key", {"d": "{1: 2}", "n": "5"}),
    ("python3", "b = a.sort()\nprint(len(b))  # HERE", "null", {"b": "None"}),
    ("python3", "k = int(input())  # HERE", "input", {}),
    ("python3", "import statistics\nstatistics.mean(a[n:])  # HERE", "other", {"n": "5"}),
    ("java", "  Map<Integer, Integer> m = new HashMap<>();\n  int v = m.get(n);  // HERE", "key", {"n": "5"}),
    ("java", "  long z = n - 5;\n  System.out.println(n / z);  // HERE", "divide", {"z": "0"}),
    ("java", "  in.nextInt();  // HERE", "input", {}),
    ("javascript", "let b = null;\nconsole.log(b.length + n);  // HERE", "null", {"b": "null", "n": "5"}),
    ("csharp", "  Console.WriteLine(a[n]);  // HERE", "index", {}),
])
def test_a_crash_has_its_line_its_kind_and_its_values(small, tmp_path, language, body, kind, values):
    diagnosis = explained(small, solution(tmp_path, language, body))
    assert diagnosis["kind"] == kind and values.items() <= diagnosis["values"].items(), diagnosis


@pytest.mark.parametrize("language, source", [
    ("c", "int solution(int n) {\n  int z = n - 1;\n  return n / z;  // HERE\n}"),
    ("cpp", "#include <vector>\nint solution(int n) {\n  int z = n - 1;\n  return n / z;  // HERE\n}"),
    ("python3", "def solution(n):\n    z = n - 1\n    return n // z  # HERE"),
    ("java", "class Solution {\n  int solution(int n) {\n    int z = n - 1;\n    return n / z;  // HERE\n  }\n}"),
    ("javascript", "function solution(n) {\n  const z = n - 1;\n  return BigInt(n) / BigInt(z);  // HERE\n}"),
])
def test_a_functions_crash_is_on_its_own_line_and_not_the_drivers(tmp_path, language, source):
    problem = function_package(tmp_path / "p", "int solution(int n)", {"sample/1": (1, 2)})
    diagnosis = explained(problem, write(tmp_path / ("mine." + EVERY_EXTENSION[language]), source))
    assert (diagnosis["kind"], diagnosis["values"]) == ("divide", {"n": "1", "z": "0"})


def test_a_missing_return_is_found(small, tmp_path):
    source = "#include <cstdio>\nint show(int x) {  // HERE\n  printf(\"%d\", x);\n}\nint main() { show(15); }"
    assert "without `return`" in explained(small, write(tmp_path / "mine.cpp", source))["message"]


@pytest.mark.parametrize("language, body", [
    ("cpp", "  int s = 0;\n  for (int x : a)\n    s += x;  // HERE\n  cout << s;"),
    ("rust", "  let mut s = 0;\n  for x in a {\n    s += x;  // HERE\n  }\n  println!(\"{}\", s);"),
    ("csharp", "  int s = 0;\n  foreach (int x in a)\n    s += x;  // HERE\n  Console.WriteLine(s);"),
    ("java", "  System.out.println(Arrays.stream(a).sum());"),
    ("go", "  var s int32\n  for _, x := range a { s += x }\n  fmt.Println(s)"),
])
def test_an_overflow_is_told_as_the_right_answer_wrapped(wide, tmp_path, language, body):
    diagnosis = explained(wide, solution(tmp_path, language, body))
    assert diagnosis["kind"] == "overflow" and "705032704 is that number wrapped round" in diagnosis["message"]


def test_a_prompt_is_a_fault_of_form(small, tmp_path):
    diagnosis = explained(small, solution(tmp_path, "python3", "print('sum:', sum(a))"))
    assert diagnosis["kind"] == "format" and diagnosis["values"] == {"expected": "15⏎", "actual": "sum:·15⏎"}


@pytest.mark.parametrize("language, body", [
    ("javascript", "try { null.x; } catch (error) {}\nprocess.exit(1);"),
    ("java", "  try { a[n] = 1; } catch (RuntimeException error) { error.printStackTrace(); }"),
])
def test_an_exception_that_was_caught_is_no_cause(small, tmp_path, language, body):
    result = grade(small, solution(tmp_path, language, body), "--explain")
    assert result["verdict"] != "AC" and "diagnosis" not in result


@pytest.mark.parametrize("body", ["for i in range(n):\n    for k in range(10**9):\n        n += 1",
                                  "i, top = 0, 0\ntop = 10**9\nwhile i < top:\n    i += 1"])
def test_a_long_loop_is_not_called_endless(small, tmp_path, body):
    assert explained(small, solution(tmp_path, "python3", body))["kind"] == "growth"


@pytest.mark.parametrize("language, body", [("python3", "print(max(a))"), ("cpp", "  cout << a[0];")])
def test_a_wrong_method_gets_no_diagnosis(small, tmp_path, language, body):
    result = grade(small, solution(tmp_path, language, body), "--explain")
    assert result["verdict"] == "WA" and "diagnosis" not in result


@pytest.mark.parametrize("language, body", [
    ("cpp", "  volatile int i = 0;\n  while (i < n) {  // HERE\n    if (a[i] < 3) i = i + 1;\n  }"),
    ("python3", "i = 0\nwhile i < n:  # HERE\n    if a[i] < 3:\n        i += 1"),
    ("java", "  int i = 0;\n  while (i < n) {  // HERE\n    if (a[i] < 3) ++i;\n  }"),
    ("javascript", "let i = 0;\nwhile (i < n) {  // HERE\n  if (a[i] < 3) ++i;\n}"),
])
def test_a_hang_names_its_loop(small, tmp_path, language, body):
    assert explained(small, solution(tmp_path, language, body))["kind"] == "hang"


@pytest.mark.parametrize("name, source, words", [
    ("mine.py", "def f(n):\n    return f(n + 1) + 1  # HERE\nf(0)", "and the limit is 1,000."),
    ("mine.cpp", "#include <cstdio>\nvoid f(int n) { if (n >= 0) f(n + 1); puts(\"\"); }  // HERE\n"
                 "int main() { f(0); }",
     "recursion"),
    ("mine.java", "class Main {\n  static int f(int n) { return f(n + 1) + 1; }  // HERE\n"
                  "  public static void main(String[] a) { f(0); }\n}", "recursion"),
    ("mine.js", "function f(n) { return f(n + 1) + 1; }  // HERE\nf(0);", "recursion"),
])
def test_deep_recursion_is_told_apart_from_other_uses_of_memory(small, tmp_path, name, source, words):
    diagnosis = explained(small, write(tmp_path / name, source), "--time-limit", 5)
    assert diagnosis["kind"] == "recursion" and words in diagnosis["message"]


@pytest.mark.parametrize("language, body", [
    ("cpp", "  vector<vector<int>> all;\n  for (int i = 0; i < 900; ++i)\n    all.emplace_back(100000, i);  // HERE"),
    ("python3", "rows = []\nfor i in range(900):\n    rows.append([i] * 100000)  # HERE"),
    ("java", "  List<int[]> all = new ArrayList<>();\n  while (n > 0)\n    all.add(new int[100000]);  // HERE"),
    ("javascript", "const all = [];\nfor (let i = 0; i < 1900; ++i)\n  all.push(new Array(100000).fill(i));  // HERE"),
])
def test_too_much_memory_names_the_line_that_allocates(small, tmp_path, language, body):
    assert explained(small, solution(tmp_path, language, body), "--time-limit", 5)["kind"] == "memory"


@pytest.mark.parametrize("language, body", [
    ("cpp", "  struct P { int x; };\n  vector<P> all(n);\n  sort(all.begin(), all.end());  // HERE"),
    ("c", "  return m;  // HERE"),
    ("python3", "print(a))  # HERE"),
    ("java", "  int s = a;  // HERE"),
    ("kotlin", "  val s: Int = a  // HERE"),
    ("javascript", "let let = 1;  // HERE"),
    ("go", "  n = a  // HERE"),
    ("rust", "  let s: i32 = a;  // HERE"),
    ("csharp", "  int s = a;  // HERE"),
])
def test_a_compile_error_is_the_first_one_on_the_authors_line(small, tmp_path, language, body):
    diagnosis = explained(small, solution(tmp_path, language, body))
    assert diagnosis["message"].startswith("It does not compile.") and 0 < len(diagnosis["error"]) < 300


def stressed(folder, path, *arguments, code=1):
    rules = ["--layout", "n", "--layout", "a[n]", "--where", "1 <= n <= 200000", "--where", "0 <= a[i] <= 10^9"]
    model = write(folder / "model.py", MODEL)
    return report("stress", path, model, *rules, *arguments, code=code)["results"][0]


def test_a_slow_solution_gets_its_growth_and_its_costly_line(tmp_path):
    body = "s = 0\nfor i in range(n):\n    s += sum(a[:i + 1]) - sum(a[:i])  # HERE\nprint(s)"
    path = solution(tmp_path, "python3", body)
    diagnosis = stressed(tmp_path, path, "--time-limit", 1)["diagnosis"]
    assert (diagnosis["kind"], diagnosis["line"]) == ("growth", marked_line(path))
    assert len(diagnosis["timings"]) >= 3 and "So n = 200,000 would take" in diagnosis["message"]


def test_stress_finds_undefined_behaviour_behind_right_answers(tmp_path):
    body = ("  long long s = 0;\n  for (int i = 0; i <= n; ++i)\n"
            "    s += i < n ? a[i] : a[i] & 0;  // HERE\n  cout << s;")
    path = solution(tmp_path, "cpp", body)
    result = stressed(tmp_path, path, "--seconds", 1, code=0)
    assert (result["verdict"], result["diagnosis"]["kind"]) == ("AC", "index")
    assert result["diagnosis"]["line"] == marked_line(path)


def test_the_verdict_comes_first_and_the_cause_is_in_korean_too(small, tmp_path):
    path = solution(tmp_path, "python3", PAST_THE_END["python3"])
    before, _, after = umpire("grade", small, path, "--explain", "--locale", "ko", code=1).stdout.partition("원인")
    assert "런타임 에러" in before and "mine.py:4" in after and "i =" in after and " has " not in after
    assert "diagnosis" not in grade(small, path)


def test_landlock_lets_the_probes_work_too(small, tmp_path):
    diagnosis = explained(small, solution(tmp_path, "cpp", PAST_THE_END["cpp"]), "--isolation", "landlock")
    assert diagnosis["values"]["i"] == "5"
