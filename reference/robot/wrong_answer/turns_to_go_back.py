def solution(rows: int, columns: int, commands: str) -> int:
    place, heading, cleaned = 0j, 1 + 0j, {0j}
    for command in commands:
        heading *= {"L": -1j, "R": 1j, "B": -1}.get(command, 1)
        there = place + heading
        if command in "FB" and 0 <= there.real < columns and 0 <= there.imag < rows:
            place = there
            cleaned.add(place)
    return len(cleaned)
