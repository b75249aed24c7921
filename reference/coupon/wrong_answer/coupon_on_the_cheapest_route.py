import heapq


def solution(n: int, roads: list[list[int]]) -> int:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, toll in roads:
        leaving[a].append((b, toll))
        leaving[b].append((a, toll))
    queue, seen = [(0, 0, 1)], set()
    while queue[0][2] != n:
        cost, dearest, town = heapq.heappop(queue)
        if town not in seen:
            seen.add(town)
            for b, toll in leaving[town]:
                heapq.heappush(queue, (cost + toll, max(dearest, toll), b))
    cost, dearest, _ = queue[0]
    return cost - dearest + dearest // 2
