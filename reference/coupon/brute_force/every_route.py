from collections.abc import Iterator


def solution(n: int, roads: list[list[int]]) -> int:
    def costs(route: list[int], tolls: list[int]) -> Iterator[int]:
        if route[-1] == n:
            yield sum(tolls) - max(tolls) + max(tolls) // 2
            return
        for a, b, toll in roads:
            if route[-1] in (a, b) and a + b - route[-1] not in route:
                yield from costs([*route, a + b - route[-1]], [*tolls, toll])
    return min(costs([1], []))
