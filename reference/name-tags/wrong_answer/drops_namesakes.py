from collections import Counter


def solution(names: list[str]) -> int:
    return sum(size * (size - 1) // 2 for size in Counter("".join(sorted(name)) for name in set(names)).values())
