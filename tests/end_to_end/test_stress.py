"""`umpire stress`, as someone whose solution "passes the examples" would use it."""
import shlex
import signal
import subprocess
import time

import pytest
from driving import (
    EXTENSIONS, REFERENCE, ROOT, UMPIRE, checked_report, function_package, package, running_below, start, umpire,
    wait_until, write,
)


def where(*rules):
    return [word for rule in rules for word in ("--where", rule)]


COIN_RULES = where("1 <= len(coins) <= 20", "1 <= coins[i] <= 1000", "distinct(coins)", "1 <= k <= 10^4")
COINS = ["--signature", "int solution(int[] coins, int k)", *COIN_RULES]
GREEDY, BRUTE = ROOT / "docs/coins/mine.py", ROOT / "docs/coins/brute.py"
ARRAY = ["--signature", "long solution(int[] a)", *where("len(a) <= 2000", "-1000 <= a[i] <= 1000")]
READS_COINS = "\nk = int(input().split()[1])\nprint(solution(list(map(int, input().split())), k))\n"


def stress(*arguments, code=1):
    [result] = checked_report(umpire("stress", *arguments, "--json", "-", code=code).stdout)["results"]
    return result


def smallest(result):
    example = result["sweep"]["counterexamples"][0]
    return example["verdict"], example["input"]


def returning(path, expression):
    return write(path, f"def solution(a):\n    return {expression}\n")


@pytest.fixture
def total(tmp_path):
    return returning(tmp_path / "total.py", "sum(a)")


def test_a_greedy_function_fails_on_two_coins_and_the_replay_shows_it_again(tmp_path):
    noisy = write(tmp_path / "내 풀이.py", GREEDY.read_text().replace("    count = 0", "    count = 0; print('k is', k)"))
    shown = umpire("stress", noisy, BRUTE, *COINS, code=1).stdout
    for line in ("input    │  [2,3]", "expected │  2", "actual   │  -1", "prints   │  k is 4", "--save"):
        assert line in shown
    replay = shown.partition("To replay it: umpire")[2].splitlines()[0]
    again = subprocess.run(["bash", "-c", shlex.quote(str(UMPIRE)) + replay], capture_output=True, text=True)
    assert again.returncode == 1 and "expected 2, got -1" in again.stdout


def test_the_same_works_for_a_program_with_a_layout(tmp_path):
    files = [write(tmp_path / source.name, source.read_text() + READS_COINS) for source in (GREEDY, BRUTE)]
    result = stress(*files, "--layout", "n k", "--layout", "coins[n]", *COIN_RULES, "--seconds", 120)
    assert smallest(result) == ("WA", "2 4\n2 3")


FAILS_AT_500 = {
    "c": "long long solution(int a[], size_t a_len) { long long s = 0; while (a_len--) s += a[a_len];"
         "return s < 500 ? s : 0; }",
    "cpp": "#include <vector>\nlong long solution(std::vector<int> a) { long long s = 0; for (int x : a) s += x;"
           "return s < 500 ? s : 0; }",
    "csharp": "public class Solution { public long solution(int[] a) { long s = 0; foreach (int x in a) s += x;"
              "return s < 500 ? s : 0; } }",
    "java": "class Solution { long solution(int[] a) { long s = 0; for (int x : a) s += x; return s < 500 ? s : 0; } }",
    "javascript": "function solution(a) { const s = a.reduce((x, y) => x + y, 0); return s < 500 ? s : 0; }",
    "python3": "def solution(a): return sum(a) if sum(a) < 500 else 0\nprint(solution(eval(input())))",
}


@pytest.mark.parametrize("language", FAILS_AT_500)
def test_every_language_is_shrunk_to_the_very_value(tmp_path, total, language):
    solution = write(tmp_path / f"a.{EXTENSIONS[language]}", FAILS_AT_500[language])
    assert smallest(stress(solution, total, *ARRAY, "--seconds", 120)) == ("WA", "[500]")


def test_a_seed_finds_the_same_whatever_the_jobs(tmp_path, total):
    solution = returning(tmp_path / "a.py", "sum(a) + (len(a) > 3 and hash(tuple(a)) % 900 == 0 and max(a) > 99)")
    found = [stress(solution, total, *ARRAY, "--seconds", 120, "--seed", seed, "-j", jobs)["sweep"]
             for seed, jobs in ((5, 1), (5, 4), (6, 2))]
    assert (found[0]["run"], found[0]["counterexamples"]) == (found[1]["run"], found[1]["counterexamples"])
    assert found[0]["run"] != found[2]["run"]


def test_shrinking_keeps_the_kind_of_failure(tmp_path, total):
    solution = returning(tmp_path / "a.py", "0 if a == [77] else 1 // 0 if max(a, default=0) > 70 else sum(a)")
    verdict, found = smallest(stress(solution, total, *ARRAY[:2], *where("1 <= len(a) <= 9", "71 < a[i] <= 1000")))
    assert (verdict, found) == ("RTE", "[72]")


