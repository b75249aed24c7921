"""Lets an exported Python function run as a program that reads and writes lines of text."""
import json
from os import _exit, dup, dup2
from typing import Any, Callable, NoReturn

if "Channel" not in globals():  # An export has both in one file.
    from umpire_driver import Channel


def decoded(line: str, kind: str, alone: bool) -> Any:
    if kind == "string" and (alone or not line.startswith('"')):
        return line
    return json.loads(line, parse_int=float if kind.startswith("double") else None)


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)) or type(value).__name__ == "deque":
        return [plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def encoded(value: Any, bare: bool) -> str:
    if bare and isinstance(value, str):
        return value
    text = json.dumps(plain(value), ensure_ascii=False, separators=(",", ":"), default=repr)
    return f"(not a string) {text}" if bare else text


class TextChannel(Channel):
    def __init__(self, signature: str, prefix: str) -> None:
        super().__init__(signature)
        self.callbacks = {name: self.callback(",".join(asks), reply) for name, asks, reply in self.asked}
        self.prefix = prefix
        self.lines = open(dup(0), encoding="utf-8", errors="surrogateescape")
        self.output = open(dup(1), "w", encoding="utf-8", errors="surrogateescape")
        # The solution's own reads get nothing, and its prints go to standard error.
        with open("/dev/null") as nothing:
            dup2(nothing.fileno(), 0)
        dup2(2, 1)

    def read(self, kind: str, alone: bool) -> Any:
        line = self.lines.readline()
        if not line:
            _exit(0)
        return decoded(line.rstrip("\n"), kind, alone)

    def callback(self, asks: str, reply: str) -> Callable[..., Any]:
        def ask(*arguments: Any) -> Any:
            print("?", *(encoded(value, asks == "string") for value in arguments), file=self.output, flush=True)
            return self.read(reply, True)
        return ask

    def arguments(self) -> "list[Any]":
        if self.returns == "class":
            return list(zip(self.read("string[]", False), self.read("any[][]", False)))
        return [self.read(kind, len(self.kinds) == 1) for kind in self.kinds]

    def answer(self, result: Any) -> None:
        line = encoded(result, self.returns == "string")
        print(f"{self.prefix} {line}" if self.prefix else line, file=self.output, flush=True)

    def loaded(self) -> None:
        """Nobody is waiting to hear."""

    def complain(self, cause: str) -> NoReturn:
        raise SystemExit(cause)
