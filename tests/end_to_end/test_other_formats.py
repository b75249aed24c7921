"""Polygon's packages, DMOJ's, and bare folders of tests."""
import zipfile

import pytest
from driving import grade, outcome, package, report, umpire, write, write_tree

TWICE = "print(2 * int(input()))"
# These follow testlib's conventions without its header, which is not ours to ship.
CHECKER = """
    import sys  # registerTestlibCmd(argc, argv)
    given, output, answer = (open(name).read().split() for name in sys.argv[1:4])
    if output == ['half']: print('points 0.5', file=sys.stderr); exit(7)
    if output == ['none']: print('points 9\\npoints 0', file=sys.stderr); exit(7)
    if output == ['part']: print('debug\\npartially correct (0)', file=sys.stderr); exit(0)
    if output == ['jury']: print('FAIL the jury is wrong', file=sys.stderr); exit(3)
    exit(0 if [word.lstrip('+') for word in output] == answer else 1 if output else 2)"""
INTERACTOR = """
    import sys  # registerInteraction(argc, argv)
    print(open(sys.argv[1]).read().strip(), flush=True)
    reply = sys.stdin.readline()
    open(sys.argv[2], 'w').write(reply)
    exit(0 if reply else 1)"""


def graded(problem, source=TWICE):
    return grade(problem, write(problem.parent / "a.py", source))


@pytest.mark.parametrize(
    "given, answer",
    [("in/{}.txt", "out/{}.txt"), ("input{}.txt", "output{}.txt"), ("0{}", "0{}.a"), ("tests/0{}", "tests/0{}.a"),
     ("input/input0{}.txt", "output/output0{}.txt"), ("sub{0}/{0}.in", "sub{0}/{0}.out"),
     ("IN/{}.txt", "OUT/{}.txt"), ("입력/{}.txt", "출력/{}.txt"), ("0{}.dat", "0{}.ans"), ("{}/SUM.inp", "{}/SUM.OUT"),
     ("task.in.{}", "task.out.{}"), ("input_big{}a.txt", "output_big{}a.txt")],
)
def test_the_usual_plain_layouts(tmp_path, given, answer):
    problem = write_tree(tmp_path / "p", {name.format(n): f"{factor * n}\n" for n in (1, 2)
                                          for name, factor in ((given, 1), (answer, 2))})
    assert [case["verdict"] for case in graded(problem, "print(2)")["cases"]] == ["AC", "WA"]


def test_a_bare_folder_uses_or_names_all_that_it_holds(tmp_path):
    problem = write_tree(tmp_path / "p", {"1.in": "2", "1.out": "4", "large/2.in": "50", "large/2.out": "100",
                                          "large/3.out": "6", "score.txt": "1 50", "judge.py": CHECKER,
                                          "4.dat": "1", "compare.py": "pass"})
    assert graded(problem, "print(4)")["verdict"] == "WA"
    warnings = umpire("grade", problem, write(tmp_path / "b.py", "print('%+d' % (2 * int(input())))")).stderr
    assert "3.out: it has no input" in warnings and "score.txt: not used" in warnings
    assert "not read as tests: 4.dat" in warnings and "compare.py: not used" in warnings


def test_a_testlib_checker_in_a_package(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (2, 4)}, files={"output_validator/check.py": CHECKER})
    verdicts = [graded(problem, source)["verdict"] for source in ("print('+4')", "print(5)", "pass", "print('jury')")]
    assert verdicts == ["AC", "WA", "WA", "JE"]
    assert graded(problem, "print('part')")["verdict"] == "JE"


def test_a_testlib_interactor_goes_first_in_a_package(tmp_path):
    files = {"output_validators/check.py": CHECKER, "output_validators/i.py": INTERACTOR}
    problem = write_tree(tmp_path / "p", {"problem.yaml": "validation: custom interactive", ".timelimit": "2",
                                          "data/secret/1.in": "2", "data/secret/1.ans": "4", **files})
    assert [graded(problem, source)["verdict"] for source in (TWICE, "input(); print(0)")] == ["AC", "WA"]


