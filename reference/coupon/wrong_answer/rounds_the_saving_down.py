import heapq


def solution(n: int, roads: list[list[int]]) -> int:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, toll in roads:
        leaving[a].append((b, toll))
        leaving[b].append((a, toll))
    queue, seen = [(0, 1, False)], set()
    while queue[0][1:] != (n, True):
        cost, town, is_spent = heapq.heappop(queue)
        if (town, is_spent) not in seen:
            seen.add((town, is_spent))
            for b, toll in leaving[town]:
                heapq.heappush(queue, (cost + toll, b, is_spent))
                heapq.heappush(queue, (cost + toll - (0 if is_spent else toll // 2), b, True))
    return queue[0][0]
