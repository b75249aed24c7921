from collections import Counter


def solution(names: list[str]) -> int:
    groups = Counter("".join(sorted(name)) for name in names)
    return sum(size * (size - 1) // 2 for size in groups.values())
