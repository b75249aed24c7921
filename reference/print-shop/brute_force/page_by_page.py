import heapq


def solution(pages: int, seconds: list[int], tray: int, refill: int) -> int:
    finishing = sorted((each, each, 1) for each in seconds)
    for _ in range(pages - 1):
        time, each, count = finishing[0]
        heapq.heapreplace(finishing, (time + each + (refill if count % tray == 0 else 0), each, count + 1))
    return finishing[0][0]
