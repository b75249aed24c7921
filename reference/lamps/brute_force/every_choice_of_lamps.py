from itertools import combinations


def solution(houses: list[int], reach: int) -> int:
    return next(count for count in range(1, len(houses) + 1) for lamps in combinations(houses, count)
                if all(any(abs(house - lamp) <= reach for lamp in lamps) for house in houses))
