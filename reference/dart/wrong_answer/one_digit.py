def solution(dartResult: str) -> int:
    """The mistake: each digit starts a throw, so 10 is read as a 1 and a 0."""
    scores = [0]
    for symbol in dartResult:
        if symbol.isdigit():
            scores.append(int(symbol))
        elif symbol in "SDT":
            scores[-1] **= "SDT".index(symbol) + 1
        else:
            scores[-2:] = [2 * scores[-2], 2 * scores[-1]] if symbol == "*" else [scores[-2], -scores[-1]]
    return sum(scores)
