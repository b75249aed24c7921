from itertools import combinations


def solution(names: list[str]) -> int:
    magnets = [[name.count(letter) for letter in "abcde"] for name in names]
    return sum(one == other for one, other in combinations(magnets, 2))
