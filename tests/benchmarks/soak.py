"""Grades a mixed set again and again, in one umpire, while other processes keep every core busy."""
import json
import os
import subprocess
import time
from pathlib import Path

from measuring import BUILD, REFERENCE, ROOT, show
from workloads import BASEBALL_FUNCTION, put

ROUNDS = 200
MISBEHAVING = {
    "loops.py": "def solution(n, submit):\n    submit(1234)\n    while True: pass",
    "crashes.c": "int solution(int n) { return *(volatile int*)0; }",
    "foul_then_crash.py": "import os\ninput()\nprint('? 12', flush=True)\nos.abort()",
    "unflushed.c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); puts("? 1234"); scanf("%d", &n); }',
    "greedy.py": "def solution(n, submit):\n    return len(b'x' * 10**8)",
}


def one_game_package(work: Path) -> Path:
    original = ROOT / "testcases/baseball"
    put(
        work / "soak/problem.yaml",
        "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.5, memory: 32}",
    )
    put(work / "soak/umpire.yaml", BASEBALL_FUNCTION)
    put(work / "soak/output_validator/referee.cpp", (original / "output_validator/referee.cpp").read_text())
    put(work / "soak/data/secret/1.in", "6 6394\n")
    return work / "soak"


def soak(work: Path) -> None:
    files = [put(work / name, text) for name, text in MISBEHAVING.items()] + [
        REFERENCE / "baseball" / name
        for name in (
            "accepted/five_questions.cpp",
            "accepted/SquaredSizes.java",
            "accepted/smallest_largest.js",
            "wrong_answer/LeastUsedDigits.cs",
            "wrong_answer/first_candidate.py",
        )
    ]
    temporary = work / "temporary"
    temporary.mkdir()
    work.chmod(0o755)
    command: list[str | Path] = [
        BUILD / "umpire",
        "grade",
        one_game_package(work),
        *files * ROUNDS,
        "--json",
        work / "soak.json",
    ]
    hogs = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(os.cpu_count() or 2)]
    descriptors = []
    try:
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, env={**os.environ, "TMPDIR": str(temporary)}
        ) as umpire:
            while umpire.poll() is None:
                descriptors.append(len(os.listdir(f"/proc/{umpire.pid}/fd")))
                time.sleep(0.2)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    grades = {
        (Path(result["submission"]).name, result["verdict"])
        for result in json.loads((work / "soak.json").read_text())["results"]
    }
    show(
        f"verdicts for each solution, over {ROUNDS} rounds",
        len(grades) / len(files),
        " ".join(verdict for _, verdict in sorted(grades)),
        at_most=1,
    )
    early, late = max(descriptors[: len(descriptors) // 2]), max(descriptors[len(descriptors) // 2:])
    show("most descriptors open, second half / first", late / early, f"{late} / {early}", at_most=1.3)
    boxes = subprocess.run(["pgrep", "-f", f"^{BUILD}/umpire-box"], capture_output=True).stdout.split()
    show("processes and temporary files left", len(boxes) + len(os.listdir(temporary)), "", at_most=0)
