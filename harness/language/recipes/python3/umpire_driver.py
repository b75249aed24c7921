"""Loads and calls a solution function. It imports little, since it starts once for every case."""
from __future__ import annotations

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


def with_imports(run: Callable[[dict[str, Any]], None], statements: str) -> Callable[[dict[str, Any]], None]:
    imports = compile(statements, "<imports>", "exec")

    def run_both(names: dict[str, Any]) -> None:
        exec(imports, names)
        run(names)
    return run_both


def new_module(run: Callable[[dict[str, Any]], None], path: str) -> dict[str, Any]:
    module = sys.modules["umpire_solution"] = type(sys)("umpire_solution")
    names = module.__dict__
    names["__file__"] = path
    run(names)
    return names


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
    names = new_module(run, path)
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


def forget_own_modules(libraries: set[str]) -> None:
    for name in sys.modules.keys() - libraries:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(sys.path[0]):
            del sys.modules[name]
        else:
            libraries.add(name)


def serve_many(run: Callable[[dict[str, Any]], None], path: str, channel: Any) -> NoReturn:
    """Undoes whatever umpire_traits.py lets a solution change outside its own modules."""
    modules: Any = sys.modules
    libraries, depth = {*modules, "umpire_solution"}, sys.getrecursionlimit()
    function, callbacks = load(run, path, channel)
    is_plain = not channel.callbacks and function is getattr(modules["umpire_solution"], channel.entry, None)
    channel.loaded()
    arguments, answer, entry = channel.arguments, channel.answer, channel.entry
    while True:
        try:
            answer(function(*arguments(), *callbacks))
        except (Exception, CalledOff):
            channel.failed()
        sys.setrecursionlimit(depth)
        if len(modules) != len(libraries):
            forget_own_modules(libraries)
        if "decimal" in modules:
            modules["decimal"].setcontext(modules["decimal"].DefaultContext)
        if is_plain:  # A sweep does this a million times, and there is no need to look for the function again.
            function = new_module(run, path)[entry]
        else:
            function, callbacks = load(run, path, channel)


def serve(channel: Any, source: bytes, path: str, tests: list[int] | None, reuse: str,
          before_loading: Callable[[], None] | None = None) -> NoReturn:
    """With `tests`, the top level is not run as written."""
    sys.path[0] = os.path.dirname(path)
    streams: Any = sys
    streams.stdout.reconfigure(line_buffering=reuse == "none", errors="replace")
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        run: Callable[[dict[str, Any]], None] = (
            (lambda names: exec(code, names)) if tests is None else without_tests(source, path, tests))
        if "UMPIRE_IMPORTS" in os.environ:
            run = with_imports(run, os.environ["UMPIRE_IMPORTS"])
        if before_loading:
            before_loading()
        if reuse != "none":
            serve_many(run, path, channel)
        function, callbacks = load(run, path, channel)
        channel.loaded()
        channel.answer(function(*channel.arguments(), *callbacks))
    except Exception as error:
        sys.stdout.flush()
        sys.excepthook(type(error), error, error.__traceback__)
        leave(1)
    leave(0)
