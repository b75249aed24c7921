"""The built-in problems beyond the two defaults, and mock tests drawn from them."""
import json
import shutil

import pytest
from driving import REFERENCE, ROOT, function_package, grade, report, umpire, write

SET = sorted({path.parents[1].name for path in REFERENCE.glob("*/accepted/model.cpp")} - {"dart", "baseball"})


@pytest.mark.parametrize("name", SET)
def test_its_tests_catch_both_mistakes_and_its_brute_force_agrees(name, tmp_path):
    # Without the solutions that are there to run out of time, which would take minutes to do so.
    problem = shutil.copytree(ROOT / "testcases" / name, tmp_path / "testcases" / name)
    shutil.copytree(REFERENCE / name, tmp_path / "reference" / name, ignore=shutil.ignore_patterns("*brute*", "time_*"))
    assert sorted(result["verdict"] for result in report("verify", problem)["results"]) == ["AC", "AC", "WA", "WA"]
    assert {path.name for path in problem.glob("statement/*")} == {"problem.en.md", "problem.ko.md"}
    [brute] = [path for path in (REFERENCE / name).glob("*/*.py") if "brute" in str(path.relative_to(REFERENCE))]
    files = [brute] if name == "heavy-coin" else [REFERENCE / name / "accepted/model.cpp", brute]
    [result] = report("stress", *files, "--problem", problem, "--seconds", 1)["results"]
    assert result["sweep"]["run"] > 0


@pytest.mark.parametrize("naive", sorted(REFERENCE.glob("*/time_limit_exceeded/*.cpp")), ids=lambda path: path.stem)
def test_the_naive_method_is_right_on_small_tests_and_too_slow_on_large_ones(naive):
    result = grade(naive.parent.parent.name, naive)
    assert result["verdict"] == "TLE" and sum(case["verdict"] == "AC" for case in result["cases"]) > 30


def test_a_mock_test_is_drawn_by_level(tmp_path):
    levels = {problem["id"]: problem["level"] for problem in report("problems")["problems"]}
    assert len(levels) == 15 and "그리디" in umpire("problems", "--locale", "ko").stdout

    def drawn(folder, *flags):
        umpire("practice", "start", tmp_path / folder, *flags)
        return [one["id"] for one in json.loads((tmp_path / folder / ".umpire/session.json").read_text())["problems"]]
    first = drawn("a", "--level", "1,2,2,3", "--seed", 4)
    assert [levels[name] for name in first] == [1, 2, 2, 3] and len(set(first)) == 4
    assert drawn("b", "--level", "1,2,2,3", "--seed", 4) == first
    assert "repeats a draw" in umpire("practice", "start", tmp_path / "e", "--seed", 4, code=2).stderr
    assert drawn("c") == ["baseball", "dart"]
    assert "too few problems of level 9" in umpire("practice", "start", tmp_path / "d", "--level", 9, code=2).stderr


def test_a_built_in_name_does_not_hide_a_folder_of_tests(tmp_path):
    write(tmp_path / "robot/1.in", "1"), write(tmp_path / "robot/1.out", "7")
    assert "AC" in umpire("grade", "robot", write(tmp_path / "a.py", "print(7)"), cwd=tmp_path).stdout


def test_the_review_offers_the_model_in_the_learners_language_and_a_file_may_be_named(tmp_path):
    umpire("practice", "start", tmp_path, "--problems", "timer", "--language", "Python")
    write(tmp_path / "timer/other.py", (REFERENCE / "timer/wrong_answer/minus_stays.py").read_text())
    assert "timer/other.py" in umpire("practice", "submit", "timer/other.py", cwd=tmp_path, code=1).stdout
    assert "model/by_pattern.py" in umpire("practice", "finish", cwd=tmp_path, code=1).stdout


def test_test_is_brief_about_what_passes_stops_at_a_time_out_and_ends_with_a_total(tmp_path):
    cases = {f"sample/{n}": (n * 111, n * 111) for n in (1, 2, 3)}
    problem = function_package(tmp_path / "p", "int solution(int n)", cases, time_limit=0.3)
    umpire("practice", "start", tmp_path / "s", "--problems", problem)
    write(tmp_path / "s/p/solution.py", "def solution(n):\n    while n > 200: pass\n    return n")
    shown = umpire("practice", "test", cwd=tmp_path / "s", code=1).stdout
    assert "111" not in shown and "222" in shown and "not run, after a time-out" in shown
    assert shown.split("\nWhy")[0].rstrip().endswith("Passed 1 of 3.")
