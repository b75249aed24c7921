"""Serves umpire's calls to a Python function, in typed frames."""
from __future__ import annotations

import gc
import os
import sys
from _struct import Struct, error, pack  # type: ignore[import]

from umpire_driver import CalledOff, Channel, leave, on_wire, serve

MAY_PAUSE = "UMPIRE_CLONE" in os.environ
if MAY_PAUSE:  # It takes a while to load.
    import umpire_copies
IS_RESUMED = MAY_PAUSE and "UMPIRE_RESUMED" in os.environ
if IS_RESUMED:
    from umpire_resuming import GameSoFar
    game = GameSoFar()

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn
    Decoder = Callable[[bytes, int], tuple[Any, int]]

HEADER = Struct("<cI")
INTEGER_RESULT = Struct("<cIcq").pack
read_count = Struct("<I").unpack_from
CODES = {"int": "i", "long": "q", "double": "d", "bool": "?"}


def decode_string(data: bytes, at: int) -> tuple[Any, int]:
    end = at + 4 + read_count(data, at)[0]
    return data[at + 4:end].decode("utf-8", "surrogateescape"), end


def decoder_of_items(kind: str) -> Decoder:
    """What reads a value of this type at an offset, and gives the offset after it."""
    if kind == "string":
        return decode_string
    if kind in CODES:
        one = Struct("<" + CODES[kind])
        return lambda data, at: (one.unpack_from(data, at)[0], at + one.size)
    inner = kind[:-2]
    if inner in CODES:
        code, width = CODES[inner], Struct("<" + CODES[inner]).size

        def numbers(data: bytes, at: int) -> tuple[Any, int]:
            end = at + 4 + width * read_count(data, at)[0]
            return memoryview(data)[at + 4:end].cast(code).tolist(), end
        return numbers
    item = decoder_of_items(inner)

    def items(data: bytes, at: int) -> tuple[Any, int]:
        values = [None] * read_count(data, at)[0]
        at += 4
        for index in range(len(values)):
            values[index], at = item(data, at)
        return values, at
    return items


def decoder(kind: str) -> Decoder:
    items, levels = decoder_of_items(kind), kind.count("[")

    def table(data: bytes, at: int) -> tuple[Any, int]:
        # Nothing made here is garbage, and looking for it would take as long as the reading.
        was_collecting = gc.isenabled()
        gc.disable()
        value = items(data, at + 4 * (levels - 1))
        if was_collecting:
            gc.enable()
        return value
    return table if levels > 1 else items


def sized(tag: bytes, text: str) -> bytes:
    data = text.encode("utf-8", "surrogatepass")
    return bytes(HEADER.pack(tag, len(data)) + data)


def encode(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return {None: b"n", True: b"t", False: b"f"}[value]
    if isinstance(value, int):
        return pack("<cq", b"i", value) if -2**63 <= value < 2**63 else sized(b"N", str(int(value)))
    if isinstance(value, float):
        return pack("<cd", b"d", value)
    if isinstance(value, str):
        return sized(b"s", value)
    if type(value).__name__ in ("Decimal", "Fraction"):
        return encode(int(value) if value.as_integer_ratio()[1] == 1 else float(value))
    if not isinstance(value, (list, tuple)) and type(value).__name__ != "deque":
        return sized(b"x", repr(value)[:200])
    if set(map(type, value)) == {int}:
        try:
            return pack(f"<cI{len(value)}q", b"I", len(value), *value)
        except error:
            pass
    encoded = bytearray(HEADER.pack(b"a", len(value)))
    for item in value:
        encoded += encode(item)
    return encoded


class WireChannel(Channel):
    def __init__(self, signature: str) -> None:
        super().__init__(signature)
        self.decoders = {name: [decoder(on_wire(kind)) for kind in kinds] for name, kinds, _ in self.functions[::-1]}
        self.callbacks = {name: self.callback(index, decoder(reply))
                          for index, (name, _, reply) in enumerate(self.asked)}
        self.own_decoders = self.decoders[self.entry]
        if self.returns == "class":
            setattr(self, "arguments", self.calls)
        self.read = open(3, "rb", 65536).read
        self.called_off = False

    def receive(self) -> bytes:
        while (header := self.read(5))[:1] == b"p":
            try:
                game.go_on_in_copy(umpire_copies.pause)
            except BaseException:  # Such as one frame too many, which the solution must not get to see.
                leave(1)
        if not header:
            leave(0)
        kind, size = HEADER.unpack(header)
        self.called_off = kind == b"x"
        return self.read(size)

    def send(self, kind: bytes, payload: bytes = b"") -> None:
        if IS_RESUMED and game.used_chance(kind == b"R"):
            kind, payload = b"?", b""
        data = memoryview(HEADER.pack(kind, len(payload)) + payload)
        while data:
            data = data[os.write(4, data):]

    def callback(self, index: int, reply: Decoder) -> Callable[..., Any]:
        def ask(*arguments: Any) -> Any:
            if not self.called_off:
                self.send(b"Q", b"".join(map(encode, (index, *arguments))))
                data = self.receive()
            if self.called_off:
                raise CalledOff
            return reply(data, 0)[0]
        return ask

    def arguments(self) -> list[Any]:
        data, at, values = self.receive(), 0, []
        for decode in self.own_decoders:
            value, at = decode(data, at)
            values.append(value)
        return values

    def calls(self) -> list[Any]:
        data = self.receive()
        names, at = decoder("string[]")(data, 0)
        calls: list[Any] = [(name, []) for name in names]
        for name, values in calls:
            for decode in self.decoders[name]:
                value, at = decode(data, at)
                values.append(value)
        return calls

    def answer(self, result: Any) -> None:
        if type(result) is int and -2**63 <= result < 2**63 and not IS_RESUMED:
            os.write(4, INTEGER_RESULT(b"R", 9, b"i", result))
        else:
            self.send(b"R", encode(result))

    def loaded(self) -> None:
        self.send(b"L")

    def failed(self) -> None:
        self.send(b"F")

    def complain(self, cause: str) -> NoReturn:
        self.send(b"C", cause.encode())
        leave(0)


def main() -> None:
    path = os.path.abspath("../program/" + os.environ["UMPIRE_FUNCTION"])
    tests = os.environ.get("UMPIRE_TESTS")
    with open(path, "rb") as source:
        text = source.read()

    def prepare_copies() -> None:
        if sys._xoptions.pop("umpire_warm", False):
            umpire_copies.start_warm(text + b"\n" + os.environ.get("UMPIRE_IMPORTS", "").encode(), sys.path[0])
        else:
            umpire_copies.load_ahead((), sys.path[0])

    serve(WireChannel(os.environ["UMPIRE_SIGNATURE"]), text, path,
          None if tests is None else list(map(int, tests.split())), os.environ["UMPIRE_REUSE"],
          prepare_copies if MAY_PAUSE else None)


if __name__ == "__main__":
    main()
