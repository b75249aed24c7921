import re
import shutil
import subprocess

import pytest
from driving import REFERENCE, ROOT, grade, outcome, report, umpire, write


@pytest.mark.parametrize(
    "record, total",
    [
        ("1S2D*3T", 37),
        ("1D2S#10S", 9),
        ("1D2S0T", 3),
        ("1S*2T*3S", 23),
        ("1D#2S*3S", 5),
        ("1T2D3D#", -4),
        ("1D2S3T*", 59),
    ],
)
def test_the_model_gives_darts_official_answers(record, total):
    result = grade("dart", REFERENCE / "dart/accepted/three_lists.py", "--input", record)
    assert (result["verdict"], result["cases"][0]["expected"]) == ("AC", f"{total}\n")


def test_the_referee_gives_baseballs_official_replies(tmp_path):
    asker = write(
        tmp_path / "a.py",
        """
        def solution(n, submit):
            print([submit(question) for question in (7000, 2244, 3333, 3457, 7531, 1357)])
            return 1357""",
    )
    [case] = grade("baseball", asker, "--input", "6 1357")["cases"]
    assert case["stderr"] == "['0S 1B', '0S 0B', '1S 3B', '2S 1B', '0S 4B', '4S 0B']\n"
    assert (case["verdict"], case["metrics"]) == ("AC", {"questions": 6})


def test_a_lucky_guess_does_not_win_an_adaptive_case(tmp_path):
    guesser = write(tmp_path / "a.py", "def solution(n, submit):\n    return 1234")
    assert "3024 secrets still fit" in grade("baseball", guesser, "--input", "6 adaptive 1")["message"]


def test_least_used_digits_loses_only_the_last_group():
    result = grade("baseball", REFERENCE / "baseball/wrong_answer/least_used_digits.cpp")
    assert outcome(result) == ("WA", 90)
    assert [group["name"] for group in result["groups"] if group["verdict"] != "AC"] == ["secret/5-n6"]
    assert result["reference"]["metrics"]["questions"]["max"] == 5


def test_every_reference_keeps_its_promise_with_the_models_swept_in_full():
    verified = report("verify", "dart", "baseball", "--exhaustive", "--sample", 60, "--strict")
    assert {check["status"] for check in verified["checks"]} == {"passed"}
    results = {result["submission"].split("/")[1]: result for result in verified["results"]}
    assert [results[name]["sweep"]["run"] for name in ("model.cpp", "five_questions.cpp")] == [970299, 3024]
    assert results["five_questions.cpp"]["sweep"]["metrics"]["questions"]["max"] == 5
    assert results["minimax.c"]["sweep"]["run"] == 60
    assert [results[name]["score"] for name in ("LeastUsedDigits.cs", "first_candidate.py", "count_upward.py")] == [
        90,
        90,
        0,
    ]
    for problem in ("dart", "baseball"):
        assert (
            len(
                {
                    result["language"]
                    for result in verified["results"]
                    if result["problem"] == problem and result["verdict"] == "AC" and result["form"] == "function"
                }
            )
            == 6
        )


def compiled(tmp_path, *sources):
    subprocess.run(["g++", "-O2", "-o", tmp_path / "program", *sources], check=True)
    return tmp_path / "program"


def test_the_search_rebuilds_the_models_table(tmp_path):
    found = subprocess.check_output([compiled(tmp_path, ROOT / "testcases/baseball/generators/five_questions.cpp")])
    table = re.findall(r'"([\d ]+)"', (REFERENCE / "baseball/accepted/five_questions.cpp").read_text())
    assert found.decode().split() == "".join(table).split()


def test_the_dart_models_answers_add_up(tmp_path):
    records = subprocess.check_output([compiled(tmp_path, ROOT / "testcases/dart/generators/every_input.cpp")])
    adder = write(
        tmp_path / "add.cpp",
        """
        #include <iostream>
        int solution(const std::string&);
        int main() { long sum = 0; for (std::string s; std::cin >> s;) sum += solution(s); std::cout << sum; }""",
    )
    program = compiled(tmp_path, adder, REFERENCE / "dart/accepted/model.cpp")
    assert len(set(records.split())) == 970299
    assert subprocess.check_output([program], input=records) == b"249043410"


@pytest.mark.parametrize("name", ["dart", "baseball"])
def test_the_stored_tests_are_what_the_generators_and_the_model_make(tmp_path, name):
    copy = shutil.copytree(ROOT / "testcases" / name, tmp_path / "testcases" / name)
    shutil.copytree(REFERENCE / name, tmp_path / "reference" / name)
    for made in [*copy.glob("data/secret/**/[0-9][0-9].in"), *copy.glob("data/secret/**/*.ans")]:
        made.unlink()
    umpire("generate", copy)
    assert subprocess.run(["diff", "-r", copy, ROOT / "testcases" / name]).returncode == 0
