"""The conformance suite: what every language's driver must do, alone, in a reused process and in an export."""
import json
import shutil

import pytest
from driving import (EVERY_EXTENSION, FIXTURES, INSTALLED, all_accepted, from_starter, function_package, grade, package,
                     umpire, write)

STRINGS = ["", " a  b ", '"quoted"', "back\\slash", "12", "null", "[1]", "한글 😀", "\x15", "\x1e", "\x1d\t", "é" * 70000]
VALUES = {
    "long": [0, -1, 2**31, 2**53 + 1, 2**63 - 1, -(2**63)],
    "string": STRINGS,
    "double[]": [[], [0.1, -2.5, 3], [1e-300, 1.7976931348623157e308, 5e-324], [2.0**63, 1 / 3]],
    "bool[][]": [[], [[]], [[True], [False, True, True], []]],
    "string[][]": [[[]], [STRINGS[:6], STRINGS[6:]], [["line\nbreak\r", "\u2028"]]],
    "int[][][]": [[[[1, 2], [3]], [], [[-(2**31), 2**31 - 1]]], [[list(range(30000))]]],
}


def as_line(value):
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


@pytest.mark.parametrize("kind", VALUES)
def test_every_value_comes_back_as_it_went(tmp_path, kind):
    lines = [as_line(value) for value in VALUES[kind]]
    problem = function_package(
        tmp_path / "echo",
        f"{kind} solution({kind} value)",
        {f"secret/{number:02}": (line, line) for number, line in enumerate(lines)},
        {"umpire.yaml": "sweep: {enumerate: all.py}", "all.py": f"print(*{lines!r} * 9, sep='\\n')".encode()},
        time_limit=10,
    )
    # Kotlin is slow to build, and its values are read by Java's code.
    languages = [language for language in INSTALLED if language != "kotlin" or kind == "string[][]"]
    for language in languages:
        from_starter(problem, language, "return value")
    results = all_accepted(problem, "--exhaustive")
    sweeps = [result["sweep"] for result in results]
    assert [(sweep["run"], sweep["keeps_state"]) for sweep in sweeps] == [(9 * len(lines), False)] * len(languages)

    if kind.endswith("[]"):
        (problem / "submissions/accepted/a.c").unlink()  # An export has no answer to give it the lengths.

    umpire("export", problem, tmp_path / "out")
    # Its drivers space their arrays and round their doubles in their own ways.
    same_value = """
        import json, sys
        given, wanted = sys.stdin.read(), open(sys.argv[2]).read()
        read = str if %r == 'string' else lambda text: json.loads(text, parse_int=%s)
        try: exit(42 if read(given) == read(wanted) else 43)
        except ValueError: exit(43)""" % (kind, "float" if kind == "double[]" else "int")
    write(tmp_path / "out/output_validator/v.py", same_value)
    assert {result["form"] for result in all_accepted(tmp_path / "out")} == {"program"}


SUMS = {
    "go": """
        package main
        import "fmt"
        func solution(rows [][]int, labels []string, base int64) (sums []string) {
            for i, row := range rows {
                sum := base
                for _, item := range row { sum += int64(item) }
                sums = append(sums, fmt.Sprint(labels[i], "=", sum))
            }
            return
        }""",
    "kotlin": "object Sums { fun solution(rows: List<List<Int>>, labels: Array<String>, base: Long) =\n"
    '  rows.zip(labels) { row, label -> "$label=${row.sumOf { it.toLong() } + base}" } }',
    "pypy3": (FIXTURES / "row_sums/submissions/accepted/sums.py").read_text(),
    "rust": "fn solution(rows: &[Vec<i64>], labels: Vec<&str>, base: i64) -> Vec<String> {\n"
    '  rows.iter().zip(labels).map(|(row, to)| format!("{}={}", to, row.iter().sum::<i64>() + base)).collect() }',
}


def test_several_arguments_and_a_c_array_survive_an_export(tmp_path):
    shutil.copytree(FIXTURES / "row_sums", tmp_path / "sums")
    for language in set(SUMS) & set(INSTALLED):
        write(tmp_path / f"sums/submissions/accepted/a.{EVERY_EXTENSION[language]}", SUMS[language])
    umpire("export", tmp_path / "sums", tmp_path / "out")
    for answer in (tmp_path / "out/data").rglob("*.ans"):
        answer.write_text(json.dumps(json.loads(answer.read_text()), ensure_ascii=False, separators=(",", ":")))
    assert len(all_accepted(tmp_path / "out")) == len(INSTALLED)


