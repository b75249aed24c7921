"""Sweeps whose games go on from paused copies must come to what a process for each game does."""
import pytest
from driving import FIRST_CANDIDATE, grade, umpire, write
from guessing import guessing_game, halving


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return guessing_game(tmp_path_factory.mktemp("guessing"))


def failures(result):
    assert result["sweep"]["complete"]
    return {int(example["input"].split()[1]): example["verdict"] for example in result["sweep"]["counterexamples"]}


def resumed_failures(*arguments):
    result = grade(*arguments, "--exhaustive")
    assert "resumes_games" in result["sweep"], result["notes"]
    assert result["sweep"]["failed"] == len(failures(result))
    return failures(result)


TRAPS = {
    "py": "if (low, high) == (5, 6): return 5\n        if low == 11: raise KeyError\n        if low == 29: os._exit(0)",
    "c": "if (low == 5 && high == 6) return 5; if (low == 11) abort(); if (low == 29) exit(0);",
}


@pytest.mark.parametrize("extension, jobs", [("py", 1), ("py", 3), ("c", 2), ("cpp", 2)])
def test_the_same_games_fail_in_the_same_way(game, tmp_path, extension, jobs):
    solution = write(tmp_path / f"a.{extension}", halving(extension, TRAPS.get(extension, TRAPS["c"])))
    fresh = grade(game, solution, "--exhaustive", "--fresh")
    assert "resumes_games" not in fresh["sweep"] and list(failures(fresh)) == [6, 11, 12, 29, 30, 31, 32]
    assert resumed_failures(game, solution, "-j", jobs) == failures(fresh)


def test_a_slow_first_candidate_fails_its_six_secrets(baseball, tmp_path):
    slow = FIRST_CANDIDATE.replace("    for _ in range(n):", "    sum(range(3_000_000))\n    for _ in range(n):")
    sweep = grade(baseball, write(tmp_path / "a.py", slow), "--exhaustive")["sweep"]
    assert sweep["resumes_games"]
    assert [found["input"] for found in sweep["counterexamples"]] == [
        f"6 {secret}" for secret in (6394, 7291, 9315, 9325, 9352, 9542)
    ]
    # The quick one has a global that it never resets, which must make no difference.
    source = FIRST_CANDIDATE.replace('    secrets = ["', '    global secrets\n    secrets = secrets or ["')
    quick = grade(baseball, write(tmp_path / "b.py", "secrets = []\n" + source), "--exhaustive")["sweep"]
    assert [one["input"] for one in quick["counterexamples"]] == [
        one["input"] for one in sweep["counterexamples"]]
    assert sweep["metrics"] == quick["metrics"]


def test_the_report_names_the_method_and_a_quick_solution_keeps_its_own(game, tmp_path):
    def shown(source):
        return umpire("grade", game, write(tmp_path / "a.c", source), "--exhaustive").stdout

    assert "resumed from a paused copy" in shown(halving("c"))
    assert "loaded anew for each input" in shown(halving("c").replace("think(0.006);", ""))


def test_a_game_is_charged_the_time_of_its_whole_path(tmp_path):
    problem = guessing_game(tmp_path / "p", 16, time_limit=1)
    # No turn is too slow by itself; the way to 15 and 16 has three of these.
    solution = write(tmp_path / "a.c", halving("c", "if (high == 16 && low > 1) think(0.38);"))
    assert resumed_failures(problem, solution) == {15: "TLE", 16: "TLE"}


def test_a_game_is_charged_the_memory_of_its_whole_path(game, tmp_path):
    hoard = "if (high == 32 && low > 17) kept = memset(malloc(50 << 20), 1, 50 << 20);"
    solution = write(tmp_path / "a.c", halving("c", hoard, "void* volatile kept;"))
    assert resumed_failures(game, solution) == {31: "MLE", 32: "MLE"}


@pytest.mark.parametrize(
    "before, each_turn, cause",
    [
        ("import threading; threading.Thread(target=time.sleep, args=[9], daemon=True).start()", "", "has threads"),
        ("log = open('log', 'w')", "", "files or shared memory"),
        ("import mmap; shared = mmap.mmap(-1, 8)", "shared[0] += 1", "files or shared memory"),
        ("import random", "middle = random.randrange(low, high)", "behaves randomly"),
        ("import signal; signal.alarm(9)", "", "a timer or the clock"),
    ],
    ids=["threads", "file", "shared-memory", "random", "timer"],
)
def test_what_a_copy_would_get_wrong_is_played_from_the_start(tmp_path, before, each_turn, cause):
    source = halving("py", each_turn, before).replace("return low", "return low + (low == 7)")
    result = grade(guessing_game(tmp_path / "p", 16), write(tmp_path / "a.py", source), "--exhaustive")
    assert failures(result) == {7: "WA"} and "resumes_games" not in result["sweep"]
    assert cause in " ".join(result["notes"])


