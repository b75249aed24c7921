STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(rows: int, columns: int, commands: str) -> int:
    row = column = heading = 0
    cleaned = {(0, 0)}
    for command in commands:
        if command in "LR":
            heading += 1 if command == "R" else -1
            continue
        down, right = STEPS[(heading + (2 if command == "B" else 0)) % 4]
        if 0 <= row + down < rows and 0 <= column + right < columns:
            row, column = row + down, column + right
            cleaned.add((row, column))
    return len(cleaned)
