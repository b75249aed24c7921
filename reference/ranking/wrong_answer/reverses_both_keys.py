def solution(solved: list[int], penalty: list[int]) -> list[int]:
    order = sorted(zip(solved, penalty), reverse=True)
    return [order.index(key) + 1 for key in zip(solved, penalty)]
