import shlex
import signal

import pytest
from driving import (
    DART,
    EXTENSIONS,
    FIRST_CANDIDATE,
    REFERENCE,
    checked_report,
    grade,
    package,
    running_below,
    start,
    umpire,
    wait_until,
    write,
    write_tree,
)

WRONG = REFERENCE / "baseball/wrong_answer"


def counts(result):
    return tuple(result["sweep"][key] for key in ("failed", "run", "total"))


def failed_inputs(result):
    return [example["input"] for example in result["sweep"]["counterexamples"]]


@pytest.mark.parametrize("name", ["least_used_digits.cpp", "LeastUsedDigits.cs"])
def test_least_used_digits_fails_60_secrets(baseball, name):
    result = grade(baseball, WRONG / name, "--exhaustive")
    assert (*counts(result), failed_inputs(result)[0], result["sweep"]["method"]) == (60, 3024, 3024, "6 3826", "fresh")
    assert result["sweep"]["metrics"]["questions"]["histogram"] == {
        "1": 1,
        "2": 1,
        "3": 95,
        "4": 862,
        "5": 1437,
        "6": 628,
    }
    assert result["sweep"]["reference_metrics"]["questions"]["max"] == 5


def test_star_needs_an_option_fails_196020_inputs_and_the_first_can_be_replayed(dart, tmp_path):
    shown = umpire(
        "grade",
        dart,
        REFERENCE / "dart/wrong_answer/star_needs_an_option.py",
        "--exhaustive",
        "--json",
        tmp_path / "r.json",
        code=1,
    ).stdout
    [result] = checked_report((tmp_path / "r.json").read_text())["results"]
    assert (*counts(result), len(failed_inputs(result)), result["sweep"]["method"]) == (
        196020,
        970299,
        970299,
        100,
        "fresh",
    )
    assert "196,020 of all 970,299" in shown
    replay = shlex.split(shown.split("To replay the first: umpire ")[1])
    assert failed_inputs(result)[0] in umpire(*replay, code=1).stdout


@pytest.fixture(scope="session")
def small_dart(dart, tmp_path_factory):
    """Dart, but it lists only the 1,089 records that begin with 7D."""
    return package(
        tmp_path_factory.mktemp("small") / "dart",
        {"secret/1": ("1S2D*3T", 37)},
        files={
            "umpire.yaml": "function: {parameters: [{name: dartResult, type: string}], returns: int}\n"
            "sweep: {enumerate: generators/some.py}",
            "generators/some.py": "throws = [f'{p}{a}' for p in range(11) for a in 'SDT']\n"
            "for b in throws:\n    for c in throws: print('7D' + b + c)",
            "submissions/accepted/model.cpp": DART["cpp"],
        },
        time_limit=1,
    )


def with_statement(language, statement):
    """The accepted solution, with a statement at the start of its function."""
    source = DART[language]
    if language == "python3":
        return source.replace("-> int:\n", f"-> int:\n    {statement}\n")
    head, brace, body = source[source.index(" solution("):].partition("{")
    return source[: source.index(" solution(")] + head + brace + statement + body


TRAPS = {
    "c": ('if (!strcmp(dartResult, "{}")) {};', "return 1", "*(volatile int*)0 = 1", "exit(3)", "for (;;)"),
    "cpp": ('if (record == "{}") {};', "return 1", "throw 1", "exit(3)", "for (volatile int i = 0;; i = 0)"),
    "csharp": ('if (dartResult == "{}") {};', "return 1", "throw new Exception()", "Environment.Exit(3)", "for (;;)"),
    "java": ('if (dartResult.equals("{}")) {};', "return 1", "throw new Error()", "System.exit(3)", "for (;;)"),
    "javascript": ('if (dartResult === "{}") {};', "return 1", "throw 1", "process.exit(3)", "for (;;)"),
    "python3": (
        "if dartResult == '{}': {}\n    ",
        "return 1",
        "raise KeyError",
        "__import__('os')._exit(3)",
        "any(iter(int, 1))",
    ),
}


@pytest.mark.parametrize("language", EXTENSIONS)
def test_one_wrong_one_throwing_one_exiting_and_one_hanging_input_are_each_found(small_dart, tmp_path, language):
    condition, *actions = TRAPS[language]
    records = ["7D1S2T", "7D3D4S", "7D5T6D", "7D9S8S"]
    source = with_statement(language, "".join(map(condition.format, records, actions)))
    result = grade(small_dart, write(tmp_path / f"a.{EXTENSIONS[language]}", source), "--exhaustive")
    assert (result["verdict"], result["score"], *counts(result)) == ("WA", 100, 4, 1089, 1089)
    assert [(example["input"], example["verdict"]) for example in result["sweep"]["counterexamples"]] == list(
        zip(records, ["WA", "RTE", "RTE", "TLE"])
    )


