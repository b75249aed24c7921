"""No owner's file stands in for another's, and no output replaces an input."""
import shutil

import pytest
from driving import function_package, grade, package, umpire, write, write_tree

TWICE = "def solution(n):\n    return 2 * n\n"
PROGRAM_IN_C = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }'


@pytest.mark.parametrize(
    "files",
    [
        {"main.py": "print(2 * int(input()))", "out/notes.txt": "x", "venv/pyvenv.cfg": "", "venv/x.js": "x"},
        {"main.c": PROGRAM_IN_C, "out": "x", "solution": "x", "build/CMakeCache.txt": "", "build/probe.c": "int main;"},
        {"Main.java": "class Main { int solution(int n) { return 2 * n; } }", "out/production/Main.class": "stale"},
        {"main.py": TWICE, "umpire_driver.py": "1 / 0", "umpire_wire.py": "1 / 0", "os.py": "1 / 0"},
        {"main.js": "function solution(n) { return 2 * n; }", "package.json": '{"type": "module"}',
         "wire.cjs": "throw 1"},
    ],
    ids=range(5),
)
def test_what_else_is_in_a_submissions_folder_changes_nothing(double, tmp_path, files):
    result = grade(double, write_tree(tmp_path / "work", files))
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize("stale", ["data/given.txt", "data", "data/given.txt/inner"])
def test_a_cases_file_wins_over_the_submissions(tmp_path, stale):
    problem = package(tmp_path / "p", {"secret/1": (0, "fresh")}, files={"data/secret/1.files/data/given.txt": "fresh"})
    work = write_tree(tmp_path / "work", {"main.py": "print(open('data/given.txt').read())", stale: "stale"})
    assert grade(problem, work)["verdict"] == "AC"


def test_a_validators_own_files_stand_in_for_no_case_and_no_feedback(tmp_path):
    check = """
        import sys
        same = [sys.stdin.read(), open(sys.argv[1]).read()] == [open(sys.argv[2]).read(), '21\\n']
        exit(42 if same and open('test.ans').read() == '7' else 43)"""
    own = {"check.py": check, "test.in": "7", "test.ans": "7",
           "feedback/score.txt": "1", "feedback/judgemessage.txt": "x"}
    files = {f"output_validator/{name}": text for name, text in own.items()}
    problem = package(tmp_path / "p", {"secret/1": (21, 42)}, "type: scoring", files)
    wrong, right = (grade(problem, write(tmp_path / "a.py", f"print({number})")) for number in (7, 42))
    assert (wrong["verdict"], right["verdict"], right["score"], right["cases"][0]["message"]) == ("WA", "AC", 100, "")


@pytest.fixture
def desk(tmp_path):
    function_package(tmp_path / "p", "int solution(int n)", {"sample/1": (1, 2)}, {"submissions/accepted/m.py": TWICE})
    files = {"a.py": TWICE, "b.py": TWICE, "old.kt": "x",
             "work/main.py": TWICE, "work/data.txt": "1", "list.csv": "name\nred\n"}
    write_tree(tmp_path, {**files, "class/red.py": TWICE, "class/red.html": "<p>mine"})
    (tmp_path / "link.json").symlink_to("a.py")
    shutil.make_archive(tmp_path / "class", "zip", tmp_path / "class")
    umpire("grade", "p", "a.py", "--json", "r.json", cwd=tmp_path)
    umpire("practice", "start", "test", "--problems", "p", cwd=tmp_path)
    return tmp_path


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_an_output_that_would_destroy_something_is_refused_before_any_work(desk):
    before = contents(desk)
    for command in [
        "grade p --json a.py b.py",
        "grade p a.py --html old.kt",
        "grade p a.py --json link.json",
        "grade p work --csv ./work/../work/data.txt",
        "grade p a.py --json p/data/sample/1.ans",
        "grade p a.py --json new.json --csv ./new.json",
        "verify p --junit p/problem.yaml",
        "verify p --baseline r.json --json r.json",
        "report r.json --html r.json",
        "problems --json a.py",
        "gradebook class --problems p --roster list.csv --csv list.csv",
        "gradebook class.zip --problems p --json class.zip",
        "gradebook class --problems p --feedback class",
        "gradebook class --problems p --journal j --csv j",
    ]:
        refusal = umpire(*command.split(), code=2, cwd=desk).stderr
        assert "Give" in refusal, command
    for output in ("p/statement.md", ".umpire/session.json", "p/solution.py", "../p/umpire.yaml"):
        umpire("practice", "submit", "--json", output, code=2, cwd=desk / "test")
    assert contents(desk) == before


def test_an_earlier_report_may_be_replaced_wherever_it_lies(desk):
    outputs = [word for kind in ("json", "html", "csv", "junit") for word in (f"--{kind}", f"p/r.{kind}")]
    for command in ("grade p a.py", "verify p", "gradebook class --problems p", "grade p a.py"):
        umpire(*command.split(), *outputs, cwd=desk)
    assert (desk / "p/r.csv").read_text("utf-8-sig").startswith("problem,")


def test_an_empty_answer_is_not_taken_for_a_place_to_write_a_report(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (1, "")}, files={"data/secret/1.ans": ""})
    umpire("grade", problem, write(tmp_path / "a.py", "input()"), "--json", problem / "data/secret/1.ans", code=2)
    assert (problem / "data/secret/1.ans").read_text() == ""
