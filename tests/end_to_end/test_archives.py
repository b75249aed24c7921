"""Packages as contests publish them: their oddities, and DOMjudge's additions to the format."""
import shutil
import subprocess

import pytest
from driving import grade, outcome, package, report, umpire, write, write_tree

ECHO = "print(input())"
DIGITS = "import re; exit(42 if re.fullmatch(rb'\\d+\\n', open(0, 'rb').read()) else 43)"
ACCEPTED = {"submissions/accepted/a.py": ECHO}


def legacy(folder, settings="", files=None):
    data = {f"data/{group}/1.{kind}": "7\n" for group in ("sample", "secret") for kind in ("in", "ans")}
    data |= {"problem.yaml": f"name: Old\n{settings}\n", ".timelimit": "2"}
    return write_tree(folder, {**data, **ACCEPTED, **(files or {})})


def current(folder, settings="", files=None, **options):
    return package(folder, {"secret/1": (7, 7)}, settings, {**ACCEPTED, **(files or {})}, **options)


def graded(problem, source=ECHO):
    return grade(problem, write(problem.parent / "a.py", source))


def said(status, *arguments, **options):
    checks = report("verify", *arguments, **options)["checks"]
    return "\n".join(f"{check['name']}: {check['message']}" for check in checks if check["status"] == status)


def test_tags_and_folders_say_what_is_expected(tmp_path):
    problem = legacy(tmp_path / "p", files={
        "submissions/accepted/either.py": "# @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\nprint(0)",
        "submissions/mixed/regressed.py": "# @EXPECTED_RESULTS@: CORRECT\nprint(0)",
        "submissions/mixed/broken.c": "/* @EXPECTED_RESULTS@: COMPILER-ERROR */ nonsense",
        "submissions/compiler_error/compiles.py": ECHO,
        "submissions/compiler_error/broken.py": "((",
        "submissions/no_output/quiet.py": "pass",
    })
    failed = [line.split(" (rule")[0].split(": sample")[0] for line in said("failed", problem, code=1).splitlines()]
    assert failed == ["compiler_error/compiles.py: it gets AC, not CE", "mixed/regressed.py: it gets WA, not AC"]


def test_domjudge_scores_a_group_once_and_keeps_what_passed(tmp_path):
    problem = legacy(tmp_path / "p", "type: scoring", {
        "data/testdata.yaml": "on_reject: continue\ngrader_flags: sum ignore_sample",
        "data/secret/testdata.yaml": "on_reject: continue\ngrader_flags: sum",
        "data/secret/a/testdata.yaml": "accept_score: 30\ngrader_flags: min",
        "data/secret/b/testdata.yaml": "accept_score: 70\ngrader_flags: sum",
        **{f"data/secret/{name}.{kind}": f"{number}\n" for kind in ("in", "ans")
           for number, name in enumerate(["a/1", "b/1", "b/2"])},
        "submissions/wrong_answer/zero.py": "# @EXPECTED_SCORE@: 30\nn = int(input()); print(n if n in (0, 7) else -1)",
    })
    for kind in ("in", "ans"):
        (problem / f"data/secret/1.{kind}").unlink()
    assert [outcome(result) for result in report("verify", problem)["results"]] == [("AC", 100), ("WA", 30)]
    write(problem / "submissions/wrong_answer/none.py", "# @EXPECTED_SCORE@: 30\nprint(7)")
    assert "the score is 0, not 30" in said("failed", problem, code=1)


def test_a_total_that_is_not_the_sum_of_its_groups_is_explained(tmp_path):
    problem = legacy(tmp_path / "p", "type: scoring", {
        "data/testdata.yaml": "grader_flags: no_errors", "data/secret/2.in": "8\n", "data/secret/2.ans": "8\n"})
    result = graded(problem, "print(7)")
    assert result["score"] == 0 and "its groups add up to 1" in result["notes"][0]


