"""The robot always faces right, and the room turns under it. 2 marks the robot, and 1 a cleaned tile."""


def solution(rows: int, columns: int, commands: str) -> int:
    room = [[0] * columns for _ in range(rows)]
    room[0][0] = 2
    for command in commands:
        for _ in range({"L": 1, "R": 3}.get(command, 0)):
            room = [list(line) for line in zip(*reversed(room))]
        line = next(line for line in room if 2 in line)
        here = line.index(2)
        there = here + {"F": 1, "B": -1}.get(command, 0)
        if 0 <= there < len(line):
            line[here] = 1
            line[there] = 2
    return sum(tile > 0 for line in room for tile in line)
