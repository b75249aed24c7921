"""Works out, for every number of coins, how many weighings each size of pan would need, and takes the best."""
from collections.abc import Callable

NEEDED = [0, 0]
PANS = [0, 0]
for coins in range(2, 244):
    needed, pan = min((1 + max(NEEDED[size], NEEDED[coins - 2 * size]), size) for size in range(1, coins // 2 + 1))
    NEEDED.append(needed)
    PANS.append(pan)


def solution(n: int, limit: int, weigh: Callable[[int, int, int], int]) -> int:
    suspects = list(range(1, n + 1))
    while len(suspects) > 1:
        size = PANS[len(suspects)]
        parts = {-1: suspects[:size], 1: suspects[size:2 * size], 0: suspects[2 * size:]}
        suspects = parts[weigh(suspects[0], suspects[size], size)]
    return suspects[0]
