"""Mutants of the model show what a problem's tests miss."""
from driving import function_package, package, report, umpire, write

MODEL = "def solution(n):\n    if n < 700:\n        return n\n    return n + n if n >= 0 else n\n"


def test_survivors_are_named_and_generate_adds_the_tests_that_kill_them(tmp_path):
    files = {"submissions/accepted/model.py": MODEL, "umpire.yaml": "sweep: {enumerate: all.py}",
             "all.py": "for n in range(690, 710): print(n)"}
    cases = {"sample/1": (5, 5), "secret/1": (900, 1800)}
    problem = function_package(tmp_path / "p", "int solution(int n)", cases, files)
    strength = report("verify", problem, "--strength", env={"GITHUB_STEP_SUMMARY": str(tmp_path / "sum")})["strength"]
    assert (strength["mutants"], strength["killed"]) == (6, 2)
    assert [(one["line"], one.get("input")) for one in strength["survivors"]] == [
        (2, "700\n"), (2, "700\n"), (4, None), (4, None)]
    assert strength["survivors"][0]["change"] == "`if n < 700:` → `if n <= 700:`"
    assert "It also passes 20 other inputs" in (tmp_path / "sum").read_text()
    assert "kill 2 of the model's 6 mutants" in (tmp_path / "sum").read_text()

    assert "still pass: 2 of 6" in umpire("generate", problem, "--strength").stdout
    assert {file.name: file.read_text() for file in (problem / "data/secret/mutants").iterdir()} == {
        "01.in": "700\n", "01.ans": "1400\n"}
    assert "kill 4 of the model's 6 mutants" in umpire("verify", problem, "--strength").stdout


def test_a_mutant_that_does_not_build_is_not_counted_and_a_wrong_model_has_none(tmp_path):
    model = '#include <stdio.h>\nint min(int a) { return a; }\nint main() { printf("%d", min(7)); }'
    problem = package(tmp_path / "p", {"secret/1": ("", 7)}, files={"submissions/accepted/model.c": model})
    assert report("verify", problem, "--strength")["strength"] == {"mutants": 1, "killed": 1, "survivors": []}
    write(problem / "submissions/accepted/model.c", model.replace("return a;", "return a < 9 ? a : 7;"))
    assert "No other input was tried" in umpire("verify", problem, "--strength").stdout
    write(problem / "data/secret/1.ans", "8\n")
    assert "its mutants say nothing" in umpire("verify", problem, "--strength", code=1).stdout
