def solution(pay: list[int], most: int) -> int:
    lost = [0]  # The least that is given up, if the latest day is one of rest.
    for today in pay:
        lost.append(today + min(lost[-most - 1:]))
    return sum(pay) - min(lost[-most - 1:])
