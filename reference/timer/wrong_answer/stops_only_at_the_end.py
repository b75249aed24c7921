import re


def solution(presses: str) -> int:
    seconds = {"h": 3600, "m": 60, "s": 1}
    return max(0, sum(int(amount) * seconds[unit] for amount, unit in re.findall(r"(-?\d+)([hms])", presses)))
