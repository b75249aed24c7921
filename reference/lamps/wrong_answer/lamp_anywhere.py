def solution(houses: list[int], reach: int) -> int:
    lamps, lit = 0, -1
    for house in sorted(houses):
        if house > lit:
            lamps, lit = lamps + 1, house + 2 * reach
    return lamps
