"""A whole class, against the same compilers and cases run plainly; and what a build costs in a warm compiler."""
import itertools
import os
import shutil
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import workloads
from measuring import BUILD, ROOT, Word, bare, compare, grading, seconds_of, show, watch
from starts import EMPTY_PROGRAMS, PYTHON, as_program, command_for
from workloads import put

CORES = 2
INPUTS = sorted(ROOT.glob("testcases/dart/data/s*/**/*.in"))


def plain_command(work: Path, function: Path) -> list[Word]:
    """Gives it a main, and builds it as its author would."""
    work.mkdir(parents=True)
    if function.suffix in (".c", ".cpp"):
        source = put(work / function.name, function.read_text() + workloads.DART_MAIN)
        return [workloads.static_binary(source, work / "program")]
    program = as_program(work, function)
    return [PYTHON, program] if function.suffix == ".py" else command_for(program)


def on_two_cores(tasks: list[Callable[[], object]]) -> float:
    began = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        for started in [pool.submit(task) for task in tasks]:
            started.result()
    return time.perf_counter() - began


def plainly(folder: Path) -> float:
    """No sandbox, no limits, and no look at the output."""
    def run(student: Path) -> None:
        bare(len(INPUTS), INPUTS[0], *plain_command(folder.with_suffix(".plain") / student.stem, student))
    return on_two_cores([partial(run, student) for student in sorted(folder.iterdir())])


def empty_starts(work: Path, students: int) -> float:
    """What it takes only to start Java, Node and Mono for each case of theirs."""
    commands = [command_for(put(work / name, text)) for name, text in EMPTY_PROGRAMS.items()]
    return on_two_cores([partial(bare, len(INPUTS), INPUTS[0], *command) for command in commands * (students // 6)])


def classes(work: Path) -> None:
    def graded(size: int, name: str) -> tuple[float, float, float]:
        outputs = (word for kind in ("json", "html", "csv") for word in (f"--{kind}", f"{work}/class.{kind}"))
        folder = workloads.mixed_class(work / name, size)
        usage = watch(BUILD / "umpire", "gradebook", folder, "--problems", "dart", "-j", CORES, *outputs)
        return usage.seconds, usage.peak_mib, usage.busy

    graded(6, "warm-up")
    # The small class goes before and after, since a machine's speed drifts over the minutes that the large one takes.
    before, large = graded(30, "before"), graded(300, "large")
    plain, starts = plainly(work / "large"), 10 * empty_starts(work, 30)
    small = [(first + second) / 2 for first, second in zip(before, graded(30, "after"))]
    show("300 students / the same, run plainly", large[0] / plain, f"{large[0]:.0f} s / {plain:.0f} s", at_most=0.5)
    show("floor: empty Java, Node and Mono programs / the same", starts / plain, f"{starts:.0f} s / {plain:.0f} s")
    show("300 students / 30, time", large[0] / small[0], f"{large[0]:.0f} s / {small[0]:.1f} s", at_most=11)
    show(
        "300 students / 30, umpire's memory", large[1] / small[1], f"{large[1]:.1f} MiB / {small[1]:.1f} MiB", at_most=2
    )
    for size, usage in ((30, small), (300, large)):
        busy = usage[2] * (os.cpu_count() or CORES) / CORES
        show(f"share of two cores kept busy, {size} students", busy, "", at_least=0.85)


def compilers(work: Path) -> None:
    """Twenty students' programs are built and run on one case. Plainly, they are only built."""
    problem, numbers = workloads.dart_package(work, 1), itertools.count()
    kotlinc = shutil.which("kotlinc", path=f"/opt/umpire-tools/kotlin/libexec/kotlin/bin:{os.environ['PATH']}")
    programs = (("javac", "Main.java", workloads.JAVA_PROGRAM), (kotlinc, "Main.kt", workloads.KOTLIN_PROGRAM))
    for compiler, name, text in programs:
        if compiler is None:
            continue

        def sources(count: int) -> list[Path]:
            return [put(work / f"student{n}" / name, f"// {n}\n{text}") for n in itertools.islice(numbers, count)]

        def plain() -> float:
            return 20 * seconds_of(str(compiler), "-nowarn", "-d", work / "classes", *sources(1))
        grading(problem, *sources(1), codes=(0, 1))
        compare(f"20 builds in a warm {Path(compiler).name} / plain ones",
                lambda: grading(problem, *sources(20), "-j", 1, codes=(1,)), plain, 3, at_most=0.5)
