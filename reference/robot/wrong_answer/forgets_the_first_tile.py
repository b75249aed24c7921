def solution(rows: int, columns: int, commands: str) -> int:
    place, heading, cleaned = 0j, 1 + 0j, set()
    for command in commands:
        heading *= {"L": -1j, "R": 1j}.get(command, 1)
        there = place + heading * {"F": 1, "B": -1}.get(command, 0)
        if there != place and 0 <= there.real < columns and 0 <= there.imag < rows:
            place = there
            cleaned.add(place)
    return len(cleaned)
