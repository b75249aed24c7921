from collections.abc import Callable


def solution(n: int, limit: int, weigh: Callable[[int, int, int], int]) -> int:
    first = 1
    while n > 1:
        count = max(1, n // 3)
        tilt = weigh(first, first + count, count)
        if tilt == 0:
            first, n = first + 2 * count, n - 2 * count
        else:
            first, n = first + (count if tilt > 0 else 0), count
    return first