CALLBACKS = """
function:
  parameters: [{name: word, type: string}, {name: row, type: "int[]"}]
  callbacks:
    - {name: spell, parameters: [string], returns: string}
    - {name: weigh, parameters: ["int[]", bool, long], returns: double}
  returns: double
sweep: {enumerate: all.py}
"""
REFEREE = """
import sys
def exchange(said, wanted):
    print(said, flush=True)
    if sys.stdin.readline() != wanted + '\\n': exit(43)
exchange('"a \\\\"b"\\n[1, -2]', '? a "b')
exchange('"가"', '? "가"')
exchange('', '? [1,-2] true 7')
exchange('2.5', '! 2.5')
exit(42)
"""
ASKING = {
    "c": "spell(spell(word)); return weigh(row, row_len, true, 7)",
    "cpp": "spell(spell(word)); return weigh(row, true, 7)",
    "csharp": "spell(spell(word)); return weigh(row, true, 7)",
    "java": "spell.apply(spell.apply(word)); return weigh.apply(row, true, 7)",
    "javascript": "spell(spell(word)); return weigh(row, true, 7)",
    "python3": "spell(spell(word)); return weigh(row, True, 7)",
    "go": "spell(spell(word)); return weigh(row, true, 7)",
    "kotlin": "spell(spell(word)); return weigh(row, true, 7)",
    "pypy3": "spell(spell(word)); return weigh(row, True, 7)",
    "rust": "spell(spell(word)); return weigh(row, true, 7)",
}


def test_callbacks_carry_typed_questions_and_replies(tmp_path):
    files = {"umpire.yaml": CALLBACKS, "output_validator/v.py": REFEREE, "all.py": "for n in range(40): print(n)"}
    problem = package(tmp_path / "ask", {"secret/1": (0, "")}, "type: interactive", files, time_limit=10)
    for language in INSTALLED:
        from_starter(problem, language, ASKING[language])
    results = all_accepted(problem, "--exhaustive")
    sweeps = [(result["sweep"]["run"], result["sweep"]["process_per_input"]) for result in results]
    assert sweeps == [(40, False)] * len(INSTALLED)
    umpire("export", problem, tmp_path / "out")
    assert len(all_accepted(tmp_path / "out")) == len(INSTALLED)


@pytest.mark.parametrize(
    "signature, answer, name, source",
    [
        ("string", "12", "a.py", "def solution(n): return n"),
        ("string", "12", "a.js", "const solution = (n) => n;"),
        ("string", "12", "a.java", "class A { int solution(int n) { return n; } }"),
        ("string", "12", "a.cs", "class A { int solution(int n) { return n; } }"),
        ("string", "true", "a.py", "def solution(n): return True"),
        ("string", "[12]", "a.js", "const solution = (n) => [n];"),
        ("int", "12", "a.java", 'class A { String solution(int n) { return "12"; } }'),
        ("int", "1", "a.py", "def solution(n): return True"),
        ("bool", "true", "a.js", "const solution = (n) => 1;"),
        ("int[]", "[12]", "a.py", "def solution(n): return {n}"),
        ("int[]", "[12]", "a.js", "const solution = (n) => ['12'];"),
        ("long", str(-(2**63)), "a.py", "def solution(n): return -2**63 - 1"),
    ],
    ids=range(12),
)
def test_a_result_of_another_type_is_wrong_whatever_the_validator_says(tmp_path, signature, answer, name, source):
    files = {"output_validator/v.py": "exit(42)"}
    problem = function_package(tmp_path / "p", f"{signature} solution(int n)", {"secret/1": (12, answer)}, files)
    result = grade(problem, write(tmp_path / name, source))
    assert result["verdict"] == "WA" and f"not of the type {signature}" in result["message"]


LEAVING = {
    "c": "exit(0)",
    "cpp": "__builtin_exit(0)",
    "csharp": "Environment.Exit(0); return 0",
    "java": "System.exit(0); return 0",
    "javascript": "process.exit(0)",
    "python3": "exit(0)",
    "go": "os.Exit(0); return 0",
    "kotlin": "System.exit(0); return 0",
    "pypy3": "exit(0)",
    "rust": "std::process::exit(0)",
}


