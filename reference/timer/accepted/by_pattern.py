import re

SECONDS = {"h": 3600, "m": 60, "s": 1}


def solution(presses: str) -> int:
    shown = 0
    for amount, unit in re.findall(r"(-?\d+)([hms])", presses):
        shown = max(0, shown + int(amount) * SECONDS[unit])
    return shown
