def solution(solved: list[int], penalty: list[int]) -> list[int]:
    keys = [(-count, minutes) for count, minutes in zip(solved, penalty)]
    order = sorted(set(keys))
    return [order.index(key) + 1 for key in keys]
