"""Each low cell takes the least label beside it until none changes. Those on the edge start with 0."""


def solution(field: list[str]) -> int:
    height, width = len(field), len(field[0])
    labels = {(y, x): y * width + x if 0 < y < height - 1 and 0 < x < width - 1 else 0
              for y in range(height) for x in range(width) if field[y][x] == "."}
    before = None
    while labels != before:
        before = dict(labels)
        for (y, x), own in before.items():
            beside = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            labels[y, x] = min(own, *(labels.get(cell, own) for cell in beside))
    ponds = [label for label in labels.values() if label > 0]
    return max(map(ponds.count, ponds), default=0)
