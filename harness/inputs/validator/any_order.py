#!/usr/bin/env python3
"""An output validator that umpire wrote for a problem whose answer may be in any order."""
from __future__ import annotations

import json
import sys
from typing import Any


def number_or_word(word: str) -> Any:
    try:
        return float(word) if "." in word else int(word)
    except ValueError:
        return word


def parsed(text: str, levels: int, is_json: bool) -> Any:
    """A program's output is a list of lines, or with two levels a list of tokens."""
    if is_json:
        return json.loads(text)
    lines = [[number_or_word(word) for word in line.split()] for line in text.splitlines() if line.strip()]
    return lines if levels == 1 else [word for line in lines for word in line]


def rank(value: Any) -> Any:
    if isinstance(value, list):
        return 0, [rank(item) for item in value]
    return (1, value) if isinstance(value, (int, float)) else (2, str(value))


def in_order(value: Any, levels: int) -> Any:
    if levels == 0 or not isinstance(value, list):
        return value
    return sorted((in_order(item, levels - 1) for item in value), key=rank)


def same(wanted: Any, given: Any, tolerance: float) -> bool:
    if isinstance(wanted, list):
        return (isinstance(given, list) and len(wanted) == len(given)
                and all(same(one, other, tolerance) for one, other in zip(wanted, given)))
    if tolerance and {type(wanted), type(given)} <= {int, float}:
        return bool(abs(wanted - given) <= tolerance * max(1, abs(wanted)))
    return bool(wanted == given and isinstance(wanted, bool) == isinstance(given, bool))


def run(levels: int, is_json: bool) -> None:
    tolerance = float(sys.argv[sys.argv.index("float_tolerance") + 1]) if "float_tolerance" in sys.argv else 0
    with open(sys.argv[2], encoding="utf-8") as answer:
        wanted = in_order(parsed(answer.read(), levels, is_json), levels)
    try:
        given = in_order(parsed(sys.stdin.buffer.read().decode(), levels, is_json), levels)
    except (ValueError, RecursionError):
        sys.exit(43)
    sys.exit(42 if same(wanted, given, tolerance) else 43)
