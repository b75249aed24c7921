"""One declaration in umpire.yaml, as validator, enumerator, generator and shrinker."""
import re
import shutil
import subprocess

import pytest
import yaml
from driving import REFERENCE, ROOT, function_package, grade, package, report, umpire, write, write_tree

PAIRS = """
inputs:
  - 1 <= len(a) <= 3
  - 1 <= a[i] <= 6
  - distinct(a)
"""
MODEL = {"submissions/accepted/m.py": "def solution(a): return sum(a)"}


@pytest.fixture
def summing(tmp_path):
    return function_package(tmp_path / "p", "int solution(int[] a)", {"sample/1": ("[1,2]", 3), "secret/1": ("[4]", 4)},
                            {"umpire.yaml": PAIRS, **MODEL})


@pytest.fixture
def capped(tmp_path):
    return write(tmp_path / "a.py", "def solution(a): return min(sum(a), 8)")


def test_darts_one_rule_gives_every_input(dart, tmp_path):
    problem = shutil.copytree(dart.parents[1], tmp_path / "top") / "testcases/dart"
    write(problem / "umpire.yaml", re.sub(r"sweep:.*\n", "", (problem / "umpire.yaml").read_text()))
    sweep = grade(problem, REFERENCE / "dart/accepted/model.cpp", "--exhaustive")["sweep"]
    assert (sweep["total"], sweep["run"], sweep["failed"]) == (970299, 970299, 0)


def test_a_sweep_lists_what_the_rules_allow_and_puts_the_smallest_first(summing, capped):
    sweep = grade(summing, capped, "--exhaustive")["sweep"]
    assert (sweep["total"], sweep["complete"], sweep["counterexamples"][0]["input"]) == (6 + 30 + 120, True, "[3,6]")


def test_a_validator_filters_what_the_rules_make(summing, capped):
    write(summing / "input_validators/v.py", "import sys; sys.exit(43 if 6 in eval(input()) else 42)")
    for flags, run in ((["--exhaustive"], 5 + 20 + 60), (["--sample", 20], 20)):
        sweep = grade(summing, capped, *flags)["sweep"]
        assert (sweep["run"], sweep["counterexamples"][0]["input"]) == (run, "[4,5]")


def test_in_a_large_space_a_rarely_rejected_input_is_no_counterexample(tmp_path):
    validator = '#include <stdio.h>\nint main(void) { int n; return scanf("%d", &n) == 1 && n != 4321 ? 42 : 43; }'
    files = {"umpire.yaml": "inputs: [1 <= n <= 5100]", "input_validators/v.c": validator,
             "submissions/accepted/m.py": "def solution(n): return n"}
    problem = function_package(tmp_path / "p", "int solution(int n)", {"secret/1": (1, 1)}, files)
    result = grade(problem, write(tmp_path / "a.py", "def solution(n): return n * (n != 4321)"), "--exhaustive")
    assert (result["verdict"], result["sweep"]["total"]) == ("AC", 5099)


@pytest.mark.parametrize("rules, cause", [("1 <= a[i] <= 6", "no rule bounds len(a)"),
                                          ("len(a) <= 50 and 1 <= a[i] <= 6", "more than 10,000,000")])
def test_a_space_that_cannot_be_listed_is_refused_but_can_be_sampled(tmp_path, capped, rules, cause):
    files = {"umpire.yaml": f"inputs:\n  - {rules}", **MODEL}
    problem = function_package(tmp_path / "p", "int solution(int[] a)", {"secret/1": ("[4]", 4)}, files)
    assert cause in umpire("grade", problem, capped, "--exhaustive", code=2).stderr
    sweep = grade(problem, capped, "--sample", 50)["sweep"]
    assert (sweep["run"], sweep["total"], sweep["counterexamples"][0]["input"]) == (50, None, "[3,6]")


@pytest.mark.parametrize("bad", ["[7,8]", "[]"], ids=["the solution fails", "the model fails"])
def test_an_enumerator_that_breaks_the_rules_is_blamed(summing, capped, bad):
    write_tree(summing, {"all.py": f"print([1]); print('{bad}')",
                         "umpire.yaml": (summing / "umpire.yaml").read_text() + "sweep: {enumerate: all.py}",
                         "submissions/accepted/m.py": "def solution(a): return a[0] + sum(a[1:])"})
    assert f"all.py: the generator printed `{bad}`" in umpire("grade", summing, capped, "--exhaustive", code=2).stderr