def test_what_the_format_allows_is_at_most_a_warning(tmp_path):
    scorer = "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('7')\nexit(42 + (sys.stdin.read() != '7\\n'))"
    lossy = legacy(tmp_path / "a", "type: scoring\nvalidation: custom score",
                   {"output_validators/v.py": scorer, "data/testdata.yaml": "range: 0 100"})
    assert "not full marks" in said("warning", lossy)
    hinting = current(tmp_path / "b", files={
        "output_validator/v.py": "import sys; exit(42 if sys.stdin.read() == open(sys.argv[1]).read() else 43)",
        "data/secret/2.in": "8\n", "data/secret/2.ans": "possible\n"})
    assert "secret/2.ans is not accepted" in said("warning", hinting)


def test_a_grader_that_accepts_anything_does_not_hide_a_crash(tmp_path):
    problem = legacy(tmp_path / "p", "type: scoring", {
        "data/testdata.yaml": "grader_flags: always_accept", "submissions/accepted/a.py": "unknown()"})
    failed = said("failed", problem, code=1)
    assert "it gets RTE with 0 points, not full marks: sample/1" in failed and "NameError" in failed


def test_a_score_outside_its_groups_range_fails(tmp_path):
    problem = legacy(tmp_path / "p", "type: scoring", {"data/secret/testdata.yaml": "accept_score: 50\nrange: 0 40"})
    assert "it scores 50 in data/secret, outside that group's `range` of 0 to 40" in said("failed", problem, code=1)


def test_expected_grades_are_held_against_the_groups(tmp_path):
    files = {f"data/secret/g{n}/1.{kind}": f"{n}\n" for n in (2, 10) for kind in ("in", "ans")}
    files |= {"data/testdata.yaml": "on_reject: continue\ngrader_flags: accept_if_any_accepted"}
    for name, grades in (("right", "AC WA"), ("wrong", "WA AC")):
        files[f"submissions/partially_accepted/{name}.py"] = f"print(2)  # @EXPECTED_GRADES@ {grades}"
    doubts = said("warning", legacy(tmp_path / "p", "type: scoring", files))
    assert "right.py" not in doubts and "its groups get AC WA, not WA AC" in doubts


def test_bapctools_plan_gives_settings_and_tells_of_tests_that_were_not_made(tmp_path):
    plan = """
        data:
          secret:
            data:
              - words:
                  test_group.yaml: {output_validator_args: [case_sensitive]}
                  data: [one: {in: a}, two: {generate: gen.py, count: 3, yaml: {args: [x]}}]
              - more: {data: {three: }, include: [words]}
          invalid_input: {data: {bad: {generate: gen.py, count: 2..=3}}}"""
    problem = package(tmp_path / "p", {"secret/1-words/1-one": ("Yes", "Yes")})
    write(problem / "generators/generators.yaml", plan)
    assert [graded(problem, source)["verdict"] for source in (ECHO, "print('yes')")] == ["AC", "WA"]
    assert ("data/invalid_input has 0 of at least 2 tests; data/secret has 1 of at least 6 tests; data/secret lacks "
            "the arguments of single tests") in umpire("grade", problem, tmp_path / "a.py", code=1).stderr
    write(problem / "generators/generators.yaml", "data: [")
    assert "not known whether data/" in umpire("grade", problem, tmp_path / "a.py").stderr
    shutil.rmtree(problem / "data")
    assert "bt generate" in umpire("grade", problem, tmp_path / "a.py", code=2).stderr


def test_a_process_that_the_packages_own_code_starts_is_not_the_solutions_fault(tmp_path):
    forks = "import os; os.fork()"
    result = graded(current(tmp_path / "p", files={"include/python3/main.py": forks}))
    assert result["verdict"] == "JE" and "include/python3: this code of the package's starts" in result["message"]
    assert graded(current(tmp_path / "q", files={"include/python3/b.py": "# no os.fork()"}), forks)["verdict"] == "RTE"


def test_a_stray_file_beside_the_validator_is_named_and_left(tmp_path):
    problem = legacy(tmp_path / "p", "validation: custom", {
        "output_validators/check.py": "exit(42 if input() == 'yes' else 43)",
        "output_validators/a.ctd.template": "EOF"})
    assert "a.ctd.template: not run" in umpire("grade", problem, write(tmp_path / "a.py", "print('yes')")).stderr
    write(problem / "output_validators/strict.sh", "#!/bin/sh\nexit 43")
    assert graded(problem, "print('yes')")["verdict"] == "WA"


