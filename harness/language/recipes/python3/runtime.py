"""Runs a solution function as a program. It imports little, since it starts once for every case."""
from __future__ import annotations

import _ast
import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, NoReturn


class CalledOff(BaseException):
    """The judge has ended this game."""


class NoInput:
    """Standard input while the solution loads: a statement that reads it is given up."""

    def __getattr__(self, name: str) -> Any:
        return self if name == "buffer" else self.refuse

    def refuse(self, *arguments: Any) -> NoReturn:
        raise EOFError("a function gets its input as arguments")

    __iter__ = refuse


def leave(code: int) -> NoReturn:
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(code)


def complain(code: str) -> NoReturn:
    sys.stdout.flush()
    sys.stderr.write(f"\numpire-driver: {code}\n")
    leave(97)


def walk(node: Any) -> Iterator[Any]:
    yield node
    for name in node._fields:
        field = getattr(node, name, None)
        for child in field if isinstance(field, list) else [field]:
            if isinstance(child, _ast.AST):
                yield from walk(child)


def calls_any(node: Any, names: set[str]) -> bool:
    return any(isinstance(part, _ast.Call) and getattr(part.func, "id", getattr(part.func, "attr", "")) in names
               for part in walk(node))


def compile_statements(source: str, file_name: str, entry: str) -> list[Any]:
    """The top-level statements, with None in place of each that calls the solution, directly or not."""
    module: Any = compile(source, file_name, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    definitions = [node for node in module.body if isinstance(node, (_ast.FunctionDef, _ast.ClassDef))]
    callers = {entry}
    while more := {node.name for node in definitions if node.name not in callers and calls_any(node, callers)}:
        callers |= more
    futures = [node for node in module.body if getattr(node, "module", "") == "__future__"]
    statements = []
    for node in module.body:
        is_test = node not in definitions and calls_any(node, callers)
        alone = _ast.Module(futures + [node], [])
        statements.append(None if is_test else compile(alone, file_name, "exec", dont_inherit=True))
    return statements


def load(statements: list[Any], entry: str, callbacks: dict[str, Any]) -> Any:
    module = sys.modules["umpire_solution"] = type(sys)("umpire_solution")
    names = module.__dict__
    gave_up = False
    for statement in statements:
        try:
            if statement is None:
                gave_up = True
            else:
                exec(statement, names)
        except (EOFError, OSError, SystemExit):
            gave_up = True
        except Exception:
            if not gave_up:  # After that, what a statement needed may never have been made.
                raise
    names.update(callbacks)
    function = names.get(entry)
    if function is None:
        owners = [value for value in names.values() if isinstance(value, type) and entry in vars(value)]
        function = getattr(owners[-1](), entry) if owners else None
    if not callable(function):
        complain("no_function")
    return function


def accepts(function: Any, count: int) -> bool:
    code = getattr(function, "__code__", None)
    if code is None:
        return True
    most = code.co_argcount - hasattr(function, "__self__")
    return bool(most - len(function.__defaults__ or ()) <= count and (count <= most or code.co_flags & 4))


def decode(line: str, kind: str, alone: bool) -> Any:
    if kind == "string" and (alone or not line.startswith('"')):
        return line
    if kind in ("int", "long"):
        return int(line)
    import json
    return json.loads(line, parse_int=float if kind.startswith("double") else None)


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)) or type(value).__name__ == "deque":
        return [plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def encode(value: Any, bare: bool) -> str:
    if type(value) is int or (bare and isinstance(value, str)):
        return str(value)
    import json
    return json.dumps(plain(value), ensure_ascii=False, separators=(",", ":"), default=repr)


def shared_state() -> list[Any]:
    """Changes if a call leaves something outside its own module, where reloading would not reach it."""
    return [len(vars(builtins)), len(vars(sys)), len(vars(os)), len(os.environ)]


class Driver:
    def __init__(self, signature: str, prefix: str) -> None:
        self.mode = os.environ.get("UMPIRE_SERVE", "")
        self.many = self.mode in ("shared", "reload")
        self.lines = open(3 if self.mode else os.dup(0), encoding="utf-8", errors="surrogateescape")
        self.output = 4 if self.mode else os.dup(1)
        self.prefix = prefix
        self.called_off = False
        functions = [part.split(":") for part in signature.split()]
        self.entry, kinds, self.returns = functions[0]
        self.kinds = kinds.split(",")
        self.callbacks = {name: self.callback(asks.split(",") if asks else [], reply)
                          for name, asks, reply in functions[1:]}

    def read(self) -> str:
        line = self.lines.readline()
        if not line:
            leave(0)
        if line[0] == "\x1e" and self.many:
            self.called_off = True
            raise CalledOff
        return line[:-1] if line[-1] == "\n" else line

    def send(self, line: str) -> None:
        data = (line + "\n").encode("utf-8", "surrogateescape")
        if not self.many:
            sys.stdout.flush()
        while data:
            data = data[os.write(self.output, data):]

    def callback(self, kinds: list[str], reply: str) -> Callable[..., Any]:
        def ask(*arguments: Any) -> Any:
            if self.called_off:
                raise CalledOff
            self.send(" ".join(["?"] + [encode(value, kinds == ["string"]) for value in arguments]))
            return decode(self.read(), reply, True)
        return ask

    def prepare(self, statements: list[Any]) -> Callable[[], str]:
        """Loads the solution, and gives what reads one input and returns the line that answers it."""
        function = load(statements, self.entry, self.callbacks)
        extra = list(self.callbacks.values())
        if not accepts(function, len(self.kinds) + len(extra)):
            extra = []
            if not accepts(function, len(self.kinds)):
                complain("wrong_signature")
        bare = self.returns == "string" and (not self.many or bool(self.prefix))
        read, kinds, prefix, alone = self.read, self.kinds, self.prefix, len(self.kinds) == 1

        def answer() -> str:
            if alone:
                result = function(decode(read(), kinds[0], True), *extra)
            else:
                result = function(*[decode(read(), kind, False) for kind in kinds], *extra)
            if result is None and not self.many:
                complain("nothing_returned")
            return prefix + encode(result, bare)
        return answer

    def serve_many(self, statements: list[Any]) -> NoReturn:
        reload = self.mode == "reload"
        state = shared_state()
        answer = self.prepare(statements)
        while True:
            try:
                line = answer()
            except (Exception, CalledOff):
                line = "\x15"
            self.send(line if not self.prefix else "\x1d" if self.called_off else line + "\n\x1d")
            if reload and shared_state() != state:
                leave(0)
            while self.prefix and not self.called_off:
                self.called_off = self.lines.readline()[:1] in ("\x1e", "")
            self.called_off = False
            if reload:
                answer = self.prepare(statements)


def serve(source: str, file_name: str, signature: str, prefix: str) -> NoReturn:
    driver = Driver(signature, prefix)
    if not driver.mode:
        os.dup2(2, 1)
    streams: Any = sys
    streams.stdin = NoInput()
    streams.stdout.reconfigure(line_buffering=not driver.many, errors="replace")
    try:
        statements = compile_statements(source, os.path.join(sys.path[0], file_name), driver.entry)
        if driver.many:
            driver.serve_many(statements)
        driver.send(driver.prepare(statements)())
    except Exception as error:
        sys.stdout.flush()
        sys.excepthook(type(error), error, error.__traceback__)
        leave(1)
    leave(0)
