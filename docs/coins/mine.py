def solution(coins, k):
    """The fewest coins that add up to k, or -1. Greedy, and so wrong."""
    count = 0
    for coin in sorted(coins, reverse=True):
        count += k // coin
        k %= coin
    return count if k == 0 else -1
