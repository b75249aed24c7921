def solution(dartResult: str) -> int:
    points: list[int] = []
    powers: list[int] = []
    multipliers: list[int] = []
    for symbol in dartResult.replace("10", "X"):
        if symbol in "SDT":
            powers.append("SDT".index(symbol) + 1)
        elif symbol == "*":
            multipliers[-2:] = [2 * multiplier for multiplier in multipliers[-2:]]
        elif symbol == "#":
            multipliers[-1] *= -1
        else:
            points.append(10 if symbol == "X" else int(symbol))
            multipliers.append(1)
    return sum(base ** power * multiplier for base, power, multiplier in zip(points, powers, multipliers))
