def solution(n: int, roads: list[list[int]]) -> int:
    kept, spent = [10**9] * (n + 1), [10**9] * (n + 1)
    kept[1] = 0
    for _ in range(n):
        for a, b, toll in roads + [[b, a, toll] for a, b, toll in roads]:
            kept[b] = min(kept[b], kept[a] + toll)
            spent[b] = min(spent[b], spent[a] + toll, kept[a] + toll - toll // 2)
    return spent[n]
