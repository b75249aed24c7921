"""Python 3.12 and 3.13 stop a recursion that passes through C, as `lru_cache`'s does, at a fixed depth that
`setrecursionlimit` does not change. This lifts that limit, so that they behave as the versions before and after do."""
from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

SEARCHED_FIELDS = 24
UNLIMITED = 2**30


def lift_limit() -> None:
    """For this thread. The counter has no setter, so it is found by seeing which field of its state moves."""
    import ctypes
    python = ctypes.PyDLL(None)
    python.PyThreadState_Get.restype = ctypes.c_void_p
    fields = (ctypes.c_int * SEARCHED_FIELDS).from_address(python.PyThreadState_Get())
    leave = python.Py_LeaveRecursiveCall
    before = fields[:]
    leave()
    moved = [place for place, now in enumerate(fields[:]) if now == before[place] + 1]
    if len(moved) == 1:
        fields[moved[0]] = UNLIMITED


def lifting(start_thread: Callable[..., Any]) -> Callable[..., Any]:
    def start(function: Callable[..., Any], *given: Any, **named: Any) -> Any:
        def run(*arguments: Any, **keywords: Any) -> Any:
            lift_limit()
            return function(*arguments, **keywords)
        return start_thread(run, *given, **named)
    return start


if (3, 12) <= sys.version_info < (3, 14):
    import _thread
    lift_limit()
    for name in {"start_new_thread", "start_joinable_thread"} & vars(_thread).keys():
        setattr(_thread, name, lifting(getattr(_thread, name)))
        if "threading" in sys.modules:  # A .pth file has imported it.
            setattr(sys.modules["threading"], "_" + name, getattr(_thread, name))
