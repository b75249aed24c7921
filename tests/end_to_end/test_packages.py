"""Packages as other tools leave them."""
import shutil
import zipfile

import pytest
from driving import grade, outcome, package, umpire, write, write_tree

DOUBLE = "print(2 * int(input()))"
DOUBLE_BELOW_10 = "n = int(input()); print(2 * n if n < 10 else 0)"
CASES = {"sample/1": (1, 2), "secret/a/1": (2, 4), "secret/a/2": (30, 60), "secret/b/1": (3, 6), "secret/b/2": (4, 8)}


def graded(problem, source, *flags):
    return grade(problem, write(problem.parent / "a.py", source), *flags)


def legacy(folder, settings, files):
    return package(folder, CASES, files={"problem.yaml": settings, ".timelimit": "2", **files})


@pytest.mark.parametrize(
    "a, b, score",
    [
        ("max_score: 40", "max_score: 60", 60),
        ("max_score: 40\nscore_aggregation: sum", "max_score: 60", 80),
        ("max_score: 40\nscore_aggregation: min", "max_score: 60\nscore_aggregation: min", 60),
        ("max_score: 40", "max_score: 60\nrequire_pass: secret/a", 0),
        ("max_score: 40", "max_score: 60\nrequire_pass: [sample]", 60),
    ],
)
def test_2025_09_scoring(tmp_path, a, b, score):
    problem = package(
        tmp_path / "p", CASES, "type: scoring", {"data/secret/a/test_group.yaml": a, "data/secret/b/test_group.yaml": b}
    )
    assert outcome(graded(problem, DOUBLE_BELOW_10)) == ("WA", score)
    assert graded(problem, DOUBLE_BELOW_10, "--all-cases")["score"] == score
    assert outcome(graded(problem, DOUBLE)) == ("AC", 100)


@pytest.mark.parametrize(
    "file, number, expected",
    [("score_multiplier.txt", 0.5, ("AC", 50)), ("score.txt", 10, ("AC", 40)), ("score.txt", 26, ("JE", 0))],
)
def test_a_validator_may_give_part_of_a_cases_points(tmp_path, file, number, expected):
    problem = package(
        tmp_path / "p",
        CASES,
        "type: scoring",
        {"output_validator/v.py": f"import sys; open(sys.argv[3] + '{file}', 'w').write('{number}'); sys.exit(42)"},
    )
    assert outcome(graded(problem, DOUBLE)) == expected


def test_the_drafts_names(tmp_path):
    problem = package(
        tmp_path / "p",
        CASES,
        files={
            "problem.yaml": "problem_format_version: 2023-07-draft\ntype: scoring\nlimits: {time_limit: 2}",
            "data/secret/a/testdata.yaml": "scoring: {score: 30}",
            "data/secret/b/testdata.yaml": "scoring: {score: 70}",
        },
    )
    assert outcome(graded(problem, DOUBLE_BELOW_10)) == ("WA", 70)


@pytest.mark.parametrize("flags, score", [("sum accept_if_any_accepted", 30), ("min", 20), ("avg always_accept", 25)])
def test_legacy_scoring(tmp_path, flags, score):
    problem = legacy(
        tmp_path / "p",
        "type: scoring",
        {
            "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
            "data/secret/testdata.yaml": "grader_flags: sum accept_if_any_accepted\naccept_score: 10",
            "data/secret/a/testdata.yaml": f"grader_flags: {flags}",
        },
    )
    assert outcome(graded(problem, DOUBLE_BELOW_10)) == ("WA", score)


def test_a_legacy_grader_and_validator_that_score(tmp_path):
    problem = legacy(
        tmp_path / "p",
        "type: scoring\nvalidation: custom score\nvalidator_flags: 3",
        {
            "output_validators/v/v.py": "from sys import *; open(argv[3] + 'score.txt', 'w').write(argv[4]); exit(42)",
            "data/testdata.yaml": "grading: custom",
            "graders/g.py": "import math, sys; print('AC', math.prod(map(float, sys.stdin.read().split()[1::2])))",
        },
    )
    result = graded(problem, DOUBLE)
    assert (*outcome(result), result["max_score"]) == ("AC", 3**5, None)


def test_a_time_limit_is_inferred_from_the_accepted_solutions(tmp_path):
    slow = "import time\nwhile time.process_time() < 0.21: pass\n" + DOUBLE
    problem = package(
        tmp_path / "p",
        {"secret/1": (1, 2)},
        files={"problem.yaml": "problem_format_version: legacy-icpc", "submissions/accepted/slow.py": slow},
    )
    assert graded(problem, DOUBLE)["limits"]["time_seconds"] == 2


@pytest.mark.parametrize("kind", ["multi-pass", "[interactive, multi-pass]"])
def test_multi_pass(tmp_path, kind):
    problem = package(
        tmp_path / "p",
        {"secret/1": ("encode abc", "abc")},
        f"type: {kind}",
        {
            "output_validator/v.py": """
        import sys
        given = open(sys.argv[1]).read()
        print(given, end='', flush=True)
        said = input()
        if given.startswith('encode'):
            open(sys.argv[3] + 'nextpass.in', 'w').write(f'decode {said}\\n')
            sys.exit(43 if said == 'abc' else 42)
        sys.exit(42 if said == 'abc' else 43)"""
        },
    )
    assert graded(problem, "print(input().split()[1][::-1])")["verdict"] == "AC"
    smuggler = "note = open('x', 'a+'); note.seek(0); print(note.read() or 'z'); note.write(input().split()[1])"
    assert "pass 2" in graded(problem, smuggler)["message"]