def test_python_2_is_named_and_in_a_legacy_package_skipped(tmp_path):
    files = {"submissions/accepted/old.py": "print input()",
             "submissions/run_time_error/right.py": "print(raw_input())"}
    assert said("skipped", legacy(tmp_path / "p", files=files)).count("it seems to be in Python 2") == 2
    assert "It seems to be in Python 2" in said("failed", current(tmp_path / "q", files=files), code=1)


def test_valid_inputs_are_run_and_not_called_unused(tmp_path):
    problem = current(tmp_path / "p", files={"input_validators/v.py": DIGITS, "data/valid_input/1.in": "x\n"})
    assert "valid_input/1.in is invalid" in said("failed", problem, code=1)
    assert "valid_input" not in said("warning", problem, code=1)


def test_invalid_inputs_reach_the_validator_as_they_are_stored(tmp_path):
    problem = current(tmp_path / "p", files={
        "input_validators/v.py": DIGITS, "data/invalid_input/bom.in": b"\xef\xbb\xbf1\n",
        "data/invalid_input/crlf.in": b"1\r\n"})
    assert "invalid inputs: 2 are rejected" in said("passed", problem)


def test_a_message_is_sought_in_all_that_the_validator_wrote(tmp_path):
    wordy = """
        import sys
        if sys.stdin.read() == '7\\n': exit(42)
        open(sys.argv[3] + 'judgemessage.txt', 'w').write('ok\\n' * 999 + 'not connected\\n' + 'ok\\n' * 999)
        exit(43)"""
    problem = current(tmp_path / "p", files={
        "output_validator/v.py": wordy, "submissions/wrong_answer/w.py": "print(2)",
        "submissions/submissions.yaml": "wrong_answer: {message: not connected}"})
    assert "wrong_answer/w.py" in said("passed", problem)


def test_a_rule_for_one_group_bounds_the_time_limit(tmp_path):
    problem = current(tmp_path / "p", time_limit=0, files={
        "submissions/other/slow.py": "import time\nwhile time.process_time() < 0.6: pass\n" + ECHO,
        "submissions/submissions.yaml": "other/slow.py: {secret: {permitted: [AC]}}"})
    assert report("verify", problem)["results"][0]["limits"]["time_seconds"] == 2


@pytest.mark.parametrize(
    "settings, files, source",
    [
        ("languages: [python3numpy, cppgmp]", {}, ECHO),
        ("", {"data/secret/1.files/t.txt": "7", "include/default/t.txt": "0"}, "print(open('t.txt').read())"),
        ("", {"data/secret/1 (copy).in": "1"}, ECHO),
    ],
    ids=range(3),
)
def test_a_right_solution_is_accepted(tmp_path, settings, files, source):
    assert graded(current(tmp_path / "p", settings, files), source)["verdict"] == "AC"


def test_legacy_flags_may_name_their_validator(tmp_path):
    problem = legacy(tmp_path / "p", "validation: custom", {
        "data/testdata.yaml": "output_validator_flags: {name: v, flags: strict}",
        "output_validators/v.py": "import sys; exit(42 if sys.argv[4:] == ['strict'] else 43)"})
    assert graded(problem)["verdict"] == "AC"


@pytest.mark.parametrize(
    "settings, written, code, cause",
    [
        ("type: multi-pass", "nextpass.in", 43, "and yet wrote nextpass.in"),
        ("type: scoring", "score_multiplier.txt", 42, "is all or nothing"),
    ],
    ids=range(2),
)
def test_a_validator_that_contradicts_itself_is_a_judge_error(tmp_path, settings, written, code, cause):
    problem = package(tmp_path / "p", {"secret/g/1": (7, 7)}, settings, {
        "data/secret/g/test_group.yaml": "max_score: 100" if code == 42 else "",
        "output_validator/v.py": f"import sys; open(sys.argv[3] + '{written}', 'w').write('0.1'); exit({code})"})
    result = graded(problem)
    assert result["verdict"] == "JE" and cause in result["message"]


