"""Grading through a NATS server on loopback."""
import contextlib
import itertools
import os
import signal
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import workloads
from measuring import BUILD, Word, compare, grading, seconds_of, show
from workloads import put

UMPIRE = BUILD / "umpire"


@contextlib.contextmanager
def running(ready: str, *command: Word, cache: Path | None = None) -> Iterator[str]:
    """Gives all that it said, up to the line that has `ready`."""
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)} if cache else None
    with subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, env=environment) as process:
        try:
            assert process.stdout
            said = ""
            while ready not in said:
                line = process.stdout.readline()
                assert line, said
                said += line
            yield said
        finally:
            process.send_signal(signal.SIGTERM)


@contextlib.contextmanager
def server(store: Path) -> Iterator[str]:
    with running("Server is ready", "/usr/sbin/nats-server", "-js", "-a", "127.0.0.1", "-p", -1, "-sd", store) as said:
        yield "nats://" + said.partition("client connections on ")[2].split()[0]


def workers(work: Path) -> None:
    """Each worker has a core and a cache of its own. The server and the sender share those two cores."""
    numbers = itertools.count()

    def graded(*flags: Word, size: int = 30) -> float:
        folder = workloads.mixed_class(work / f"remote{next(numbers)}", size)
        return seconds_of(UMPIRE, "gradebook", folder, "--problems", "dart", "--json", "/dev/null", *flags)

    with server(work / "store") as url, contextlib.ExitStack() as stack:
        for core in sorted(os.sched_getaffinity(0))[:2]:
            stack.enter_context(running(" at a time", "taskset", "-c", core, UMPIRE, "worker", "--nats", url,
                                        cache=work / f"worker{core}"))
        graded("--nats", url, size=12)
        graded("-j", 2, size=12)
        compare("a class on two one-core workers / with -j 2", partial(graded, "--nats", url), partial(graded, "-j", 2),
                3, at_most=1.15)


def sleepers(work: Path) -> None:
    solution = put(work / "asleep.py", "print(0)")

    def seconds_for(jobs: int, each: int) -> float:
        problem = workloads.dart_package(work, jobs)
        with server(work / f"store{jobs}") as url, running("ready", BUILD / "sleeping_workers", url, 64, each):
            return grading(problem, solution, "--nats", url)

    seconds = seconds_for(64 * 30, 1)
    show("share of 64 sleeping workers kept busy, jobs of 1 s", 30 / seconds, f"30 s / {seconds:.1f} s", at_least=0.9)
    show("jobs a second, if they take no time", 20_000 / seconds_for(20_000, 0), "")
