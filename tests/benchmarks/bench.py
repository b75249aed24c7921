"""Usage: ./dev bench [NAME...]. Prints each speed and memory target as a ratio measured in this run."""
import itertools
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import workloads
from challenges import challenges
from classes import classes, compilers
from diagnoses import diagnoses
from drivers import drivers
from farms import sleepers, workers
from libraries import library
from measuring import BUILD, REFERENCE, ROOT, bare, compare, grading, missed, seconds_of, show, watch
from mistakes import mistakes
from pages import crowd, page, search
from queries import queries
from resuming import resuming
from soak import soak
from starts import PYTHON, python, runtimes
from workloads import put

UMPIRE = BUILD / "umpire"


def available_modes() -> list[str]:
    checkup = subprocess.run([UMPIRE, "doctor"], capture_output=True, text=True).stdout
    return [words[0] for words in map(str.split, checkup.splitlines()[1:3]) if words[1] == "ok"]


def cases(work: Path) -> None:
    binary, problem = workloads.dart_binary(work), workloads.dart_package(work, 2000)
    record = problem / "data/secret/0000.in"
    floor = partial(bare, 2000, record, binary)
    for mode in available_modes():
        ours = partial(grading, problem, binary, "--isolation", mode, "-j")
        compare(f"batch case / bare process, {mode}", partial(ours, 1), floor, 7, at_most=1.15)
        # With --input, umpire starts and reads the package as usual, but runs one case.
        compare("the same, less starting and reading the package",
                lambda: ours(1) - ours(1, "--input", record.read_text(), codes=(0, 1, 2)), floor, 7)
        compare(f"-j 1 / -j 2, {mode}", partial(ours, 1), partial(ours, 2), at_least=1.7)
    bubblewrap = ["/usr/bin/bwrap", "--unshare-all", "--ro-bind", binary, "/program", "--tmpfs", "/tmp", "/program"]
    if "namespaces" in available_modes():
        compare(
            "baseline: bubblewrap / bare process",
            partial(bare, 300, record, *bubblewrap),
            partial(bare, 300, record, binary),
        )


def games(work: Path) -> None:
    player = workloads.static_binary(put(work / "player.c", workloads.QUICK_PLAYER), work / "player")
    problem = workloads.baseball_package(work, 1000)
    referee = workloads.static_binary(problem / "output_validator/referee.cpp", work / "referee")
    floor = partial(bare, 1000, "--game", problem / "data/secret/0000.in", referee, player)
    grading(problem, player)
    for mode in available_modes():
        compare(
            f"game / two bare processes, {mode}",
            partial(grading, problem, player, "--isolation", mode, "-j", 1),
            floor,
            at_most=1.25,
        )


def startup(work: Path) -> None:
    model = REFERENCE / "dart/accepted/model.cpp"
    binary = workloads.static_binary(put(work / "model.cpp", model.read_text() + workloads.DART_MAIN), work / "model")
    inputs = list(ROOT.glob("testcases/dart/data/s*/**/*.in"))
    grading("dart", model)
    compare(
        "regrading cached C++ / bare runs of its cases",
        partial(grading, "dart", model, "-j", 1),
        partial(bare, len(inputs), inputs[0], binary),
        15,
        at_most=3,
    )

    heavy = "#include <bits/stdc++.h>\nusing namespace std;\n" + model.read_text()
    numbers = itertools.count()

    def graded_anew() -> float:
        return grading("dart", put(work / "heavy.cpp", f"// {next(numbers)}\n{heavy}"))

    graded_anew()
    plain = partial(
        seconds_of, "g++", "-O2", "-w", "-o", work / "plain", put(work / "plain.cpp", heavy + workloads.DART_MAIN)
    )
    compare("plain g++ -O2 / grading, with bits/stdc++.h", plain, graded_anew, at_least=2)


def sweeps(work: Path) -> None:
    def swept(problem: str, solution: Path) -> Callable[[], float]:
        sweep = partial(grading, problem, solution, "--exhaustive", "-j", 2, codes=(0, 1))
        sweep()
        return sweep

    python = REFERENCE / "dart/accepted/three_lists.py"
    loop = partial(
        seconds_of,
        PYTHON,
        put(work / "loop.py", python.read_text() + workloads.DART_LOOP),
        workloads.dart_records(work),
    )
    compare("dart sweep, Python / plain Python loop", swept("dart", python), loop, 3, at_most=3)
    compare(
        "dart sweep, C++ model / plain Python loop",
        swept("dart", REFERENCE / "dart/accepted/model.cpp"),
        loop,
        3,
        at_most=1,
    )

    first = REFERENCE / "baseball/wrong_answer/first_candidate.py"
    loop = partial(seconds_of, PYTHON, put(work / "games.py", first.read_text() + workloads.BASEBALL_LOOP))
    compare("baseball sweep, Python / plain Python loop", swept("baseball", first), loop, 1, at_most=2)

    java = put(work / "Solution.java", workloads.JAVA_FIRST_CANDIDATE)
    each_alone = workloads.baseball_package(work, 3024)
    put(each_alone / "umpire.yaml", workloads.BASEBALL_FUNCTION)
    compare(
        "a JVM for each game / baseball sweep, Java",
        partial(grading, each_alone, java, "-j", 2),
        swept("baseball", java),
        1,
        at_least=10,
    )

    whole, tenth = (
        watch(UMPIRE, "grade", "dart", python, "-j", 2, *how).peak_mib
        for how in (["--exhaustive"], ["--sample", "97030"])
    )
    show("umpire's peak memory in the dart sweep, MiB", whole, "", at_most=95)
    show("the same / a sweep a tenth the size", whole / tenth, f"{whole:.1f} MiB / {tenth:.1f} MiB", at_most=2)


def similar(work: Path) -> None:
    def compared(size: int) -> Callable[[], float]:
        folder = workloads.padded_class(work / f"padded{size}", size)
        return partial(seconds_of, UMPIRE, "similar", folder, "--json", "/dev/null", "--html", work / "similar.html")

    thousand = compared(1000)
    show("similar on 1,000 submissions, seconds", thousand(), "", at_most=10)
    compare("similar on 1,000 / on 100", thousand, compared(100))


def main() -> None:
    every = (cases, games, python, runtimes, startup, drivers, sweeps, resuming, challenges, mistakes, diagnoses,
             queries, compilers, classes, similar, library, workers, sleepers, page, search, crowd, soak)
    benchmarks = {benchmark.__name__: benchmark for benchmark in every}
    if not set(sys.argv[1:]) <= set(benchmarks):
        sys.exit("Name some of: " + ", ".join(benchmarks))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        for name in sys.argv[1:] or list(benchmarks)[:-1]:  # The soak is long, so it is run only by name.
            benchmarks[name](Path(folder))
    print(f"{len(missed)} targets missed")


if __name__ == "__main__":
    main()
