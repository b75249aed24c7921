def solution(n: int, roads: list[list[int]]) -> int:
    best = {1: (0, 0)}
    for _ in range(n):
        for a, b, toll in roads + [[b, a, toll] for a, b, toll in roads]:
            if a in best and (b not in best or best[a][0] + toll < best[b][0]):
                best[b] = (best[a][0] + toll, max(best[a][1], toll))
    return best[n][0] - best[n][1] + best[n][1] // 2
