#!/usr/bin/env python3
"""An input validator that umpire wrote from a problem's rules. The rules themselves are in validate(), at the end."""
from __future__ import annotations

import collections
import itertools
import json
import math
import re
import sys
from typing import Any, Callable, Iterable

SPACE = " \t\r\f\v"
BOUNDS = {"int": 2 ** 31, "long": 2 ** 63}
folds: dict[Any, Any] = {}


def require(holds: object, rule: str) -> None:
    if not holds:
        raise ValueError(rule)


def nodes_of(levels: Any) -> list[tuple[int, int]]:
    """The value and the depth of each node of a tree, from left to right."""
    require(type(levels) is list, "an array is expected")
    top: list[Any] = [None, None, None, 0]
    places, nodes = [(top, 0)], []
    for at, value in enumerate(levels):
        if value is not None:
            require(at < len(places), "a node has no parent")
            parent, side = places[at]
            node = parent[side] = [None, None, typed(value, "int", 0), parent[3] + 1]
            places += [(node, 0), (node, 1)]
    above: list[Any] = []
    node = top[0]
    while node or above:
        if node:
            above.append(node)
            node = node[0]
        else:
            _, node, value, depth = above.pop()
            nodes.append((value, depth))
    return nodes


def column(rows: Any, depth: int, index: int) -> Any:
    return [column(row, depth - 1, index) for row in rows] if depth > 0 else rows[index]


def earlier(calls: list[tuple[str, Any]], method: str, counted: str) -> list[int]:
    """At each call of the method, how many of the other came before."""
    totals = itertools.accumulate((name == counted for name, _ in calls), initial=0)
    return [total for (name, _), total in zip(calls, totals) if name == method]


def typed(value: Any, kind: str, depth: int) -> Any:
    """A text becomes the list of its code points."""
    if depth > 0:
        require(type(value) is list, "an array is expected")
        return [typed(item, kind, depth - 1) for item in value]
    if kind == "tree":
        return nodes_of(value)
    if kind == "text":
        require(type(value) is str, "a string is expected")
        return [ord(character) for character in value]
    if kind == "real":
        require(type(value) in (int, float) and math.isfinite(value), "a number is expected")
        return float(value)
    if kind == "truth":
        require(type(value) is bool, "true or false is expected")
    else:
        require(type(value) is int and -BOUNDS[kind] <= value < BOUNDS[kind], "an integer that fits is expected")
    return value


class Source:
    def __init__(self, text: str) -> None:
        # An empty last line may have been trimmed off.
        self.lines = text.split("\n") + ([""] if text[-1:] not in ("", "\n") else [])
        self.filled = len(text.rstrip(SPACE + "\n").split("\n")) if text.strip(SPACE + "\n") else 0
        self.number = 0
        self.line = ""
        self.words: list[str] = []

    def begin_line(self) -> None:
        require(self.number < len(self.lines), "the input ends too soon")
        self.line = self.lines[self.number]
        self.words = re.findall(f"[^{SPACE}]+", self.line)[::-1]
        self.number += 1

    def end_line(self) -> None:
        require(not self.words, f"line {self.number} has values left over")

    def end(self) -> None:
        require(self.number >= self.filled, f"the input goes on after line {self.number}")

    def rows(self, count: int | None) -> Iterable[int]:
        if count is None:
            return itertools.takewhile(lambda _: self.number < self.filled, itertools.count())
        require(count >= 0, "a count is negative")
        return range(count)

    def value(self, kind: str) -> Any:
        require(self.words, f"line {self.number} lacks a value")
        word = self.words.pop()
        if kind == "text":
            return typed(word, kind, 0)
        spelling = r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?" if kind == "real" else "0|-?[1-9][0-9]*"
        require(re.fullmatch(spelling, word), f"line {self.number}: {word[:40]} is not a plain number")
        return typed(float(word) if kind == "real" else int(word), kind, 0)

    def values(self, kind: str, count: int | None) -> list[Any]:
        return [self.value(kind) for _ in self.rows(len(self.words) if count is None else count)]

    def whole_line(self) -> Any:
        self.words = []
        return typed(self.line.rstrip(SPACE), "text", 0)

    def calls(self, kinds: dict[str, list[tuple[str, int]]]) -> list[tuple[str, list[Any]]]:
        """The class is the first of `kinds`, and of the calls."""
        self.begin_line()
        names = json.loads(self.line)
        self.begin_line()
        rows = json.loads(self.line)
        require(type(names) is type(rows) is list and 0 < len(names) == len(rows), "two like arrays are expected")
        known = list(kinds)
        require(names[0] == known[0] and all(name in known[1:] for name in names[1:]), "a call is unknown")
        require(all(type(row) is list and len(row) == len(kinds[name]) for name, row in zip(names, rows)),
                "a call has the wrong number of arguments")
        return [(name, [typed(value, *kind) for value, kind in zip(row, kinds[name])])
                for name, row in zip(names, rows)]

    def argument(self, kind: str, depth: int, is_alone: bool) -> Any:
        if kind != "text" or depth > 0:
            self.begin_line()
            return typed(json.loads(self.line), kind, depth)
        self.lines.append("")
        self.begin_line()
        is_quoted = not is_alone and re.fullmatch(r'"([^"\\]|\\.)*"\s*', self.line)
        return typed(json.loads(self.line) if is_quoted else self.line, kind, 0)


