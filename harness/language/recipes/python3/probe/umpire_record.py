"""What the probes share. docs/diagnosis.md has the form of what they print."""
from __future__ import annotations

import os
import runpy
import sys

SOURCES = os.path.abspath("../program/.umpire/sources")
PROGRAM = os.path.abspath("../program")
NAMES = set(os.listdir(SOURCES))


def record(*fields: object) -> None:
    line = "\t".join(" ".join(str(field).split("\t")).replace("\n", " ") for field in ("umpire-probe", *fields))
    os.write(2, f"\n{line}\n".encode("utf-8", "replace"))


def is_authors(path: str) -> bool:
    return os.path.basename(path) in NAMES and os.path.abspath(path).startswith(PROGRAM)


def budget() -> tuple[float, int]:
    """In seconds, and in MiB or 0."""
    with open(".umpire-budget") as file:
        seconds, mebibytes = file.read().split()
    return float(seconds), int(mebibytes)


def run_script() -> None:
    """The one that follows the probe on the command line, as if it had been started itself."""
    del sys.argv[0]
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    runpy.run_path(sys.argv[0], run_name="__main__")
