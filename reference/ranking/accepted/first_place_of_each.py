def solution(solved: list[int], penalty: list[int]) -> list[int]:
    keys = [(-count, minutes) for count, minutes in zip(solved, penalty)]
    ranks: dict[tuple[int, int], int] = {}
    for place, key in enumerate(sorted(keys), 1):
        ranks.setdefault(key, place)
    return [ranks[key] for key in keys]