def test_a_validator_with_build_and_run_scripts_and_constants(tmp_path):
    problem = package(
        tmp_path / "p",
        {"secret/1": (1, "")},
        "constants: {wanted: 17}",
        {
            "output_validator/build": "#!/bin/sh\ncc -o check check.c",
            "output_validator/run": '#!/bin/sh\nexec ./check "$@"',
            "output_validator/check.c": 'int n; int main() { scanf("%d", &n); return n == {{wanted}} ? 42 : 43; }',
        },
    )
    assert [graded(problem, f"print({number})")["verdict"] for number in (17, 18)] == ["AC", "WA"]


def test_included_files_arguments_case_files_and_a_submission_of_several_files(tmp_path):
    problem = package(
        tmp_path / "p",
        {"secret/1": ("", "given fast extra own")},
        files={
            "include/python3/library.py": "WORD = 'given'",
            "data/secret/1.yaml": "args: [fast]",
            "data/secret/1.files/extra.txt": "extra",
        },
    )
    folder = write_tree(
        tmp_path / "work",
        {
            "helper.py": "WORD = 'own'",
            "__main__.py": """
        import helper, library, sys
        print(library.WORD, sys.argv[1], open('extra.txt').read(), helper.WORD)""",
        },
    )
    assert grade(problem, folder)["verdict"] == "AC"


def test_a_bare_folder_of_tests(tmp_path):
    folder = write_tree(
        tmp_path / "p",
        {"test/sample-1.in": "1\n", "test/sample-1.out": "2\n", "test/big.in": "30\n", "test/big.ans": "60\n"},
    )
    assert [outcome(graded(folder, source)) for source in (DOUBLE, DOUBLE_BELOW_10)] == [("AC", 100), ("WA", 0)]


@pytest.mark.parametrize("extension, inside", [("zip", "p"), ("kpp", ".")])
def test_archives(tmp_path, extension, inside):
    package(tmp_path / "tree" / inside, CASES)
    archive = tmp_path / f"p.{extension}"
    shutil.move(shutil.make_archive(tmp_path / "made", "zip", tmp_path / "tree"), archive)
    assert outcome(graded(archive, DOUBLE)) == ("AC", 100)


def test_data_saved_on_windows_gives_the_same_grade_and_a_warning(tmp_path):
    problem = package(
        tmp_path / "p",
        {},
        files={
            "data/secret/1.in": "가\r\n".encode("utf-8-sig"),
            "data/secret/1.ans": "1 가\r\n".encode("cp949"),
            "data/secret/test_group.yaml": "output_validator_args: [space_change_sensitive]\r\n".encode("utf-8-sig"),
            "submissions/accepted/a.py": "text = open(0, newline='').read()[:-1]; print(len(text), text)",
        },
    )
    assert "--encoding" in umpire("verify", problem, code=None).stdout
    assert "CRLF" in umpire("verify", problem, "--encoding", "CP949").stdout


@pytest.mark.parametrize(
    "files, named",
    [
        ({"problem.yaml": "name: x\nlimits:\n  memory: lots"}, ["problem.yaml:3", "memory"]),
        ({"problem.yaml": "a: " + "[" * 100000}, ["problem.yaml"]),
        (
            {
                "problem.yaml": "a: &a [x, x]\n"
                + "".join(f"{chr(98 + i)}: &{chr(98 + i)} [{f'*{chr(97 + i)}, ' * 9}]\n" for i in range(20))
            },
            ["problem.yaml"],
        ),
        ({"problem.yaml": "type: interactive"}, ["output_validator"]),
        (
            {"data/secret/test_group.yaml": "#\noutput_validator_args: [float_tolerance]"},
            ["test_group.yaml:2", "number"],
        ),
        ({"data/secret/2.in": "1"}, ["2.in", "answer is missing"]),
        ({"umpire.yaml": "reference: ../../../.."}, ["umpire.yaml:1", "leads out"]),
        ({"umpire.yaml": "function: {parameters: [{name: a, type: map}], returns: int}"}, ["umpire.yaml:1", "map"]),
        ({"umpire.yaml": "format: 2"}, ["later umpire"]),
    ],
    ids=range(9),
)
def test_a_broken_package_is_refused_by_file_line_and_key(tmp_path, files, named):
    refusal = umpire(
        "grade", package(tmp_path / "p", CASES, files=files), write(tmp_path / "a.py", DOUBLE), code=2
    ).stderr
    assert all(part in refusal for part in named), refusal


def test_a_link_out_of_the_package_is_refused(tmp_path):
    problem = package(tmp_path / "p", CASES)
    (problem / "data/secret/leak.in").symlink_to(write(tmp_path / "private", "1"))
    assert "leads out" in umpire("verify", problem, code=2).stderr


@pytest.mark.parametrize(
    "name, declared_size, cause",
    [
        ("../escaped", 5015, "leaves its folder"),
        ("umpire.yaml", 5015, "not allowed in an archive"),
        ("data/secret/1.in", 3 << 30, "expands to more than"),
        ("data/secret/1.in", 9, "p.zip"),
    ],
)
def test_hostile_archives_are_refused(tmp_path, name, declared_size, cause):
    path = tmp_path / "p.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("problem.yaml", "name: x")
        archive.writestr(name, "reference: ../x" + " " * 5000)
    path.write_bytes(path.read_bytes().replace((5015).to_bytes(4, "little"), declared_size.to_bytes(4, "little")))
    assert cause in umpire("verify", path, code=2).stderr
