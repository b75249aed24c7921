from collections import Counter


def solution(names: list[str]) -> int:
    return sum(size * (size - 1) // 2 for size in Counter(frozenset(name) for name in names).values())