@pytest.mark.parametrize(
    "extension, before, each_turn, cause",
    [
        ("py", "from random import random", "if random() > 2: return 0", "random numbers"),
        ("py", "import random; random.seed(time.time())", "", "random numbers"),
        ("py", "import random; random.seed(5)", "if random.random() > 2: return 0", None),
        ("c", "", "srand(time(0));", "random numbers"),
        ("cpp", "#include <random>", "std::random_device()();", "random numbers"),
        ("py", "", "if low == 1 and high == 8 and time.time_ns() % 4 > 4: return 0", "random numbers"),
        ("c", "struct timespec now;", "if (high - low == 7) clock_gettime(CLOCK_MONOTONIC, &now);", "random numbers"),
        ("c", "timer_t timer;", "timer_create(CLOCK_MONOTONIC, 0, &timer);", "a timer"),
        ("c", "#include <sys/resource.h>\nstruct rusage used;", "getrusage(RUSAGE_SELF, &used);", "random numbers"),
        ("py", "import resource", "", "random numbers"),
    ],
    ids=range(10),
)
def test_chance_and_timers_are_seen_even_if_they_change_nothing(tmp_path, extension, before, each_turn, cause):
    solution = write(tmp_path / f"a.{extension}", halving(extension, each_turn, before))
    result = grade(guessing_game(tmp_path / "p", 8), solution, "--exhaustive")
    assert failures(result) == {} and ("resumes_games" in result["sweep"]) == (cause is None)
    assert cause is None or cause in " ".join(result["notes"])


@pytest.mark.parametrize(
    "extension, each_turn",
    [("c", "if (high == 16 && low > 1) think(0.2); if (clock() > 0.55 * CLOCKS_PER_SEC) return 0;"),
     ("py", "think(0.2 * (high == 16 and low > 1))\n        if time.process_time() > 0.58: return 0")],
    ids=["c", "py"],
)
def test_the_cpu_clock_goes_on_in_a_copy(tmp_path, extension, each_turn):
    solution = write(tmp_path / f"a.{extension}", halving(extension, each_turn))
    assert resumed_failures(guessing_game(tmp_path / "p", 16), solution) == {15: "WA", 16: "WA"}


WALL_SECONDS = "#include <sys/time.h>\ndouble began;\ndouble wall() { struct timeval now; gettimeofday(&now, 0); " \
    "return now.tv_sec + now.tv_usec / 1e6; }"


@pytest.mark.parametrize(
    "extension, before, each_turn",
    [("c", WALL_SECONDS, "if (high - low == 31) began = wall(); "
      "if (wall() - began > 2 && low > 4) return 0; if (low == 9 && high == 10) think(2.5);"),
     ("py", "began = time.time()", "if time.time() - began > 2 and low > 4: return 0\n"
      "        think(2.5 * ((low, high) == (9, 10)))")],
    ids=["c", "py"],
)
def test_the_wall_clock_stands_still_in_a_paused_copy(game, tmp_path, extension, before, each_turn):
    """Only the way to 9 and 10 is slow, and later games go on from copies that were paused before it."""
    solution = write(tmp_path / f"a.{extension}", halving(extension, each_turn, before))
    assert resumed_failures(game, solution, "-j", 1) == {}


def test_a_clock_that_is_read_while_loading_is_read_for_each_game(game, tmp_path):
    # This fails in a process that has played other games.
    each_turn = "if (high - low == 31 && clock() > 0.1 * CLOCKS_PER_SEC) return 0;"
    source = halving("cpp", each_turn, WALL_SECONDS + "\ndouble loaded = wall();")
    result = grade(game, write(tmp_path / "a.cpp", source), "--exhaustive", "-j", 1)
    assert failures(result) == {} and "resumes_games" not in result["sweep"] and not result["sweep"]["keeps_state"]


def test_with_no_sandbox_games_are_played_from_the_start(game, tmp_path):
    result = grade(game, write(tmp_path / "a.c", halving("c")), "--exhaustive", "--isolation", "none")
    assert failures(result) == {} and "resumes_games" not in result["sweep"]
    assert "needs a sandbox" in " ".join(result["notes"])
