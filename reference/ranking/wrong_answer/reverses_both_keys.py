def solution(solved: list[int], penalty: list[int]) -> list[int]:
    order = sorted(zip(solved, penalty), reverse=True)
    ranks = {key: place for place, key in reversed(list(enumerate(order, 1)))}
    return [ranks[key] for key in zip(solved, penalty)]
