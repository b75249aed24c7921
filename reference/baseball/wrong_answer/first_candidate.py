"""Asks the smallest secret still possible. With six questions, it guesses wrong on six secrets."""
from collections.abc import Callable
from itertools import permutations


def reply_to(question: str, secret: str) -> str:
    strikes = sum(asked == hidden for asked, hidden in zip(question, secret))
    return f"{strikes}S {sum(digit in secret for digit in question) - strikes}B"


def solution(n: int, submit: Callable[[int], str]) -> int:
    secrets = ["".join(digits) for digits in permutations("123456789", 4)]
    for _ in range(n):
        if len(secrets) == 1:
            break
        question = secrets[0]
        heard = submit(int(question))
        secrets = [secret for secret in secrets if reply_to(question, secret) == heard]
    return int(secrets[0])
