"""The timer was last at 0 after some press. Trying each, the largest sum of the presses after it is the answer."""


def solution(presses: str) -> int:
    terms = presses.replace("h", "*3600 ").replace("m", "*60 ").replace("s", "*1 ").split()
    changes = [int(term.split("*")[0]) * int(term.split("*")[1]) for term in terms]
    return max(sum(changes[first:]) for first in range(len(changes) + 1))