def test_the_broken_rule_is_named(summing, capped):
    assert "the rule `1 <= a[i] <= 6` (a[1] = 7)" in umpire("grade", summing, capped, "--input", "[1,7]", code=2).stderr
    assert "no input validator" not in umpire("verify", summing).stdout
    write(summing / "data/secret/1.in", "[2,2]\n")
    assert "secret/1.in is invalid: it breaks the rule `distinct(a)`" in umpire("verify", summing, code=1).stdout


@pytest.mark.parametrize("line, complaint", [("  - 1 <= b", "umpire.yaml:6: `b` names nothing"),
                                             ("  - a matches x: y", "single quotes"),
                                             ("layout: [n]", "takes no layout")])
def test_a_bad_line_of_the_file_is_pointed_at(summing, capped, line, complaint):
    write(summing / "umpire.yaml", (summing / "umpire.yaml").read_text().replace("\n\n", "\n") + line)
    assert complaint in umpire("grade", summing, capped, code=2).stderr


def test_a_counterexample_says_what_no_rule_stands_for(summing, capped):
    write(summing / "umpire.yaml", (summing / "umpire.yaml").read_text() + "unread: [합은 8 이하입니다]\n")
    assert "합은 8 이하입니다" in grade(summing, capped, "--exhaustive")["sweep"]["caveats"][0]
    assert "합은 8 이하입니다" in umpire("verify", summing).stdout


def test_new_and_generate_make_a_test_set_that_catches_the_usual_mistakes(tmp_path):
    model = write(tmp_path / "right.py", "input()\nprint(sum(set(map(int, input().split()))))")
    problem = tmp_path / "sums"
    umpire("new", problem, "--layout", "n", "--layout", "a[n]", "--where", "0 <= n <= 3000",
           "--where", "-10^9 <= a[i] <= 10^9", "--model", model)
    umpire("generate", problem)
    sizes = {folder.name: sorted(int(file.read_text().split()[0]) for file in folder.glob("*.in"))
             for folder in (problem / "data/secret").iterdir() if folder.is_dir()}
    assert sorted(sizes) == ["1-edges", "2-small", "3-random", "4-largest"]
    assert sizes["1-edges"][0] == 0 and sizes["2-small"][-1] <= 6 and set(sizes["4-largest"]) == {3000}
    assert "0 files changed" in umpire("generate", problem).stdout
    umpire("verify", problem)
    for wrong in ("sum(a)", "sum(set(a)) + a[0] * 0", "(sum(set(a)) + 2**31) % 2**32 - 2**31", "sum(set(a[:2999]))"):
        solution = write(tmp_path / "a.py", f"input()\na = list(map(int, input().split()))\nprint({wrong})")
        assert grade(problem, solution)["verdict"] != "AC", wrong

    write(problem / "data/secret/2-small/mine.in", "1\n1\n")
    write(problem / "umpire.yaml", "layout: [n, 'a[n]']\ninputs: [n == 1, '1 <= a[i] <= 2']")
    umpire("generate", problem)
    assert {file.read_text() for file in problem.glob("data/secret/*/*.in")} == {"1\n1\n", "1\n2\n"}
    assert (problem / "data/secret/2-small/mine.ans").read_text() == "1\n"


def test_generate_stays_within_a_slow_models_reach(tmp_path):
    files = {"umpire.yaml": "inputs: ['1 <= len(a) <= 10^5', '0 <= a[i] <= 9']",
             "submissions/accepted/m.py": "def solution(a):\n    while len(a) > 50: pass\n    return len(a)"}
    problem = function_package(tmp_path / "p", "int solution(int[] a)", {}, files)
    assert "A faster model" in umpire("generate", problem).stderr
    assert 25 < max(int(file.read_text()) for file in problem.glob("data/secret/*/*.ans")) <= 50


