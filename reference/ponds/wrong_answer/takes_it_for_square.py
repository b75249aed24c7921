def solution(field: list[str]) -> int:
    low = {(y, x) for y, row in enumerate(field) for x, cell in enumerate(row) if cell == "."}
    largest = 0
    while low:
        pond = [low.pop()]
        for y, x in pond:
            near = low & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            low -= near
            pond += near
        if all(0 < y < len(field) - 1 and 0 < x < len(field) - 1 for y, x in pond):
            largest = max(largest, len(pond))
    return largest
