"""How the benchmarks run things, and how they print what they found."""
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("UMPIRE_BUILD", ROOT / "build"))
REFERENCE = ROOT / "reference"
Word = str | int | Path
missed: list[str] = []


@dataclass
class Usage:
    seconds: float
    peak_mib: float
    busy: float


def busy_ticks() -> tuple[int, int]:
    ticks = [int(word) for word in Path("/proc/stat").read_text().split()[1:9]]
    return sum(ticks) - ticks[3] - ticks[4], sum(ticks)


def watch(*command: Word) -> Usage:
    """Peak memory is the process's own high-water mark; wait4 would give its largest child's."""
    peak = 0.0
    (busy_before, all_before), began = busy_ticks(), time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            fields = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()
            peak = max(peak, int(fields[0]) / 1024 if fields else 0)
            time.sleep(0.01)
    assert process.returncode in (0, 1), command
    busy_after, all_after = busy_ticks()
    return Usage(time.perf_counter() - began, peak, (busy_after - busy_before) / (all_after - all_before))


def seconds_of(*command: Word, codes: tuple[int, ...] = (0,)) -> float:
    began = time.perf_counter()
    finished = subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL)
    assert finished.returncode in codes, command
    return time.perf_counter() - began


def grading(*arguments: Word, codes: tuple[int, ...] = (0,)) -> float:
    return seconds_of(BUILD / "umpire", "grade", *arguments, "--json", "/dev/null", codes=codes)


def bare(count: int, *arguments: Word) -> float:
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        command: list[str | Path] = [BUILD / "bare_runs", str(count), *map(str, arguments)]
        # A setting such as NODE_EXTRA_CA_CERTS can double a start.
        return float(subprocess.check_output(command, cwd=folder, env={"PATH": "/usr/bin:/bin", "LC_ALL": "C.UTF-8"}))


def show(name: str, value: float, detail: str, at_most: float | None = None, at_least: float | None = None) -> None:
    target = f"<= {at_most}" if at_most is not None else f">= {at_least}" if at_least else ""
    is_missed = (at_most is not None and value > at_most) or (at_least is not None and value < at_least)
    if is_missed:
        missed.append(name)
    print(f"{name:58} {value:7.2f}  {target:8} {'MISSED' if is_missed else '':7}{detail}", flush=True)


def compare(name: str, ours: Callable[[], float], floor: Callable[[], float], rounds: int = 5,
            at_most: float | None = None, at_least: float | None = None) -> None:
    """The two take turns, so that a change in the machine's speed hits both. The median ratio counts."""
    pairs = [(ours(), floor()) for _ in range(rounds)]
    times = [statistics.median(pair[side] for pair in pairs) for side in (0, 1)]
    show(name, statistics.median(a / b for a, b in pairs), f"{times[0]:.3f} s / {times[1]:.3f} s", at_most, at_least)