def test_new_refuses_an_example_that_breaks_a_rule_and_writes_nothing(tmp_path):
    table = write(tmp_path / "t.txt", "n\tresult\n0\t0\n")
    flags = ["--signature", "int solution(int n)", "--where", "1 <= n", "--examples", table]
    assert "example 1" in umpire("new", tmp_path / "p", *flags, code=2).stderr and not (tmp_path / "p").exists()


def test_the_review_and_the_feedback_show_a_shrunk_counterexample(summing, capped, tmp_path):
    umpire("practice", "start", tmp_path / "test", "--problems", summing)
    shutil.copy(capped, tmp_path / "test/p/solution.py")
    umpire("practice", "submit", cwd=tmp_path / "test/p")
    review = report("practice", "finish", cwd=tmp_path / "test", code=None)
    assert review["results"][0]["sweep"]["counterexamples"][0]["input"] == "[3,6]"
    write(tmp_path / "class/kim/p.py", capped.read_text())
    umpire("gradebook", tmp_path / "class", "--problems", summing, "--sample", 10, "--feedback", tmp_path / "pages")
    assert "[3,6]" in (tmp_path / "pages/kim.html").read_text()
    write_tree(summing / "data/secret", {"2.in": "[3, 6]\n", "2.ans": "9\n"})
    umpire("gradebook", tmp_path / "class", "--problems", summing, "--sample", 10, "--feedback", tmp_path / "pages")
    assert "[3," not in (tmp_path / "pages/kim.html").read_text()


def declarations():
    """Those of the manual, and some with tests in blocks, reals and patterns."""
    page = (ROOT / "docs/rules.md").read_text()
    return re.findall(r"```yaml\n(.*?)```", page, re.S) + [
        "layout:\n  - t\n  - t:\n    - n x\n    - n - 1: u v\n"
        "inputs: [1 <= t <= 3, n <= 4, 'tree(n, u, v)', sum(n) <= 9, -1.5 <= x < 2.0, 'u[i] <= u[i+1]']",
        "layout: ['...: 이름 k']\n"
        "inputs: ['1 <= len(k) <= 4', '이름 matches [가-힣]{2}', k % 3 == 1, 'abs(k) < 2^5', distinct(이름)]",
        "layout: [n, 'a[n]', 'b[2]', x]\ninputs: [1 <= n <= 4, '1 <= a[i], x <= 5', 'b[i] in a', x not in a]",
    ]


def damaged(text):
    """The input, and a few small changes to it. Some of those are valid too."""
    last = text.rstrip("\n").rpartition("\n")
    return {text, text + "1\n", last[0] + "\n", text + last[2] + "\n", text.replace("1", "2", 1),
            text.replace("a", "A", 1), *(text.replace(*pair) for pair in ("21", "10", (" ", "  "), ("0", "10")))}


@pytest.mark.parametrize("settings", declarations(), ids=[
    "array", "string", "grid", "conditions", "fields", "part", "result", "graph", "nodes", "class", "tests", "korean",
    "in"])
def test_an_exported_validator_takes_just_what_the_rules_do(tmp_path, settings):
    # The largest inputs are of no use here.
    settings = re.sub(r"10\^[45]|1000?\b", "12", settings)
    model = "def solution(*arguments): return 0" if "function" in yaml.safe_load(settings) else "print(0)"
    problem = package(tmp_path / "p", {}, files={"umpire.yaml": settings, "submissions/accepted/m.py": model})
    umpire("generate", problem)
    umpire("export", problem, tmp_path / "out")
    made = [file.read_text() for file in sorted(problem.glob("data/secret/*/*.in"))[2::9]]
    verdicts = set()
    for number, text in enumerate(sorted(set().union(*map(damaged, made)))):
        code = subprocess.run(["/usr/bin/python3", "-S", tmp_path / "out/input_validators/rules.py"], input=text,
                              text=True, capture_output=True).returncode
        verdicts.add(code)
        folder = {42: "secret", 43: "invalid_input"}[code]
        write(problem / f"data/{folder}/changed-{number}.in", text.encode())
        write(problem / f"data/{folder}/changed-{number}.ans", "0\n")
    assert verdicts == {42, 43}
    umpire("verify", problem)
