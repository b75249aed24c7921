"""Runs a solution until the time in its budget is used, and prints on which of the author's lines that went.

It times each line, since Python answers a timer only at some instructions. A sample would blame `x in items` on a later
line."""
from __future__ import annotations

import os
import sys
import threading
from collections import defaultdict
from time import perf_counter
from types import FrameType
from typing import Any

from umpire_record import budget, is_authors, record, run_script

MOST_PLACES = 6
MOST_PRINTED = 24

# A stack has a file and a line for each of the author's frames, the innermost first.
spent: dict[tuple[Any, ...], float] = defaultdict(float)
authors: dict[str, bool] = {}
callers: list[tuple[Any, ...]] = [()]
current: tuple[Any, ...] = ()
deepest = 0
since = perf_counter()
deadline = since + budget()[0]


def finish() -> None:
    for stack, seconds in sorted(spent.items(), key=lambda item: -item[1])[:MOST_PRINTED]:
        record("sample", round(1e6 * seconds), *(f"{os.path.basename(file)}:{line}" for file, line in stack))
    record("depth", deepest)
    record("total", round(1e6 * sum(spent.values())))
    os._exit(1)


def on_line(frame: FrameType, event: str, _: Any) -> Any:
    global current, since
    now = perf_counter()
    spent[current] += now - since
    if now > deadline:
        finish()
    if event == "return":
        current = callers.pop() if len(callers) > 1 else ()
    else:
        current = ((frame.f_code.co_filename, frame.f_lineno), *callers[-1])
    since = perf_counter()
    return on_line


def on_call(frame: FrameType, *_: Any) -> Any:
    global deepest, since
    now = perf_counter()
    path = frame.f_code.co_filename
    if path not in authors:
        authors[path] = is_authors(path)
    if not authors[path]:
        return None
    # What came before the author's first line is the driver's time.
    spent[current] += now - since if current else 0
    callers.append(tuple(dict.fromkeys(current))[:MOST_PLACES - 1])
    deepest = max(deepest, len(callers) - 1)
    since = perf_counter()
    return on_line


threading.settrace(on_call)
sys.settrace(on_call)
run_script()
