def solution(solved: list[int], penalty: list[int]) -> list[int]:
    keys = [(-count, minutes) for count, minutes in zip(solved, penalty)]
    ranks = {key: place for place, key in enumerate(sorted(set(keys)), 1)}
    return [ranks[key] for key in keys]
