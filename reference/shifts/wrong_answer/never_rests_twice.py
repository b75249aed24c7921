def solution(pay: list[int], most: int) -> int:
    best = [0] + [-10**9] * most
    for number, today in enumerate(pay):
        best = [max(best[1:]) if number > 0 else 0] + [earned + today for earned in best[:-1]]
    return max(best)