def test_one_wrong_input_among_all_of_darts_is_found(dart, tmp_path):
    source = with_statement("cpp", 'if (record == "10T#0D*7S") return 1;')
    result = grade(dart, write(tmp_path / "a.cpp", source), "--exhaustive")
    assert (*counts(result), failed_inputs(result)) == (1, 970299, 970299, ["10T#0D*7S"])


def test_one_input_that_takes_too_much_memory_is_found(small_dart, tmp_path):
    source = with_statement("python3", "if dartResult == '7D3D4S': b'x' * 200_000_000")
    result = grade(small_dart, write(tmp_path / "a.py", source), "--exhaustive", "--time-limit", 10)
    assert [(example["input"], example["verdict"]) for example in result["sweep"]["counterexamples"]] == [
        ("7D3D4S", "MLE")
    ]


STATEFUL = {
    "a.c": "int calls;\n" + with_statement("c", "if (calls++) return 0;"),
    "a.cpp": "#include <vector>\nstd::vector<int> seen;\n"
    + with_statement("cpp", "seen.push_back(1); if (seen.size() > 1) return 0;"),
    "a.cs": with_statement("csharp", "if (calls++ > 0) return 0;").replace(
        "Solution {", "Solution { static int calls;"
    ),
    "a.java": with_statement("java", "if (calls++ > 0) return 0;").replace(
        "Solution {", "Solution { static int calls;"
    ),
    "a.js": "let calls = 0;\n" + with_statement("javascript", "if (calls++) return 0;"),
    "implicit.js": with_statement("javascript", "if (typeof seen !== 'undefined') return 0; seen = 1;"),
    "a.py": "seen = []\n" + with_statement("python3", "if seen.append(1) or len(seen) > 1: return 0"),
    "library.py": "import math\n"
    + with_statement("python3", "if vars(math).setdefault('first', dartResult) != dartResult: return 0"),
    "file.py": "import os\n" + with_statement("python3", "if os.path.exists('x') or open('x', 'w').close(): return 0"),
}


@pytest.mark.parametrize("name", STATEFUL)
def test_a_correct_solution_that_keeps_state_passes(small_dart, tmp_path, name):
    result = grade(small_dart, write(tmp_path / name, STATEFUL[name]), "--sample", 100)
    assert result["verdict"] == "AC"
    assert result["sweep"]["process_per_input"] == result["sweep"]["keeps_state"] == (name in ("library.py", "file.py"))


def test_state_that_hides_failures_is_noticed(small_dart, tmp_path):
    source = "seen = []\n" + with_statement(
        "python3", "if not seen.append(1) and len(seen) == 1 and '5' in dartResult: return 0"
    )
    assert counts(grade(small_dart, write(tmp_path / "a.py", source), "--exhaustive")) == (189, 1089, 1089)


def test_fresh_can_be_forced_and_a_program_always_is(small_dart, tmp_path):
    forced = grade(small_dart, REFERENCE / "dart/accepted/model.cpp", "--exhaustive", "--fresh")["sweep"]
    program = write(tmp_path / "a.py", DART["python3"].replace("solution", "total") + "print(total(input()))")
    assert (forced["method"], grade(small_dart, program, "--sample", 30)["sweep"]["method"]) == ("fresh", "fresh")


def test_a_failed_test_is_never_contradicted_by_the_sweep(double, tmp_path):
    source = "last = [0]\ndef solution(n):\n    last[0] = last[0] + 2 if n == 400 else 2 * n\n    return last[0]"
    assert failed_inputs(grade(double, write(tmp_path / "a.py", source), "--exhaustive")) == ["400"]


@pytest.mark.parametrize("flags", [[], ["--fresh"]])
def test_a_crash_at_exit_is_found(double, tmp_path, flags):
    source = "struct A { bool bad; ~A() { if (bad) __builtin_trap(); } } a;\n"
    source += "int solution(int n) { a.bad |= n == 777; return 2 * n; }"
    result = grade(double, write(tmp_path / "a.cpp", source), "--exhaustive", *flags)
    assert (result["verdict"], failed_inputs(result)) == ("RTE", ["777"])


def test_fresh_leaves_no_state_anywhere(double, tmp_path):
    source = "import math\ndef solution(n):\n    return 2 * n + (vars(math).setdefault('first', n) == n == 777)"
    result = grade(double, write(tmp_path / "a.py", source), "--exhaustive", "--fresh")
    assert (failed_inputs(result), result["sweep"]["process_per_input"]) == (["777"], True)


