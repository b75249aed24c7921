import re
import shutil
import signal
import xml.etree.ElementTree as ElementTree

import pytest
from driving import REFERENCE, checked_report, package, report, start, umpire, write

DOUBLE = "print(2 * int(input()))"


@pytest.fixture
def problem(tmp_path):
    return package(
        tmp_path / "double",
        {"sample/1": (1, 2), "secret/1": (2, 4), "secret/2": (30, 60)},
        files={
            "statement/problem.en.md": "Double it.",
            "input_validators/v.py": "import re; exit(42 if re.fullmatch(r'\\d+\\n', open(0).read()) else 43)",
            "data/invalid_input/word.in": "two\n",
            "submissions/accepted/a.py": DOUBLE,
            "submissions/wrong_answer/square.py": "print(int(input()) ** 2)",
        },
        time_limit=0.5,
    )


def failures(problem, *flags, **options):
    checks = report("verify", problem, *flags, code=1, **options)["checks"]
    return "\n".join(f"{check['name']}: {check['message']}" for check in checks if check["status"] == "failed")


def test_a_sound_package_is_found_below_the_current_folder_and_passes(problem):
    assert {check["status"] for check in report("verify", cwd=problem.parent)["checks"]} == {"passed"}


@pytest.mark.parametrize(
    "file, content, cause",
    [
        ("data/secret/2.ans", "61\n", "secret/2.ans holds `61`, but every accepted solution gives `60`"),
        ("submissions/accepted/b.py", "print(4)", "accepted/b.py: sample/1 gets WA"),
        ("submissions/accepted/b.c", "nonsense", "accepted/b.c: compile error"),
        (
            "submissions/wrong_answer/square.py",
            DOUBLE,
            "square.py: WA is required on some case, but it passes them all",
        ),
        ("input_validators/v.py", "raise SystemExit(42)", "word.in is invalid, but the input validator accepts it"),
        ("output_validator/v.py", "raise SystemExit(42)", "output validator: accepts everything"),
        ("data/secret/1.in", "+2\n", "secret/1.in is invalid"),
        ("data/secret/3.in", "3\n", "secret/3.ans is missing"),
        ("submissions/accepted/b.py", "import time\nwhile time.process_time() < 0.3: pass\n" + DOUBLE, "margin of 2×"),
        (
            "submissions/time_limit_exceeded/b.py",
            "import time\nwhile time.process_time() < 0.55: pass\n",
            "margin of 1.5×",
        ),
        ("submissions/submissions.yaml", "'*/{square,cube}.py':\n  secret/1: {permitted: [WA]}", "secret/1 gets AC"),
        ("submissions/submissions.yaml", "accepted: {score: 50}", "the score is 100, not 50"),
        ("submissions/submissions.yaml", "wrong_answer: {message: overflow}", "judge message `overflow`"),
    ],
    ids=range(13),
)
def test_each_fault_is_named(problem, file, content, cause):
    write(problem / file, content)
    assert cause in failures(problem)


def test_invalid_output_must_be_rejected(problem):
    for extension, text in (("in", "1\n"), ("ans", "2\n"), ("out", " 2\n")):
        write(problem / f"data/invalid_output/1.{extension}", text)
    assert "invalid_output/1.out must get WA" in failures(problem)


@pytest.mark.parametrize(
    "emptied, cause",
    [
        ("data", "no test cases"),
        ("data/secret", "data/secret is empty"),
        ("submissions/accepted", "no accepted solution"),
    ],
)
def test_it_cannot_pass_by_doing_nothing(problem, emptied, cause):
    shutil.rmtree(problem / emptied)
    (problem / emptied).mkdir()
    assert cause in failures(problem)


def test_what_cannot_be_run_is_listed_and_strict_fails_on_it(problem):
    write(problem / "submissions/accepted/b.cs", "class A {}")
    write(problem / "input_validators/v.ctd", "INT(1, 99) NEWLINE")
    no_mono = {"UMPIRE_CSHARP": "/nonexistent/mono"}
    shown = umpire("verify", problem, env=no_mono).stdout
    assert "skip  accepted/b.cs" in shown and "v.ctd" in shown
    assert "mono-mcs" in failures(problem, "--strict", env=no_mono)


def test_an_export_names_a_solution_that_it_cannot_build_and_goes_on(double, tmp_path):
    source = shutil.copytree(double, tmp_path / "double")
    write(source / "submissions/accepted/b.cs", "class Solution { int solution(int n) => 2 * n; }")
    finished = umpire("export", source, tmp_path / "out", env={"UMPIRE_CSHARP": "/nonexistent/mono"})
    assert "accepted/b.cs is left out" in finished.stderr and "mono-mcs" in finished.stderr
    assert [path.name for path in (tmp_path / "out/submissions/accepted").iterdir()] == ["model.py"]


def test_memory_and_output_limits_count_as_rte(problem):
    write(problem / "submissions/run_time_error/flood.py", "while True: print('x' * 9999)")
    assert "run_time_error/flood.py: OLE" in umpire("verify", problem).stdout


