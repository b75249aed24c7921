import heapq


def costs_from(start: int, ways: list[tuple[int, int, int]]) -> dict[int, int]:
    leaving: dict[int, list[tuple[int, int]]] = {}
    for a, b, toll in ways:
        leaving.setdefault(a, []).append((b, toll))
    costs: dict[int, int] = {}
    queue = [(0, start)]
    while queue:
        cost, town = heapq.heappop(queue)
        if town not in costs:
            costs[town] = cost
            for b, toll in leaving[town]:
                heapq.heappush(queue, (cost + toll, b))
    return costs


def solution(n: int, roads: list[list[int]]) -> int:
    ways = [way for a, b, toll in roads for way in ((a, b, toll), (b, a, toll))]
    before, after = costs_from(1, ways), costs_from(n, ways)
    return min(before[a] + toll // 2 + after[b] for a, b, toll in ways)