class Pattern:
    """A regular expression as an automaton: for each state, whether it accepts, and its (first, last, next state)."""

    def __init__(self, states: list[tuple[bool, list[tuple[int, int, int]]]], shortest: int, longest: int) -> None:
        self.states, self.shortest, self.longest = states, shortest, longest

    def matches(self, text: list[int]) -> bool:
        state = 0
        for code in text:
            state = next((to for first, last, to in self.states[state][1] if first <= code <= last), -1)
            if state < 0:
                return False
        return self.states[state][0] and self.shortest <= len(text) <= self.longest


def once(key: Any, fold: Callable[[], Any]) -> Any:
    if key not in folds:
        folds[key] = fold()
    return folds[key]


def least(values: Iterable[Any]) -> Any:
    return min(values, default=math.inf)


def greatest(values: Iterable[Any]) -> Any:
    return max(values, default=-math.inf)


def truth(comparison: Callable[[], bool]) -> int:
    try:
        return int(comparison())
    except ZeroDivisionError:
        return 0


def divide(one: Any, other: Any) -> Any:
    return one / other if float in (type(one), type(other)) else one // other


def power(base: Any, exponent: Any) -> Any:
    if abs(base) > 1 and exponent * math.log10(abs(base)) > 300:
        return -math.inf if base < 0 and exponent % 2 == 1 else math.inf
    result = 0 if base == 0 and exponent < 0 else base ** exponent
    return 0 if isinstance(result, complex) else result if float in (type(base), type(exponent)) else math.floor(result)


def neighbours(items: list[Any]) -> Iterable[tuple[Any, Any]]:
    return zip(items, items[1:])


def frozen(item: Any) -> Any:
    return tuple(map(frozen, item)) if isinstance(item, list) else item


def tally(items: list[Any]) -> collections.Counter[Any]:
    return collections.Counter(map(frozen, items))


def are_distinct(items: list[Any]) -> bool:
    return all(one != other for one, other in neighbours(sorted(items)))


def is_connected(count: int, first: int, edges: list[list[int]]) -> bool:
    beside: list[list[int]] = [[] for _ in range(count)]
    for one, other in edges:
        beside[one - first].append(other - first)
        beside[other - first].append(one - first)
    reached, pending = {0}, [0]
    while pending:
        fresh = set(beside[pending.pop()]) - reached
        reached |= fresh
        pending += fresh
    return len(reached) == count


def run(validate: Callable[[Source], None]) -> None:
    try:
        validate(Source(sys.stdin.buffer.read().decode()))
    except (ValueError, ArithmeticError, RecursionError) as error:
        print("invalid:", error, file=sys.stderr)
        sys.exit(43)
    sys.exit(42)