def test_a_sweep_catches_an_accepted_solution_that_the_tests_let_through(problem):
    write(problem / "umpire.yaml", "sweep: {enumerate: generators/all.py}")
    write(problem / "generators/all.py", "for n in range(30): print(n)")
    write(problem / "submissions/accepted/b.py", "n = int(input()); print(2 * n + (n == 17))")
    umpire("verify", problem)
    assert "The first is `17`" in failures(problem, "--exhaustive")


def test_baseline_junit_and_annotations(problem):
    umpire("verify", "double", "--json", "before.json", cwd=problem.parent)
    write(problem / "submissions/wrong_answer/square.py", DOUBLE)
    shown = umpire(
        "verify",
        "double",
        "--baseline",
        "before.json",
        "--junit",
        "j.xml",
        code=1,
        cwd=problem.parent,
        env={"GITHUB_ACTIONS": "true"},
    ).stdout
    assert "square.py changed: was WA 0, now AC 100" in shown
    assert "\n::error file=double/submissions/wrong_answer/square.py," in shown
    assert ElementTree.parse(problem.parent / "j.xml").find("testsuite[@name='double']").get("failures") == "1"


@pytest.mark.parametrize("version", ["2025-09", "legacy"])
def test_exported_packages_verify_by_themselves(dart, baseball, tmp_path, version):
    for trimmed in (dart, baseball):
        source = shutil.copytree(trimmed, tmp_path / "testcases" / trimmed.name)
        shutil.copytree(REFERENCE / trimmed.name, tmp_path / "reference" / trimmed.name)
        (tmp_path / "reference" / trimmed.name / "submissions.yaml").unlink()
        umpire("export", source, tmp_path / "out" / trimmed.name, "--format", version)
    shutil.rmtree(tmp_path / "reference")
    results = report("verify", "--strict", cwd=tmp_path / "out")["results"]
    assert {result["form"] for result in results} == {"program"}
    assert [result["score"] for result in results if "least_used" in result["submission"]] == [90]
    assert "already there" in umpire("export", "dart", tmp_path / "out", code=2).stderr


def test_a_change_can_fail_the_run_and_only_narrows_it(problem, tmp_path):
    umpire("verify", problem, "--json", tmp_path / "before.json")
    strictly = ("--baseline", tmp_path / "before.json", "--fail-on-change")
    (problem / "submissions/wrong_answer/square.py").unlink()
    assert "square.py changed: was WA 0, now absent" in failures(problem, *strictly)
    write(problem / "submissions/wrong_answer/b.py", "print(0)")
    for glob in ("accepted", "double/accepted/*", "a.{py,c}"):
        results = report("verify", problem, *strictly, "--only", glob)["results"]
        assert [result["submission"] for result in results] == ["accepted/a.py"]
    assert "matches no solution" in umpire("verify", problem, "--only", "a.py", "--only", "*.rs", code=2).stderr


def test_strictness_excuses_only_the_named_languages(problem):
    write(problem / "submissions/accepted/b.hs", "main = pure ()")
    write(problem / "submissions/accepted/b.go", "package main")
    no_go = {"UMPIRE_GO": "/nonexistent"}
    assert failures(problem, "--strict", "--allow-missing", "haskell", env=no_go).startswith("accepted/b.go")
    umpire("verify", problem, "--strict", "--allow-missing", "hs,Go", env=no_go)
    assert "none of the solutions" in failures(problem, "--only", "*.hs")


def test_the_grid_the_step_summary_and_unique_names(problem, tmp_path):
    write(problem / "submissions/wrong_answer/<b>.py", DOUBLE)
    for name in "xy":
        write(problem / f"data/invalid_input/{name}.in", "1\n")
    shutil.copytree(problem, tmp_path / "other/double")
    summary = write(tmp_path / "summary.md", "earlier\n")
    shown = umpire("verify", "--junit", "j.xml", code=1, cwd=tmp_path, env={"GITHUB_STEP_SUMMARY": str(summary)}).stdout
    row = r"wrong_answer/square\.py +WA +0\.\d\d s +\d+% +W \.W\n"
    assert len(re.findall(row, shown)) == len(re.findall(row, summary.read_text())) == 2
    assert summary.read_text().startswith("earlier\n") and "<b>" not in summary.read_text()
    cases = ElementTree.parse(tmp_path / "j.xml").iter("testcase")
    names = [(case.get("classname"), case.get("name")) for case in cases]
    assert len(names) == len(set(names)) and ("other/double", "invalid inputs (2)") in names


def test_results_are_printed_as_they_come_and_outlive_an_interruption(problem, tmp_path):
    write(problem / "submissions/time_limit_exceeded/b.py", "while True: pass")
    process = start("verify", problem, "--time-limit", 100, "--json", tmp_path / "r.json", "-j", 2)
    try:
        assert any("square.py" in line for line in process.stdout)
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 128 + signal.SIGTERM
    finally:
        process.kill()
    written = checked_report((tmp_path / "r.json").read_text())
    assert [result["verdict"] for result in written["results"]] == ["AC", "WA"]
    assert (written["checks"][-1]["name"], written["checks"][-1]["status"]) == ("interrupted", "failed")
