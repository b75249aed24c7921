"""Run by gdb on a core file, whose thread stands at the author's line. Prints the values of that line's variables, and
each subscript on it that is out of range."""
from __future__ import annotations

import os
import re
import sys
from typing import Any, Iterator

import gdb  # type: ignore[import]

LONGEST_VALUE = 80
LARGEST_SHOWN_BYTES = 65536
NO_CODE = re.compile(r'''//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\'''')
VARIABLE = re.compile(r"(?<![\w.:])(?<!->)[A-Za-z_]\w*(?:(?:\.|->)[A-Za-z_]\w*\b(?!\s*\())*")
# By now such an index has changed.
SIDE_EFFECT = re.compile(r"\+\+|--|=")
CONTAINER = re.compile(r"\Astd::.*?(?:of length|with) (\d+)(?: elements?|, capacity \d+)(?: = )?")


def record(*fields: object) -> None:
    os.write(2, "\t".join(map(str, ("\numpire-probe", *fields))).encode() + b"\n")


def plain(value: Any) -> Any:
    is_reference = value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    return value.referenced_value() if is_reference else value


def items_of(value: Any) -> tuple[Any, int] | None:
    """What to subscript in its place, and how many items it has."""
    kind = value.type.strip_typedefs().unqualified()
    name = kind.tag or ""
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return value, kind.range()[1] + 1
    if name.startswith("std::array<"):
        return items_of(value["_M_elems"])
    if name.startswith("std::vector<") and not name.startswith("std::vector<bool,"):
        return value["_M_impl"]["_M_start"], int(value["_M_impl"]["_M_finish"] - value["_M_impl"]["_M_start"])
    if name.startswith("std::__cxx11::basic_string<"):
        return value["_M_dataplus"]["_M_p"], int(value["_M_string_length"])
    return None


def text_of(value: Any) -> str | None:
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_PTR:
        return "null" if int(value) == 0 else None
    if kind.code in (gdb.TYPE_CODE_FUNC, gdb.TYPE_CODE_METHOD) or re.search(r"stream|lambda", str(kind)):
        return None
    if kind.sizeof > LARGEST_SHOWN_BYTES:
        return None
    text = " ".join(str(value).split())
    if "error" in text.lower() or "<optimized out>" in text or "<incomplete type>" in text:
        return None
    text = CONTAINER.sub(lambda found: "{}" if found[1] == "0" else "", text)
    text = re.sub(r"std::vector of length \d+, capacity \d+( = )?", lambda found: "" if found[1] else "{}", text)
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def subscripts_at(code: str, at: int) -> Iterator[tuple[int, str]]:
    """Each `[index]` that follows, with the place where it opens."""
    while code[at:at + 1] == "[":
        depth, end = 1, at + 1
        while end < len(code) and depth > 0:
            depth += {"[": 1, "]": -1}.get(code[end], 0)
            end += 1
        yield at, code[at + 1:end - 1].strip()
        at = end


def check_subscripts(code: str, variable: re.Match[str], value: Any) -> None:
    for opening, index_text in subscripts_at(code, variable.end()):
        items = items_of(value)
        if items is None or SIDE_EFFECT.search(index_text):
            return
        index = int(plain(gdb.parse_and_eval(index_text)))
        # A string may be read at its end, and an array's end may have its address taken.
        is_string = "basic_string" in str(value.type.strip_typedefs()).split("<")[0]
        may_end = is_string or code[:variable.start()].endswith("&")
        if not 0 <= index < items[1] + may_end:
            return record("index", code[variable.start():opening], items[1], index_text, index)
        value = plain(items[0][index])


def is_unset(name: str, code: str, line: int) -> bool:
    """It is declared on this very line, and not by a loop, so that it may hold nothing yet."""
    symbol = gdb.lookup_symbol(name)[0]
    return (symbol is not None and symbol.line == line and not symbol.is_argument
            and not re.search(rf"\bfor\s*\([^;=]*\b{name}\b", code))


def main() -> None:
    place = gdb.selected_frame().find_sal()
    with open("../program/.umpire/sources/" + os.path.basename(place.symtab.filename), encoding="utf-8") as source:
        line = source.read().split("\n")[place.line - 1]
    code = NO_CODE.sub(lambda found: found[0] if found[0][0] == "'" else '""', line)
    gdb.execute("set print elements 12")
    gdb.execute("set max-value-size unlimited")
    sys.path.append("/usr/share/gcc/python")
    try:
        from libstdcxx.v6 import register_libstdcxx_printers  # type: ignore[import]
        register_libstdcxx_printers(None)
    except ImportError:
        pass  # Containers are then shown by their fields.
    for variable in VARIABLE.finditer(NO_CODE.sub(lambda found: " " * len(found[0]), code)):
        try:
            owner = re.split(r"\W", variable[0])[0]
            if is_unset(owner, code, place.line):
                continue
            if variable[0].startswith(owner + "->") and text_of(plain(gdb.parse_and_eval(owner))) == "null":
                record("value", owner, "null")
            value = plain(gdb.parse_and_eval(variable[0]))
            text = text_of(value)
            if text:
                record("value", variable[0], text)
            check_subscripts(code, variable, value)
        except (gdb.error, ValueError):
            continue  # A keyword, a type, a macro, or something that takes a call to work out.


main()
