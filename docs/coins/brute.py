def solution(coins, k):
    """The fewest coins that add up to k, or -1."""
    totals, count = {0}, 0
    while totals and k not in totals:
        totals = {total + coin for total in totals for coin in coins if total + coin <= k}
        count += 1
    return count if totals else -1
