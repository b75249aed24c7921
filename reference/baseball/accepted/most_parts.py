"""After two fixed questions, asks the candidate that splits the others into the most sets."""
from collections.abc import Callable
from itertools import permutations


def reply_to(question: str, secret: str) -> tuple[int, int]:
    strikes = sum(map(str.__eq__, question, secret))
    return strikes, sum(map(secret.__contains__, question)) - strikes


def solution(n: int, submit: Callable[[int], str]) -> int:
    every_secret = secrets = ["".join(digits) for digits in permutations("123456789", 4)]
    openings = ["1256", "1234"]
    while len(secrets) > 1:
        choices = secrets if len(secrets) > 8 else every_secret
        question = openings.pop() if openings else max(choices, key=lambda q: len({reply_to(q, s) for s in secrets}))
        heard = submit(int(question))
        secrets = [secret for secret in secrets if reply_to(question, secret) == (int(heard[0]), int(heard[3]))]
    return int(secrets[0])
