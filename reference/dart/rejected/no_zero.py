def solution(dartResult: str) -> int:
    """The mistake: 0 is not taken for a digit."""
    scores: list[int] = []
    for symbol in dartResult.replace("10", "X"):
        if symbol in "123456789X":
            scores.append("123456789X".index(symbol) + 1)
        if symbol in "SDT":
            scores[-1] **= "SDT".index(symbol) + 1
        if symbol == "#":
            scores[-1] = -scores[-1]
        if symbol == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
    return sum(scores)