def test_a_right_solution_is_told_what_was_covered(tmp_path, total):
    result = stress(total, total, *ARRAY, "--seconds", 2, code=0)
    search = result["sweep"]["search"]
    assert {"small", "boundary", "random", "large"} <= {stage["name"] for stage in search["stages"]}
    assert sum(stage["run"] for stage in search["stages"]) == result["sweep"]["run"]
    assert (search["timings"][-1]["items"], result["sweep"]["complete"]) == (2000, False)


def test_a_small_space_is_proved(total):
    flags = [*ARRAY[:2], *where("len(a) <= 3", "a[i] in [1, 5]"), "--seconds", 120]
    assert "All 15 inputs pass" in umpire("stress", total, total, *flags).stdout


def test_real_numbers_are_never_proved(tmp_path):
    same = write(tmp_path / "a.py", "def solution(x): return x")
    flags = ["--signature", "double solution(double x)", *where("0 <= x <= 0.01"), "--seconds", 2]
    assert "no proof" in umpire("stress", same, same, *flags).stdout


def test_with_no_model_it_finds_a_crash_and_says_that_no_answer_was_checked(tmp_path, total):
    assert smallest(stress(returning(tmp_path / "a.py", "max(a)"), *ARRAY)) == ("RTE", "[]")
    assert "no answer was checked" in umpire("stress", total, *ARRAY, "--seconds", 0.5).stdout


def test_a_slow_solution_gets_its_times_at_growing_sizes_and_the_input_is_kept_whole(tmp_path):
    slow = returning(tmp_path / "a.py", "sum(x < y for x in a for y in a)")
    flags = [*ARRAY[:2], *where("len(a) <= 10^5", "0 <= a[i] <= 10^9"), "--time-limit", 1, "--seconds", 120]
    result = stress(slow, *flags, "--save", tmp_path / "kept", "--html", tmp_path / "r.html")
    timings = result["sweep"]["search"]["timings"]
    assert [one["verdict"] for one in timings] == ["AC"] * (len(timings) - 1) + ["TLE"] and len(timings) > 3
    assert (tmp_path / "kept.in").read_text().count(",") + 1 == timings[-1]["items"]
    assert not (tmp_path / "kept.ans").exists() and "values up to" in (tmp_path / "r.html").read_text()


def test_when_the_time_is_up_it_takes_longer_steps_to_the_largest_size(total):
    flags = [*ARRAY[:2], *where("len(a) <= 10^5", "0 <= a[i] <= 9"), "--seconds", 0.001]
    search = stress(total, total, *flags, code=0)["sweep"]["search"]
    assert search["timings"][-1]["items"] == 10**5 and len(search["timings"]) <= 5
    assert any("in every shape" in remark for remark in search["remarks"])


def test_a_hang_is_shrunk(tmp_path, total):
    hangs = write(tmp_path / "a.py", "def solution(a):\n    while len(a) > 1: pass\n    return sum(a)")
    flags = [*ARRAY[:2], *where("1 <= len(a) <= 9", "3 <= a[i] <= 9"), "--time-limit", 0.5]
    assert smallest(stress(hangs, total, *flags)) == ("TLE", "[3,3]")


@pytest.mark.parametrize("trouble", ["while len(a) > 6: pass", "len(a) > 6 and solution(a)"], ids=["time", "recursion"])
def test_below_the_models_reach_answers_are_still_checked(tmp_path, total, trouble):
    model = write(tmp_path / "m.py", f"def solution(a):\n    {trouble}\n    return sum(a)")
    search = stress(total, model, *ARRAY, "--seconds", 5, code=0)["sweep"]["search"]
    assert search["unanswered"] > 0 and "The model ran out of time" in " ".join(search["remarks"])
    wrong = returning(tmp_path / "a.py", "min(sum(a), 1500)")
    assert smallest(stress(wrong, model, *ARRAY, "--seconds", 120)) == ("WA", "[501,1000]")


def test_a_model_that_crashes_never_blames_the_solution(tmp_path, total):
    refusal = umpire("stress", total, returning(tmp_path / "m.py", "a[0] + sum(a[1:])"), *ARRAY, code=2).stderr
    assert "m.py" in refusal and "`[]`" in refusal and "rules may be too loose" in refusal


def test_a_model_that_answers_nothing_in_time_is_refused(tmp_path, total):
    model = write(tmp_path / "m.py", "def solution(a):\n    return solution(a)")
    assert "answers none" in umpire("stress", total, model, *ARRAY, "--seconds", 1, code=2).stderr


def test_a_model_that_answers_at_random_is_refused(tmp_path, total):
    model = returning(tmp_path / "m.py", "__import__('random').getrandbits(60)")
    assert "different answers" in umpire("stress", total, model, *ARRAY, code=2).stderr


def test_state_between_calls_is_not_held_against_a_solution(tmp_path, total):
    source = "import math\ndef solution(a):\n    math.n = getattr(math, 'n', 0) + 1\n    return sum(a) * math.n"
    assert stress(write(tmp_path / "a.py", source), total, *ARRAY, "--seconds", 1, code=0)["sweep"]["keeps_state"]


