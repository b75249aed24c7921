"""The model's answers are used only once it has earned trust, and never replace an author's files."""
import pytest
from driving import FIXTURES, function_package, grade, umpire, write, write_tree

RANDOM = {"generators/any.py": "import random; random.seed(input()); print(random.randint(1, 50))"}
RANGE_IN_C = """
    #include <stdlib.h>
    int* solution(int n) { int* out = calloc(100, sizeof(int)); while (n--) out[n] = n; return out; }"""


def test_a_program_with_a_helper_of_the_functions_name_answers_as_a_program(tmp_path):
    model = "def solution(n):\n    return n * n\nprint(solution(int(input())) % 7)"
    cases = {"sample/1": (1, 1), "sample/2": (4, 2)}
    files = {**RANDOM, "submissions/accepted/m.py": model}
    problem = function_package(tmp_path / "p", "int solution(int n)", cases, files)
    right = write(tmp_path / "a.py", "def solution(n):\n    return n * n % 7")
    assert grade(problem, right, "--sample", 20)["verdict"] == "AC"
    assert grade(problem, right, "--input", 3)["cases"][0]["expected"] == "2\n"


def test_a_model_whose_two_forms_disagree_blames_nobody(tmp_path):
    model = "def solution(n):\n    return n * n\nif __name__ == '__main__':\n    print(solution(int(input())) % 7)"
    files = {**RANDOM, "submissions/accepted/m.py": model}
    problem = function_package(tmp_path / "p", "int solution(int n)", {"sample/1": (2, 4)}, files)
    for body in ("n * n", "n * n % 7"):
        solution = write(tmp_path / "a.py", f"def solution(n): return {body}")
        refusal = umpire("grade", problem, solution, "--input", 3, code=2).stderr
        assert "m.py" in refusal and "gives `9`" in refusal and "got 2" in refusal


@pytest.mark.parametrize("main", ["print(solution(3))\nprint(solution(int(input())))",
                                  "print(solution(int(input('n: '))))"])
def test_generate_does_not_store_what_a_models_main_prints_around_the_result(tmp_path, main):
    files = {"data/secret/1.in": "4\n", "submissions/accepted/m.py": "def solution(n): return 2 * n\n" + main}
    problem = function_package(tmp_path / "p", "int solution(int n)", {}, files)
    umpire("generate", problem)
    assert (problem / "data/secret/1.ans").read_text() == "8\n"


@pytest.mark.parametrize("command", [["--sample", 5], ["--input", 3]])
def test_a_model_that_contradicts_a_stored_answer_gives_none(tmp_path, command):
    files = {**RANDOM, "submissions/accepted/m.py": "def solution(n): return n"}
    problem = function_package(tmp_path / "p", "int solution(int n)", {"sample/1": (1, 2)}, files)
    solution = write(tmp_path / "a.py", "def solution(n): return 2 * n")
    refusal = umpire("grade", problem, solution, *command, code=2).stderr
    assert "m.py" in refusal and "sample/1: expected 2, got 1" in refusal
    assert "FAIL  sweep" in umpire("verify", problem, "--sample", 5, code=1).stdout


def test_a_c_model_that_returns_a_bare_pointer_is_passed_over_or_refused(tmp_path):
    files = {**RANDOM, "submissions/accepted/m.c": RANGE_IN_C}
    problem = function_package(tmp_path / "p", "int[] solution(int n)", {"sample/1": (2, "[0,1]")}, files)
    right = write(tmp_path / "a.py", "def solution(n): return list(range(n))")
    assert "bare pointer" in umpire("grade", problem, right, "--sample", 5, code=2).stderr
    assert "bare pointer" in umpire("generate", problem, code=2).stderr
    write(problem / "submissions/accepted/other.py", right.read_text())
    assert grade(problem, right, "--sample", 5)["verdict"] == "AC"


def test_a_model_that_keeps_state_does_not_blame_the_solution(tmp_path):
    files = {
        "umpire.yaml": "sweep: {enumerate: all.py}",
        "all.py": "for n in range(1, 600): print(n)",
        "submissions/accepted/m.py": """
            seen = []
            def solution(n):
                seen.append(n % 10)
                return 0 if seen[-1] == 5 and seen.count(5) > 1 else n""",
    }
    problem = function_package(tmp_path / "p", "int solution(int n)", {"secret/1": (1, 1)}, files)
    result = grade(problem, write(tmp_path / "a.py", "def solution(n): return n"), "--exhaustive")
    assert (result["verdict"], result["sweep"]["run"], result["sweep"]["keeps_state"]) == ("AC", 599, False)


@pytest.fixture
def generated(tmp_path):
    files = {
        "umpire.yaml": "tests: [{folder: secret, generator: seeds.py, count: 2}]",
        "seeds.py": "print(input())",
        "submissions/accepted/m.py": "def solution(n): return 2 * n",
    }
    return function_package(tmp_path / "p", "int solution(int n)", {"sample/1": (0, 0)}, files)


def secret_files(problem):
    return {file.name: int(file.read_text()) for file in (problem / "data/secret").iterdir()}


def test_generate_goes_around_an_authors_case_and_answers_it(generated):
    write(generated / "data/secret/01.in", "50\n")
    for changed in (5, 0):
        assert f"{changed} files changed" in umpire("generate", generated).stdout
        assert secret_files(generated) == {"01.in": 50, "01.ans": 100, "02.in": 1, "02.ans": 2, "03.in": 2, "03.ans": 4}


def test_generate_remakes_its_own_files_but_not_one_that_was_edited(generated):
    umpire("generate", generated)
    write(generated / "seeds.py", "print(10 * int(input()))")
    write(generated / "submissions/accepted/m.py", "def solution(n): return 3 * n")
    write(generated / "data/secret/02.in", "7\n")
    umpire("generate", generated)
    assert secret_files(generated) == {"01.in": 10, "01.ans": 30, "02.in": 7, "02.ans": 21, "03.in": 20, "03.ans": 60}


def test_generate_refuses_rather_than_replace_an_authors_answer(generated):
    write(generated / "data/secret/mine.in", "5\n")
    write(generated / "data/secret/mine.ans", "11\n")
    assert "secret/mine" in umpire("generate", generated, code=2).stderr
    assert secret_files(generated) == {"mine.in": 5, "mine.ans": 11}


def test_generate_takes_up_a_package_from_before_it_kept_a_record(generated):
    umpire("generate", generated)
    (generated / ".umpire-generated").unlink()
    assert "2 cases, 0 files changed" in umpire("generate", generated).stdout
    write(generated / "submissions/accepted/m.py", "def solution(n): return 3 * n")
    assert "2 files changed" in umpire("generate", generated).stdout


@pytest.mark.parametrize("stored", ["format-1", "format-2"])
def test_a_stored_record_of_generated_files_opens(generated, stored):
    write_tree(generated / "data/secret", {"01.in": "1\n", "01.ans": "2\n", "02.in": "2\n", "02.ans": "4\n"})
    write(generated / ".umpire-generated", (FIXTURES / stored / "umpire-generated").read_bytes())
    write(generated / "seeds.py", "print(10 * int(input()))")
    umpire("generate", generated)
    assert secret_files(generated) == {"01.in": 10, "01.ans": 20, "02.in": 20, "02.ans": 40}