@pytest.mark.parametrize(
    "files",
    [
        {"main.py": "import helper\ndef solution(n):\n    helper.by += 2\n    return helper.by * n",
         "helper.py": "by = 0"},
        {"main.js": "const h = require('./h');\nconst solution = (n) => (h.by += 2) * n;", "h.js": "exports.by = 0;"},
    ],
    ids=["py", "js"],
)
def test_reloading_reaches_a_solutions_other_files(double, tmp_path, files):
    sweep = grade(double, write_tree(tmp_path / "work", files), "--exhaustive")["sweep"]
    assert (sweep["failed"], sweep["keeps_state"], sweep["process_per_input"]) == (0, False, False)


@pytest.mark.parametrize("name, source", [
    ("a.js", "function solution(n, ask) { const first = !Array.prototype.seen; Array.prototype.seen = 1;"
             "return first && n == 177 ? 0 : ask(n); }"),
    ("A.java", "class Solution { int solution(int n, java.util.function.IntUnaryOperator ask) {"
               'return System.setProperty("k", "v") == null && n == 177 ? 0 : ask.applyAsInt(n); } }'),
])
def test_reloading_takes_back_what_a_game_left_in_the_runtime(tmp_path, name, source):
    referee = """
        #include <stdio.h>
        int main(int count, char** arguments) {
          int n, said;
          if (fscanf(fopen(arguments[1], "r"), "%d", &n) != 1) return 1;
          printf("%d\\n", n), fflush(stdout);
          for (char kind; scanf(" %c %d", &kind, &said) == 2; fflush(stdout)) {
            if (kind == '!') return said == n ? 42 : 43;
            printf("%d\\n", said);
          }
          return 43;
        }"""
    settings = """
        function: {parameters: [int], callbacks: [{name: ask, parameters: [int], returns: int}], returns: int}
        sweep: {enumerate: all.py}"""
    files = {"umpire.yaml": settings, "all.py": "for n in range(1, 201): print(n)", "output_validator/r.c": referee}
    problem = package(tmp_path / "p", {"secret/1": (1, "")}, "type: interactive", files, time_limit=5)
    assert failed_inputs(grade(problem, write(tmp_path / name, source), "--exhaustive")) == ["177"]


def test_full_marks_are_explained_and_a_sample_is_not_headed_as_a_whole_sweep(double, tmp_path):
    source = write(tmp_path / "a.py", "def solution(n): return 2 * n if n < 500 else 0")
    page = tmp_path / "r.html"
    shown = umpire("grade", double, source, "--sample", 50, "--locale", "ko", "--html", page, code=1).stdout
    for text in (shown, page.read_text()):
        assert "표본 검사" in text and "전수" not in text and "만점이지만" in text
    assert "100 / 100  (the points are from the tests" in umpire("grade", double, source, "--exhaustive", code=1).stdout


def test_a_sample_is_repeatable_and_never_called_complete(dart):
    def sampled(seed):
        return grade(dart, REFERENCE / "dart/wrong_answer/one_digit.py", "--sample", 100, "--seed", seed)

    assert failed_inputs(sampled(5)) == failed_inputs(sampled(5)) != failed_inputs(sampled(6))
    shown = umpire("grade", dart, REFERENCE / "dart/accepted/model.cpp", "--sample", 100).stdout
    assert "only part of the 970,299" in shown


def test_a_random_solution_is_not_presented_as_proven(baseball, tmp_path):
    source = "import random\n" + FIRST_CANDIDATE.replace("question = secrets[0]", "question = random.choice(secrets)")
    assert (
        "behaves randomly"
        in umpire("grade", baseball, write(tmp_path / "a.py", source), "--sample", 40, code=None).stdout
    )


@pytest.mark.parametrize("statement, reason", [("while True: pass", "hangs"), ("raise KeyError", "crashes")])
def test_failing_everywhere_ends_the_sweep_early(small_dart, tmp_path, statement, reason):
    sweep = grade(
        small_dart, write(tmp_path / "a.py", with_statement("python3", statement)), "--exhaustive", "--time-limit", 0.2
    )["sweep"]
    assert reason in sweep["stopped"] and sweep["failed"] == sweep["run"] < 100 and not sweep["complete"]


def test_a_long_sweep_is_announced_and_ctrl_c_reports_what_was_covered(dart, tmp_path):
    program = write(tmp_path / "a.py", DART["python3"].replace("solution", "total") + "print(total(input()))")
    # A warm case would be gone before it was seen.
    write(program, "import time; time.sleep(0.05)\n" + program.read_text())
    process = start("grade", dart, program, "--exhaustive", "--json", tmp_path / "r.json", "-j", 1)
    assert "--sample" in process.stderr.readline()
    seen = set()
    wait_until(lambda: seen.update(running_below(process.pid, "solution.py")) or len(seen) > 20)
    process.send_signal(signal.SIGINT)
    assert "interrupted" in process.communicate()[0] and process.returncode == 130
    sweep = checked_report((tmp_path / "r.json").read_text())["results"][0]["sweep"]
    assert 0 < sweep["run"] < sweep["total"] and not sweep["complete"]