def test_real_numbers_get_a_tolerance(tmp_path):
    files = [write(tmp_path / f"{digits}.py", f"print(round(int(input()) / 3, {digits}))") for digits in (3, 9)]
    flags = ["--layout", "n", *where("0 <= n <= 5"), "--seconds", 120]
    assert smallest(stress(*files, *flags)) == ("WA", "1")
    assert stress(*files, *flags, "--tolerance", "1e-3", code=0)["sweep"]["complete"]


def test_saving_overwrites_nothing(tmp_path):
    stress(GREEDY, BRUTE, *COINS, "--save", tmp_path / "case")
    assert [(tmp_path / name).read_text() for name in ("case.in", "case.ans")] == ["[2,3]\n4\n", "2\n"]
    assert "already there" in umpire("stress", GREEDY, BRUTE, *COINS, "--save", tmp_path / "case", code=2).stderr
    model = write(tmp_path / "m.py", BRUTE.read_text())
    umpire("stress", GREEDY, model, *COINS, "--json", model, code=2)
    assert model.read_text() == BRUTE.read_text()


@pytest.mark.parametrize("flags, complaint", [
    ([], "--signature"),
    ([*COINS, "--where", "1 <= coin[i]"], "`coin` names nothing. Use one of: coins, k.\n    1 <= coin[i]\n         ^"),
    ([*COINS, "--where", "k > 10^4"], "cannot be met together with those before it"),
    ([*COINS, "--input", "[1,1]\n2"], "breaks the rule `distinct(coins)`"),
    (["--layout", "a[n]"], "--layout: `n` names nothing"),
])
def test_bad_flags_are_explained(flags, complaint):
    assert complaint in umpire("stress", GREEDY, BRUTE, *flags, code=2).stderr


def test_a_built_in_problem_needs_no_flags_and_speaks_korean(dart, baseball):
    shown = umpire("stress", REFERENCE / "dart/wrong_answer/one_digit.py", "--problem", dart, "--locale", "ko", code=1)
    assert "반례" in shown.stdout and "│  0D0D10D" in shown.stdout
    game = stress(REFERENCE / "baseball/wrong_answer/first_candidate.py", "--problem", baseball, "--seconds", 300)
    assert game["sweep"]["counterexamples"][0]["dialogue"]


GENERATED = {
    "umpire.yaml": "format: 1",
    "generators/any.py": """
        import random
        random.seed(input())
        print(30)
        print(*(random.randint(1, 900) for _ in range(30)))""",
    "submissions/accepted/m.py": "input()\nprint(sum(map(int, input().split())))",
}
VALIDATOR = """
    #include <stdio.h>
    int main(void) {
      int n, a;
      if (scanf("%d", &n) != 1 || n < 2) return 43;
      while (n--) if (scanf("%d", &a) != 1 || a < 1 || a > 900) return 43;
      return scanf("%d", &a) == EOF ? 42 : 43;
    }"""
CAPPED = "input()\nprint(sum(min(int(x), 600) for x in input().split()))"


def test_a_generators_input_is_shrunk_under_the_validator_and_not_without_one(tmp_path):
    problem = package(tmp_path / "p", {"sample/1": ("2\n1 2", 3)}, files=GENERATED)
    solution = write(tmp_path / "a.py", CAPPED)
    unshrunk = stress(solution, "--problem", problem)
    assert smallest(unshrunk)[1].startswith("30\n") and "nor an input validator" in unshrunk["sweep"]["shrinking"]
    write(problem / "input_validators/v.c", VALIDATOR)
    assert smallest(stress(solution, "--problem", problem)) == ("WA", "2\n1 601")


@pytest.mark.parametrize("command", [["stress", "a.py", "--problem", "p"], ["grade", "p", "a.py", "--sample", 5]])
def test_a_generators_bad_output_is_blamed_on_the_generator(tmp_path, command):
    files = {"generators/any.py": "print('[1, 2')", "submissions/accepted/m.py": "def solution(a): return 0"}
    function_package(tmp_path / "p", "int solution(int[] a)", {"sample/1": ("[]", 0)}, files)
    returning(tmp_path / "a.py", "0")
    assert "any.py: the generator printed `[1, 2`" in umpire(*command, code=2, cwd=tmp_path).stderr


def test_ctrl_c_reports_what_was_covered(tmp_path):
    program = write(tmp_path / "a.py", "import time\ntime.sleep(0.1)\nprint(input())")
    process = start("stress", program, "--layout", "n", "--seconds", 600, "--json", tmp_path / "r.json")
    seen = set()
    wait_until(lambda: seen.update(running_below(process.pid, "solution.py")) or len(seen) > 30)
    began = time.monotonic()
    process.send_signal(signal.SIGINT)
    assert "interrupted" in process.communicate()[0] and process.returncode == 130 and time.monotonic() - began < 60
    assert checked_report((tmp_path / "r.json").read_text())["results"][0]["sweep"]["run"] > 0
