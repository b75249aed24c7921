def solution(houses: list[int], reach: int) -> int:
    lamps = 0
    first = lamp = -reach - 1
    for house in sorted(houses):
        if house > lamp + reach:
            lamps += 1
            first = house
        if house <= first + reach:
            lamp = house
    return lamps
