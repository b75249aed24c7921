"""Runs a solution. At an exception that nothing catches, prints the author's line and the values on it."""
from __future__ import annotations

import ast
import os
import reprlib
import resource
import sys
import threading
from types import FrameType, ModuleType, TracebackType
from typing import Any

from umpire_record import SOURCES, budget, is_authors, record, run_script

LONGEST_VALUE = 80
# What can be worked out again with no effect on the solution.
PURE = (ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.operator,
        ast.unaryop, ast.expr_context)
PURE_CALLS = {"len", "ord", "abs", "int"}


class Line:
    """The line at which a frame failed."""

    def __init__(self, frame: FrameType, number: int) -> None:
        with open(os.path.join(SOURCES, os.path.basename(frame.f_code.co_filename)), encoding="utf-8") as file:
            self.source = file.read()
        every = list(ast.walk(ast.parse(self.source)))
        self.nodes = sorted((node for node in every if isinstance(node, ast.expr) and node.lineno == number),
                            key=lambda node: node.col_offset)
        for node in every:
            if isinstance(node, ast.AugAssign):
                node.target.ctx = ast.Load()  # `x += 1` reads x too.
        own = set(frame.f_code.co_varnames)
        self.names = {name: value for name, value in frame.f_globals.items() if name not in own}
        self.names.update(frame.f_locals)
        # From 3.12 a comprehension has no frame of its own, and its variables are gone by now.
        if frame.f_code.co_name not in ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"):
            for loop in (loop for node in self.nodes for loop in getattr(node, "generators", ())):
                for name in ast.walk(loop.target):
                    self.names.pop(getattr(name, "id", ""), None)

    def text_of(self, node: ast.AST) -> str:
        return ast.get_source_segment(self.source, node) or ""

    def value_of(self, node: Any) -> Any:
        """Raises whatever the expression does, and ValueError if it is not pure."""
        for part in ast.walk(node):
            if not isinstance(part, PURE) and getattr(getattr(part, "func", None), "id", "") not in PURE_CALLS:
                raise ValueError
        return eval(compile(ast.Expression(node), "", "eval"), dict(self.names))

    def record_value(self, node: ast.expr) -> None:
        value = self.value_of(node)
        if not callable(value) and not isinstance(value, ModuleType) and not self.text_of(node).startswith("sys."):
            text = reprlib.repr(dict(value) if isinstance(value, dict) else value)
            if " at 0x" not in text:
                record("value", self.text_of(node), text[:LONGEST_VALUE])

    def check_subscript(self, node: ast.Subscript) -> None:
        items, index = self.value_of(node.value), self.value_of(node.slice)
        is_sequence = isinstance(items, (list, tuple, str, range)) or type(items).__name__ == "deque"
        if is_sequence and isinstance(index, int) and not -len(items) <= index < len(items):
            record("index", self.text_of(node.value), len(items), self.text_of(node.slice), index)

    def record_all(self) -> None:
        for node in self.nodes:
            try:
                if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
                    self.record_value(node)
                if isinstance(node, ast.Subscript):
                    self.check_subscript(node)
            except Exception:  # It may be the very thing that failed.
                continue


def on_exception(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, DATA_LIMITS)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 1000))
    innermost, depth = None, 0
    while trace is not None:
        if is_authors(trace.tb_frame.f_code.co_filename):
            innermost, depth = trace, depth + 1
        trace = trace.tb_next
    if innermost is not None:
        record("at", f"{os.path.basename(innermost.tb_frame.f_code.co_filename)}:{innermost.tb_lineno}")
        record("error", f"{kind.__name__}: {error}"[:300])
        record("depth", depth)
        record("limit", limit)
        Line(innermost.tb_frame, innermost.tb_lineno).record_all()
    os._exit(1)


DATA_LIMITS = resource.getrlimit(resource.RLIMIT_DATA)
sys.excepthook = on_exception
threading.excepthook = lambda got: on_exception(got.exc_type, got.exc_value or Exception(), got.exc_traceback)
if budget()[1] > 0:
    # The line that goes past the limit then gets a MemoryError.
    resource.setrlimit(resource.RLIMIT_DATA, (budget()[1] << 20, DATA_LIMITS[1]))
run_script()
