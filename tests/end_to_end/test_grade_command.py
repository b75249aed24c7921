import json
import os
import pty
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest
from driving import DART, FIXTURES, REFERENCE, UMPIRE, grade, outcome, package, report, umpire, write

ONE_DIGIT = REFERENCE / "dart/wrong_answer/one_digit.py"


def test_a_failure_shows_its_input_and_both_outputs():
    shown = umpire("grade", "dart", ONE_DIGIT, code=1).stdout
    for part in ("65 / 100", "secret/2-ten", "1D2S#10S", "expected 9, got 0"):
        assert part in shown


def test_a_dialogue_is_shown_question_by_question_beside_the_models_count(baseball):
    shown = umpire("grade", baseball, REFERENCE / "baseball/wrong_answer/least_used_digits.cpp", code=1).stdout
    assert "2  ? 5678    0S 2B" in shown
    assert "model solution: mean" in shown


def test_a_prebuilt_executable_is_not_bound_by_the_source_limit(dart, tmp_path):
    main = '\n#include <stdio.h>\nint main() { char s[99]; scanf("%s", s); printf("%d", solution(s)); }'
    subprocess.run(["gcc", "-static", "-o", tmp_path / "a", write(tmp_path / "a.c", DART["c"] + main)], check=True)
    assert (tmp_path / "a").stat().st_size > 128 * 1024
    assert outcome(grade(dart, tmp_path / "a")) == ("AC", 100)


def test_a_group_stops_at_its_first_failure_whatever_the_number_of_jobs():
    def verdicts(*flags):
        result = grade("dart", ONE_DIGIT, *flags)
        return result["score"], [case["verdict"] for case in result["cases"]]

    alone = verdicts("-j", 1)
    assert "SKIP" in alone[1]
    assert verdicts("-j", 7) == alone
    score, every = verdicts("--all-cases")
    assert score == alone[0] and "SKIP" not in every


@pytest.mark.parametrize(
    "content, reason",
    [(b" \n", "empty"), (b"#" * 200000, "limit"), (b"\0\1\2\3\xff", "not a text")],
    ids=["empty", "oversized", "binary"],
)
def test_a_source_that_cannot_be_one_is_ce(dart, tmp_path, content, reason):
    result = grade(dart, write(tmp_path / "a.py", content))
    assert result["verdict"] == "CE"
    assert reason in result["message"]


@pytest.mark.parametrize(
    "arguments, named",
    [
        (["chess", ONE_DIGIT], "chess"),
        (["dart", "absent.py"], "absent.py"),
        (["dart", "a.swift"], "Swift"),
        (["dart", ONE_DIGIT, "--json", "no/folder/r.json"], "r.json"),
        (["dart", ONE_DIGIT, "--input", "1S"], "three throws"),
        (["dart", ONE_DIGIT, "--time-limit", "nan"], "nan"),
        (["dart", ONE_DIGIT, "--language", "swift"], "python3"),
        (["dart", ONE_DIGIT, "--json", "-", "--csv", "-"], "two reports"),
        (["dart"], "SUBMISSION"),
    ],
)
def test_bad_usage_is_exit_2_with_the_cause(tmp_path, arguments, named):
    write(tmp_path / "a.swift", "print(1)")
    assert named in umpire("grade", *arguments, code=2, cwd=tmp_path).stderr


def test_a_missing_toolchain_names_its_package_and_is_not_ce(dart):
    result = grade(dart, REFERENCE / "dart/accepted/WithList.cs", env={"UMPIRE_CSHARP": "/nonexistent/mono"})
    assert result["verdict"] == "JE"
    assert "mono-mcs" in result["message"]
    lacking = {"UMPIRE_CSHARP": "/nonexistent/mono", "UMPIRE_KOTLIN": "/nonexistent"}
    assert "mono-mcs" in umpire("doctor", code=3, env=lacking).stdout


def test_a_saved_report_renders_as_it_did(baseball, tmp_path):
    first = umpire(
        "grade",
        baseball,
        REFERENCE / "baseball/wrong_answer/least_used_digits.cpp",
        "--sample",
        100,
        "--json",
        "a.json",
        "--html",
        "a.html",
        "--junit",
        "a.xml",
        code=1,
        cwd=tmp_path,
    )
    again = umpire("report", "a.json", "--json", "b.json", "--html", "b.html", cwd=tmp_path)
    assert (tmp_path / "a.json").read_text() == (tmp_path / "b.json").read_text()
    assert (tmp_path / "a.html").read_text() == (tmp_path / "b.html").read_text()
    assert first.stdout.split("secret/5-n6/")[1] == again.stdout.split("secret/5-n6/")[1]
    assert len(ElementTree.parse(tmp_path / "a.xml").findall(".//failure")) == 1


def test_a_report_of_format_1_opens_whole():
    stored = FIXTURES / "format-1/report.json"
    assert report("report", stored) == json.loads(stored.read_text())


def test_a_terminal_gets_progress_and_colour_unless_no_color(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (7, 7)})

    def shown(**variables):
        ours, theirs = pty.openpty()
        subprocess.run(
            [UMPIRE, "grade", problem, write(tmp_path / "a.py", "print(7)")],
            stdout=theirs,
            stderr=theirs,
            env={**os.environ, "TERM": "xterm", **variables},
            check=True,
        )
        text = os.read(ours, 65536).decode()
        os.close(ours)
        os.close(theirs)
        return text

    assert "█ 1 / 1" in shown() and "\x1b[32m" in shown()
    assert "\x1b[32m" not in shown(NO_COLOR="1")


def test_problems_are_listed_and_known_by_their_aliases():
    assert {line.split()[0] for line in umpire("problems").stdout.splitlines()[1:]} > {"baseball", "dart"}
    assert umpire("show", "451808", "--locale", "ko").stdout.startswith("숫자 야구")
