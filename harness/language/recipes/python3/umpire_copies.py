"""Pauses this process, so that the sandbox can copy it for one run after another."""
from __future__ import annotations

import gc
import os
import sys
import time

LOADED_BY_PYTHON = frozenset(sys.modules) - {__name__}

import ctypes  # noqa: E402
from _signal import ITIMER_PROF, ITIMER_REAL, ITIMER_VIRTUAL, SIGCHLD, SIGKILL, getitimer  # type: ignore[import]  # noqa

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# Loading one of these ahead of time changes nothing that a program could notice.
USUAL_MODULES = frozenset("""array bisect collections collections.abc copy dataclasses datetime decimal enum fractions
    functools heapq itertools json math operator random re statistics string typing""".split())

Word = ctypes.c_long
PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_GET_TID_ADDRESS = Word(1), Word(4), Word(40)
CLONE_PARENT, CLONE_SETS_TID = 0x8000, 0x1200000
CLONE = Word(int(os.environ.pop("UMPIRE_CLONE")))
NO, YES, KILL = Word(0), Word(1), Word(SIGKILL)
libc = ctypes.PyDLL(None)
prctl, syscall = libc.prctl, libc.syscall


def pause() -> None:
    """Returns in each copy, and never in the original. The steps are those of sandbox/box/copies.hpp."""
    thread_id = Word(0)  # Where the C library keeps it, as its own fork() would tell the kernel.
    prctl(PR_GET_TID_ADDRESS, ctypes.byref(thread_id))
    flags = Word(CLONE_PARENT | SIGCHLD | (CLONE_SETS_TID if thread_id else 0))
    has_timer = any(getitimer(timer)[0] for timer in (ITIMER_REAL, ITIMER_VIRTUAL, ITIMER_PROF))  # A copy would not.
    if has_timer or prctl(PR_SET_DUMPABLE, NO) != 0:
        os._exit(1)
    while (copy := syscall(CLONE, flags, NO, NO, thread_id, thread_id)) > 0:
        pass
    if copy < 0 or prctl(PR_SET_DUMPABLE, YES) != 0 or prctl(PR_SET_PDEATHSIG, KILL) != 0:
        os._exit(1)


def load_ahead(names: Iterable[str], folder: str) -> None:
    """Imports the usual modules among `names`. A file in the solution's `folder` still takes the place of any."""
    search_path = sys.path
    sys.path = [place for place in search_path if place != folder]
    for name in USUAL_MODULES.intersection(names):
        __import__(name)
    sys.path = search_path
    ours = sys.modules.keys() - LOADED_BY_PYTHON
    if {name.partition(".")[0] for name in ours} & {name.partition(".")[0] for name in os.listdir(folder)}:
        for name in ours:
            del sys.modules[name]


def names_imported_by(source: bytes) -> list[str]:
    """The words of its unindented import statements."""
    lines = [line.partition(b"#")[0] for line in source.splitlines() if line.startswith((b"import ", b"from "))]
    parts = [part.split(b" import")[0] for line in lines for part in map(bytes.strip, line.split(b";"))]
    return b" ".join(parts).replace(b",", b" ").decode("latin-1").split()


class ClockOfCopy:
    """A copy is charged the time that was used before it was made, so its clock must show that too."""

    def __init__(self) -> None:
        self.own_clock = time.process_time_ns
        self.used = self.own_clock()

    def process_time_ns(self) -> int:
        return self.used + self.own_clock()

    def process_time(self) -> float:
        return self.process_time_ns() / 1e9


def start_warm(source: bytes, folder: str) -> None:
    """Returns in each copy, as an interpreter that has only just started."""
    load_ahead(names_imported_by(source), folder)
    clock = ClockOfCopy()
    vars(time).update(process_time=clock.process_time, process_time_ns=clock.process_time_ns)
    gc.freeze()  # A collection would write to, and so copy, every page.
    pause()
    if "random" in sys.modules:
        sys.modules["random"].seed()
