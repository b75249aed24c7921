"""No verdict from an input that may be invalid, or from an answer that may be wrong."""
import os
import subprocess

import pytest
from driving import UMPIRE, function_package, grade, report, umpire, write, write_tree

EVEN = "inputs: ['1 <= n <= 40']\nunread: [n is even.]\n"
HALF = "def solution(n): return n // 2\n"
HALF_ROUNDED_UP = "def solution(n): return (n + 1) // 2\n"


def halving(folder, settings, **solutions):
    files = {"submissions/accepted/" + name.replace("_", "."): text for name, text in solutions.items()}
    return function_package(folder / "p", "int solution(int n)", {"sample/1": (4, 2)},
                            {"umpire.yaml": settings, **files})


def hidden(problem):
    return {int(file.read_text()): file for file in problem.glob("data/secret/*/*.in")}


@pytest.mark.parametrize("model", [HALF, "def solution(n):\n    assert n > 3\n    return n // 2"], ids=["", "crashes"])
def test_an_input_that_may_break_an_unread_constraint_is_only_a_difference(tmp_path, model):
    problem, mine = halving(tmp_path, EVEN, model_py=model), write(tmp_path / "a.py", HALF_ROUNDED_UP)
    for command in (["stress", mine, "--problem", problem], ["grade", problem, mine, "--exhaustive"]):
        [result] = report(*command)["results"]
        sweep = result["sweep"]
        assert (result["verdict"], sweep["failed"], sweep["complete"], sweep["counterexamples"]) == ("AC", 0, False, [])
        assert int(sweep["differences"][0]["input"]) % 2 == 1 and "n is even." in sweep["caveats"][-1]
        shown = umpire(*command).stdout
        assert "Difference 1" in shown and "WA" not in shown


def test_no_test_is_made_or_run_from_rules_that_lack_a_constraint(tmp_path):
    problem = halving(tmp_path, EVEN.partition("unread")[0], model_py=HALF)
    mine = write(tmp_path / "a.py", HALF_ROUNDED_UP)
    umpire("generate", problem)
    assert grade(problem, mine)["verdict"] == "WA"
    with open(problem / "umpire.yaml", "a") as settings:
        settings.write("unread: [n is even.]\n")
    assert "generated tests are not run" in umpire("grade", problem, mine).stderr
    assert "No tests were made from the rules" in umpire("generate", problem).stderr
    assert not hidden(problem)


def test_where_a_constraint_is_unread_the_tests_are_the_inputs_on_which_accepted_solutions_agree(tmp_path):
    problem = halving(tmp_path, "inputs: ['2 <= n <= 8']\nunread: [n is even.]\n", a_py=HALF, b_py=HALF_ROUNDED_UP)
    umpire("generate", problem)
    assert set(hidden(problem)) == {2, 6, 8}
    assert grade(problem, write(tmp_path / "right.py", "def solution(n): return n - n // 2"))["verdict"] == "AC"
    wrong = grade(problem, write(tmp_path / "two.py", "def solution(n): return 2"))
    assert wrong["verdict"] == "WA" and "n is even." in wrong["notes"][0]


def test_a_solution_and_its_copy_are_one_opinion(tmp_path):
    problem = halving(tmp_path, EVEN, a_py=HALF, b_py="# again\ndef solution(x):\n    return x // 2\n")
    assert "Add a second accepted solution" in umpire("generate", problem).stderr
    assert not hidden(problem)


def test_solutions_that_mostly_differ_agree_only_by_chance(tmp_path):
    problem = halving(tmp_path, EVEN, a_py=HALF, b_py="def solution(n): return n // 2 if n % 4 == 0 else 0")
    assert "differ on most inputs" in umpire("generate", problem, code=2).stderr
    assert not hidden(problem)


def test_a_rule_on_the_result_keeps_out_the_inputs_that_have_no_answer(tmp_path):
    model = "def solution(n):\n    assert n != 7\n    return -1 if n % 2 else n // 2"
    problem = halving(tmp_path, "inputs: ['1 <= n <= 9', 'result >= 0']", model_py=model)
    mine = write(tmp_path / "a.py", HALF)
    umpire("generate", problem)
    assert set(hidden(problem)) == {2, 6, 8}
    assert grade(problem, mine, "--exhaustive")["sweep"]["run"] == 4
    umpire("stress", mine, "--problem", problem)
    assert "result = -1" in umpire("grade", problem, mine, "--input", "3", code=2).stderr


def test_a_test_on_which_accepted_solutions_differ_is_left_out(tmp_path):
    problem = halving(tmp_path, "inputs: ['1 <= n <= 9']", a_py=HALF, b_py=HALF_ROUNDED_UP)
    assert "do not agree" in umpire("generate", problem).stderr
    assert set(hidden(problem)) == {2, 6, 8}
    assert grade(problem, write(tmp_path / "two.py", "def solution(n): return 2"))["notes"] == []
    [result] = report("stress", write(tmp_path / "c.py", HALF_ROUNDED_UP + "# mine"), "--problem", problem)["results"]
    assert result["verdict"] == "AC" and "do not agree" in result["sweep"]["caveats"][0]


@pytest.mark.parametrize("name, source, finding", [
    ("a_cpp", "int solution(int n) { volatile int big = n * 400000000; return n / 2; }", "signed integer overflow"),
    ("a_c", "int halves[6]; int solution(int n) { return *(volatile int*)(halves + n) * 0 + n / 2; }",
     "insufficient space"),
    ("a_rs", "fn solution(n: i32) -> i32 { let _big = n * 400000000; n / 2 }", "multiply with overflow")])
def test_a_test_on_which_the_sanitizers_catch_the_model_is_left_out(tmp_path, name, source, finding):
    problem = halving(tmp_path, "inputs: ['1 <= n <= 7']", **{name: source})
    assert finding in umpire("generate", problem).stderr
    assert set(hidden(problem)) == {1, 2, 3, 5}