@pytest.mark.parametrize("language", INSTALLED)
def test_exiting_is_not_returning_an_empty_string(tmp_path, language):
    problem = function_package(tmp_path / "p", "string solution(int n)", {"secret/1": (1, "")})
    result = grade(problem, from_starter(problem, language, LEAVING[language].replace("return 0", "return answer")))
    assert result["verdict"] == "WA" and "exited before `solution` returned" in result["message"]


CLASHING = {
    "a.c": "#define int long long\n#define size_t x\n#define count 0\n"
    "int read, write, mmap, sbrk, brk, msync, sigaction, open, fdopen, state, serve, map;\n"
    "int solution(int n) { return read + write + 2 * n; }",
    "a.cpp": "#define T 5\n#define value (\n#define size() 0\n#define auto 1\n"
    "int read, write, index, remove, rand, y1, time, std_, take, umpire;\n"
    "int solution(int n) { return read + write + 2 * n; }",
    "a.cs": "class UmpireMain {} class Driver {} class Wire {} class Type {}\n"
    "class UmpireDriver { int solution(int n) => 2 * n; }",
    "a.java": "class Main {} class UmpireWire {} class Method {} class Object {}\n"
    "class UmpireDriver { int solution(int n) { return 2 * n; } }",
    "a.js": "const JSON = 0, Buffer = 0, process = 0, serve = 0, fs = 0, input = 2;\n"
    "function solution(n) { return input * n; }",
    "a.py": "len = list = open = int = serve = os = sys = None\ndef solution(n): return 2 * n",
    "a.go": "package main\nvar os, reflect, driver, len, input, append int\nfunc solution(n int) int { return 2 * n }",
    "a.kt": "class UmpireWire\nclass Main\nclass UmpireDriver { fun solution(n: Int) = 2 * n }",
    "a.pypy3": "len = list = open = int = serve = os = sys = None\ndef solution(n): return 2 * n",
    "a.rs": "struct Vec; struct Box; struct Input; trait Put {} fn next() {} fn serve() {}\n"
    "fn solution(n: i32) -> i32 { 2 * n }",
}


@pytest.mark.parametrize("language", INSTALLED)
def test_no_name_of_the_authors_collides_with_the_drivers(double, tmp_path, language):
    name = "a." + EVERY_EXTENSION[language]
    result = grade(double, write(tmp_path / name, CLASHING[name]), "--exhaustive")
    assert (result["verdict"], result["sweep"]["failed"], result["notes"]) == ("AC", 0, [])


def test_an_input_that_does_not_fit_the_signature_is_the_packages_fault(tmp_path):
    problem = function_package(tmp_path / "p", "long solution(int n)", {"secret/big": (2**31, 2**31)})
    refusal = umpire("grade", problem, write(tmp_path / "a.c", "long solution(int n) { return n; }"), code=2).stderr
    assert "big.in" in refusal and "must be n (int)" in refusal


def test_a_result_past_the_output_limit_is_ole(tmp_path):
    problem = function_package(tmp_path / "p", "string solution(int n)", {"secret/1": (9 << 20, "")})
    assert grade(problem, write(tmp_path / "a.py", "def solution(n): return 'x' * n"))["verdict"] == "OLE"


@pytest.mark.parametrize("language", INSTALLED)
def test_a_million_pairs_fit_in_the_memory_that_they_need(pairs, tmp_path, language):
    problem = shutil.copytree(pairs, tmp_path / "pairs")
    length = {"c": "pairs_rows", "cpp": "pairs.size()", "csharp": "pairs.Length", "python3": "len(pairs)",
              "go": "len(pairs)", "kotlin": "pairs.size", "pypy3": "len(pairs)", "rust": "pairs.len() as i32"}
    solution = from_starter(problem, language, "return " + length.get(language, "pairs.length"))
    memory = 200 if language.startswith("py") else 100
    assert grade(problem, solution, "--memory-limit", memory, "--time-limit", 20)["verdict"] == "AC"


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    cases = {"secret/1": ([[number, number] for number in range(10**6)], 10**6)}
    return function_package(tmp_path_factory.mktemp("pairs"), "int solution(int[][] pairs)", cases)
