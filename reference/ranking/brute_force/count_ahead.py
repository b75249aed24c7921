def solution(solved: list[int], penalty: list[int]) -> list[int]:
    teams = list(zip(solved, penalty))
    return [1 + sum(more > count or (more == count and fewer < minutes) for more, fewer in teams)
            for count, minutes in teams]