def test_a_solution_that_asks_for_ever_without_listening_runs_out_of_time(tmp_path):
    slow = "import sys, time\nfor line in sys.stdin: time.sleep(1e-4); print('no' * 20, flush=True)\nexit(43)"
    problem = current(tmp_path / "p", "type: interactive", {"output_validator/v.py": slow}, time_limit=0.3)
    write(problem / "problem.yaml", (problem / "problem.yaml").read_text().replace("_time: 3", "_time: 60"))
    assert graded(problem, "while True: print('?' * 40)")["verdict"] == "TLE"


def test_the_packages_solutions_are_held_only_to_a_size_that_it_states(tmp_path):
    long = {"submissions/accepted/long.py": ECHO + " #" + "x" * 200_000}
    assert "long.py" in said("passed", legacy(tmp_path / "a", files=long))
    assert "larger than the limit" in said("failed", legacy(tmp_path / "b", "limits: {code: 100}", long), code=1)


def test_an_answer_over_the_output_limit_is_the_packages_fault(tmp_path):
    problem = legacy(tmp_path / "p", "limits: {output: 1}", {"data/secret/1.ans": "7" * 2**21})
    result = graded(problem, "n = input(); print(n); print('7' * 2**21)")
    assert result["verdict"] == "OLE"
    shutil.rmtree(problem / "data/sample")
    result = graded(problem, "print('7' * 2**21)")
    assert result["verdict"] == "JE" and "the answer itself" in result["message"]
    assert "secret/1.ans is larger than the output limit" in said("failed", problem, code=1)


@pytest.mark.parametrize("name", ["checker.cpp", "tests/1.in", "data/extra/1.in", "submissions/loose.py", "umpire.yml",
                                  "data/secret/1 (copy).in", "sum_checker.cpp", "data/secret/4.in.gz"])
def test_a_part_that_is_not_used_is_named(tmp_path, name):
    warnings = said("warning", current(tmp_path / "p", files={name: "7\n"}))
    assert name.removesuffix("/1.in").removeprefix("data/secret/") in warnings


def test_links_may_lead_anywhere_in_the_repository(tmp_path):
    problem = current(tmp_path / "repository/p")
    write_tree(tmp_path, {"repository/common/2.in": "8\n", "outside.ans": "8\n"})
    (problem / "data/secret/2.in").symlink_to("../../../common/2.in")
    (problem / "data/secret/2.ans").symlink_to("2.in")
    assert "leads out" in umpire("verify", problem, code=2).stderr
    subprocess.run(["git", "init", "-q", problem.parent], check=True)
    assert len(graded(problem)["cases"]) == 2
    for target, cause in [(tmp_path / "outside.ans", "leads out"), ("../../../.git/HEAD", "leads out"),
                          ("gone", "dangles")]:
        (problem / "data/secret/2.ans").unlink()
        (problem / "data/secret/2.ans").symlink_to(target)
        assert cause in umpire("verify", problem, code=2).stderr


def test_strictness_does_not_settle_for_the_built_in_problems(tmp_path):
    write(tmp_path / "unknown-layout/main.cpp", "int main() {}")
    assert "but no package" in umpire("verify", "--strict", code=2, cwd=tmp_path).stderr


def test_a_problem_that_has_gone_is_a_change(tmp_path):
    for name in ("p", "p/hard"):
        current(tmp_path / "all" / name)
    umpire("verify", "--json", tmp_path / "before.json", cwd=tmp_path / "all")
    shutil.rmtree(tmp_path / "all/p/hard")
    flags = ("--baseline", tmp_path / "before.json", "--fail-on-change")
    assert "hard accepted/a.py changed" in said("failed", *flags, code=1, cwd=tmp_path / "all")


def test_a_misnamed_package_is_never_passed_over(tmp_path):
    misnamed = current(tmp_path / "b")
    (misnamed / "problem.yaml").rename(misnamed / "problem.yml")
    assert "must be called problem.yaml" in umpire("verify", code=2, cwd=tmp_path).stderr
    current(tmp_path / "a")
    assert "problem.yml" in said("warning", cwd=tmp_path)
    assert "problem.yml" in said("failed", "--strict", tmp_path, code=1)