def polygon(folder, tests, groups="", assets=""):
    return write_tree(folder, {
        "problem.xml": f"""
            <problem><names><name language="english" value="Twice"/></names>
            <judging input-file="" output-file=""><testset name="tests">
              <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
              <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
              <tests>{tests}</tests><groups>{groups}</groups></testset></judging>
            <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
            <assets>{assets}<checker><source path="files/check.py"/></checker>
              <validators><validator><source path="files/val.py"/></validator></validators>
              <solutions><solution tag="main"><source path="solutions/a.py"/></solution>
                <solution tag="wrong-answer"><source path="solutions/w.py"/></solution></solutions>
            </assets></problem>""",
        "files/check.py": CHECKER, "files/gen.py": "import sys; print(sys.argv[1])",
        "files/val.py": "exit(0 if open(0).read().strip().isdigit() else 3)",
        "solutions/a.py": TWICE, "solutions/w.py": "print(2)", "tests/01": b"1\r\n"})


def test_a_standard_polygon_package_is_completed_and_verified(tmp_path):
    problem = polygon(tmp_path / "p", '<test method="manual" sample="true"/><test method="generated" cmd="gen 21"/>')
    assert "umpire generate" in umpire("grade", problem, problem / "solutions/a.py", code=2).stderr
    umpire("generate", problem)
    assert (problem / "tests/02.a").read_text() == "42\n"
    results = report("verify", "--strict", cwd=tmp_path)["results"]
    assert [result["verdict"] for result in results] == ["AC", "WA"] and results[0]["limits"]["time_seconds"] == 1.5


def test_polygons_tests_of_its_validator_and_checker_are_run(tmp_path):
    def testset(folder, *verdicts):
        patterns = "".join(f"<{role}-path-pattern>{folder}/%d{end}</{role}-path-pattern>"
                           for role, end in (("input", ""), ("output", ".o"), ("answer", ".a")))
        tests = "".join(f'<test verdict="{verdict}"/>' for verdict in verdicts)
        return f"<testset>{patterns}<tests>{tests}</tests></testset>"

    problem = polygon(tmp_path / "p", '<test/><test cmd="gen 21"/>')
    umpire("generate", problem)
    xml = (problem / "problem.xml").read_text()
    xml = xml.replace("</validator>", testset("v", "valid", "invalid", "valid", "invalid") + "</validator>")
    xml = xml.replace("</checker>", testset("c", "ok", "wrong-answer", "ok", "wrong-answer", "crashed") + "</checker>")
    files = {"problem.xml": xml, "v/1": "5", "v/2": "x", "v/3": "x", "v/4": "5"}
    for n, output in enumerate("23322", 1):
        files |= {f"c/{n}": "1", f"c/{n}.a": "2", f"c/{n}.o": output}
    checks = report("verify", write_tree(problem, files), code=1)["checks"]
    assert sorted(check["message"].split()[0] for check in checks if check["status"] == "failed") == [
        "checker-tests/03.out", "checker-tests/04.out", "validator-tests/03.in", "validator-tests/04.in"]
    assert any("checker-tests/05 is not run" in check["message"] for check in checks)


def test_polygons_groups_points_and_dependencies(tmp_path):
    tests = "".join(f'<test cmd="gen {n}" group="{group}" points="{points}"/>'
                    for n, group, points in [(1, "a", 10), (2, "a", 10), (3, "b", 1), (4, "b", 1), (5, "c", 50)])
    groups = ('<group name="a" points-policy="complete-group"/><group name="b" points-policy="each-test"/>'
              '<group name="c" points-policy="complete-group">'
              '<dependencies><dependency group="a"/></dependencies></group>')
    problem = polygon(tmp_path / "p", tests, groups)
    umpire("generate", problem)
    wrong_at = "n = int(input()); print(%r if n == %d else 2 * n)"
    assert [graded(problem, source)["score"] for source in (TWICE, wrong_at % (0, 2), wrong_at % (0, 3),
                                                            wrong_at % ("half", 3))] == [72, 2, 71, 71.5]
    assert outcome(graded(problem, wrong_at % ("none", 3))) == ("WA", 71)


def test_the_checker_reads_what_a_testlib_interactor_wrote(tmp_path):
    interactor = '<interactor><source path="files/i.py"/></interactor>'
    problem = polygon(tmp_path / "p", '<test/><test cmd="gen 4"/>', assets=interactor)
    write(problem / "files/i.py", INTERACTOR)
    umpire("generate", problem)
    assert [graded(problem, source)["verdict"] for source in (TWICE, "input(); print(2)", "pass")] == ["AC", "WA", "WA"]


