import re


def solution(dartResult: str) -> int:
    """The mistake: `*` doubles the throw before only if that throw had an option."""
    scores: list[int] = []
    earlier_option = ""
    for points, area, option in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        if option == "*" and earlier_option:
            scores[-1] *= 2
        scores.append(int(points) ** ("SDT".index(area) + 1) * {"": 1, "*": 2, "#": -1}[option])
        earlier_option = option
    return sum(scores)
