"""Asks 1000, 1001 and so on, which is far too many questions."""
from collections.abc import Callable


def solution(n: int, submit: Callable[[int], str]) -> int:
    return next(question for question in range(1000, 10000) if submit(question) == "4S 0B")