def test_dmojs_points_batches_and_archive(tmp_path):
    problem = write(tmp_path / "p/init.yml", """
        archive: data.zip
        test_cases:
        - {in: 1.in, out: 1.out, points: 5}
        - points: 20
          batched: [{in: 2.in, out: 2.out}, {in: 3.in, out: 3.out}]
        - points: 75
          dependencies: [1]
          batched: [{in: 4.in, out: 4.out}]""").parent
    with zipfile.ZipFile(problem / "data.zip", "w") as archive:
        for n in range(1, 6):
            archive.writestr(f"{n}.in", str(n))
            archive.writestr(f"{n}.out", str(2 * n))
    wrong_at = "n = int(input()); print(0 if n == %d else 2 * n)"
    assert [graded(problem, wrong_at % n)["score"] for n in (0, 1, 3, 4)] == [100, 95, 5, 25]
    warnings = umpire("grade", problem, write(tmp_path / "b.py", TWICE)).stderr
    assert warnings.count("does not use") == 1 and "data.zip: init.yml does not use 5.in" in warnings


@pytest.mark.parametrize(
    "checker, answer, right, wrong",
    [
        ("standard", "1 a\n2", " 1  a\n\n2", "1 a 2"),
        ("standard", "1\n2", "1\r2", "1 2"),
        ("sorted", "1\n2", "2\r1", "2 1"),
        ("{name: floats, args: {precision: 3}}", "0.333", "0.33333", "0.34"),
        ("identical", "1 2\n", "1 2", "1  2"),
        ("rstripped", "1 2", "1 2  ", " 1 2"),
        ("sorted", "1 2\n3", "3\n1 2", "2 1\n3"),
        ("unordered", "1 2\n3", "3 2 1", "1 2 2"),
    ],
    ids=range(8),
)
def test_dmojs_standard_checkers(tmp_path, checker, answer, right, wrong):
    settings = f"checker: {checker}\ntest_cases: [{{out: a.out, points: 9}}]"
    problem = write_tree(tmp_path / "p", {"init.yml": settings, "a.out": answer})
    assert [outcome(graded(problem, f"print({output!r})")) for output in (right, wrong)] == [("AC", 9), ("WA", 0)]


def test_a_dmoj_checker_may_judge_with_no_answers(tmp_path):
    problem = write_tree(tmp_path / "p", {
        "init.yml": "checker: {name: bridged, args: {files: c.py}}\ntest_cases: [{in: 1.in}, {in: 1.in, out: 1.txt}]",
        "c.py": "import sys; exit(0 if open(sys.argv[2]).read() == '2\\n' else 1)", "1.in": "1\n", "1.txt": "2\n",
        "submissions/accepted/a.py": TWICE})
    assert {check["status"] for check in report("verify", problem)["checks"]} == {"passed"}


@pytest.mark.parametrize("setting", ["checker: check.py", "custom_judge: grader.py", "generator: gen.cpp"])
def test_what_only_dmoj_can_run_is_refused(tmp_path, setting):
    problem = write_tree(tmp_path / "p", {"init.yml": f"{setting}\ntest_cases: [{{out: a.out}}]", "a.out": "1"})
    refusal = umpire("grade", problem, write(tmp_path / "a.py", "print(1)"), code=2).stderr
    assert "init.yml:1" in refusal and "umpire cannot" in refusal


PERCENT_CHECKER = ("import sys  # registerTestlibCmd(argc, argv)\n"
                   "print('points', open(sys.argv[2]).read(), file=sys.stderr); exit(7)")


def test_a_dmoj_checkers_points_may_be_percentages(tmp_path):
    problem = write_tree(tmp_path / "p", {
        "init.yml": "checker: {name: bridged, args: {files: c.py, type: testlib, "
                    "treat_checker_points_as_percentage: true}}\n"
                    "test_cases: [{in: 1.in, points: 20}, {in: 1.in, points: 80}]",
        "c.py": PERCENT_CHECKER, "1.in": "1\n"})
    assert [graded(problem, f"print({percent})")["score"] for percent in (10, 100)] == [10, 100]


def test_all_of_a_checkers_points_pass_a_complete_group(tmp_path):
    problem = polygon(tmp_path / "p", '<test group="a" points="30"/>',
                      '<group name="a" points-policy="complete-group"/>')
    settings = (problem / "problem.xml").read_text()
    write_tree(problem, {"files/check.py": PERCENT_CHECKER, "tests/01.a": "2", "problem.xml": settings.replace(
        "<judging ", '<judging treat-points-from-checker-as-percent="true" ')})
    assert [outcome(graded(problem, f"print({percent})")) for percent in (100, 50)] == [("AC", 30), ("JE", 0)]