def test_a_failure_says_that_its_answer_is_unconfirmed_and_one_command_disputes_it(tmp_path):
    problem = halving(tmp_path, "inputs: ['1 <= n <= 5']", a_py="def solution(n): return n // 2 + (n == 3)")
    umpire("generate", problem)
    mine = write(tmp_path / "a.py", HALF)
    result = grade(problem, mine)
    assert "rests on one solution" in result["notes"][0] and result["private_notes"] == result["notes"][1:]
    umpire(*result["notes"][1].partition(": umpire ")[2].split())
    assert grade(problem, mine)["verdict"] == "AC"
    umpire("generate", problem)
    assert set(hidden(problem)) == {1, 2, 5}
    assert "no hidden case called" in umpire("dispute", problem, "sample/1", code=2).stderr


def test_a_generate_that_cannot_write_changes_nothing(tmp_path):
    problem = function_package(tmp_path / "p", "int[] solution(int n)", {"sample/1": (1, "[0]")}, {
        "umpire.yaml": "inputs: ['1 <= n <= 9']", "submissions/accepted/a.py": "solution = lambda n: list(range(n))"})
    umpire("generate", problem)
    write(problem / "umpire.yaml", (problem / "umpire.yaml").read_text().replace("<= 9", "<= 5000"))
    script = ('mount -t tmpfs -o size=400k tmpfs "$1" && cp -r "$2" "$1/p" && ! "$0" generate "$1/p" 2>"$3"'
              ' && diff -r -x "[34]-*" "$2" "$1/p"')
    os.mkdir(tmp_path / "disk")
    if subprocess.run(["unshare", "-Urm", "true"]).returncode != 0:
        pytest.skip("needs a mount namespace")
    subprocess.run(["unshare", "-m" if os.geteuid() == 0 else "-Urm", "sh", "-c", script, UMPIRE, tmp_path / "disk",
                    problem, tmp_path / "said"], check=True)
    assert "No space left" in (tmp_path / "said").read_text()


@pytest.mark.parametrize("answers, result, verdict", [
    ("any_order", "[[3], [1, 2]]", "AC"), ("any_order", "[[2, 1], [3]]", "JE"), ("any_order", "[[1, 2], [4]]", "WA"),
    ("several", "[[1, 2], [4]]", "JE"), ("several", "None", "WA"), ("one", "[[3], [1, 2]]", "WA")])
def test_an_answer_that_may_be_right_too_is_never_failed(tmp_path, answers, result, verdict):
    problem = function_package(tmp_path / "p", "int[][] solution(int n)", {"sample/1": (3, "[[1,2],[3]]")},
                               {"umpire.yaml": f"answers: {answers}"})
    assert grade(problem, write(tmp_path / "a.py", f"def solution(n): return {result}"))["verdict"] == verdict


def test_an_ac_on_examples_alone_says_so_everywhere(tmp_path):
    problem = halving(tmp_path, "")
    folder = write_tree(tmp_path / "class", {"red.py": HALF})
    outputs = {name: tmp_path / f"out.{name}" for name in ("csv", "junit", "html")}
    shown = umpire("gradebook", folder, "--problems", problem, *(f"--{name}={file}" for name, file in outputs.items()))
    umpire("practice", "start", tmp_path / "test", "--problems", problem)
    write(tmp_path / "test/p/solution.py", HALF)
    umpire("practice", "submit", cwd=tmp_path / "test/p")
    status = umpire("practice", "status", cwd=tmp_path / "test")
    for text in (shown.stdout, status.stdout, *(file.read_text() for file in outputs.values())):
        assert "examples alone" in text


@pytest.mark.parametrize("signature, answer, source, verdict, notes", [
    ("int[]", "[1,2]", "int* f(int n) { static int a[] = {1, 2, 9}; return a; }", "AC", 1),
    ("int[]", "[1,2]", "int* f(int n, int* size) { static int a[] = {1, 2, 9}; *size = 3; return a; }", "WA", 0),
    ("int[][]", "[[1],[1,2]]", "int** f(int n, int* size, int** sizes) { static int a[] = {1, 2}, *rows[] = {a, a};"
                               "*size = 2; *sizes = a; return rows; }", "AC", 0)])
def test_the_length_of_a_c_array_is_checked_or_said_not_to_be(tmp_path, signature, answer, source, verdict, notes):
    problem = function_package(tmp_path / "p", signature + " f(int n)", {"secret/1": (2, answer)})
    result = grade(problem, write(tmp_path / "a.c", source))
    assert (result["verdict"], len(result["notes"])) == (verdict, notes)


def test_one_answer_in_doubt_hides_no_other_failure(tmp_path):
    problem = halving(tmp_path, "inputs: ['1 <= n <= 40']", a_py=HALF, b_py="def solution(n): return n // 2 + (n == 1)")
    mine = write(tmp_path / "a.py", "def solution(n): return 2")
    for command in (["stress", mine, "--problem", problem], ["grade", problem, mine, "--exhaustive"]):
        [result] = report(*command, code=1)["results"]
        assert (result["verdict"], result["sweep"]["counterexamples"][0]["input"]) == ("WA", "2")


def test_any_order_keeps_the_tolerance(tmp_path):
    problem = function_package(tmp_path / "p", "double[] solution(int n)", {"sample/1": (3, "[0.33333,0.66667]")}, {
        "umpire.yaml": "answers: any_order",
        "data/sample/test_group.yaml": "output_validator_args: [float_tolerance, '1e-5']"})
    assert grade(problem, write(tmp_path / "a.py", "def solution(n): return [2 / n, 1 / n]"))["verdict"] == "AC"
