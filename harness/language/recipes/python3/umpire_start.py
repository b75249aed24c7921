"""Usage: umpire_start.py FILE [ARGUMENT...]. Pauses, and in each copy runs the file as `python3 FILE` would."""
from __future__ import annotations

import _thread
import atexit
import builtins
import gc
import os
import sys
from gc import freeze
from time import process_time

from umpire_copies import libc, start_warm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# Ours are kept apart from those that the program may rebind.
globals()["__builtins__"] = dict(vars(builtins))
# Python's own way out visits every object, which in a copy takes longer than most cases do.
LONGEST_QUICK_RUN_SECONDS = 0.02
DEPTH_GAUGE = """
def descend(depth):
    try:
        return descend(depth + 1)
    except RecursionError:
        return depth
deepest = descend(2)
"""


def run(code: CodeType, names: dict[str, Any]) -> BaseException | None:
    try:
        exec(code, names)
    except BaseException as error:
        return error.with_traceback(error.__traceback__ and error.__traceback__.tb_next)
    return None


def hide_frames(count: int) -> None:
    """Keeps the frames below the program's from counting against its recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    limit = get_limit()

    def getrecursionlimit() -> int:
        return limit

    def setrecursionlimit(new_limit: int, /) -> None:
        nonlocal limit
        if type(new_limit) is not int or not 0 < new_limit < 2**31:
            set_limit(new_limit)  # For its errors.
            new_limit = get_limit()
        limit = new_limit
        set_limit(min(limit + count, 2**31 - 1))

    setrecursionlimit(limit)
    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def freeze_noted() -> None:
    """Stands in for gc.freeze, which hides objects from the quick way out, until it is first called."""
    vars(gc)["freeze"] = freeze
    freeze()


def flush_streams() -> None:
    """As Python does when a script ends, before any exit handler or finalizer."""
    for name in ("stderr", "stdout"):
        try:
            vars(sys)[name].flush()
        except Exception:
            pass


def leave_if_quickly_done() -> None:
    """Returns unless it is plain that Python's own way out would run no more of the program."""
    if process_time() > LONGEST_QUICK_RUN_SECONDS or _thread._count() > 0 or gc.freeze is not freeze_noted:
        return
    atexit._run_exitfuncs()
    # Files and generators have this method too. What was made before the pause is not listed.
    if any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        return
    try:
        if sys.stdout is sys.__stdout__ and sys.stderr is sys.__stderr__ and _thread._count() == 0:
            sys.stdout.flush()
            sys.stderr.flush()
            libc.exit(0)
    except (AttributeError, OSError, ValueError):
        return


def main() -> None:
    del sys.argv[0]
    path = os.path.join(os.getcwd(), sys.argv[0])
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    with open(path, "rb") as source:
        text = source.read()
    code = compile(text, path, "exec", dont_inherit=True)
    gauge: dict[str, Any] = {}
    run(compile(DEPTH_GAUGE, "", "exec"), gauge)
    hide_frames(sys.getrecursionlimit() - gauge["deepest"])
    own_module = sys.modules["__main__"]
    loader = type(own_module.__loader__)("__main__", path)  # type: ignore[call-arg, misc]
    libc.exit  # Looked up once, rather than in each copy.
    vars(sys)["orig_argv"] = [sys.executable, "-s", "-B", *sys.argv]

    start_warm(text, sys.path[0])
    vars(gc)["freeze"] = freeze_noted
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__loader__=loader, __annotations__={}, __builtins__=builtins, __file__=path, __cached__=None)
    error = run(code, vars(module))
    flush_streams()
    if error is not None and not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        error = SystemExit(1)
    code_given: object = 0 if error is None else error.code
    del error, module  # They would keep the program's objects from being finalized.
    if code_given is None or (type(code_given) is int and code_given == 0):
        leave_if_quickly_done()
    gc.unfreeze()
    raise SystemExit(code_given)


if __name__ == "__main__":
    main()
