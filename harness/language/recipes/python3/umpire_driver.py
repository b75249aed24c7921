"""Loads and calls a solution function. It imports little, since it starts once for every case."""
from __future__ import annotations

import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn


class CalledOff(BaseException):
    """The judge has ended this game."""


class NoInput:
    """Standard input while statements are being left out: one that reads it is given up."""

    def __getattr__(self, name: str) -> Any:
        return self if name == "buffer" else self.refuse

    def refuse(self, *arguments: Any) -> NoReturn:
        raise EOFError("a function gets its input as arguments")

    __iter__ = refuse


def leave(code: int) -> NoReturn:
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


def without_tests(source: bytes, path: str, tests: list[int]) -> Callable[[dict[str, Any]], None]:
    """Runs the top-level statements one by one, but for those whose places are in `tests`."""
    import _ast
    body = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True).body
    futures = [node for node in body if getattr(node, "module", "") == "__future__"]
    statements = [compile(_ast.Module(futures + [node], []), path, "exec", dont_inherit=True) for node in body]
    streams: Any = sys
    streams.stdin = NoInput()

    def run(names: dict[str, Any]) -> None:
        gave_up = False
        for place, statement in enumerate(statements):
            try:
                if place in tests:
                    gave_up = True
                else:
                    exec(statement, names)
            except (EOFError, OSError, SystemExit):
                gave_up = True
            except Exception:
                if not gave_up:  # After that, what a statement needed may never have been made.
                    raise
    return run


def accepts(function: Any, count: int) -> bool:
    while hasattr(function, "__wrapped__") and not hasattr(function, "__code__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    if code is None:
        return True
    most = code.co_argcount - hasattr(function, "__self__")
    return bool(most - len(function.__defaults__ or ()) <= count and (count <= most or code.co_flags & 4))


def load(run: Callable[[dict[str, Any]], None], path: str, channel: Any) -> tuple[Any, list[Any]]:
    """The function, and the callbacks that it takes as arguments."""
    module = sys.modules["umpire_solution"] = type(sys)("umpire_solution")
    names = module.__dict__
    names["__file__"] = path
    if "UMPIRE_IMPORTS" in os.environ:
        exec(os.environ["UMPIRE_IMPORTS"], names)
    run(names)
    names.update(channel.callbacks)
    function = names.get(channel.entry)
    if not callable(function) or isinstance(function, type):
        owners = [value for value in names.values() if isinstance(value, type) and channel.entry in vars(value)]
        owners.sort(key=lambda owner: owner.__name__ == "Solution")
        function = getattr(owners[-1](), channel.entry) if owners else None
    if not callable(function):
        channel.complain("no_function")
    for callbacks in (list(channel.callbacks.values()), []):
        if accepts(function, len(channel.kinds) + len(callbacks)):
            return function, callbacks
    return channel.complain("wrong_signature")  # type: ignore[no-any-return]


def shared_state() -> list[int]:
    """Changes if a call leaves something outside its own modules, where reloading would not reach it."""
    return [len(vars(builtins)), len(vars(sys)), len(vars(os)), len(os.environ)]


def serve_many(run: Callable[[dict[str, Any]], None], path: str, channel: Any, reloads: bool) -> NoReturn:
    state, libraries = shared_state(), set(sys.modules)
    function, callbacks = load(run, path, channel)
    channel.loaded()
    arguments, answer = channel.arguments, channel.answer
    while True:
        try:
            answer(function(*arguments(), *callbacks))
        except (Exception, CalledOff):
            channel.failed()
        if not reloads:
            continue
        if shared_state() != state:
            leave(0)
        for name in sys.modules.keys() - libraries:
            if (getattr(sys.modules[name], "__file__", None) or "").startswith(sys.path[0]):
                del sys.modules[name]
            else:
                libraries.add(name)
        function, callbacks = load(run, path, channel)


def serve(channel: Any, source: bytes, path: str, tests: list[int] | None, reuse: str,
          before_loading: Callable[[], None] | None = None) -> NoReturn:
    """With `tests`, the top level is not run as written."""
    sys.path[0] = os.path.dirname(path)
    streams: Any = sys
    streams.stdout.reconfigure(line_buffering=reuse == "none", errors="replace")
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        run = (lambda names: exec(code, names)) if tests is None else without_tests(source, path, tests)
        if before_loading:
            before_loading()
        if reuse != "none":
            serve_many(run, path, channel, reuse == "reload")
        function, callbacks = load(run, path, channel)
        channel.loaded()
        channel.answer(function(*channel.arguments(), *callbacks))
    except Exception as error:
        sys.stdout.flush()
        sys.excepthook(type(error), error, error.__traceback__)
        leave(1)
    leave(0)
